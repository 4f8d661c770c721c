"""When somebody has left: a bot that stands in, taking the seat back, and rejoin links."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ...core.checks import check_seat
from ...core.language import t
from ...core.refusals import NotFound, Unauthorized, WrongMoment
from ...tables import rejoining, turns
from ...tables.secrets import derived_secret, digest, new_secret
from ...tables.table import Table
from ..bodies import Body, RetryKey, Secret, Wait
from ..credentials import Anybody
from ..hosts import Host, take_up_hosting
from ..links import shared_link
from ..replies.shared import as_json
from ..replies.tables import Admitted, RejoinLink, SeatState
from .access import EverSeated, Seated, Service, Sitter, address_of, too_early

router = APIRouter(prefix="/api/tables", tags=["absence"])


class StandInBody(Body):
    bot: str | None = None


class OfferBody(Body):
    rejoin: Secret | None = Field(None, description="A code from before. If it is still good, it is kept.")


class RejoinBody(Body):
    rejoin: Secret
    key: RetryKey = None


@router.post("/{id}/seats/{seat}/stand-in", response_model=SeatState)
async def stand_in(
    me: Seated, seat: int, service: Service, body: StandInBody | None = None, wait: Wait = True
) -> Response:
    """Have a bot play your own seat or, as the host, the seat of somebody who is not connected."""
    check_seat(seat, me.table.rules.players)
    bot = service.default_bot if body is None or body.bot is None else service.check_bot(body.bot)

    if seat != me.seat:
        await take_up_hosting(me)

    def step(table: Table, own: int) -> Table:
        if seat != own and seat in me.live.broadcast.presence().playing:
            raise WrongMoment(t("{name} is still connected", name=table.seats[seat].name))
        return turns.dealt_if_due(rejoining.hand_to_bot(table, seat, bot))

    await me.change(step)
    return await me.reply(wait)


@router.post("/{id}/seats/{seat}/call", response_model=SeatState)
async def call(me: Seated, seat: int, service: Service) -> Response:
    """Ask whether somebody who is `overdue` is still there. Unless they answer, a bot takes over.

    Before the first deal, a host who does not answer passes the host's powers to the asker.
    """
    check_seat(seat, me.table.rules.players)
    await me.change(lambda table, own: me.live.attendance.call(table, own, seat, service.default_bot))
    return await me.reply(wait=False)


@router.post("/{id}/here", response_model=SeatState)
async def here(me: Seated) -> Response:
    """Answer a call, and take back the host's powers if they were yours."""
    await me.change(me.live.attendance.answer)
    me.live.publish()
    return await me.reply(wait=False)


@router.post("/{id}/reclaim", response_model=SeatState)
async def reclaim(me: EverSeated, service: Service, wait: Wait = True) -> Response:
    """Take this seat back from a stand-in, or from whoever has come to it since by a rejoin link."""

    def step(table: Table) -> Table:
        seat, token = me.origin()
        if token.from_round is not None:
            raise too_early()
        return me.live.attendance.answer(rejoining.reclaim(table, seat, token), seat)

    await me.live.change(step)
    me.live.wake(me.client)
    await service.tables.refresh_rematches(me.table)
    return await me.reply(wait)


@router.post("/{id}/seats/{seat}/rejoin", response_model=RejoinLink)
async def offer_rejoin(
    me: Host, seat: int, request: Request, service: Service, body: OfferBody | None = None
) -> Response:
    """A link for somebody who lost their token. It is good from the next round, and everybody is told."""
    check_seat(seat, me.table.rules.players)
    if me.table.rematch is not None and service.tables.has(me.table.rematch):
        raise WrongMoment(t("this match is over: make the rejoin link at the rematch"))
    service.new_tables.spend(address_of(request))  # each one that ends is remembered for good
    before, given = me.table.seats[seat], body.rejoin if body else None
    code = given if given is not None and rejoining.is_on_offer(before, given) else new_secret()
    table = await me.change(lambda table, _: rejoining.offer_rejoin(table, seat, code, me.grant))
    link = await service.light(request, shared_link, service.settings, table.id, "rejoin", code)
    offered = table.seats[seat].rejoin
    replaced = before.rejoin not in (None, offered)
    return as_json({**link, "from_round": offered and offered.from_round, "replaced": replaced})


@router.post("/{id}/rejoin")
async def rejoin(id: str, body: RejoinBody, visitor: Anybody, service: Service) -> Admitted:
    """Trade a rejoin link for a token. A retry with the same random `key` gets the same token."""
    live = await service.tables.open(id)
    token = derived_secret(body.rejoin, body.key)
    step = partial(rejoining.rejoin, code=body.rejoin, token=token)
    step(live.table)  # nothing is stored for a bad link
    step = partial(step, to=await visitor.recipient())
    table = await live.change(step)
    # The table may have gone on to a rematch before the link was opened.
    with suppress(NotFound, Unauthorized):
        while table.rematch is not None:
            table = await (await service.tables.open(table.rematch)).change(step)
    return Admitted(seat=Sitter(live, digest(token)).origin()[0], token=token)
