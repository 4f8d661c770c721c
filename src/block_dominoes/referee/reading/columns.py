"""What each column of a grid holds: the rounds' labels, a player, or something to pass over.

Headings speak first, then the kind of thing in the cells, and last their arithmetic.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, pairwise

from ...core.errors import DominoesError, quoted
from ...core.language import t
from ...core.rules import Rules
from ...core.scoring import score_round
from ..sheets import Note, at_line, error_at, pips_of
from .dates import is_timestamp, tile_from_date
from .headings import heading_kind, is_units, label_of, name_and_unit, unguarded
from .names import check_names, fold
from .rows import Row
from .tables import Table
from .values import is_value, read_cell, read_number
from .warnings import warning
from .words import COLUMN_UNITS, EXTRAS

# With fewer rows than this, what a column's cells have in common may be chance.
ROWS_TO_TELL = 3

RulesFor = Callable[[int], Rules | None]
"""The sheet's rules for so many columns of players, if they allow that many."""


@dataclass(frozen=True, slots=True)
class Columns:
    """`seats` has each player's column, and `unit` is the key of `COLUMN_UNITS` that all their headings give.

    A row's label is in the column `label`, or else in one of the `margins`. `extras` name who opened, blocked
    or earned a bonus. `headless` columns have no heading, and must hold no scores.
    """

    names: tuple[str, ...]
    seats: tuple[int, ...]
    unit: str | None
    label: int | None
    margins: tuple[int, ...]
    extras: dict[int, str]
    headless: tuple[int, ...]


def read_columns(table: Table, rules_for: RulesFor, warnings: list[Note]) -> Columns:
    top, headings = table.header, _headings(table)
    rows = [row for row in table.body if any(map(is_value, row.filled)) and not label_of(row.filled[0])]
    kinds = {at: heading_kind(heading) for at, heading in headings.items()}
    first, width = min(headings), max((len(row.cells) for row in table.body), default=0)
    times = [at for at in range(width) if kinds.get(at) == "time" or _holds_times(at, rows)]
    label = next((at for at, kind in kinds.items() if kind == "round"), None)
    if label is None:
        used = (at for at in range(first) if at not in times and any(row.cell(at) for row in table.body))
        label = next(used, first if kinds[first] == "names" else None)
    named = seats = [at for at in headings if at != label]
    if len(seats) > 2:
        seats = [at for at in seats if kinds[at] in (None, "round") and at not in times]
        seats = _one_for_each_name([at for at in seats if not _holds_words(at, rows, top)], headings)
    if label is None and _is_spare(seats, rules_for) and seats[0] == first and _counts_up(first, rows):
        label, *seats = seats
        warnings.append(warning(top.line, "counting_column", text=quoted(headings[label])))
    while _is_spare(seats, rules_for) and (own := _own_sum(seats, rows, rules_for)) is not None:
        seats = [at for at in seats if at != own]
    extras = {at: kind for at in named if at not in seats and (kind := kinds[at] or "") in EXTRAS}
    headless = tuple(at for at in range(width) if at not in (*headings, label, *times))
    for at in sorted({*named, *times, *headless} - {*seats, *extras, label}):
        if at in headings:
            warnings.append(warning(top.line_of(at), "other_column", text=quoted(headings[at])))
        elif any(row.cell(at) for row in rows):
            warnings.append(warning(top.line_of(at), "headless_column", number=at + 1))
    parts = [name_and_unit(headings[at]) for at in seats]
    units = {unit for _, unit in parts}
    unit = units.pop() if len(units) == 1 else None
    if len(seats) < 2 < len(named) and rows:
        raise error_at(
            top.line,
            t("a sheet needs 2 to 4 players, but {number} of these columns hold scores", number=len(seats)),
        )
    with at_line(top.line):
        names = check_names(
            unguarded(name if unit else headings[at]) for at, (name, _) in zip(seats, parts, strict=True)
        )
    margins = (*(at for at in times if at not in seats), *headless)
    return Columns(names, tuple(seats), unit, label, margins, extras, headless)


