"""From a file's bytes to a `Sheet`: the encoding, the limits, and whether it is a log or a grid."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...core.errors import FileError, quoted
from ...core.files import check_size, decode
from ...core.language import current_language, t
from ..sheets import MAX_LINE_LENGTH, MAX_LINES, SheetError, error_at
from .grids import read_grid
from .logs import PLAIN_HEADING, PlayersLine, find_players, find_sides, read_log
from .names import fold
from .rows import SPACES
from .settings import CELLS
from .tables import Header, find_header, read_table
from .totals import ReadSheet
from .values import is_value
from .warnings import warning
from .words import SIDES
from .workbooks import is_workbook, valueless_cells, worksheets

_MOST_TITLE_LINES = 50
_MOST_WORKSHEETS = 20
_DOCUMENT_MARKS = ("{\\rtf", "%PDF")


def read_sheet(source: str | bytes, cells: str | None, overrides: Mapping[str, Any]) -> ReadSheet:
    """The sheet in this text or workbook, with `overrides` laid over its rules."""
    if cells is not None and cells not in CELLS:
        raise SheetError(f"cells must be left, scored or totals, not {quoted(cells)}")
    if not isinstance(source, str | bytes):
        raise SheetError(f"a sheet is text or bytes, not {quoted(source)}")
    try:
        check_size(len(source))
        if isinstance(source, str):
            check_size(len(source.encode(errors="replace")))
        elif is_workbook(source):
            return _read_workbook(source, cells, overrides)
        text = decode(source) if isinstance(source, bytes) else source
    except FileError as error:
        raise SheetError(t("cannot read the sheet: {cause}", cause=error)) from None
    lines = _lines(text)
    return _read(lines, _find_start(lines), cells, overrides)


def _read_workbook(data: bytes, cells: str | None, overrides: Mapping[str, Any]) -> ReadSheet:
    """The first worksheet that names players."""
    texts = worksheets(data)
    for name in list(texts)[:_MOST_WORKSHEETS]:
        lines = _lines(texts[name])
        if start := _find_start(lines):
            read = _read(lines, start, cells, overrides)
            warnings = (
                *(
                    warning(None, "other_worksheet", text=quoted(it), chosen=quoted(name))
                    for it in texts
                    if it != name
                ),
                *valueless_cells(data),
                *read.sheet.warnings,
            )
            return replace(read, sheet=replace(read.sheet, warnings=warnings))
    raise _not_a_sheet(_lines(next(iter(texts.values()), "")))


def _lines(text: str) -> list[str]:
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if text.startswith(_DOCUMENT_MARKS):
        raise SheetError(t("this is a formatted document: save it as plain text"))
    if not text.strip():
        raise SheetError(t("the sheet is empty"))
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n").split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise SheetError(t("a sheet has at most {limit} lines", limit=current_language().number(MAX_LINES)))
    return lines


def _find_start(lines: list[str]) -> Header | PlayersLine | None:
    """A grid's header or a log's players. A grid's title may start with `Players` too."""
    players = find_players(lines)
    if players is None:
        return find_header(lines) or find_sides(lines)
    top = lines[: players.index + _MOST_TITLE_LINES]
    end = next((at for at in range(players.index, len(top)) if PLAIN_HEADING.match(top[at])), None)
    try:
        header = find_header(top[:end])
    except SheetError:
        return players
    if header is None or header.row.line <= players.index:
        return players
    if header.in_rows:
        return header if header.is_numbered else players
    if header.row.line == players.index + 1:
        return header if header.is_over_rounds and ":" not in lines[players.index] else players
    has_names = len(players.names) > 1 and all(fold(name) in header.row.cells for name in players.names)
    is_plain = header.separator != SPACES and not any(map(is_value, header.row.filled))
    return header if has_names or (header.is_over_rounds and is_plain) else players


def _read(
    lines: list[str], start: Header | PlayersLine | None, cells: str | None, overrides: Mapping[str, Any]
) -> ReadSheet:
    if isinstance(start, Header):
        return read_grid(read_table(lines, start), cells, overrides)
    if start is None:
        raise _not_a_sheet(lines)
    return read_log(lines, start, cells, overrides)


def _not_a_sheet(lines: list[str]) -> SheetError:
    number, first = next((number, line) for number, line in enumerate(lines, start=1) if line.strip())
    if first.lstrip().startswith("{"):
        return SheetError(t("this looks like a record, which `block-dominoes replay` reads, and not a sheet"))
    if unread := _first_round_of_sides(lines):
        cause = t(
            "cannot read {text} as a round: write a line such as 'Us 38', or one number in each cell under "
            "a header such as 'Us,Them'",
            text=quoted(lines[unread - 1].strip()),
        )
        return error_at(unread, cause)
    return SheetError(
        t(
            "line {line}: no players are named here or below: a log needs a line such as 'Players: Ana, "
            "Ben', and a grid a header such as 'Round,Ana,Ben'",
            line=number,
        )
    )


def _first_round_of_sides(lines: list[str]) -> int | None:
    """On a pad that speaks of `Us` and `Them`, the number of the line where the scores seem to start."""
    words = [
        set(re.findall(r"[a-z]+|\d", fold(line[:MAX_LINE_LENGTH]))) for line in lines[:_MOST_TITLE_LINES]
    ]
    sides = next((set(pair) for pair in SIDES if set(pair) <= set().union(*words)), set())
    start = next((at for at, found in enumerate(words) if found & sides), len(words))
    return next((at + 1 for at in range(start, len(words)) if words[at] - sides), None)
