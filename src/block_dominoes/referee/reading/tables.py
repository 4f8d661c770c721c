"""Finding a grid's table among its titles and rules, and giving it one shape: a column for each player."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from ...core.errors import quoted
from ...core.phrases import listed
from ..sheets import MAX_LINE_LENGTH, MAX_TOP_LINES, SheetError, refused
from .dates import is_timestamp
from .headings import heading_kind, is_units, label_of, number_in
from .names import are_sides, may_be_no_player, odd_one, sides_among
from .rows import SEPARATORS, SPACES, Row, read_rows, row_of
from .settings import read_setting
from .values import is_value, read_number
from .words import KEYWORDS, NO_POINTS, OUT, PLAYERS, ROUND_LABEL, any_of, says, unaccented

_DECLARED_SEPARATOR = re.compile(r'"?sep=([\t;,|])"?[\s;,]*', re.IGNORECASE)
_NUMBERED_ROUND = rf"(?:(?:{ROUND_LABEL}|[a-z#])\.? ?)?\d{{1,3}}(?:\.0*)?"
# How sure it is that a row is the header.
POSSIBLE, PLAIN, ROUND_COLUMN, SURE, NUMBERED = range(1, 6)


@dataclass(frozen=True, slots=True)
class Header:
    """Where a table starts. With its players `in_rows`, `row` numbers the rounds or is the first player's."""

    separator: str
    row: Row
    certainty: int
    in_rows: bool = False


def find_header(lines: list[str]) -> Header | None:
    """The header, under whichever separator makes the best sense of the grid."""
    top = lines[:MAX_TOP_LINES]
    declared = _DECLARED_SEPARATOR.fullmatch(top[0][:MAX_LINE_LENGTH])
    headers: list[Header] = []
    trouble: list[SheetError] = []
    for separator in declared[1] if declared else SEPARATORS + SPACES:
        if separator == SPACES and any(header.certainty >= PLAIN for header in headers):
            break
        rows: list[Row] = []
        try:
            rows += (row for row in read_rows(top, separator) if not _is_a_rule(row))
        except SheetError as error:
            trouble += [error] if separator in "\t;," else []
        found = [*_with_players_in_rows(rows, separator), *_with_players_in_columns(rows, separator, top)]
        headers += (it for it in found if separator != SPACES or not _is_from_csv(top[it.row.line - 1]))
    if trouble and not headers:
        raise trouble[-1]
    return min(headers, key=lambda it: (-it.certainty, it.row.line, -len(it.row.filled)), default=None)


def read_table(lines: list[str], header: Header) -> tuple[list[Row], Row, list[Row]]:
    """The titles and rules, the header, and the rows under it."""
    rows = list(read_rows(lines, header.separator, header.row.line))
    above = [row for row in rows if row.line < header.row.line]
    first, *body = _turned(rows[len(above) :]) if header.in_rows else rows[len(above) :]
    rules = list(takewhile(lambda row: _is_a_rule(row) and not label_of(row.filled[0]), body))
    first, *body = _by_winner(first, body[len(rules) :], above)
    return [*above, *rules], first, list(_in_first_order(first, body))


def _is_from_csv(line: str) -> bool:
    """Whether a line has a separator, or a part of a quoted cell."""
    return bool(set(SEPARATORS[1:]) & set(line) or line.count('"') % 2)


def _is_a_rule(row: Row) -> bool:
    return not row.filled[0][:1].isdecimal() and bool(read_setting(" ".join(row.filled)[:MAX_LINE_LENGTH]))


def _with_players_in_columns(rows: list[Row], separator: str, lines: list[str]) -> Iterator[Header]:
    """Rows of names over a row that looks like scores. Between single spaces, any title looks like names."""
    rows = [row for row in rows if not is_units(row.filled) and label_of(row.filled[0]) != "total"]
    for row, below in pairwise([*rows, None]):
        if row is None or len(row.filled) < 2 or sum(says(NO_POINTS, cell) for cell in row.filled) > 1:
            continue
        has_rounds = len(row.filled) > 2 and any(heading_kind(cell) == "round" for cell in row.written)
        if any(map(is_value, row.filled)) and (separator == SPACES or not has_rounds):
            continue
        cells = below.filled if below else []
        values = sum(is_value(cell) or says(NO_POINTS, cell) for cell in cells)
        is_plain = values > 0 and all(is_value(it) or is_timestamp(it) for it in cells[len(cells) > 1 :])
        if below is None or not values or (is_timestamp(" ".join(cells)) and values < len(cells)):
            certainty = (ROUND_COLUMN if has_rounds else POSSIBLE * are_sides(row.filled)) * (
                separator != SPACES
            )
        elif separator != SPACES:
            certainty = PLAIN if below.width > 1 and (values > 1 or is_plain) else POSSIBLE
        elif all("  " in lines[each.line - 1].rstrip() for each in (row, below)):
            certainty = PLAIN
        else:
            certainty = PLAIN * (
                is_plain and values >= min(2, len(cells)) and len(cells) < len(row.filled) + 2
            )
        if certainty:
            is_sure = values and (has_rounds or sides_among(row.filled))
            yield Header(separator, row, SURE if is_sure else certainty)


