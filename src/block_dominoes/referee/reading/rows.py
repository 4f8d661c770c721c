"""Cutting lines into rows of cells: at tabs, semicolons or commas, at bars, or where spaces align them."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ...core.errors import quoted
from ...core.language import current_language, t
from ...core.limits import MAX_ROUNDS
from ..sheets import MAX_LINE_LENGTH, error_at
from .names import fold
from .values import is_value, unwrapped

MAX_COLUMNS = 100
MAX_ROWS = 4 * MAX_ROUNDS
SEPARATORS = "\t;,|"
SPACES = " "

_BAR = re.compile(r"[|│┃║](?! ?\d ?[\])])")  # but not the one in `[6|4]`
_RULED_LINE = re.compile(r"[-=_+:|\s\u2500-\u257f]*")
_WORD = re.compile(r"\S+")
_PHRASE = re.compile(r"\S+(?: \S+)*")
_END = "\x00end"


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not empty. `cells` are folded, and `width` counts the empty ones at its end too.

    In a table that was turned, because its players were in rows, each cell has one of `lines`. A row that
    `is_spaced` was cut at spaces, so its cells may be only the words of a title.
    """

    line: int
    written: tuple[str, ...]
    cells: tuple[str, ...]
    width: int
    lines: tuple[int, ...] = ()
    is_spaced: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def text(self, column: int) -> str:
        return self.written[column].strip() if column < len(self.written) else ""

    def line_of(self, column: int) -> int:
        return self.lines[column] if column < len(self.lines) else self.line


def row_of(line: int, written: list[str], lines: tuple[int, ...] = (), is_spaced: bool = False) -> Row:
    width = len(written)
    while written and not written[-1].strip():
        written.pop()
    if len(written) > MAX_COLUMNS:
        raise error_at(line, t("a grid has at most {limit} columns", limit=MAX_COLUMNS))
    folded = (fold(cell[: MAX_LINE_LENGTH + 1]) for cell in written)
    cells = tuple(unwrapped(cell) if cell.strip("-") else "" for cell in folded)
    return Row(line, tuple(written), cells, width, lines, is_spaced)


def read_rows(lines: list[str], separator: str, guide: int | None = None) -> Iterator[Row]:
    """The rows that are not empty. Between spaces, those below the line `guide` follow its columns."""
    count = 0
    for line, written in _cut(lines, separator, guide):
        if "".join(written).strip():
            if (count := count + 1) > MAX_ROWS:
                raise error_at(
                    line,
                    t(
                        "a sheet has at most {rounds} rounds, in {rows} rows",
                        rounds=current_language().number(MAX_ROUNDS),
                        rows=current_language().number(MAX_ROWS),
                    ),
                )
            if (row := row_of(line, written, is_spaced=separator == SPACES)).filled:
                yield row


def _cut(lines: list[str], separator: str, guide: int | None) -> Iterator[tuple[int, list[str]]]:
    if separator not in ("|", SPACES):
        yield from _cut_as_csv(lines, separator)
        return
    headings = [] if guide is None or separator != SPACES else _pieces(lines[guide - 1])
    for line, text in enumerate(lines, start=1):
        if _RULED_LINE.fullmatch(text):
            continue
        if len(text) > MAX_LINE_LENGTH:
            raise error_at(
                line,
                t("a line has at most {limit} characters", limit=current_language().number(MAX_LINE_LENGTH)),
            )
        if separator == "|":
            cells = _BAR.split(text.strip())
            yield line, [cell.strip().strip("*") for cell in cells]
        elif guide is not None and line > guide:
            yield line, _aligned(text, headings, line)
        else:
            yield line, [piece[0] for piece in _pieces(text)]


def _cut_as_csv(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in chain(lines, [_END]))
    reader, line = csv.reader(ended, delimiter=separator, skipinitialspace=True), 1
    try:
        for written in reader:
            if reader.line_num <= len(lines):
                yield line, written
            elif written != [_END]:
                raise error_at(line, t("a quotation mark opens here and is never closed"))
            line = reader.line_num + 1
    except csv.Error:
        cause = t("a cell is far too long: look for a quotation mark that is never closed")
        raise error_at(line, cause) from None


def _pieces(text: str) -> list[re.Match[str]]:
    """What stands between wide gaps or, in a line with none, between single spaces."""
    phrases = list(_PHRASE.finditer(text.expandtabs()))
    return phrases if len(phrases) > 1 else list(_WORD.finditer(text.expandtabs()))


def _aligned(text: str, headings: list[re.Match[str]], line: int) -> list[str]:
    """A line's cells: in order if there is one for each heading, and else each under the nearest."""
    text = text.expandtabs()
    phrases, words = list(_PHRASE.finditer(text)), list(_WORD.finditer(text))
    if len(phrases) == len(headings):
        return [phrase[0] for phrase in phrases]
    if len(phrases) == 1 and not any(is_value(fold(word[0])) for word in words):
        return [phrases[0][0]]
    for pieces in (phrases, words):
        columns = [_nearest(piece, headings) for piece in pieces]
        if None not in columns and len(set(columns)) == len(columns):
            by_column = {column: piece[0] for column, piece in zip(columns, pieces, strict=True)}
            return [by_column.get(column, "") for column in range(len(headings))]
        if len(words) == len(headings):
            return [word[0] for word in words]
    cause = t(
        "cannot tell which columns {text} stands in: write 0 or - in each empty one",
        text=quoted(text.strip()),
    )
    raise error_at(line, cause)


def _nearest(piece: re.Match[str], headings: list[re.Match[str]]) -> int | None:
    """The one heading that this stands under, or is at most half as far from as from any other."""
    gaps = [max(0, each.start() - piece.end() + 1, piece.start() - each.end() + 1) for each in headings]
    least, second = sorted(gaps)[:2]
    return gaps.index(least) if second > 0 and 2 * least <= second else None
