"""From a file's bytes to a `Sheet`: the encoding, the limits, and whether it is a log or a grid."""

import re
from collections.abc import Mapping
from typing import Any

from ...core.errors import FileError, quoted
from ...core.files import check_size, decode
from ..sheets import MAX_LINE_LENGTH, MAX_LINES, Sheet, SheetError
from .grids import read_grid
from .headers import Header, find_header
from .logs import find_players, read_log
from .names import fold
from .settings import CELLS
from .values import is_value

SAVE_AS_CSV = (
    "this is a workbook, such as .xlsx, and not text: open it in your spreadsheet and save it as CSV"
)

_MOST_TITLE_LINES = 50
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENT_MARKS = ("{\\rtf", "%PDF")


def read_sheet(source: str | bytes, cells: str | None, overrides: Mapping[str, Any]) -> Sheet:
    """The sheet in this text, with `overrides` laid over its rules. `cells` says how to read a grid."""
    if cells is not None and cells not in CELLS:
        raise SheetError(f"cells must be left or scored, not {quoted(cells)}")
    text = _text_of(source)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n").split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise SheetError(f"a sheet has at most {MAX_LINES:,} lines")
    players = find_players(lines)
    if players is None:
        if header := find_header(lines):
            return read_grid(lines, header, cells, overrides)
        raise _not_a_sheet(lines)
    start, names = players
    if header := _header_under_title(lines, start, names):
        return read_grid(lines, header, cells, overrides)
    return read_log(lines, start, names, overrides)


def _text_of(source: str | bytes) -> str:
    if not isinstance(source, str | bytes):
        raise SheetError(f"a sheet is text or bytes, not {quoted(source)}")
    if isinstance(source, bytes) and source.startswith(_WORKBOOK_MARKS):
        raise SheetError(SAVE_AS_CSV)
    try:
        check_size(len(source))
        if isinstance(source, str):
            check_size(len(source.encode(errors="replace")))
        text = decode(source) if isinstance(source, bytes) else source
    except FileError as error:
        raise SheetError(f"cannot read the sheet: {error}") from None
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if text.startswith(_DOCUMENT_MARKS):
        raise SheetError("this is a formatted document: save it as plain text")
    if not text.strip():
        raise SheetError("the sheet is empty")
    return text


def _header_under_title(lines: list[str], start: int, names: list[str]) -> Header | None:
    """The header of a grid whose title starts with `Players`, as a log does."""
    for at in range(start + 1, min(start + _MOST_TITLE_LINES, len(lines))):
        cells = [fold(cell).strip('"') for cell in re.split("[,;\t]", lines[at][:MAX_LINE_LENGTH])]
        has_names = len(names) > 1 and all(fold(name) in cells for name in names)
        if has_names or (len(cells) > 2 and cells[0] in ("round", "hand") and not any(map(is_value, cells))):
            header = find_header(lines)
            return header if header and header.row.line == at + 1 else None
    return None


def _not_a_sheet(lines: list[str]) -> SheetError:
    number, first = next((number, line) for number, line in enumerate(lines, start=1) if line.strip())
    if first.lstrip().startswith("{"):
        return SheetError("this looks like a record, which `block-dominoes replay` reads, and not a sheet")
    return SheetError(
        f"line {number}: no players are named here or below: a log needs a line such as 'Players: Ana, Ben', "
        "and a grid a header such as 'Round,Ana,Ben'"
    )