def _headings(table: Table) -> dict[int, str]:
    """By column, each heading, with its unit if a row of those follows. A name there may span two columns."""
    top = table.header
    headings = {at: top.text(at) for at, cell in enumerate(top.cells) if cell}
    if table.body and is_units(units := table.body[0]):
        for at in range(min(headings), len(units.cells)):
            name = top.text(at) or top.text(at - 1)
            if name and heading_kind(units.text(at)) in COLUMN_UNITS and not heading_kind(name):
                headings[at] = f"{name} {units.text(at)}"
    return dict(sorted(headings.items()))


def _one_for_each_name(seats: list[int], headings: dict[int, str]) -> list[int]:
    """Of `Ana` and `Ana total`, or `Ana pips` and `Ana points`, the column nearer to the tiles."""
    parts = {at: name_and_unit(headings[at]) for at in seats}
    ranks = {at: (fold(name), [None, *COLUMN_UNITS].index(unit)) for at, (name, unit) in parts.items()}
    return [
        at
        for at, (name, rank) in ranks.items()
        if not any(other == name and better < rank for other, better in ranks.values())
    ]


def _holds_words(column: int, rows: list[Row], top: Row) -> bool:
    filled = [cell for row in rows if (cell := row.cell(column))]
    are_names = bool(filled) and set(filled) <= set(top.cells)
    return (are_names or len(filled) >= ROWS_TO_TELL) and not any(map(is_value, filled))


def _holds_times(column: int, rows: list[Row]) -> bool:
    """Dates that may all be tiles are taken for tiles, unless they are all the same day."""
    filled = [cell for row in rows if (cell := row.cell(column))]
    if not all(map(is_timestamp, filled)) or (len(filled) < 2 and ":" not in "".join(filled)):
        return False
    return not all(map(tile_from_date, filled)) or (len(filled) >= ROWS_TO_TELL and len(set(filled)) == 1)


def _is_spare(seats: list[int], rules_for: RulesFor) -> bool:
    """Whether the rules could do with fewer players than this."""
    return len(seats) > 2 and (rules_for(len(seats)) is None or rules_for(len(seats) - 1) is not None)


def _counts_up(column: int, rows: list[Row]) -> bool:
    numbers = [number for row in rows if (number := read_number(row.cell(column))) is not None]
    is_all = len(numbers) >= max(ROWS_TO_TELL, len(rows) - 1)  # a closing total may have no number
    return is_all and all(after == before + 1 for before, after in pairwise(numbers))


def _own_sum(seats: list[int], rows: list[Row], rules_for: RulesFor) -> int | None:
    """The last column that follows from the others: their award, sum or difference, or a running sum."""
    rows = [row for row in rows if any(row.cell(at) for at in seats)]
    numbers = {at: [read_number(row.cell(at) or "0") for row in rows] for at in seats}
    for at in reversed(seats):
        own, others = numbers[at], [other for other in seats if other != at]
        if len(rows) < ROWS_TO_TELL or None in own or sum(map(bool, own)) < 2:
            continue
        rules = rules_for(len(others))
        if rules and all(
            _award(rules, row, others) == abs(it or 0) for row, it in zip(rows, own, strict=True)
        ):
            return at
        columns = [[it or 0 for it in numbers[other]] for other in others if None not in numbers[other]]
        worked = [list(accumulate(column)) for column in columns if column != own]
        if len(columns) == len(others):
            worked.append([sum(cells) for cells in zip(*columns, strict=True)])
        if len(columns) == len(others) == 2:
            gaps = [one - other for one, other in zip(*columns, strict=True)]
            worked += [gaps, [abs(gap) for gap in gaps], list(accumulate(gaps))]
        if own in worked:
            return at
    return None


def _award(rules: Rules, row: Row, seats: list[int]) -> int | None:
    """The award, if these cells can be what was left. One that is always 1 follows from nothing."""
    try:
        left = [read_cell(row.cell(at) or "0")[0] for at in seats]
    except DominoesError:
        return None
    if left.count(()) > 1 or rules.award_from == "one":
        return None
    pips = [*map(pips_of, left), 0, 0][: rules.players]
    return score_round(rules, pips, left.index(()) if () in left else None, opener=0, blocker=0).award
