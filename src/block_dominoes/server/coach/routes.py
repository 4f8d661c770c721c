"""A review is asked for one round at a time. So a client knows how far it has got, and can hang up."""

from contextlib import suppress
from typing import Annotated

from fastapi import Query

from ...core.limits import MAX_EFFORT
from ...core.refusals import StoreError
from ...tables import turns
from .. import sheets, tables
from ..routing import Router
from . import views

router = Router(prefix="/api", tags=["coach"])

Effort = Annotated[int, Query(ge=1, le=MAX_EFFORT, description="As much work as this many hints.")]


@router.get("/tables/{id}/count")
async def count(me: tables.Seated) -> views.Count:
    """What follows exactly from all that this seat has seen."""
    return await me.caller.run("quick", views.count, me.aided_view(), me.table.version)


@router.get("/tables/{id}/hint")
async def hint(me: tables.Seated) -> views.Hints:
    """This seat's legal moves, most expected points first. Off turn there are none."""
    view = me.aided_view()
    found = await me.caller.run("quick", views.hints, view, me.table.shown_names, me.table.version)
    if len(view.legal_moves) > 1:
        with suppress(StoreError):  # a full disk need not cost the player the hint
            await me.change(lambda table, seat: turns.note_help(table, seat, "hints"))
    return found


@router.get("/tables/{id}/review/{number}")
async def review(me: tables.Reader, number: int) -> views.Review:
    """A finished round's grades and prospects, and by seat its skill and luck."""
    return await me.read(lambda table: views.review(tables.finished(table, number), me.seat), "heavy")


@router.get("/tables/{id}/review/{number}/{turn}")
async def choice(me: tables.Reader, number: int, turn: int, effort: Effort = 1) -> views.GradedChoice:
    """One choice of a finished round as its player saw it, with every move graded."""
    return await me.read(lambda table: views.choice(tables.finished(table, number), turn, effort), "heavy")


@router.get("/tables/{id}/review/{number}/{turn}/hindsight")
async def hindsight(me: tables.Reader, number: int, turn: int) -> views.Hindsight:
    """The same choice with every hand face up."""
    return await me.read(lambda table: views.hindsight(tables.finished(table, number), turn), "heavy")


@router.get("/sheets/{id}/review/{number}")
async def review_on_sheet(me: sheets.Watching, number: int) -> views.Review:
    """As a table's review, for a round that was followed tile by tile."""
    return await me.read(lambda report: views.review(sheets.finished(report, number), 0), "heavy")


@router.get("/sheets/{id}/review/{number}/{turn}")
async def choice_on_sheet(
    me: sheets.Watching, number: int, turn: int, effort: Effort = 1
) -> views.GradedChoice:
    return await me.read(lambda report: views.choice(sheets.finished(report, number), turn, effort), "heavy")


@router.get("/sheets/{id}/review/{number}/{turn}/hindsight")
async def hindsight_on_sheet(me: sheets.Watching, number: int, turn: int) -> views.Hindsight:
    return await me.read(lambda report: views.hindsight(sheets.finished(report, number), turn), "heavy")
