"""A score sheet from a file: first how it would be read, and then, once that is confirmed, keeping it."""

from contextlib import suppress
from typing import get_args

from fastapi import APIRouter, Request, Response

from ...referee import SheetError, check
from ...referee.judging.findings import sheet_of
from ...store.sheets import prepared
from ..access import Service, address_of
from ..bodies import UPLOAD, Upload
from ..player_access import Anybody
from ..replies.shared import as_json
from ..replies.sheets import Cells, NewSheet, SheetPreview
from ..sheets.states import sheet_reading, without_flags
from ..sizes import is_small_file
from ..table_states import Json
from .referee import keep_new

router = APIRouter(prefix="/api/sheets", tags=["referee"])

_BYTES_WORTH_A_SHEET = 100_000  # against the limit on how fast one address may make them


@router.post("/preview", response_model=SheetPreview, openapi_extra=UPLOAD)
async def preview_sheet(data: Upload, request: Request, service: Service) -> Response:
    """How a file reads by itself, and each other way in which a grid could be read. Nothing is stored."""
    service.edits.spend(address_of(request), 1 + len(data) // _BYTES_WORTH_A_SHEET)
    readings: list[Json] = []
    refusal = None
    try:
        readings.append(await service.by_size(is_small_file(data), request, _read, data, None))
    except SheetError as error:
        refusal = error  # another reading may still fit, and is then the writer's to choose
    if refusal or readings[0]["cells"]:
        for cells in get_args(Cells):
            with suppress(SheetError):
                if all(reading["cells"] != cells for reading in readings):
                    readings.append(await service.by_size(is_small_file(data), request, _read, data, cells))
    if refusal and not readings:
        raise _in_the_pages_words(refusal)
    return as_json({"is_ambiguous": refusal is not None, "readings": readings})


@router.post("/upload", status_code=201, openapi_extra=UPLOAD)
async def upload_sheet(
    data: Upload, request: Request, visitor: Anybody, service: Service, cells: Cells | None = None
) -> NewSheet:
    """A new sheet from a log, a grid or a workbook, checked as the command checks it."""
    service.new_tables.spend(address_of(request), 1 + len(data) // _BYTES_WORTH_A_SHEET)
    try:
        columns = await service.by_size(
            is_small_file(data), request, lambda: prepared(sheet_of(check(data, cells=cells)))
        )
    except SheetError as error:
        raise _in_the_pages_words(error) from None
    # A workbook may take thousands of times its own size in the store.
    service.new_tables.spend(
        address_of(request), max(len(columns.body) - len(data), 0) // _BYTES_WORTH_A_SHEET
    )
    return await keep_new(visitor, columns)


def _read(data: bytes, cells: Cells | None) -> Json:
    return sheet_reading(check(data, cells=cells))


def _in_the_pages_words(error: SheetError) -> SheetError:
    return SheetError(without_flags(error), kind=error.kind, **error.arguments)
