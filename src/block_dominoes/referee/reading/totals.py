"""Totals on a sheet: running totals as each round's points, and the table's own sums against the scores."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ...core.language import t
from ...core.rules import Rules
from ...core.score_items import Scores
from ..sheets import Bonus, Entry, Note, Penalty, Scored, Sheet, SheetRound, error_at
from .warnings import warning
from .words import FEAT_WORDS


@dataclass(frozen=True, slots=True)
class WrittenTotal:
    """The `points` by seat that the table wrote after so many `rounds`. `sums` are what else they may be."""

    line: int
    rounds: int
    points: dict[int, int]
    sums: tuple[tuple[int, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class ReadSheet:
    """A sheet, with totals to check once it is scored. It `is_guess` if nothing said how to read it."""

    sheet: Sheet
    totals: tuple[WrittenTotal, ...] = ()
    is_guess: bool = False


def total_warnings(read: ReadSheet, running: list[Scores]) -> Iterator[Note]:
    """A warning for each total that is neither the scores nor the columns' sums. `running` starts from 0."""
    for total in read.totals:
        scores = running[total.rounds]
        if not any(
            all(each[seat] == it for seat, it in total.points.items()) for each in (scores, *total.sums)
        ):
            sums = [f"{read.sheet.names[seat]} {scores[seat]}" for seat in total.points]
            yield warning(total.line, "wrong_total", written=list(total.points.values()), sums=sums)


def from_running_totals(rules: Rules, rounds: Iterable[SheetRound]) -> Iterator[SheetRound]:
    """Rounds whose `Scored` entries are totals, with what each added instead. One left out is unchanged.

    A total holds its round's bonuses already, and a penalty under it comes off afterwards.
    """
    totals = [0] * len(rules.sides)
    for round in rounds:
        before, entries = list(totals), list[Entry]()
        for entry in round.entries:
            side = rules.side_of(entry.seat)
            if isinstance(entry, Scored):
                totals[side] = entry.points
                entries.append(replace(entry, points=entry.points - before[side]))
            elif isinstance(entry, Bonus) and entry.kind not in FEAT_WORDS:
                raise error_at(entry.line, t("running totals hold their bonuses: add this one to the total"))
            elif not isinstance(entry, Bonus):
                entries.append(entry)
        for entry in entries:
            if isinstance(entry, Penalty):
                totals[rules.side_of(entry.seat)] -= rules.penalty if entry.points is None else entry.points
        if rules.love and min(totals) > 0:
            totals = [0] * len(totals)
        is_unchanged = bool(round.entries) and not entries
        yield replace(round, entries=(Scored(0, 0, round.line),) if is_unchanged else tuple(entries))


def falling_totals(rules: Rules, rounds: Iterable[SheetRound], names: tuple[str, ...]) -> Iterator[Note]:
    """A warning for each round in which a running total fell, where the rules only add."""
    for round in rounds if rules.scoring == "add" and not rules.love else ():
        for entry in round.entries:
            if isinstance(entry, Scored) and entry.points < 0:
                yield warning(entry.line, "falling_total", name=names[entry.seat], points=-entry.points)
