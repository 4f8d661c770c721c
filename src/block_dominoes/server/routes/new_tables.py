"""New tables: from rules, from a record, as a rematch, or as one deal played from another seat."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from ...core.checks import check_seat
from ...core.errors import DominoesError
from ...core.records import loads
from ...tables import new_tables, seating, turns
from ...tables.secrets import digest, new_secret
from ...tables.table import HUMAN, Table
from ..access import MaybeOwner, Seated, Service, address_of
from ..bodies import UPLOAD, Body, Name, RulesBody, Upload, Wait
from ..replies.tables import Founded, Rematch
from ..service import Services

router = APIRouter(prefix="/api", tags=["new tables"])

_BYTES_WORTH_A_TABLE = 100_000


class TableBody(RulesBody):
    seats: list[str] = Field(min_length=2, max_length=4, examples=[["human", "heavy"]])
    name: Name | None = None
    companions: list[Name] = Field([], max_length=3, description="More people who share this device.")
    lobby: bool = Field(False, description="Deal when the host starts, rather than when the seats are full.")
    aids: bool = Field(False, description="Sitting down means agreeing to the count and hints.")


class SwapBody(Body):
    round: int | None = None


@router.post("/tables", status_code=201)
async def create(
    body: TableBody, request: Request, service: Service, is_owner: MaybeOwner, wait: Wait = True
) -> Founded:
    """Make a table. The caller takes the first human seat, and is its host."""
    people = [body.name, *body.companions]
    if body.seats.count(HUMAN) < len(people):
        raise DominoesError(
            f"seats needs a {HUMAN!r} for you{' and each companion' if body.companions else ''}"
        )
    players = [player if player == HUMAN else service.check_bot(player) for player in body.seats]
    table = new_tables.from_rules(body.chosen_rules(players=len(players)), players)
    table = replace(table, lobby=body.lobby, aids=body.aids, seed=service.settings.seed)
    tokens = [new_secret() for _ in people]
    for name, token in zip(people, tokens, strict=True):
        table = seating.sit(table, name, token, owned=is_owner)
    service.new_tables.spend(address_of(request))
    return await _open(service, turns.dealt_if_due(table), tokens, wait)


@router.post("/records", status_code=201, openapi_extra=UPLOAD)
async def upload(
    data: Upload,
    request: Request,
    service: Service,
    is_owner: MaybeOwner,
    seat: Annotated[int, Query(description="The seat to take.")] = 0,
    bot: Annotated[str | None, Query(description="Who plays the others, if the match goes on.")] = None,
) -> Founded:
    """Open a record, to look through it or to play on from it."""
    opponent = service.default_bot if bot is None else service.check_bot(bot)
    service.new_tables.spend(address_of(request), 1 + len(data) // _BYTES_WORTH_A_TABLE)
    match = await service.blocking(loads, data)
    seat = check_seat(seat, match.rules.players)
    players = [HUMAN if index == seat else opponent for index in range(match.rules.players)]
    table = new_tables.from_match(match, players, owned=is_owner)
    # The file shows its reader the hands of an unfinished round, so playing on from it is practice.
    table = replace(table, origin="record", practice=table.phase == "playing", seed=service.settings.seed)
    token = new_secret()
    return await _open(service, turns.dealt_if_due(seating.add_token(table, seat, token)), [token], None)


@router.post("/tables/{id}/rematch")
async def rematch(me: Seated, request: Request, service: Service, wait: Wait = True) -> Rematch:
    """A new match with the same seats, at which the same tokens work. A repeat gives the same table."""

    def step(table: Table, seat: int) -> Table | tuple[Table, Table]:
        if table.rematch is not None and service.tables.has(table.rematch):
            return table
        service.tables.check_room()
        service.new_tables.spend(address_of(request))
        return new_tables.rematch(table, seat)

    before = me.table.rematch
    id = str((await me.change(step, while_waiting=True)).rematch)
    service.tables.stored_count += id != before
    live = await service.tables.open(id)
    live.wake()
    if wait:
        await live.rest()
    return Rematch(id=id)


@router.post("/tables/{id}/swap", status_code=201)
async def swap(
    me: Seated, request: Request, service: Service, body: SwapBody | None = None, wait: Wait = True
) -> Founded:
    """Play a finished deal again from the next seat, at a table of its own and outside the score."""
    number = max(me.table.finished_count - 1, 0) if body is None or body.round is None else body.round
    token = new_secret()
    table = new_tables.swap(me.table, me.seat, number, token, service.default_bot)
    service.new_tables.spend(address_of(request))
    return await _open(service, table, [token], wait)


async def _open(service: Services, table: Table, tokens: list[str], wait: bool | None) -> Founded:
    """Store the table. With `wait=None` its bots stay still until somebody asks for its state."""
    invite = new_secret()
    live = await service.tables.add(seating.add_invite(table, invite))
    if wait is not None:
        live.wake()
    if wait:
        await live.rest()
    by_digest = {digest(token): token for token in tokens}
    by_seat = [by_digest.get(seat.grants[0].digest) if seat.grants else None for seat in table.seats]
    return Founded(id=table.id, token=tokens[0], invite=invite, seat=by_seat.index(tokens[0]), tokens=by_seat)
