"""What each match is worth to each entrant, and the order that the totals put them in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .sittings import Sitting, Table

RANKINGS = ("margin", "difference")


class Figures(NamedTuple):
    wins: int = 0
    losses: int = 0
    margin: int = 0
    points_for: int = 0
    points_against: int = 0


class Result(NamedTuple):
    """What one sitting gave one entrant. A bye has no `table`."""

    name: str
    sitting: int
    table: Table | None
    figures: Figures


@dataclass(frozen=True, slots=True)
class Row:
    """One entrant's totals. `place` counts from 1, and is shared by those who are level."""

    place: int
    name: str
    wins: int
    losses: int
    margin: int
    points_for: int
    points_against: int

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against


def results_in(sittings: Sequence[Sitting], target: int) -> Iterator[Result]:
    unplayed_win, forfeit = Figures(1, 0, target // 2, target, 0), Figures(0, 1, -target, 0, target)
    for at, sitting in enumerate(sittings):
        for name in sitting.byes:
            yield Result(name, at, None, unplayed_win)
        for table in sitting.tables:
            for side, names in enumerate(table.sides):
                for name in names:
                    if table.scores is not None:
                        yield Result(
                            name, at, table, _played(table.scores[side], table.scores[1 - side], target)
                        )
                    elif table.forfeited:
                        yield Result(name, at, table, forfeit if name in table.forfeited else unplayed_win)


def totals_of(names: Iterable[str], results: Iterable[Result]) -> dict[str, Figures]:
    own = {name: [Figures()] for name in names}
    for result in results:
        own[result.name].append(result.figures)
    return {name: Figures(*map(sum, zip(*each, strict=True))) for name, each in own.items()}


def merits(figures: Figures | Row, ranking: str) -> tuple[int, int, int]:
    """What a ranking compares, in order."""
    difference = figures.points_for - figures.points_against
    return figures.wins, figures.margin if ranking == "margin" else difference, figures.points_for


def ranked(totals: Mapping[str, Figures], ranking: str) -> tuple[Row, ...]:
    """Best first. Those who are level keep the order in which they are given."""
    places: dict[tuple[int, int, int], int] = {}
    order = sorted(totals.items(), key=lambda it: merits(it[1], ranking), reverse=True)
    return tuple(
        Row(places.setdefault(merits(figures, ranking), place), name, *figures)
        for place, (name, figures) in enumerate(order, start=1)
    )


def _played(own: int, other: int, target: int) -> Figures:
    return Figures(int(own > other), int(own < other), min(own, target) - min(other, target), own, other)
