"""What each column of a grid holds: the rounds' labels, a player, or something to pass over.

Headings speak first, then the kind of thing in the cells, and last their arithmetic.
"""

from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, pairwise

from ...core.errors import DominoesError, quoted
from ...core.language import t
from ...core.rules import Rules
from ...core.scoring import score_round
from ..sheets import SheetError, at_line, error_at, pips_of
from .dates import is_timestamp, tile_from_date
from .headings import heading_kind, is_units, label_of, name_and_unit, number_in, unguarded
from .names import are_sides, check_names, sides_among
from .pads import another_match
from .readings import ROWS_TO_TELL
from .rows import Row
from .titles import Top, title_rules
from .values import is_value, read_left, read_number
from .warnings import warning
from .words import AFTERTHOUGHT, COLUMN_UNITS, EXTRAS, GAME, NO_POINTS, fold, says


@dataclass(frozen=True, slots=True)
class Columns:
    """`seats` has each player's column. A row's label is in the column `label`, or else in one of `margins`.

    `extras` name who opened, blocked or earned a bonus. `headless` columns must hold no scores. `running`
    has each player's column of totals, if all have one.
    """

    names: tuple[str, ...]
    seats: list[int]
    label: int | None
    margins: list[int]
    extras: dict[int, str]
    headless: list[int]
    running: list[int]


def read_columns(header: Row, body: list[Row], top: Top) -> Columns:
    headings, width = _headings(header, body), max((len(row.cells) for row in body), default=0)
    rows = [row for row in body if any(is_value(cell) or says(NO_POINTS, cell) for cell in row.filled)]
    rows = [row for row in rows if not (label_of(row.filled[0]) or says(AFTERTHOUGHT, row.filled[0]))]
    _take_target(headings, header, rows, top)
    kinds, first = {at: heading_kind(heading) for at, heading in headings.items()}, min(headings)
    times = [at for at in range(width) if kinds.get(at) == "time" or _holds_times(at, rows)]
    used = (at for at in range(first) if at not in times and any(row.cell(at) for row in body))
    labels = [*_numbering(kinds, header, rows), *used, *[first] * (kinds[first] == "names")]
    label = labels[0] if labels else None
    named = seats = [at for at in headings if at != label]
    if len(seats) > 2:
        seats = [at for at in seats if kinds[at] is None and at not in times]
        seats = _one_for_each_name(seats, headings)
        players = [seats[at] for at in sides_among([name_and_unit(headings[at])[0] for at in seats])]
        players = players or [at for at in seats if not _holds_words(at, rows, header)]
        if label is None and first in seats and _counts_rounds(first, rows, players, top, header):
            label = first
            top.notes.append(warning(header.line, "counting_column", text=quoted(headings[first])))
        seats = [at for at in players if at != label]
    while _is_spare(seats, top) and (own := _own_sum(seats, rows, top, header)) is not None:
        seats = [at for at in seats if at != own]
    extras = {at: kind for at in named if at not in seats and (kind := kinds[at] or "") in EXTRAS}
    if are_sides(headings[at] for at in seats):  # who opened for a side may be named, and earns nothing
        known = {"", *map(header.cell, seats)}
        is_known = {at: all(row.cell(at) in known for row in rows) for at in extras}
        extras = {at: kind for at, kind in extras.items() if kind != "opened" or is_known[at]}
    headless = [at for at in range(width) if at not in (*headings, label, *times)]
    for at in sorted({*named, *times, *headless} - {*seats, *extras, label}):
        if at in headings:
            top.notes.append(warning(header.line_of(at), "other_column", text=quoted(headings[at])))
        elif any(row.cell(at) for row in rows):
            top.notes.append(warning(header.line_of(at), "headless_column", number=at + 1))
    parts = [name_and_unit(headings[at]) for at in seats]
    unit = parts[0][1] if len({unit for _, unit in parts}) == 1 else None
    if unit:
        top.hear({"scored", "totals"} if unit == "score" else {unit})
    with at_line(header.line):
        names = check_names(
            unguarded(it[0] if unit else headings[at]) for at, it in zip(seats, parts, strict=True)
        )
    margins = [*(at for at in times if at not in seats), *headless]
    sums = {fold(it[0]): at for at in named if (it := name_and_unit(headings[at]))[1] == "totals"}
    running = [sums[fold(name)] for name, _ in parts if sums.get(fold(name), seats[0]) not in seats]
    return Columns(names, seats, label, margins, extras, headless, running * (len(running) == len(seats)))


def _take_target(headings: dict[int, str], header: Row, rows: list[Row], top: Top) -> None:
    """Read a target that stands in the header, over empty cells or beside two sides, and drop its heading."""
    for at in list(headings) if len(headings) > 2 else ():
        span = [at, at + 1] if read_number(header.cell(at + 1)) else [at]
        is_free = not any(row.cell(it) for row in rows for it in span) or sides_among(header.filled)
        is_a_target = "target" in title_rules(" ".join(map(header.cell, span)))
        if is_free and is_a_target and len(headings) - len(span) > 1 and set(span) <= set(headings):
            top.read(header.line_of(at), [headings.pop(it) for it in span])


def _numbering(kinds: dict[int, str | None], header: Row, rows: list[Row]) -> list[int]:
    """The columns that may number the rounds. Beside `Hand`, a `Game` that changes is another match."""
    found = [at for at in kinds if kinds[at] == "round"]
    hands = [at for at in found if not says(GAME, header.cell(at))]
    for at in set(found) - set(hands) if hands else ():
        games = [row for row in rows if row.cell(at)]
        if other := next((row for row in games if row.cell(at) != games[0].cell(at)), None):
            raise another_match(other.line, f"{header.text(at)} {other.text(at)}")
    return hands or found


