"""Getting to the table: invites, joining, and the host's arrangements before the first deal."""

from pydantic import Field

from ...core.checks import check_seat
from ...core.names import shown_name
from ...progress.games import game_of
from ...tables import membership, room_seats, seating, turns
from ...tables.hosting import founder
from ...tables.secrets import derived_secret, digest, new_secret
from ...tables.table import HUMAN, Table
from ..bodies import Body, Name, RetryKey, Secret, Wait
from ..credentials import Anybody
from ..links import Link
from ..routing import Router
from ..views import RulesAndCard, described
from .access import Host, Present, Sitter, State, past_the_result, tables_of
from .match_views import Admitted
from .people_views import SeatDict, people_to_list

router = Router(prefix="/api/tables", tags=["lobby"])


class InviteBody(Body):
    invite: Secret


class JoinBody(InviteBody):
    name: Name | None = None
    key: RetryKey = None


class NameBody(Body):
    name: Name


class ShareBody(Body):
    invite: Secret | None = None


class OrderBody(Body):
    order: list[int] = Field(max_length=4, examples=[[1, 0]])


class PlayerBody(Body):
    player: str = Field(examples=["heavy", HUMAN])


class Preview(RulesAndCard):
    seats: list[SeatDict]
    aids: bool
    """Whether sitting down means agreeing to the count and hints."""
    free: int
    started: bool
    host: str
    """The name of whoever made the table."""
    game: str
    room: bool
    """Whether it is a room, where somebody who finds no seat can watch."""
    locked: bool
    is_yours: bool
    """Whether the caller's key is that of somebody in the room, who can ask for `/tokens`."""


class InviteLink(Link):
    invite: str


@router.post("/{id}/preview")
async def preview(id: str, body: InviteBody, me: Anybody) -> Preview:
    """What a guest sees before sitting down."""
    live = await tables_of(me).open(id)
    table = live.table
    seating.check_invite(table, body.invite)
    return {
        **described(table.rules),
        "seats": people_to_list(table.seats, live.broadcast.presence),
        "aids": table.aids,
        "free": sum(not seat.taken for seat in table.seats),
        "started": table.phase != "lobby",
        "host": shown_name(table.people[founder(table) or 0].name),
        "game": game_of(table.rules).label,
        "room": table.room is not None,
        "locked": table.room is not None and table.room.locked,
        "is_yours": table.room is not None and bool((await me.person()).places_at(table)),
    }


@router.post("/{id}/join")
async def join(id: str, body: JoinBody, me: Anybody, wait: Wait = True) -> Admitted:
    """Take an empty seat or, in a room, watch. A retry with the same random `key` gets the same token."""
    live = await tables_of(me).open(id)
    token = derived_secret(body.invite, body.key)
    seating.check_invite(live.table, body.invite)
    owned, to, person = me.is_owner, await me.recipient(), await me.person()

    def change(table: Table) -> Table:
        seating.check_invite(table, body.invite)
        if seating.find_grant(table, digest(token)) is not None:
            return table
        if table.room is None:
            return seating.join(table, body.name, token, owned=owned, to=to)
        membership.check_newcomer(table, person.places_at(table))
        me.services.new_tables.spend(me.address)  # each one who leaves is remembered for good
        present = live.broadcast.presence.connected
        return membership.enter(table, body.name, token, owned=owned, to=to, present=present)

    await live.change(change)
    await live.go_on(me.asker().client, wait)
    return Admitted(seat=Sitter(me, live, digest(token)).origin()[0], token=token)


@router.post("/{id}/name")
async def rename(me: Present, body: NameBody) -> State:
    """Correct your own name, before the first deal."""
    await me.change(lambda table, seat: seating.rename(table, seat, body.name))
    return await me.reply(wait=False)


@router.post("/{id}/leave", status_code=204)
async def leave(me: Present) -> None:
    """Give up your seat before the first deal, or leave a room at any time. Your token then opens nothing."""
    bot = me.caller.services.default_bot

    def change(table: Table, place: int) -> Table:
        if table.room is None:
            return seating.leave(table, place)
        return turns.dealt_if_due(membership.leave(table, place, bot))

    if me.seat != founder(me.table):
        me = await past_the_result(me, me.seat)
    await me.change(change)


@router.post("/{id}/invite")
async def share(me: Host, body: ShareBody | None = None) -> InviteLink:
    """The link and QR code for an invite. Invites are stored hashed, so a lost one is replaced."""
    given = body.invite if body else None
    invite = given if given is not None and seating.has_invite(me.table, given) else new_secret()
    if invite != given:
        me.caller.services.new_tables.spend(me.caller.address, int(me.table.holds_room))
        await me.change(lambda table, _: seating.add_invite(table, invite, me.grant))
    return {**await me.link(f"invite={invite}"), "invite": invite}


@router.post("/{id}/arrange")
async def arrange(me: Host, body: OrderBody) -> State:
    """Move people round. `order` gives, for each seat, the seat that its player comes from."""
    await me.change(lambda table, _: seating.arrange(table, body.order))
    return await me.reply(wait=False)


@router.post("/{id}/seats/{seat}")
async def assign(me: Host, seat: int, body: PlayerBody, wait: Wait = True) -> State:
    """Give a seat to a bot, or empty it for a person. In a room, whoever sat there stays to watch."""
    player = me.caller.services.check_player(body.player)
    assign = seating.assign if me.table.room is None else room_seats.give_away
    await me.change(lambda table, _: assign(table, check_seat(seat, table.rules.players), player))
    return await me.reply(wait)


@router.post("/{id}/start")
async def start(me: Host, wait: Wait = True) -> State:
    await me.change(lambda table, _: seating.start(table))
    return await me.reply(wait)
