"""A player: their matches, their finished lessons, and the link that takes them to another device."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ...progress.record import MOST_LESSONS, PlayerRecord, today
from ...store import history, players
from ...store.database import Database
from ...tables import seating
from ...tables.secrets import new_secret
from ..access import Seated, Service
from ..bodies import Body, Secret
from ..links import player_link
from ..player_access import Player, Visitor
from ..replies.players import PlayerLink, Profile
from ..replies.shared import as_json
from ..replies.tables import TableList

router = APIRouter(prefix="/api", tags=["players"])


class LessonsBody(Body):
    lessons: list[Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]] = Field(max_length=MOST_LESSONS)


class LinkBody(Body):
    player: Secret


async def profile_of(me: Visitor, player: int | None) -> Profile:
    """`player` is given, because the request may just have made or changed it."""
    service, record, others = me.service, PlayerRecord(), 0
    if player is not None:
        record = await service.blocking(players.load_record, service.database, player)
        found = await service.blocking(players.find_device, service.database, me.key or "")
        others = await service.blocking(
            players.count_others, service.database, player, found.id if found else None
        )
    return Profile(
        rating=record.rating,
        puzzles_tried=record.tried,
        puzzles_solved=record.solved,
        daily_done=record.daily == str(today()),
        lessons=list(record.lessons),
        other_devices=others,
    )


@router.get("/player")
async def profile(me: Player) -> Profile:
    return await profile_of(me, me.player)


@router.post("/player/lessons")
async def finish_lessons(me: Player, body: LessonsBody, service: Service) -> Profile:
    """Add these to the finished lessons."""
    player = await me.stored_player()
    await service.blocking(
        players.change_record, service.database, player, lambda it: it.with_lessons(tuple(body.lessons))
    )
    return await profile_of(me, player)


@router.get("/player/matches", response_model=TableList)
async def list_matches(
    me: Player,
    service: Service,
    before: Annotated[float | None, Query(description="The `updated` of the last table so far.")] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> Response:
    """The matches in which the player has a seat, newest first."""
    found = []
    if me.player is not None:
        found = await service.blocking(history.list_matches, service.database, me.player, before, limit + 1)
    return as_json({"tables": found[:limit], "more": len(found) > limit})


@router.delete("/player/matches/{id}", status_code=204)
async def forget_match(id: str, me: Player, service: Service) -> None:
    """Take a match out of the player's history. It stays for the others who played."""
    if me.player is not None:
        await service.blocking(history.forget_match, service.database, await me.stored_player(), id)


@router.post(
    "/tables/{id}/claim", status_code=204, openapi_extra={"security": [{"token": [], "playerKey": []}]}
)
async def claim(sitter: Seated, me: Player, service: Service) -> None:
    """Put this seat's match in the player's history, unless the seat is some player's already."""
    index, is_waiting = sitter.place()
    seat = sitter.table.seats[index]
    if is_waiting or seat.owned:
        return
    if seat.device is None or not await service.blocking(players.has_device, service.database, seat.device):
        device = await me.stored_device()
        await sitter.change(lambda table, own: seating.claim(table, own, device.id))


@router.post("/player/link", response_model=PlayerLink)
async def offer_link(me: Player, service: Service) -> Response:
    """A link and QR code that make another browser this player too. It replaces any earlier one."""
    code = new_secret()
    await service.blocking(players.offer_link, service.database, await me.stored_player(), code)
    link = await service.blocking(player_link, service.settings, code)
    return as_json({**link, "seconds": players.LINK_SECONDS})


@router.post("/player/join")
async def follow_link(me: Player, body: LinkBody, service: Service) -> Profile:
    """Become one player with the link's maker. What both have played is kept."""
    player = await service.blocking(
        players.follow_link, service.database, await me.stored_player(), body.player
    )
    return await profile_of(me, player)


@router.post("/player/disconnect")
async def disconnect(me: Player, service: Service) -> Profile:
    """Make every other browser that was joined to this player a stranger again."""
    if me.player is not None:
        await service.blocking(_disconnect, service.database, await me.stored_player(), me.device)
    return await profile_of(me, me.player)


def _disconnect(database: Database, player: int, device: str | None) -> None:
    with database.write() as sql:
        players.disconnect_others(sql, player, device)
