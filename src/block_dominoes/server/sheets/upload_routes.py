"""A score sheet from a file: first how it would be read, and then, once that is confirmed, keeping it."""

from typing import Annotated, Any, get_args

from fastapi import Depends, Query
from typing_extensions import TypedDict

from ...referee import SheetError, check
from ...referee.judging.findings import sheet_of
from ...referee.judging.judge import judge
from ...store.sheets import Columns, columns_for
from ..bodies import UPLOAD, Upload
from ..credentials import Trusted
from ..routing import Router
from ..sizes import work_on_file
from .routes import keep_new
from .views import Cells, NewSheet, SheetReading, readings_named, sheet_reading, without_flags

router = Router(prefix="/api/sheets", tags=["referee"])

_BYTES_WORTH_A_SHEET = 100_000  # against the limit on how fast one address may make them


async def _corrections(
    preset: Annotated[str | None, Query(description="A game, in place of any that the sheet names.")] = None,
    target: Annotated[int | None, Query(description="A target, in place of the sheet's.")] = None,
) -> dict[str, Any]:
    return {name: value for name, value in (("preset", preset), ("target", target)) if value is not None}


Corrections = Annotated[dict[str, Any], Depends(_corrections)]


class SheetPreview(TypedDict):
    is_ambiguous: bool
    """Whether the reading must be chosen. If not, the first is the file's own, or the one asked for."""
    readings: list[SheetReading]


@router.post("/preview", openapi_extra=UPLOAD)
async def preview_sheet(
    data: Upload, me: Trusted, rules: Corrections, cells: Cells | None = None
) -> SheetPreview:
    """What `/upload` would keep, and the other readings that can be chosen instead. Nothing is stored.

    An ambiguous sheet gives the readings that the command asks about. With `cells`, there is just that one.
    """
    me.services.edits.spend(me.address, 1 + len(data) // _BYTES_WORTH_A_SHEET)

    async def read(cells: str | None) -> SheetReading:
        return await me.run(work_on_file(data), lambda: sheet_reading(check(data, cells=cells, **rules)))

    try:
        readings, is_ambiguous = [await read(cells)], False
        others = [it for it in get_args(Cells) if not cells and readings[0]["cells"] not in (None, it)]
    except SheetError as error:
        if error.kind != "ambiguous_cells":
            raise _in_the_pages_words(error) from None
        readings, is_ambiguous, others = [], True, error.arguments["readings"]
    refusals = []
    for other in others:
        try:
            readings.append(await read(other))
        except SheetError as error:
            refusals.append(error)
    if not readings:
        raise _in_the_pages_words(refusals[0])
    return {"is_ambiguous": is_ambiguous, "readings": readings}


@router.post("/upload", status_code=201, openapi_extra=UPLOAD)
async def upload_sheet(data: Upload, me: Trusted, rules: Corrections, cells: Cells | None = None) -> NewSheet:
    """A new sheet from a log, a grid or a workbook, checked as the command checks it."""

    def prepared() -> Columns:
        return columns_for(judge(sheet_of(check(data, cells=cells, **rules)), in_progress=True))

    me.services.new_tables.spend(me.address, 1 + len(data) // _BYTES_WORTH_A_SHEET)
    try:
        columns = await me.run(work_on_file(data), prepared)
    except SheetError as error:
        raise _in_the_pages_words(error) from None
    # A workbook may take thousands of times its own size in the store.
    me.services.new_tables.spend(me.address, max(len(columns.body) - len(data), 0) // _BYTES_WORTH_A_SHEET)
    return await keep_new(me, columns)


def _in_the_pages_words(error: SheetError) -> SheetError:
    """Its `readings` are those that its advice names, so that the page can offer them."""
    named = {"readings": found} if (found := readings_named(error)) else {}
    return SheetError(without_flags(error), kind=error.kind, **{**named, **error.arguments})
