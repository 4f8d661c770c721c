"""Puzzles."""

from typing import TYPE_CHECKING

from fastapi import APIRouter, Request, Response

from ..access import Service
from ..coach_jobs import OnFirstUse, study
from ..replies.puzzles import Puzzle
from ..replies.shared import as_json
from .coach import Seed

if TYPE_CHECKING:
    from .. import practising
else:
    practising = OnFirstUse("practising")

router = APIRouter(prefix="/api", tags=["puzzles"])


@router.get("/practice/puzzle", response_model=Puzzle)
async def puzzle(request: Request, service: Service, theme: str | None = None, seed: Seed = None) -> Response:
    """A position of the standard game with one clearly best move, and its answer."""
    return as_json(await study(request, service, practising.puzzle, theme, seed))
