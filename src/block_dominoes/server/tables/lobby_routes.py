"""Getting to the table: invites, joining, and the host's arrangements before the first deal."""

from pydantic import Field

from ...core.checks import check_seat
from ...tables import seating
from ...tables.secrets import derived_secret, digest, new_secret
from ...tables.table import HUMAN
from ..bodies import Body, Name, RetryKey, Secret, Wait
from ..credentials import Anybody
from ..links import Link
from ..routing import Router
from ..views import RulesAndCard, described
from .access import Host, Seated, Sitter, State, tables_of
from .match_views import Admitted
from .views import SeatDict, seats_to_list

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
        "seats": seats_to_list(table, live.broadcast.presence),
        "aids": table.aids,
        "free": sum(not seat.taken for seat in table.seats),
        "started": table.phase != "lobby",
    }


@router.post("/{id}/join")
async def join(id: str, body: JoinBody, me: Anybody, wait: Wait = True) -> Admitted:
    """Take an empty seat. A retry with the same random `key` gets the same seat and token."""
    live = await tables_of(me).open(id)
    token = derived_secret(body.invite, body.key)
    seating.check_invite(live.table, body.invite)
    owned, to = me.is_owner, await me.recipient()
    await live.change(lambda table: seating.join(table, body.invite, body.name, token, owned=owned, to=to))
    await live.go_on(me.asker().client, wait)
    return Admitted(seat=Sitter(me, live, digest(token)).origin()[0], token=token)


@router.post("/{id}/name")
async def rename(me: Seated, body: NameBody) -> State:
    """Correct your own name, before the first deal."""
    await me.change(lambda table, seat: seating.rename(table, seat, body.name))
    return await me.reply(wait=False)


@router.post("/{id}/leave", status_code=204)
async def leave(me: Seated) -> None:
    """Give up your seat, before the first deal. Your token then opens nothing."""
    await me.change(seating.leave)


@router.post("/{id}/invite")
async def share(me: Host, body: ShareBody | None = None) -> InviteLink:
    """The link and QR code for an invite. Invites are stored hashed, so a lost one is replaced."""
    given = body.invite if body else None
    invite = given if given is not None and seating.has_invite(me.table, given) else new_secret()
    if invite != given:
        await me.change(lambda table, _: seating.add_invite(table, invite, me.grant))
    return {**await me.link(f"invite={invite}"), "invite": invite}


@router.post("/{id}/arrange")
async def arrange(me: Host, body: OrderBody) -> State:
    """Move people round. `order` gives, for each seat, the seat that its player comes from."""
    await me.change(lambda table, _: seating.arrange(table, body.order))
    return await me.reply(wait=False)


@router.post("/{id}/seats/{seat}")
async def assign(me: Host, seat: int, body: PlayerBody, wait: Wait = True) -> State:
    """Give a seat to a bot, or empty it for a person."""
    check_seat(seat, me.table.rules.players)
    player = me.caller.services.check_player(body.player)
    await me.change(lambda table, _: seating.assign(table, seat, player))
    return await me.reply(wait)


@router.post("/{id}/start")
async def start(me: Host, wait: Wait = True) -> State:
    await me.change(lambda table, _: seating.start(table))
    return await me.reply(wait)
