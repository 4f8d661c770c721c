"""Getting to the table: invites, joining, and the host's arrangements before the first deal."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ...core.checks import check_seat
from ...tables import seating
from ...tables.secrets import derived_secret, digest, new_secret
from ...tables.table import HUMAN
from ..bodies import Body, Name, RetryKey, Secret, Wait
from ..credentials import Anybody
from ..hosts import Host
from ..links import shared_link
from ..replies.shared import as_json
from ..replies.tables import Admitted, InviteLink, Preview, SeatState
from .access import Seated, Service, Sitter
from .views import described, seats_to_list

router = APIRouter(prefix="/api/tables", tags=["lobby"])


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


@router.post("/{id}/preview", response_model=Preview)
async def preview(id: str, body: InviteBody, service: Service) -> Response:
    """What a guest sees before sitting down."""
    live = await service.tables.open(id)
    table = live.table
    seating.check_invite(table, body.invite)
    return as_json(
        {
            **described(table.rules),
            "seats": seats_to_list(table, live.broadcast.presence()),
            "aids": table.aids,
            "free": sum(not seat.taken for seat in table.seats),
            "started": table.phase != "lobby",
        }
    )


@router.post("/{id}/join")
async def join(
    id: str, body: JoinBody, request: Request, service: Service, visitor: Anybody, wait: Wait = True
) -> Admitted:
    """Take an empty seat. A retry with the same random `key` gets the same seat and token."""
    live = await service.tables.open(id)
    token = derived_secret(body.invite, body.key)
    seating.check_invite(live.table, body.invite)
    owned, to = visitor.person.is_owner, await visitor.recipient()
    await live.change(lambda table: seating.join(table, body.invite, body.name, token, owned=owned, to=to))
    live.wake(service.asker(request).client)
    if wait:
        await live.rest()
    return Admitted(seat=Sitter(live, digest(token)).origin()[0], token=token)


@router.post("/{id}/name", response_model=SeatState)
async def rename(me: Seated, body: NameBody) -> Response:
    """Correct your own name, before the first deal."""
    await me.change(lambda table, seat: seating.rename(table, seat, body.name))
    return await me.reply(wait=False)


@router.post("/{id}/leave", status_code=204)
async def leave(me: Seated) -> None:
    """Give up your seat, before the first deal. Your token then opens nothing."""
    await me.change(seating.leave)


@router.post("/{id}/invite", response_model=InviteLink)
async def share(me: Host, request: Request, service: Service, body: ShareBody | None = None) -> Response:
    """The link and QR code for an invite. Invites are stored hashed, so a lost one is replaced."""
    given = body.invite if body else None
    invite = given if given is not None and seating.has_invite(me.table, given) else new_secret()
    if invite != given:
        await me.change(lambda table, _: seating.add_invite(table, invite, me.grant))
    return as_json(await service.light(request, shared_link, service.settings, me.table.id, "invite", invite))


@router.post("/{id}/arrange", response_model=SeatState)
async def arrange(me: Host, body: OrderBody) -> Response:
    """Move people round. `order` gives, for each seat, the seat that its player comes from."""
    await me.change(lambda table, _: seating.arrange(table, body.order))
    return await me.reply(wait=False)


@router.post("/{id}/seats/{seat}", response_model=SeatState)
async def assign(me: Host, seat: int, body: PlayerBody, service: Service, wait: Wait = True) -> Response:
    """Give a seat to a bot, or empty it for a person."""
    check_seat(seat, me.table.rules.players)
    player = body.player if body.player == HUMAN else service.check_bot(body.player)
    await me.change(lambda table, _: seating.assign(table, seat, player))
    return await me.reply(wait)


@router.post("/{id}/start", response_model=SeatState)
async def start(me: Host, wait: Wait = True) -> Response:
    await me.change(lambda table, _: seating.start(table))
    return await me.reply(wait)
