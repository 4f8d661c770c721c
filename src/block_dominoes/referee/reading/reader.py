"""From a file's bytes to a scored sheet: the encoding, the limits, and whether it is a log or a grid."""

from collections.abc import Mapping
from typing import Any

from ...core.errors import FileError, quoted
from ...core.files import check_size, decode
from ...core.phrases import grouped
from ..judging.findings import JudgedSheet
from ..sheets import MAX_LINES, SheetError, refused
from .grids import read_grid
from .logs import PLAIN_HEADING, read_log
from .rows import SPACES
from .scorers import Players, find_players, find_scorers
from .settings import CELLS
from .shapes import as_rows
from .tables import NUMBERED, PLAIN, ROUND_COLUMN, Header, find_header
from .titles import Top
from .values import is_value
from .warnings import warning
from .weighing import weigh
from .words import fold
from .workbooks import is_workbook, worksheets

_MOST_TITLE_LINES = 50
_MOST_WORKSHEETS = 20


def read_sheet(source: str | bytes, cells: str | None, overrides: Mapping[str, Any]) -> JudgedSheet:
    """The sheet in this text or workbook, with `overrides` laid over its rules."""
    if cells is not None and cells not in CELLS:
        raise refused(None, "cells must be left, scored or totals, not {text}", text=quoted(cells))
    texts, top = _texts(source), Top(overrides, cells)
    for name in list(texts)[:_MOST_WORKSHEETS]:  # the first that names players
        lines = _lines(texts[name])
        lines = lines if find_players(lines) else as_rows(lines)
        if start := _find_start(lines):
            others = (quoted(other) for other in texts if other != name)
            top.notes += (warning(None, "other_worksheet", text=it, chosen=quoted(name)) for it in others)
            pad = read_grid(lines, start, top) if isinstance(start, Header) else read_log(lines, start, top)
            top.note_what_titles_set(len(pad.names))
            pad.put_in_order(top.notes)
            return weigh(pad)
    raise _not_a_sheet(_lines(next(iter(texts.values()), "")))


def _texts(source: str | bytes) -> dict[str, str]:
    """The text of each worksheet, by name. A file that is no workbook has one."""
    if not isinstance(source, str | bytes):
        raise SheetError(f"a sheet is text or bytes, not {quoted(source)}")
    try:
        check_size(len(source))
        if isinstance(source, str):
            check_size(len(source.encode(errors="replace")))
            return {"": source}
        if source.startswith(b"%PDF"):
            raise refused(None, "this is a formatted document: save it as plain text")
        return worksheets(source) if is_workbook(source) else {"": decode(source)}
    except FileError as error:
        raise refused(None, "cannot read the sheet: {cause}", cause=error) from None


def _lines(text: str) -> list[str]:
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if text.startswith("{\\rtf"):
        raise refused(None, "this is a formatted document: save it as plain text")
    if not text.strip():
        raise refused(None, "the sheet is empty")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n").split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise refused(None, "a sheet has at most {limit} lines", limit=grouped(MAX_LINES))
    return lines


def _find_start(lines: list[str]) -> Header | Players | None:
    """A grid's header or a log's players. A grid's title may start with `Players` too."""
    if not (players := find_players(lines)):
        header = find_header(lines)
        if header and header.certainty >= PLAIN and (header.separator != SPACES or header.certainty > PLAIN):
            return header
        scorers = find_scorers(lines)
        return header if header and (not scorers or scorers.doubt) else scorers
    top = lines[: players.index + _MOST_TITLE_LINES]
    end = next((at for at in range(players.index, len(top)) if PLAIN_HEADING.match(top[at])), None)
    try:
        header = find_header(top[:end])
    except SheetError:
        return players
    if header is None or header.row.line <= players.index or (header.in_rows and header.certainty < NUMBERED):
        return players
    if header.row.line == players.index + 1:
        return header if header.certainty >= ROUND_COLUMN and ":" not in lines[players.index] else players
    has_names = len(players.names) > 1 and all(fold(name) in header.row.cells for name in players.names)
    is_plain = header.separator != SPACES and not any(map(is_value, header.row.filled))
    return (
        header if header.in_rows or has_names or (header.certainty >= ROUND_COLUMN and is_plain) else players
    )


def _not_a_sheet(lines: list[str]) -> SheetError:
    number, first = next((number, line) for number, line in enumerate(lines, start=1) if line.strip())
    if first.lstrip().startswith("{"):
        return refused(None, "this looks like a record, which `block-dominoes replay` reads, and not a sheet")
    return refused(
        number,
        "no players are named here or below: a log needs a line such as 'Players: Ana, Ben', and a grid a "
        "header such as 'Round,Ana,Ben'",
    )
