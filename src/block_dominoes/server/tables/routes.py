"""Playing: a seat's state, its moves, the next round, and taking a move back."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, WebSocket
from pydantic import Field

from ...core.errors import IllegalMove, NotationError
from ...core.language import t
from ...core.moves import Move
from ...core.refusals import WrongMoment
from ...drawing.layouts import Layout
from ...tables import rejoining, seating, turns
from ...tables.table import Table
from ..bodies import Body, Wait
from ..credentials import Caller
from ..routing import Router
from ..sockets import Outbox, serve
from .access import Moving, Present, Seated, State, sitter_at
from .short_cut import ShortCut

router = Router(prefix="/api/tables", tags=["play"])
busy = APIRouter(prefix=router.prefix, tags=router.tags, route_class=ShortCut)

_SECONDS_FOR_A_CUT_OFF_TURN = 10


class AtVersion(Body):
    version: int


class MoveBody(AtVersion):
    move: str = Field(examples=["6-4 on 4"])
    end: int | None = Field(None, description="The id of the open end, where two show the same number.")


class NextBody(Body):
    round: int


class AidsBody(Body):
    agree: bool


@busy.post("/{id}/moves")
async def move(me: Moving, body: MoveBody, wait: Wait = True) -> State:
    """Make a move. 409 if it is not this seat's turn or `version` is stale; 422 if it is illegal."""

    def change(table: Table, seat: int) -> Table:
        turns.check_turn(table, seat, body.version)
        move, end = _placed(_read(body.move), body.end, me.live.broadcast.layout())
        return turns.play(rejoining.lapse_rejoin(table, seat), move, end)

    await me.change(change, on_trust=True)
    return await me.reply(wait)


@router.get("/{id}")
async def state(me: Present, wait: Wait = True) -> State:
    """This seat's state. A bot whose turn was cut off by a restart moves first."""
    if me.wake() and wait:
        with suppress(TimeoutError):
            await asyncio.wait_for(me.live.rest(), _SECONDS_FOR_A_CUT_OFF_TURN)
    return await me.reply(wait=False)


@busy.post("/{id}/next")
async def next_round(me: Moving, body: NextBody, wait: Wait = True) -> State:
    """This seat has seen that round's result. The next is dealt when all people have."""
    await me.change(
        lambda table, seat: turns.see_result(table, seat, body.round), while_waiting=True, on_trust=True
    )
    return await me.reply(wait)


@router.post("/{id}/partner-leads")
async def partner_leads(me: Seated, body: AtVersion, wait: Wait = True) -> State:
    """Under `opening="winning_side"`, the last round's winner hands the lead over, before the first tile."""

    def change(table: Table, seat: int) -> Table:
        turns.check_turn(table, seat, body.version)
        return turns.hand_over(table, seat)

    await me.change(change)
    return await me.reply(wait)


@router.post("/{id}/takeback")
async def take_back(me: Seated, body: AtVersion) -> State:
    """Against bots, go back to before this seat's last move. The match becomes practice."""

    def change(table: Table, seat: int) -> Table:
        turns.check_version(table, body.version)
        return turns.take_back(table, seat)

    await me.change(change)
    return await me.reply(wait=False)


@router.post("/{id}/aids")
async def aids(me: Seated, body: AidsBody) -> State:
    """Agree to the count and hints, or stop agreeing. They are on only while everybody agrees."""
    await me.change(lambda table, seat: seating.agree_to_aids(table, seat, body.agree))
    return await me.reply(wait=False)


@router.websocket("/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    """Each message is the seat's whole state."""
    await serve(socket, id, _states)


@asynccontextmanager
async def _states(id: str, caller: Caller, outbox: Outbox) -> AsyncIterator[None]:
    me = await sitter_at(id, caller, may_watch=True)
    seat, waiting = me.place()
    if me.table.people[seat].former_host and not waiting:
        with suppress(WrongMoment):
            await me.change(me.live.attendance.welcome)
    me.live.broadcast.add(outbox, me.token_digest, caller.services.settings.limits.sockets_a_seat)
    try:
        me.wake()
        yield
    finally:
        me.live.broadcast.remove(outbox)


router.routes[:0] = busy.routes


def _read(text: str) -> Move:
    try:
        return Move.parse(text)
    except NotationError:
        # The library's message repeats the text, and its example could be somebody's tile.
        raise NotationError(
            t("that is not a move: give a tile's two halves, then 'on' and the number that it joins")
        ) from None


def _placed(move: Move, end_id: int | None, layout: Layout) -> tuple[Move, int | None]:
    """The move with the number that its end shows. The opening tile and a pass have no end."""
    if end_id is None or move.tile is None or not layout.ends:
        return move, None
    number = next((end.number for end in layout.ends if end.id == end_id), None)
    if number is None:
        raise IllegalMove(t("that end is not open"))
    if move.on not in (None, number):
        raise IllegalMove(t("that end shows {number}, not {other}", number=number, other=move.on))
    return Move(move.tile, number), end_id
