"""Puzzles: any one, the daily one, and the answers that move a player's rating."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from ...progress.record import PlayerRecord, today
from ...store import players
from ..bodies import Body, Secret
from ..coach.jobs import practising, study
from ..coach.routes import Seed
from ..credentials import Player
from ..players.routes import profile_of
from ..replies.players import Profile
from ..replies.puzzles import DailyPuzzle, Puzzle, PuzzleGame
from ..replies.shared import as_json
from ..tables.access import Service

router = APIRouter(prefix="/api", tags=["puzzles"])

Near = Annotated[int | None, Query(ge=0, le=10_000, description="Without a seed, the difficulty to aim for.")]


class AnswerBody(Body):
    game: PuzzleGame = "standard"
    theme: Secret
    seed: int = Field(ge=0, lt=2**53)
    move: Secret | None
    """The first move tried, or null for a player who asked for the answer."""


@router.get("/practice/puzzle", response_model=Puzzle)
async def puzzle(
    request: Request,
    service: Service,
    theme: str | None = None,
    seed: Seed = None,
    game: PuzzleGame = "standard",
    near: Near = None,
) -> Response:
    """A position with one clearly best move, and its answer."""
    return as_json(await study(request, service, practising.puzzle, game, theme, seed, near))


@router.get("/practice/daily", response_model=DailyPuzzle)
async def daily(request: Request, service: Service) -> Response:
    """Today's puzzle, which is the same for everybody."""
    return as_json(await study(request, service, practising.daily, today()))


@router.post("/player/puzzle")
async def answer(me: Player, body: AnswerBody, request: Request, service: Service) -> Profile:
    """Move the player's rating. Answering the same puzzle again changes nothing."""
    day = today()
    judged = await study(
        request, service, practising.answer, body.game, body.theme, body.seed, body.move, day
    )

    def change(record: PlayerRecord) -> PlayerRecord:
        record = record.after_puzzle(judged.puzzle, judged.difficulty, judged.is_right)
        return replace(record, daily=str(day)) if judged.is_daily else record

    player = await me.stored_player()
    await service.blocking(players.change_record, service.database, player, change)
    return await profile_of(me)
