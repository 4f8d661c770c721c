"""Finding a grid's table among its titles and rules, and giving it one shape: a column for each player."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ...core.errors import quoted
from ...core.language import t
from ...core.phrases import listed
from ..sheets import MAX_LINE_LENGTH, MAX_TOP_LINES, SheetError, error_at
from .dates import is_timestamp
from .headings import heading_kind, is_units, label_of
from .rows import SEPARATORS, SPACES, Row, read_rows, row_of
from .settings import is_setting
from .values import is_value, read_number
from .words import KEYWORDS, OUT, ROUND, any_of, says

_DECLARED_SEPARATOR = re.compile(r'"?sep=([\t;,|])"?[\s;,]*', re.IGNORECASE)
_NUMBERED_ROUND = rf"(?:(?:{ROUND}|game|rnd|rd|[rhm#])\.? ?)?\d{{1,3}}(?:\.0*)?"
# How sure it is that a row is the header. Only `PLAIN` or better will do between spaces.
_POSSIBLE, _PLAIN, _ROUND_COLUMN, _SURE = 1, 2, 3, 4


@dataclass(frozen=True, slots=True)
class Header:
    """Where a table starts. With its players `in_rows`, `row` numbers the rounds or is the first player's."""

    separator: str
    row: Row
    certainty: int
    in_rows: bool = False

    @property
    def is_numbered(self) -> bool:
        return self.certainty > _SURE

    @property
    def is_over_rounds(self) -> bool:
        """Whether it has a Round column."""
        return self.certainty >= _ROUND_COLUMN


@dataclass(frozen=True, slots=True)
class Table:
    above: list[Row]
    header: Row
    body: list[Row]


def find_header(lines: list[str]) -> Header | None:
    """The header, under whichever separator makes the best sense of the grid."""
    top = lines[:MAX_TOP_LINES]
    declared = _DECLARED_SEPARATOR.fullmatch(top[0][:MAX_LINE_LENGTH])
    headers: list[Header] = []
    trouble: list[SheetError] = []
    for separator in declared[1] if declared else SEPARATORS + SPACES:
        if separator == SPACES and any(header.certainty >= _PLAIN for header in headers):
            break
        rows: list[Row] = []
        try:
            rows += read_rows(top, separator)
        except SheetError as error:
            trouble += [error] if separator in "\t;," else []
        found = [*_with_players_in_rows(rows, separator), *_with_players_in_columns(rows, separator)]
        headers += (it for it in found if separator != SPACES or _is_spaced(top[it.row.line - 1], it))
    if trouble and not headers:
        raise trouble[-1]
    return min(headers, key=lambda it: (-it.certainty, it.row.line, -len(it.row.filled)), default=None)


def read_table(lines: list[str], header: Header) -> Table:
    line = header.row.line
    if header.in_rows and header.separator == SPACES and _numbers_all(header.row):
        lines = [*lines[: line - 1], "#" + lines[line - 1].removeprefix(" "), *lines[line:]]  # over the names
    rows = list(read_rows(lines, header.separator, line))
    above, (first, *body) = (
        [row for row in rows if row.line < line],
        [row for row in rows if row.line >= line],
    )
    if header.in_rows:
        first, *body = _turned([first, *body])
    elif any(heading_kind(cell) == "winner" for cell in first.written):
        first, *body = _by_winner(first, body)
    return Table(above, first, list(_in_first_order(first, body)))


def _with_players_in_columns(rows: list[Row], separator: str) -> Iterator[Header]:
    rows = [row for row in rows if not is_units(row)]
    for row, below in pairwise([*rows, None]):
        if row is None or len(row.filled) < 2:
            continue
        has_rounds = any(heading_kind(cell) == "round" for cell in row.written)
        if not has_rounds and any(map(is_value, row.filled)):
            continue
        scores_below = _likeness_to_scores(below, separator)
        if has_rounds and len(row.filled) > 2 and (scores_below or separator != SPACES):
            yield Header(separator, row, _SURE if scores_below else _ROUND_COLUMN)
            if scores_below and separator != SPACES:
                return
        elif scores_below and not is_setting(" ".join(row.filled)):
            yield Header(separator, row, scores_below)


def _likeness_to_scores(row: Row | None, separator: str) -> int:
    if row is None or is_setting(text := " ".join(row.filled)):
        return 0
    if is_timestamp(text) and not all(map(is_value, row.filled)):
        return 0
    values = sum(map(is_value, row.filled))
    if row.width < 2 and separator != SPACES:
        return values
    return _PLAIN if values > 1 or values == len(row.filled) else values


def _is_spaced(line: str, header: Header) -> bool:
    """Whether a header between spaces is sure enough, since any two words of a title look like one."""
    is_named = header.in_rows or not any(map(is_value, header.row.filled))
    return is_named and header.certainty >= _PLAIN and not re.search(f"[{SEPARATORS[1:]}]", line)


def _with_players_in_rows(rows: list[Row], separator: str) -> Iterator[Header]:
    """Two rows or more that each start with a name, under the rounds' numbers or else closing the sheet."""
    for at, row in enumerate(rows[:-1]):
        below = rows[at + 1 : at + 3]
        if _numbers_rounds(row) and len(below) > 1 and all(map(_is_a_players, below)):
            yield Header(separator, row, _SURE + 1, in_rows=True)
            return
        if len(rows) - at <= 4 and all(_is_a_players(each) and _holds_counts(each) for each in rows[at:]):
            if max(len(each.cells) for each in rows[at:]) > 2:
                yield Header(separator, row, _PLAIN, in_rows=True)
            return