def _with_players_in_rows(rows: list[Row], separator: str) -> Iterator[Header]:
    """Two rows or more that each start with a name, under the rounds' numbers or else closing the sheet."""
    for at, row in enumerate(rows[:-1]):
        below = rows[at + 1 : at + 3]
        if _numbers_rounds(row) and len(below) > 1 and all(map(_is_a_players, below)):
            yield Header(separator, row, NUMBERED, in_rows=True)
            return
        if len(rows) - at <= 4 and all(_is_a_players(each) and _holds_counts(each) for each in rows[at:]):
            if max(len(each.cells) for each in rows[at:]) > 2:
                yield Header(separator, row, PLAIN, in_rows=True)
            return


def _numbers_rounds(row: Row) -> bool:
    """`Player,1,2,3,Total` or `,Round 1,Round 2`."""
    has_corner = not says(_NUMBERED_ROUND, row.filled[0])
    kind, cells = heading_kind(row.filled[0]) if has_corner else "round", row.filled[has_corner:]
    numbers = [number_in(cell) or 0 for cell in cells if says(_NUMBERED_ROUND, cell)]
    if len(numbers) < {"names": 1, "round": 2}.get(kind or "", len(cells) + 1):
        return False
    is_rest_known = all(says(_NUMBERED_ROUND, it) or label_of(it) or heading_kind(it) for it in cells)
    return is_rest_known and all(abs(after - before) == 1 for before, after in pairwise(numbers))


def _is_a_players(row: Row) -> bool:
    name = row.filled[0]
    is_other = (
        says(rf"{_NUMBERED_ROUND}|{any_of(KEYWORDS)}\b.*", name) or label_of(name) or is_timestamp(name)
    )
    return not (is_other or is_value(name))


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


def _by_winner(header: Row, body: list[Row], above: list[Row]) -> list[Row]:
    """A table of `Winner,Points` with a column of points for each winner. Any other stays as it is."""
    kinds = {at: heading_kind(header.text(at)) for at, cell in enumerate(header.cells) if cell}
    winners, units = (
        [at for at in kinds if kinds[at] in it] for it in (("winner", "names"), ("scored", "score"))
    )
    if None in kinds.values() or not len(winners) == len(units) == 1:
        return [header, *body]
    (winner,), (points,), width = winners, units, len(header.cells)
    rounds = [row for row in body if row.cell(points) and not label_of(row.filled[0])]
    won = [row for row in rounds if read_number(row.cell(points)) != 0]
    names = {unaccented(row.cell(winner)): row.text(winner) for row in won}
    is_told = any(re.match(PLAYERS, row.filled[0]) for row in above)
    if not is_told and (odd := odd_one([row.text(winner) for row in won])):
        raise may_be_no_player(next(row.line for row in won if row.text(winner) == odd), odd)
    if orphan := next((row for row in rounds if not row.cell(winner) and "" in names), None):
        raise refused(orphan.line, "{text} has no winner beside it", text=quoted(orphan.text(points)))

    def spread(row: Row, cells: list[str]) -> Row:
        others = ["" if at in (winner, points) else row.text(at) for at in range(width)]
        return row_of(row.line, [*others, *cells, *row.written[width:]])

    rows, scored = [spread(header, [f"{name} (points won)" for name in names.values()])], set(rounds)
    for row in body:
        cells = [row.text(points) if name == unaccented(row.cell(winner)) else "0" for name in names]
        rows.append(spread(row, cells) if row in scored else row_of(row.line, [f"({' '.join(row.written)})"]))
    return rows


def _in_first_order(header: Row, body: list[Row]) -> Iterator[Row]:
    """The rows with their cells under the first header's columns, however a later header reorders them."""
    names = {cell for at, cell in enumerate(header.cells) if cell and not heading_kind(header.text(at))}
    order: list[int] = []
    for row in body:
        if row.cells == header.cells or _is_header(row, names):
            order = [] if row.cells == header.cells else _order(header, row, names)
        elif order:
            rest = [row.text(at) for at in range(len(row.cells)) if at not in order]
            yield Row(row.line, (*map(row.text, order), *rest), row.width)
        else:
            yield row


def _is_header(row: Row, names: set[str]) -> bool:
    if len(row.filled) < 2 or any(is_value(cell) for cell in row.filled if cell not in names):
        return False
    if (kind := heading_kind(row.filled[0])) in ("round", "names"):
        return len(row.filled) > 2 and not is_units(row.filled)
    return len(names & set(row.filled)) > 1 and not kind and not label_of(row.filled[0])


def _order(header: Row, again: Row, names: set[str]) -> list[int]:
    """For each of the first header's columns, where the second has it. Its first cell may be a caption."""
    places = {at: again.cells.index(it) for at, it in enumerate(header.cells) if it and it in again.cells}
    free = [at for at in range(len(header.cells) + len(again.cells)) if at not in places.values()]
    others = [at for at in free if again.cell(at) and not heading_kind(again.text(at))]
    if names - set(again.cells) or set(others) - ({0} if header.cell(0) not in names else set()):
        players = quoted(listed(header.text(at) for at, cell in enumerate(header.cells) if cell in names))
        raise refused(
            again.line, "this header names other players than {text}: a sheet holds one match", text=players
        )
    return [places[at] if at in places else free.pop(0) for at in range(len(header.cells))]