def _headings(header: Row, body: list[Row]) -> dict[int, str]:
    """By column, each heading, with its unit if a row of those follows. A name there may span two columns."""
    headings = {at: header.text(at) for at, cell in enumerate(header.cells) if cell}
    if body and is_units(body[0].filled):
        units = body.pop(0)
        for at in range(min(headings), len(units.cells)):
            name = header.text(at) or header.text(at - 1)
            if name and heading_kind(units.text(at)) in COLUMN_UNITS and not heading_kind(name):
                headings[at] = f"{name} {units.text(at)}"
    return dict(sorted(headings.items()))


def _one_for_each_name(seats: list[int], headings: dict[int, str]) -> list[int]:
    """Of `Ana` and `Ana total`, or `Ana pips` and `Ana points`, the column nearer to the tiles."""
    parts = {at: name_and_unit(headings[at]) for at in seats}
    ranks = {at: (fold(name), [None, *COLUMN_UNITS].index(unit)) for at, (name, unit) in parts.items()}
    return [at for at in seats if ranks[at] == min(it for it in ranks.values() if it[0] == ranks[at][0])]


def _holds_words(column: int, rows: list[Row], header: Row) -> bool:
    filled = [cell for row in rows if (cell := row.cell(column))]
    is_plain = len(filled) >= ROWS_TO_TELL or (bool(filled) and set(filled) <= set(header.cells))
    return is_plain and not any(map(is_value, filled))


def _holds_times(column: int, rows: list[Row]) -> bool:
    """Dates that may all be tiles are taken for tiles, unless they are all the same day."""
    filled = [cell for row in rows if (cell := row.cell(column))]
    if not all(map(is_timestamp, filled)) or (len(filled) < 2 and ":" not in "".join(filled)):
        return False
    return not all(map(tile_from_date, filled)) or (len(filled) >= ROWS_TO_TELL and len(set(filled)) == 1)


def _rules_for(players: int, top: Top) -> Rules | None:
    with suppress(DominoesError):
        return top.rules(players, 0)
    return None


def _is_spare(seats: list[int], top: Top) -> bool:
    """Whether the rules could do with fewer players than this."""
    rules = _rules_for(len(seats), top)
    return len(seats) > 2 and not (rules and (rules.teams or not _rules_for(len(seats) - 1, top)))


def _counts_rounds(column: int, rows: list[Row], players: list[int], top: Top, header: Row) -> bool:
    """Whether this column counts by one, up or down. A player's may do so for a while, by chance."""
    cells = [cell for row in rows if number_in(cell := row.cell(column)) is not None]
    numbers = [number_in(cell) or 0 for cell in cells]
    steps = {after - before for before, after in pairwise(numbers)}
    if len(numbers) < max(1, len(rows) - 2) or steps not in (set(), {1}, {-1}):  # a total has no number
        return False
    rules = _rules_for(len(players), top)
    if column not in players or not is_value(cells[0]) or not (rules or len(players) < 3):
        return True
    if not (rules and steps and _is_spare(players, top)) or not all(map(read_number, cells)):
        return False
    if len(numbers) >= ROWS_TO_TELL + 2 * (1 not in numbers) and rules.award_from != "one":
        return True
    if 1 in numbers or len(numbers) >= ROWS_TO_TELL:
        raise _unsure(header, column)
    return False


def _own_sum(seats: list[int], rows: list[Row], top: Top, header: Row) -> int | None:
    """The last column that follows from the others: their award, sum or difference, or a running sum."""
    rows = [row for row in rows if any(row.cell(at) for at in seats)]
    numbers = {at: [read_number(row.cell(at) or "0") for row in rows] for at in seats}
    rules = _rules_for(len(seats) - 1, top)
    for at in reversed(seats):
        own, others = numbers[at], [other for other in seats if other != at]
        if None in own or sum(map(bool, own)) < 2 or (rules and rules.award_from == "one"):
            continue
        columns = [[it or 0 for it in numbers[other]] for other in others if None not in numbers[other]]
        worked = [list(accumulate(column)) for column in columns if column != own]
        if len(columns) == len(others):
            worked.append([sum(cells) for cells in zip(*columns, strict=True)])
        if len(columns) == len(others) == 2:
            gaps = [one - other for one, other in zip(*columns, strict=True)]
            worked += [gaps, [abs(gap) for gap in gaps], list(accumulate(gaps))]
        pairs = zip(rows, own, strict=True)
        if own in worked or (rules and all(_award(rules, row, others) == abs(it or 0) for row, it in pairs)):
            if (len(rows) < ROWS_TO_TELL or own in columns) and _rules_for(len(seats), top):
                raise _unsure(header, at)
            return at
    return None


def _award(rules: Rules, row: Row, seats: list[int]) -> int | None:
    """The award, if these cells can be what was left."""
    with suppress(DominoesError):
        left = [read_left(row.cell(at) or "0")[0] for at in seats]
        pips, out = [*map(pips_of, left), 0, 0][: rules.players], left.index(()) if () in left else None
        return score_round(rules, pips, out, opener=0, blocker=0).award if left.count(()) < 2 else None
    return None


def _unsure(header: Row, column: int) -> SheetError:
    cause = t(
        "the sheet is ambiguous, for the column {text} may be a player's or not: say how many play, in a row "
        "such as 'Players,3' above the header",
        text=quoted(header.text(column)),
    )
    return error_at(header.line_of(column), SheetError(cause, kind="ambiguous_column"))
