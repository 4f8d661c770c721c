"""The next sitting, in each format."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import product

from .matching import Two, cheapest_twos
from .rotating import seating
from .sittings import Names, Sides, Sitting, Table
from .standings import Row


def swiss(rows: Sequence[Row], earlier: Sequence[Sitting]) -> Sitting:
    """`rows` are those of the entrants who are present, best first."""
    names, byes = _settle_byes(rows, earlier, 2)
    met, wins = _meetings(names, earlier)[1], [row.wins for row in rows if row.name not in byes]
    twos = cheapest_twos(len(names), lambda a, b: (met[a, b], (wins[a] - wins[b]) ** 2, (a - b) ** 2))
    return _sitting((((names[a],), (names[b],)) for a, b in twos), byes)


def rotating(rows: Sequence[Row], earlier: Sequence[Sitting]) -> Sitting:
    names, byes = _settle_byes(rows, earlier, 4)
    tables = seating(len(names), *_meetings(names, earlier))
    return _sitting((((names[a], names[b]), (names[c], names[d])) for (a, b), (c, d) in tables), byes)


def round_robin_length(first: Sitting) -> int:
    return 2 * (len(first.tables) + len(first.byes)) - 1


def round_robin(first: Sitting, number: int, present: Collection[str]) -> Sitting:
    """A later sitting. One entrant of the first keeps their seat, and the others move round a circle.

    Whoever is due to meet somebody who has left gets a bye.
    """
    twos: list[Sequence[str | None]] = [
        *(it.names for it in first.tables),
        *((it, None) for it in first.byes),
    ]
    fixed, *moving = (*(two[0] for two in twos), *(two[1] for two in reversed(twos)))
    circle = [fixed, *moving[number:], *moving[:number]]
    due = [[it for it in (circle[at], circle[-1 - at]) if it and it in present] for at in range(len(twos))]
    byes = tuple(names[0] for names in due if len(names) == 1)
    return _sitting((((names[0],), (names[1],)) for names in due if len(names) == 2), byes)


def stay_on(
    tables: int, latest: Sequence[Table], queue: Names, present: Sequence[str]
) -> tuple[Sitting, Names]:
    """The matches for the tables that are free, and the queue after that. `latest` has each table's last."""
    busy = [table for table in latest if not table.is_finished]
    ready = set(present).difference(*(table.names for table in busy))
    holders = {
        it.number: name for it in latest for name in it.winners if name in ready and it.number < tables
    }
    in_order = dict.fromkeys((*queue, *(name for table in latest for name in table.names), *present))
    waiting = [name for name in in_order if name in ready and name not in holders.values()]
    seated = []
    for number in sorted(
        set(range(tables)) - {it.number for it in busy}, key=lambda it: (it not in holders, it)
    ):
        if number in holders:
            waiting.insert(0, holders[number])
        if len(waiting) > 1:
            seated.append(Table(number, ((waiting.pop(0),), (waiting.pop(0),))))
    return Sitting(tuple(sorted(seated, key=lambda table: table.number))), tuple(waiting)


def _settle_byes(rows: Sequence[Row], earlier: Sequence[Sitting], at_a_table: int) -> tuple[Names, Names]:
    """Those who play, best first, and those who do not."""
    had = Counter(name for sitting in earlier for name in sitting.byes)
    names = [row.name for row in rows]
    due = sorted(range(len(names)), key=lambda rank: (had[names[rank]], -rank))
    byes = tuple(names[rank] for rank in due[: len(names) % at_a_table])
    return tuple(name for name in names if name not in byes), byes


def _meetings(names: Names, earlier: Sequence[Sitting]) -> tuple[Counter[Two], Counter[Two]]:
    """How often any two, by their places in `names`, have been drawn as partners and as opponents."""
    places = {name: at for at, name in enumerate(names)}

    def counted(twos: Iterable[Names]) -> Counter[Two]:
        found = ([places[name] for name in two if name in places] for two in twos)
        return Counter((min(two), max(two)) for two in found if len(two) == 2)

    sides = [table.sides for sitting in earlier for table in sitting.tables]
    return counted(side for both in sides for side in both), counted(
        it for both in sides for it in product(*both)
    )


def _sitting(tables: Iterable[Sides], byes: Names) -> Sitting:
    return Sitting(tuple(Table(number, sides) for number, sides in enumerate(tables)), byes)
