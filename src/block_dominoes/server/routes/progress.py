"""The owner's loss per decision."""

from contextlib import suppress
from typing import TYPE_CHECKING

from fastapi import APIRouter, Request, Response

from ...store import reviews
from ...tables.errors import NotFound
from ..access import Owner, Service
from ..coach_jobs import OnFirstUse, study
from ..replies.progress import Progress
from ..replies.shared import as_json
from .coach import keep_tallies

if TYPE_CHECKING:
    from .. import practising
else:
    practising = OnFirstUse("practising")

router = APIRouter(prefix="/api", tags=["progress"])

_ROUNDS_AT_A_TIME = 4


@router.get("/progress", response_model=Progress)
async def progress(_: Owner, request: Request, service: Service) -> Response:
    """The owner's loss per decision in their latest matches. `pending` rounds are not reviewed yet."""
    return as_json(await service.heavy(request, reviews.progress, service.database))


@router.post("/progress", response_model=Progress)
async def advance_progress(_: Owner, request: Request, service: Service) -> Response:
    """The same, after reviewing a few of the pending rounds."""
    standings = await service.heavy(request, reviews.standings, service.database)
    pending = [(it.summary["id"], number, it.seat) for it in standings for number in it.pending]
    for id, number, seat in pending[:_ROUNDS_AT_A_TIME]:
        with suppress(NotFound):  # deleted or taken back meanwhile
            table = (await service.tables.open(id)).table
            tally = await study(request, service, practising.tally, table, number, seat)
            await keep_tallies(service, table, number, {seat: tally})
    return as_json(await service.heavy(request, reviews.progress, service.database))
