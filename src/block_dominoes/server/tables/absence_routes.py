"""When somebody has left: a bot that stands in, taking the seat back, and rejoin links."""

from contextlib import suppress
from functools import partial

from pydantic import Field

from ...core.checks import check_seat
from ...core.language import t
from ...core.refusals import NotFound, Unauthorized, WrongMoment
from ...tables import membership, rejoining, turns
from ...tables.secrets import derived_secret, digest, new_secret
from ...tables.table import Table
from ..bodies import Body, RetryKey, Secret, Wait
from ..credentials import Anybody
from ..links import Link
from ..routing import Router
from .access import EverSeated, Host, Present, Sitter, State, tables_of, too_early
from .match_views import Admitted

router = Router(prefix="/api/tables", tags=["absence"])


class StandInBody(Body):
    bot: str | None = None


class OfferBody(Body):
    rejoin: Secret | None = Field(None, description="A code from before. If it is still good, it is kept.")


class RejoinBody(Body):
    rejoin: Secret
    key: RetryKey = None


class RejoinLink(Link):
    rejoin: str
    from_round: int
    replaced: bool
    """Whether this link took the place of an earlier one, which no longer works."""


@router.post("/{id}/seats/{seat}/stand-in")
async def stand_in(me: Present, seat: int, body: StandInBody | None = None, wait: Wait = True) -> State:
    """Have a bot play your own seat or, as the host, the seat of somebody who is not connected."""
    check_seat(seat, me.table.rules.players)
    bot = me.caller.services.check_bot(body.bot if body else None)
    if seat != me.seat:
        await me.take_up_hosting()

    def change(table: Table, own: int) -> Table:
        if seat != own and seat in me.live.broadcast.presence.playing:
            raise WrongMoment(t("{name} is still connected", name=table.seats[seat].name))
        return turns.dealt_if_due(rejoining.hand_to_bot(table, seat, bot))

    await me.change(change)
    return await me.reply(wait)


@router.post("/{id}/seats/{seat}/call")
async def call(me: Present, seat: int) -> State:
    """Ask whether somebody who is `overdue` is still there. Unless they answer, a bot takes over.

    Before the first deal, a host who does not answer passes the host's powers to the asker.
    """
    check_seat(seat, len(me.table.people))
    bot = me.caller.services.default_bot
    await me.change(lambda table, own: me.live.attendance.call(table, own, seat, bot))
    return await me.reply(wait=False)


@router.post("/{id}/here")
async def here(me: Present) -> State:
    """Answer a call, and take back the host's powers if they were yours."""
    await me.change(me.live.attendance.answer)
    me.live.publish()
    return await me.reply(wait=False)


@router.post("/{id}/reclaim")
async def reclaim(me: EverSeated, wait: Wait = True) -> State:
    """Take this seat back from a stand-in, or from whoever has come to it since by a rejoin link."""

    def change(table: Table) -> Table:
        seat, token = me.origin()
        if token.from_round is not None:
            raise too_early()
        return me.live.attendance.answer(rejoining.reclaim(table, seat, token), seat)

    await me.live.change(change)
    me.live.publish()
    me.wake()
    await tables_of(me.caller).refresh_rematches(me.table)
    return await me.reply(wait)


@router.post("/{id}/seats/{seat}/rejoin")
async def offer_rejoin(me: Host, seat: int, body: OfferBody | None = None) -> RejoinLink:
    """A link for somebody who lost their token. It is good from the next round, and everybody is told."""
    check_seat(seat, me.table.rules.players)
    if me.table.rematch is not None and tables_of(me.caller).has(me.table.rematch):
        raise WrongMoment(t("this match is over: make the rejoin link at the rematch"))
    me.caller.services.new_tables.spend(me.caller.address)  # each one that ends is remembered for good
    before, given = me.table.seats[seat], body.rejoin if body else None
    code = given if given is not None and rejoining.is_on_offer(before, given) else new_secret()
    table = await me.change(lambda table, _: rejoining.offer_rejoin(table, seat, code, me.grant))
    link = await me.link(f"rejoin={code}")
    offered = table.seats[seat].rejoin
    assert offered is not None
    replaced = before.rejoin not in (None, offered)
    return {**link, "rejoin": code, "from_round": offered.from_round or 0, "replaced": replaced}


@router.post("/{id}/rejoin")
async def rejoin(id: str, body: RejoinBody, me: Anybody) -> Admitted:
    """Trade a rejoin link for a token. A retry with the same random `key` gets the same token."""
    live = await tables_of(me).open(id)
    token = derived_secret(body.rejoin, body.key)
    change = partial(rejoining.rejoin, code=body.rejoin, token=token)
    change(live.table)  # nothing is stored for a bad link
    change = partial(change, to=await me.recipient())
    person = await me.person()
    table = await live.change(lambda table: membership.as_one_person(change(table), token, person.places_at))
    # The table may have gone on to a rematch before the link was opened.
    with suppress(NotFound, Unauthorized):
        while table.rematch is not None:
            table = await (await tables_of(me).open(table.rematch)).change(change)
    return Admitted(seat=Sitter(me, live, digest(token)).origin()[0], token=token)
