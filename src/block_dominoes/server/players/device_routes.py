"""A player's devices: joining two, making one the owner's, and taking either back."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ...core.language import t
from ...core.refusals import Unauthorized, WrongMoment
from ...store import access, joins
from ...store.players import OWNER
from ...tables.secrets import digest, new_secret
from ..bodies import Body, Secret
from ..credentials import Player, Visitor, person_with
from ..links import player_link
from ..replies.players import PlayerLink, Profile, ProfileAndKey
from ..replies.shared import as_json
from ..sheets.access import SheetBells
from ..tables.access import Service
from .routes import profile_of

router = APIRouter(prefix="/api/player", tags=["players"])


class LinkBody(Body):
    player: Secret


class OwnerBody(Body):
    owner: Secret
    merge: bool = Field(False, description="Whether what this player has played is to become the owner's.")


class JoinBody(Body):
    join: Secret = Field(description="The `id` of the profile's `last_join`.")


@router.post("/link", response_model=PlayerLink)
async def offer_link(me: Player, request: Request, service: Service) -> Response:
    """A link and QR code that make another browser this player too. It replaces any earlier one."""
    code = new_secret()
    await service.blocking(
        joins.offer_link, service.database, await me.stored_player(), code, me.person.needs
    )
    link = await service.light(request, player_link, service.settings, code)
    return as_json({**link, "seconds": joins.LINK_SECONDS})


@router.post("/join")
async def follow_link(me: Player, body: LinkBody, service: Service) -> Profile:
    """Become one player with the link's maker. What both have played is kept."""
    await service.blocking(
        joins.follow_link, service.database, await me.stored_player(), body.player, me.person.needs
    )
    return await profile_of(me)


@router.post("/owner", status_code=204)
async def become_owner(me: Player, body: OwnerBody, service: Service) -> None:
    """Make this device the owner's. If it is some guest's, that takes `merge`, and else the reply is 409."""
    if not service.is_owner(body.owner):
        raise Unauthorized(
            t("this owner link is not good: the command block-dominoes owner-link prints a new one")
        )
    device = me.person.device
    if device is not None and device.player != OWNER:
        if not body.merge:
            raise WrongMoment(t("somebody has played on this device as a guest"), kind="has_own_play")
        await service.blocking(
            joins.join_owner, service.database, device.player, (device.id, digest(body.owner))
        )
    await person_with(service, me.person.key, body.owner)


@router.post("/separate")
async def separate(me: Player, body: JoinBody, service: Service) -> ProfileAndKey:
    """Undo a join: each side has its own devices, matches, sheets and record again. A repeat does nothing."""
    return await _take_back(me, access.separate, body.join)


@router.post("/disconnect")
async def disconnect(me: Player) -> ProfileAndKey:
    """Make every other browser that was joined to this player a stranger again, with none of its tokens."""
    return await _take_back(me, access.disconnect_others)


async def _take_back(me: Visitor, deed: Callable[..., None], *arguments: str) -> ProfileAndKey:
    service, person, spare = me.service, me.person, new_secret()
    if person.player is not None:
        service.edits.spend(me.address)
        await service.blocking(deed, service.database, person, spare, *arguments)
        await service.tables.refresh_watched()
        service.extra(SheetBells).ring_all()
    new_key = spare if service.is_owner(spare) else None
    return ProfileAndKey(**dict(await profile_of(me, new_key)), owner=new_key)
