"""The coach: the count and hints in play, reviews afterwards, and the counting drill.

A review is asked for one round at a time. So a client knows how far it has got, and cancels by hanging up.
"""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ...core.refusals import StoreError
from ...core.views import View
from ...store import reviews
from ...store.reviews import ChoiceTotals
from ...tables import turns
from ...tables.table import Table
from ..replies.coach import Count, Drill, GradedChoice, Hindsight, Hints, Review
from ..replies.shared import as_json
from ..services import Services
from ..tables.access import TOKEN_OR_KEY, Reader, Seated, Service, Sitter
from .jobs import coaching, study

router = APIRouter(prefix="/api", tags=["coach"])

Seed = Annotated[int | None, Query(ge=0, lt=2**53, description="The same seed gives the same exercise.")]


def _aided_view(me: Sitter) -> View:
    me.require_aids()
    return me.view()


async def keep_tallies(
    service: Services, table: Table, number: int, tallies: dict[int, ChoiceTotals]
) -> None:
    round = table.finished_rounds[number]
    await service.blocking(reviews.save_tallies, service.database, table.id, number, round, tallies)


@router.get("/tables/{id}/count", response_model=Count)
async def count(me: Seated, request: Request, service: Service) -> Response:
    """What follows exactly from all that this seat has seen."""
    version = me.table.version
    return as_json({"version": version, **await service.quick(request, coaching.count, _aided_view(me))})


@router.get("/tables/{id}/hint", response_model=Hints)
async def hint(me: Seated, request: Request, service: Service) -> Response:
    """This seat's legal moves, most expected points first. Off turn there are none."""
    table, view = me.table, _aided_view(me)
    found = await service.quick(request, coaching.hints, view, table.shown_names)
    if len(view.legal_moves) > 1:
        with suppress(StoreError):  # a full disk need not cost the player the hint
            await me.change(lambda table, seat: turns.note_help(table, seat, "hints"))
    return as_json({"version": table.version, **found})


@router.get("/tables/{id}/review/{number}", response_model=Review, openapi_extra=TOKEN_OR_KEY)
async def review(reader: Reader, number: int, request: Request, service: Service) -> Response:
    """A finished round's grades and prospects, and by seat its skill and luck."""
    found = await study(request, service, coaching.review, reader.table, number)
    tallies = [
        ChoiceTotals(*(summary[name] for name in ChoiceTotals._fields)) for summary in found["summaries"]
    ]
    with suppress(StoreError):  # a full disk need not cost the reader the review
        await keep_tallies(service, reader.table, number, dict(enumerate(tallies)))
    return as_json({"seat": reader.seat, **found})


@router.get("/tables/{id}/review/{number}/{turn}", response_model=GradedChoice, openapi_extra=TOKEN_OR_KEY)
async def choice(reader: Reader, number: int, turn: int, request: Request, service: Service) -> Response:
    """One choice of a finished round as its player saw it, with every move graded."""
    return as_json(await study(request, service, coaching.choice, reader.table, number, turn))


@router.get(
    "/tables/{id}/review/{number}/{turn}/hindsight", response_model=Hindsight, openapi_extra=TOKEN_OR_KEY
)
async def hindsight(reader: Reader, number: int, turn: int, request: Request, service: Service) -> Response:
    """The same choice with every hand face up. `values` is null if too many tiles were left to solve."""
    return as_json(await study(request, service, coaching.hindsight, reader.table, number, turn))


@router.get("/practice/drill", response_model=Drill)
async def drill(request: Request, service: Service, seed: Seed = None) -> Response:
    """Part of a round, a question on the count, and its answer."""
    return as_json(await study(request, service, coaching.drill, seed))
