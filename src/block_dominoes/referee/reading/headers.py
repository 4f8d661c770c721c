"""Cutting a grid into rows, and finding its header among the titles and rules at the top."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from ...core.limits import MAX_ROUNDS
from ..sheets import MAX_LINE_LENGTH, MAX_TOP_LINES, SheetError, error_at
from .names import fold, unaccented
from .settings import is_setting
from .values import UNITS, is_value, unwrapped

MAX_COLUMNS = 100
MAX_ROWS = 4 * MAX_ROUNDS

_SEPARATORS = "\t;,"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([\t;,|])"?[\s;,]*', re.IGNORECASE)
_ROUND = re.compile(
    r"(?:rounds?|hands?|rnd|rd|game|deal|ronda|runde|ronde|manche|rodada|раунд)\.? ?(?:#|no\.?|number)?:?"
    r"|#|no\.|nr\.?"
)
_NOT_A_PLAYER = re.compile(r"notes?|comments?|remarks?|date|time|winner|dealer|result|totals?|sum|award")
_UNIT = re.compile(rf"[(\[]?(?:{UNITS}(?: left| won)?|left|tiles|count|score)[)\]]?")
_SUM_WORD = r"(?:running )?(?:total|score|points)"
_SOMEONES_SUM = re.compile(rf"(.*?[^ ])(?:'s)?[ (-]{{1,3}}{_SUM_WORD}\)?|{_SUM_WORD}[ :(-]{{1,3}}(.+?)\)?")
_FORMULA_AFTER_SEPARATOR = r"(?=['\"\s]*[-=+@＝＋－＠])"
_END = "\x00end"


@dataclass(frozen=True, slots=True)
class Row:
    """A row that is not empty. `cells` are folded, and `width` counts the empty ones at its end too."""

    line: int
    written: tuple[str, ...]
    cells: tuple[str, ...]
    width: int

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Header:
    separator: str
    row: Row
    round_column: int | None
    certainty: int


def is_round_heading(cell: str) -> bool:
    return bool(_ROUND.fullmatch(cell))


def is_other_heading(cell: str) -> bool:
    return bool(_NOT_A_PLAYER.fullmatch(unaccented(cell)))


def is_sum_heading(cell: str, headings: list[str]) -> bool:
    """Whether this heads the table's own sums: `Points`, or `Ana total` where `Ana` heads a column too."""
    found = _SOMEONES_SUM.fullmatch(cell)
    return bool(_UNIT.fullmatch(cell) or (found and (found[1] or found[2]) in (*headings, "running")))


def is_units(row: Row) -> bool:
    """Whether this row only says what the columns hold: `pips`, `(points)`."""
    units = sum(bool(_UNIT.fullmatch(fold(cell[:MAX_LINE_LENGTH]))) for cell in row.written)
    return units > 1 and not any(map(is_value, row.filled))


def guarded(text: str) -> str:
    """A name or title with an apostrophe wherever a spreadsheet, or this reader, would not see text.

    A spreadsheet set to another separator starts a cell after a semicolon, even within quotes.
    """
    text = re.sub(f"([;,]){_FORMULA_AFTER_SEPARATOR}", r"\1'", text)
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    text = text.strip()
    if text.startswith("'") and _needs_guard(text):
        text = text[1:]
    return re.sub(f"([;,])'{_FORMULA_AFTER_SEPARATOR}", r"\1", text)


def _needs_guard(text: str) -> bool:
    bare = fold(text).lstrip("' ")
    return (
        not bare
        or bare.startswith(("=", "+", "-", "@", '"'))
        or is_round_heading(bare)
        or is_other_heading(bare)
        or bool(_UNIT.fullmatch(bare) or _SOMEONES_SUM.fullmatch(bare))
        or is_value(bare)
    )


def read_rows(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(
        (f"{line}\n" for line in chain(lines, [_END])), delimiter=separator, skipinitialspace=True
    )
    line, count = 1, 0
    try:
        for written in reader:
            if reader.line_num > len(lines):
                if written != [_END]:
                    raise error_at(line, "a quotation mark opens here and is never closed")
            elif "".join(written).strip():
                if (count := count + 1) > MAX_ROWS:
                    raise error_at(line, f"a sheet has at most {MAX_ROUNDS:,} rounds, in {MAX_ROWS:,} rows")
                if (row := _row(line, written)).filled:
                    yield row
            line = reader.line_num + 1
    except csv.Error:
        raise error_at(
            line, "a cell is far too long: look for a quotation mark that is never closed"
        ) from None


def _row(line: int, written: list[str]) -> Row:
    width = len(written)
    while not written[-1].strip():
        written.pop()
    if len(written) > MAX_COLUMNS:
        raise error_at(line, f"a grid has at most {MAX_COLUMNS} columns")
    cells = (fold(cell[: MAX_LINE_LENGTH + 1]) for cell in written)
    return Row(line, tuple(written), tuple("" if cell == "-" else unwrapped(cell) for cell in cells), width)


def find_header(lines: list[str]) -> Header | None:
    """The row of names, under whichever separator makes the best sense of the grid."""
    top = lines[:MAX_TOP_LINES]
    declared = _DECLARED_SEPARATOR.fullmatch(top[0][:MAX_LINE_LENGTH])
    headers: list[Header] = []
    trouble: list[SheetError] = []
    for separator in declared[1] if declared else _SEPARATORS:
        rows: list[Row] = []
        try:
            rows += read_rows(top, separator)
        except SheetError as error:
            trouble.append(error)
        headers += _candidates([row for row in rows if not is_units(row)], separator)
    if trouble and not headers:
        raise trouble[-1]
    return min(
        headers, key=lambda each: (-each.certainty, each.row.line, -len(each.row.filled)), default=None
    )


def _candidates(rows: list[Row], separator: str) -> Iterator[Header]:
    """Rows that could be the header. Surest is one with a Round column and scores below it."""
    for row, below in pairwise([*rows, None]):
        if row is None or len(row.filled) < 2:
            continue
        column = next((at for at, cell in enumerate(row.written) if _heads_rounds(cell)), None)
        if column is None and any(map(is_value, row.filled)):
            continue
        scores_below = _likeness_to_scores(below)
        if column is not None and len(row.filled) > 2:
            yield Header(separator, row, column, 4 if scores_below else 3)
            if scores_below:
                return
        elif scores_below and not is_setting(" ".join(row.filled)):
            yield Header(separator, row, column, scores_below)


def _heads_rounds(written: str) -> bool:
    return is_round_heading(fold(written[:MAX_LINE_LENGTH]))


def _likeness_to_scores(row: Row | None) -> int:
    """2 for a row that is plainly a round, 1 for one that may be, and 0 for any other."""
    if row is None or row.width < 2 or is_setting(" ".join(row.filled)):
        return 0
    values = sum(map(is_value, row.filled))
    return 2 if values > 1 or values == len(row.filled) else values
