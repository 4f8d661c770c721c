"""A player: their matches, and their finished lessons."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from ...progress.record import MOST_LESSONS, PlayerRecord, today
from ...store import history, players
from ...tables import seating
from ..bodies import Body
from ..credentials import Player, Visitor, person_with
from ..replies.players import LastJoin, Profile
from ..replies.shared import as_json
from ..replies.tables import TableList
from ..services import Services
from ..tables.access import Seated, Service

router = APIRouter(prefix="/api", tags=["players"])


class LessonsBody(Body):
    lessons: list[Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]] = Field(max_length=MOST_LESSONS)


async def profile_of(me: Visitor, new_owner_key: str | None = None) -> Profile:
    """The keys are looked up afresh, because the request may just have changed whose they are."""
    service, record, others = me.service, PlayerRecord(), 0
    person = await person_with(service, me.person.key, new_owner_key or me.person.owner_key)
    if person.player is not None:
        record = await service.blocking(players.load_record, service.database, person.player)
        others = await service.blocking(
            players.count_others, service.database, person.player, person.recipient.device
        )
    return Profile(
        rating=record.rating,
        puzzles_tried=record.tried,
        puzzles_solved=record.solved,
        daily_done=record.daily == str(today()),
        lessons=list(record.lessons),
        other_devices=others,
        last_join=None if person.join is None else LastJoin(id=person.join.id, made=person.join.made),
    )


@router.get("/player")
async def profile(me: Player) -> Profile:
    return await profile_of(me)


@router.post("/player/lessons")
async def finish_lessons(me: Player, body: LessonsBody, service: Service) -> Profile:
    """Add these to the finished lessons."""
    player = await me.stored_player()
    await service.blocking(
        players.change_record, service.database, player, lambda it: it.with_lessons(tuple(body.lessons))
    )
    return await profile_of(me)


@router.get("/player/matches", response_model=TableList)
async def list_matches(
    me: Player,
    request: Request,
    service: Service,
    before: Annotated[float | None, Query(description="The `updated` of the last table so far.")] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> Response:
    """The matches in which the player has a seat, newest first."""
    found = []
    if (player := me.person.player) is not None:
        found = await service.light(
            request, history.list_matches, service.database, player, before, limit + 1
        )
    return as_json({"tables": found[:limit], "more": len(found) > limit})


@router.delete("/player/matches/{id}", status_code=204)
async def forget_match(id: str, me: Player, service: Service) -> None:
    """Take a match out of the player's history. It stays for the others who played."""
    if me.person.player is not None:
        await service.blocking(history.forget_match, service.database, await me.stored_player(), id)


@router.post(
    "/tables/{id}/claim", status_code=204, openapi_extra={"security": [{"token": [], "playerKey": []}]}
)
async def claim(sitter: Seated, me: Player, service: Service) -> None:
    """Put this seat's match in the player's history, unless the seat is some player's already."""
    seat, token = sitter.table.seats[sitter.seat], sitter.grant
    if await _is_a_device(service, token.device):
        return
    if token.link is None and (seat.owned or await _is_a_device(service, seat.device)):
        return
    await me.stored_player()
    device = await me.stored_device()
    await sitter.change(lambda table, own: seating.claim(table, own, token, device.id), while_waiting=True)


async def _is_a_device(service: Services, id: str | None) -> bool:
    """A seat may name one that has been cleared."""
    return id is not None and await service.blocking(players.has_device, service.database, id)
