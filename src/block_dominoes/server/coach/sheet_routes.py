"""The review of a sheet's followed rounds. It is read from the sheet each time, and nothing is stored."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response

from ...store.sheet_tokens import Holder
from ..replies.coach import GradedChoice, Hindsight, Review
from ..replies.shared import as_json
from ..replies.sheets import FollowedRound, ReviewableRounds
from ..sheets.access import Watching, with_sheet
from ..sheets.replays import face_up, reviewable_rounds
from ..tables.access import TOKEN_OR_KEY, services_of
from .jobs import coaching

router = APIRouter(prefix="/api/sheets/{id}", tags=["referee"])


@router.get("/rounds", response_model=ReviewableRounds, openapi_extra=TOKEN_OR_KEY)
async def list_reviewable_rounds(holder: Watching, request: Request) -> Response:
    """The rounds of which every tile is known, and which were played by the rules."""
    return as_json(await with_sheet(request, holder, lambda kept: reviewable_rounds(kept.report)))


@router.get("/rounds/{number}", response_model=FollowedRound, openapi_extra=TOKEN_OR_KEY)
async def followed_round(holder: Watching, number: int, request: Request) -> Response:
    """One of those rounds with every tile face up."""
    return as_json(await with_sheet(request, holder, lambda kept: face_up(kept.report, number)))


@router.get("/review/{number}", response_model=Review, openapi_extra=TOKEN_OR_KEY)
async def review_round(holder: Watching, number: int, request: Request) -> Response:
    """As a table's review. Whoever keeps a sheet has no seat, so `seat` is 0."""
    return as_json({"seat": 0, **await _study(request, holder, coaching.review, number)})


@router.get("/review/{number}/{turn}", response_model=GradedChoice, openapi_extra=TOKEN_OR_KEY)
async def review_choice(holder: Watching, number: int, turn: int, request: Request) -> Response:
    return as_json(await _study(request, holder, coaching.choice, number, turn))


@router.get("/review/{number}/{turn}/hindsight", response_model=Hindsight, openapi_extra=TOKEN_OR_KEY)
async def review_with_hindsight(holder: Watching, number: int, turn: int, request: Request) -> Response:
    return as_json(await _study(request, holder, coaching.hindsight, number, turn))


async def _study(
    request: Request, holder: Holder, job: Callable[..., dict[str, Any]], *arguments: int
) -> dict[str, Any]:
    await services_of(request).engine_for(request)
    return await with_sheet(request, holder, lambda kept: job(kept.report, *arguments), is_search=True)