def _numbers_rounds(row: Row) -> bool:
    """`Player,1,2,3,Total` or `,Round 1,Round 2`."""
    cells = row.filled if _numbers_all(row) else row.filled[1:]
    numbered = [cell for cell in cells if says(_NUMBERED_ROUND, cell)]
    numbers = [int(re.findall(r"\d+", cell)[0]) for cell in numbered]
    kind = "round" if _numbers_all(row) else heading_kind(row.filled[0])
    is_enough = (kind == "names" and len(numbers) > 0) or (kind == "round" and len(numbers) > 1)
    is_rest_known = all(label_of(cell) or heading_kind(cell) for cell in cells if cell not in numbered)
    return is_enough and is_rest_known and all(after == before + 1 for before, after in pairwise(numbers))


def _numbers_all(row: Row) -> bool:
    return says(_NUMBERED_ROUND, row.filled[0])


def _is_a_players(row: Row) -> bool:
    name = row.filled[0]
    is_other = (
        says(rf"{_NUMBERED_ROUND}|{any_of(KEYWORDS)}\b.*", name) or label_of(name) or is_timestamp(name)
    )
    return not (is_other or is_value(name) or is_setting(" ".join(row.filled)))


def _holds_counts(row: Row) -> bool:
    name, *cells = row.filled
    return (
        bool(cells)
        and ":" not in name[:-1]
        and all(read_number(c) is not None or says(OUT, c) for c in cells)
    )


def _turned(rows: list[Row]) -> list[Row]:
    """The table with its columns as rows. The rounds' numbers, if it has them, become a Round column."""
    start = min(row.cells.index(row.filled[0]) for row in rows)
    names = [row.text(start).removesuffix(":") for row in rows]
    if _numbers_rounds(rows[0]):
        names[0] = "Round"
    lines, width = tuple(row.line for row in rows), max(len(row.cells) for row in rows)
    columns = [names, *([row.text(at) for row in rows] for at in range(start + 1, width))]
    return [row for cells in columns if (row := row_of(lines[0], cells, lines)).filled]


def _by_winner(header: Row, body: list[Row]) -> list[Row]:
    """A table of `Winner,Points` with a column of points for each winner. Any other stays as it is."""
    kinds = {at: heading_kind(header.text(at)) for at, cell in enumerate(header.cells) if cell}
    units = [at for at, kind in kinds.items() if kind in ("scored", "score")]
    if None in kinds.values() or len(units) != 1:
        return [header, *body]
    winner, points = next(at for at, kind in kinds.items() if kind == "winner"), units[0]
    won = [row for row in body if row.cell(winner) and row.cell(points) and not label_of(row.filled[0])]
    names = {row.cell(winner): row.text(winner) for row in won if read_number(row.cell(points)) != 0}
    if not 1 < len(names) <= 4:
        raise error_at(
            header.line, t("a sheet needs 2 to 4 players, but its winners are {number}", number=len(names))
        )

    def spread(row: Row, cells: list[str]) -> Row:
        others = ["" if at in (winner, points) else row.text(at) for at in range(len(header.cells))]
        return row_of(row.line, [*others, *cells, *row.written[len(header.cells) :]])

    rows = [spread(header, [f"{name} (points won)" for name in names.values()])]
    for row in body:
        if row.cell(winner) in names or read_number(row.cell(points)) == 0:
            rows.append(
                spread(row, [row.text(points) if name == row.cell(winner) else "0" for name in names])
            )
        elif row.cell(points) and label_of(row.filled[0]) != "total":
            raise error_at(row.line, t("{text} has no winner beside it", text=quoted(row.text(points))))
        else:
            rows.append(row_of(row.line, [" ".join(row.written).strip().join("()")]))
    return rows


def _in_first_order(header: Row, body: list[Row]) -> Iterator[Row]:
    """The rows with their cells under the first header's columns, however a later header reorders them."""
    names = {cell for at, cell in enumerate(header.cells) if cell and not heading_kind(header.text(at))}
    order: list[int] = []
    for row in body:
        if row.cells == header.cells:
            order = []
        elif _is_header(row, names):
            order = _order(header, row, names)
        elif order:
            rest = [row.text(at) for at in range(len(row.cells)) if at not in order]
            yield replace(row_of(row.line, [*map(row.text, order), *rest]), width=row.width)
        else:
            yield row


def _is_header(row: Row, names: set[str]) -> bool:
    if len(row.filled) < 2 or any(is_value(cell) for cell in row.filled if cell not in names):
        return False
    kind = heading_kind(row.filled[0])
    if kind in ("round", "names"):
        return len(row.filled) > 2 and not is_units(row)
    return len(names & set(row.filled)) > 1 and not kind and not label_of(row.filled[0])


def _order(header: Row, again: Row, names: set[str]) -> list[int]:
    """For each of the first header's columns, where the second has it."""
    free = list(range(max(len(header.cells), len(again.cells))))
    places: dict[int, int] = {}
    for at, heading in enumerate(header.cells):
        if heading and (found := next((it for it in free if again.cell(it) == heading), None)) is not None:
            places[at] = found
            free.remove(found)
    others = [again.text(at) for at in free if again.cell(at) and not heading_kind(again.text(at))]
    is_captioned = header.cell(0) not in names and 0 in free and others[:1] == [again.text(0)]
    if names - set(again.cells) or others[is_captioned:]:
        players = listed(header.text(at) for at, cell in enumerate(header.cells) if cell in names)
        cause = t(
            "this header names other players than {text}: a sheet holds one match", text=quoted(players)
        )
        raise error_at(again.line, cause)
    return [places[at] if at in places else free.pop(0) for at in range(len(header.cells))]
