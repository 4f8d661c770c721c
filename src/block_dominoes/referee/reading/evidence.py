"""Weighing the evidence for what a grid's cells mean: pips `left`, points `scored`, or running `totals`.

In order of weight: being told; tiles or `out` in a cell; the words of titles, headings and units; columns
headed as sides; and arithmetic. Where two readings are left, the grid is refused.
"""

from dataclasses import dataclass
from itertools import pairwise

from ...core.language import mark, t
from ...core.phrases import listed
from ...core.rules import Rules
from ..sheets import Note, Scored, SheetError, SheetRound, error_at
from .advice import CELL_FLAGS
from .columns import ROWS_TO_TELL, Columns
from .grid_rounds import RoundRows
from .names import fold
from .settings import CELLS
from .titles import title_says
from .values import is_value, read_points
from .warnings import warning
from .words import NO_POINTS, PIPS, POINTS, are_sides, says

Numbers = list[list[int | None]]
"""By round and then by column, each number, or `None` for an empty cell."""

_MEANS = {"left": mark("the pips left"), "scored": mark("the points won"), "totals": mark("running totals")}


@dataclass(frozen=True, slots=True)
class Verdict:
    """The reading, and a warning if the evidence leaves a doubt. A reading with no evidence `is_guess`."""

    cells: str
    warnings: tuple[Note, ...] = ()
    is_guess: bool = False


def ambiguous(line: int | None, readings: set[str], number: int | None = None) -> SheetError:
    """The refusal of a grid, or of a log's round for the sake of this `number`."""
    found = [each for each in CELLS if each in readings]
    if number is None:
        doubt = mark("the grid is ambiguous, for its cells could be {meanings}: say which, with {choices}")
    else:
        doubt = mark("the round is ambiguous, for {number} could be {meanings}: say which, with {choices}")
    meanings = listed([t(_MEANS[each]) for each in found], "or")
    cause = t(doubt, number=number, meanings=meanings, choices=listed(map(CELL_FLAGS.get, found), "or"))
    return error_at(line, SheetError(cause, kind="ambiguous_cells", readings=found))


def weigh(
    rounds: list[RoundRows], columns: Columns, rules: Rules, titles: list[str], told: str | None
) -> Verdict:
    cells = [[each.row.cell(at) for at in columns.seats] for each in rounds]
    cells = [["0" if says(NO_POINTS, cell) else cell for cell in row] for row in cells]
    filled = {cell for row in cells for cell in row if cell}
    said = {columns.unit or "", *(reading for title in titles for reading in title_says(title))} & set(CELLS)
    for reading, unit in (("left", PIPS), ("scored", POINTS)):
        if any(says(rf".*\d ?{unit}", cell) for cell in filled) and (reading, said) != ("scored", {"totals"}):
            said.add(reading)
    if not said and (are_sides([fold(name) for name in columns.names]) or len(columns.names) < rules.players):
        said = {"scored"}
    if any(is_value(cell) and read_points(cell) is None for cell in filled):
        return Verdict(told or "left")
    if not rounds or any(read_points(cell) is None for cell in filled):
        return Verdict(told or min(said, default="left"))

    line, sign = rounds[0].row.line, -1 if rules.scoring == "subtract" else 1
    numbers: Numbers = [[sign * (read_points(cell) or 0) if cell else None for cell in row] for row in cells]
    runs_on = _runs_on(numbers, rules, are_points=said == {"scored"} and not told)
    if told:
        return Verdict(told, (warning(line, "like_totals"),) if runs_on and told != "totals" else ())
    readings = set(said or (("left", "scored") if _has_one_number_a_round(numbers, rules) else ("left",)))
    written = [read_points(row.cell(at) or "0") for row in rounds[-1].totals[-1:] for at in columns.seats]
    total = [sign * (points or 0) for points in written]
    is_summed = total == [sum(filter(None, column)) for column in zip(*numbers, strict=True)]
    might_run_on = not is_summed and (runs_on or _hints_at_totals(numbers, rules))
    if (
        might_run_on
        and total == [_last(column) for column in zip(*numbers, strict=True)]
        and said != {"left"}
    ):
        return Verdict("totals")
    if might_run_on and (runs_on or len(readings) > 1):
        readings.add("totals")
    if len(readings) > 1:
        raise ambiguous(line, readings)
    (reading,) = readings
    doubts = ["bare_counts"] * (not said) + ["like_totals"] * (might_run_on and said == {"scored"})
    return Verdict(reading, tuple(warning(line, kind) for kind in doubts), is_guess=not said)


def rising_points(rounds: list[SheetRound], rules: Rules) -> list[Note]:
    """A warning if the points in a log may be running totals."""
    won = [{it.seat: it.points for it in round.entries if isinstance(it, Scored)} for round in rounds]
    numbers = [[points.get(seat) for seat in range(rules.players)] for points in won if points]
    if len(numbers) < ROWS_TO_TELL or not _hints_at_totals(numbers, rules):
        return []
    return [warning(rounds[0].line, "like_totals")]


def _has_one_number_a_round(numbers: Numbers, rules: Rules) -> bool:
    """Whether no row has numbers for two sides. `0,23` then means one thing or its opposite."""
    return all(len({rules.side_of(seat) for seat, it in enumerate(row) if it}) <= 1 for row in numbers)


def _runs_on(numbers: Numbers, rules: Rules, are_points: bool) -> bool:
    """Whether full columns never fall, and one side's changes at a time. Points seldom rise in any way."""
    if len(numbers) < ROWS_TO_TELL or any(None in row for row in numbers[1:]) or not _rises(numbers, rules):
        return False
    changed = [
        len(
            {
                rules.side_of(seat)
                for seat, (old, new) in enumerate(zip(*step, strict=True))
                if (old or 0) != new
            }
        )
        for step in pairwise(numbers)
    ]
    return any(changed) and (are_points or 2 * sum(count <= 1 for count in changed) > len(changed))


def _hints_at_totals(numbers: Numbers, rules: Rules) -> bool:
    """Whether the columns rise past their empty cells, or most rows repeat a number from the one above."""
    steps = list(pairwise(numbers))
    carried = sum(any(old and old == new for old, new in zip(*step, strict=True)) for step in steps)
    grows = any(len(set(filter(None, column))) > 1 for column in zip(*numbers, strict=True))
    has_two = any(len({rules.side_of(seat) for seat, it in enumerate(row) if it}) > 1 for row in numbers)
    return ((grows or carried > 0) and _rises(numbers, rules)) or (has_two and 2 * carried > len(steps))


def _rises(numbers: Numbers, rules: Rules) -> bool:
    """Whether no column ever falls, except where `love` takes them all back to 0."""
    highest = [0] * len(numbers[0])
    for row in numbers:
        if rules.love and (not any(row) or all(highest)):
            highest = [0] * len(row)
        if any(new is not None and new < old for old, new in zip(highest, row, strict=True)):
            return False
        highest = [old if new is None else new for old, new in zip(highest, row, strict=True)]
    return True


def _last(column: tuple[int | None, ...]) -> int:
    return next((number for number in reversed(column) if number is not None), 0)
