"""A player's devices: joining two, making one the owner's, and taking either back."""

from collections.abc import Callable
from dataclasses import replace

from pydantic import Field

from ...core.language import t
from ...core.refusals import Unauthorized, WrongMoment
from ...store import access, joins
from ...store.players import OWNER
from ...tables.secrets import digest, new_secret
from .. import tables
from ..bells import Bells
from ..bodies import Body, Secret
from ..credentials import Caller, Player
from ..links import Link, link_to
from ..routing import Router
from .views import Profile, profile_of

router = Router(prefix="/api/player", tags=["players"])


class LinkBody(Body):
    player: Secret


class OwnerBody(Body):
    owner: Secret
    merge: bool = Field(False, description="Whether what this player has played is to become the owner's.")


class SeparateBody(Body):
    join: Secret = Field(description="The `id` of the profile's `last_join`.")


class PlayerLink(Link):
    player: str
    """The link's code, which is good once."""
    seconds: int
    """How long it is good for."""


class ProfileAndKey(Profile):
    owner: str | None
    """A new owner key, if the one that was sent had to end because another device held it too."""


@router.post("/link")
async def offer_link(me: Player) -> PlayerLink:
    """A link and QR code that make another browser this player too. It replaces any earlier one."""
    code = new_secret()
    await me.with_store(joins.offer_link, await me.stored_player(), code, (await me.person()).needs)
    link = await me.run(
        "light", link_to, me.services.settings, f"/#player={code}", t("All your play will be kept.")
    )
    return {**link, "player": code, "seconds": joins.LINK_SECONDS}


@router.post("/join")
async def follow_link(me: Player, body: LinkBody) -> Profile:
    """Become one player with the link's maker. What both have played is kept."""
    await me.with_store(joins.check_link, body.player, (await me.person()).player)
    player = await me.stored_player(is_invited=True)
    await me.with_store(joins.follow_link, player, body.player, (await me.person()).needs)
    return await profile_of(me)


@router.post("/owner", status_code=204)
async def become_owner(me: Player, body: OwnerBody) -> None:
    """Make this device the owner's. If it is some guest's, that takes `merge`, and else the reply is 409."""
    as_owner = replace(me, owner_key=body.owner)
    if not as_owner.is_owner:
        raise Unauthorized(
            t("this owner link is not good: the command block-dominoes owner-link prints a new one")
        )
    device = (await me.person()).device
    if device is not None and device.player != OWNER:
        if not body.merge:
            raise WrongMoment(t("somebody has played on this device as a guest"), kind="has_own_play")
        await me.with_store(joins.join_owner, device.player, (device.id, digest(body.owner)))
    await as_owner.person()  # which notes that this device holds the key


@router.post("/separate")
async def separate(me: Player, body: SeparateBody) -> ProfileAndKey:
    """Undo a join: each side has its own devices, matches, sheets and record again. A repeat does nothing."""
    return await _take_back(me, access.separate, body.join)


@router.post("/disconnect")
async def disconnect(me: Player) -> ProfileAndKey:
    """Make every other browser that was joined to this player a stranger again, with none of its tokens."""
    return await _take_back(me, access.disconnect_others)


async def _take_back(me: Caller, deed: Callable[..., None], *arguments: str) -> ProfileAndKey:
    person, spare = await me.person(), new_secret()
    if person.player is not None:
        me.services.edits.spend(me.address)
        await me.with_store(deed, person, spare, *arguments)
        await tables.tables_of(me).refresh_watched()
        me.services.part(Bells).ring_all()
    if (renewed := replace(me, owner_key=spare)).is_owner:
        return {**await profile_of(renewed), "owner": spare}
    return {**await profile_of(me), "owner": None}
