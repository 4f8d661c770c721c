"""A player's record: finished lessons, the puzzle rating, and the seats that are theirs."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ...progress.record import MOST_LESSONS, PlayerRecord, today
from ...store import players
from ...tables import seating
from .. import practice, tables
from ..bodies import Body, Secret
from ..credentials import Caller, Player
from ..routing import Router
from .views import Profile, profile_of

router = Router(prefix="/api", tags=["players"])


class LessonsBody(Body):
    lessons: list[Annotated[str, Field(pattern="^[a-z0-9-]{1,40}$")]] = Field(max_length=MOST_LESSONS)


class AnswerBody(Body):
    game: Secret = "standard"
    theme: Secret
    seed: int = Field(ge=0, lt=2**53)
    move: Secret | None
    """The first move tried, or null for a player who asked for the answer."""


@router.get("/player")
async def profile(me: Player) -> Profile:
    return await profile_of(me)


@router.post("/player/lessons")
async def finish_lessons(me: Player, body: LessonsBody) -> Profile:
    """Add these to the finished lessons."""
    await me.with_store(
        players.change_record, await me.stored_player(), lambda it: it.with_lessons(tuple(body.lessons))
    )
    return await profile_of(me)


@router.post("/player/puzzle")
async def answer(me: Player, body: AnswerBody) -> Profile:
    """Move the player's rating. Answering the same puzzle again changes nothing."""
    me.trusted()
    day = today()
    judged: practice.Judged = await me.run(
        "heavy", practice.judge_answer, body.game, body.theme, body.seed, body.move, day
    )

    def change(record: PlayerRecord) -> PlayerRecord:
        record = record.after_puzzle(judged.puzzle, judged.difficulty, judged.is_right)
        return replace(record, daily=str(day)) if judged.is_daily else record

    await me.with_store(players.change_record, await me.stored_player(), change)
    return await profile_of(me)


@router.post(
    "/tables/{id}/claim", status_code=204, openapi_extra={"security": [{"token": [], "playerKey": []}]}
)
async def claim(sitter: tables.Present, me: Player) -> None:
    """Put this seat's match in the player's history, unless the seat is some player's already."""
    seat, token = sitter.table.people[sitter.seat], sitter.grant
    if await _is_a_device(me, token.device):
        return
    if token.link is None and (seat.owned or await _is_a_device(me, seat.device)):
        return
    await me.stored_player(is_invited=True)
    device = await me.stored_device()
    await sitter.change(lambda table, own: seating.claim(table, own, token, device.id), while_waiting=True)


async def _is_a_device(me: Caller, id: str | None) -> bool:
    """A seat may name one that has been cleared."""
    return id is not None and await me.with_store(players.has_device, id)
