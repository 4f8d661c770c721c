"""Who sits where, and how each table's match ended."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..core.checks import is_whole, plain_int
from ..core.errors import quoted
from ..core.language import t
from ..core.limits import MAX_SCORE
from ..core.phrases import grouped
from ..core.pickling import may_gain_fields
from .entrants import EventError, find_entrant

Names = tuple[str, ...]
Sides = tuple[Names, Names]


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Table:
    """One match. It is finished once it has `scores`, by side, or somebody has `forfeited` it."""

    number: int
    sides: Sides
    scores: tuple[int, int] | None = None
    forfeited: Names = ()

    @property
    def names(self) -> Names:
        return (*self.sides[0], *self.sides[1])

    @property
    def is_finished(self) -> bool:
        return self.scores is not None or bool(self.forfeited)

    @property
    def winners(self) -> Names:
        if self.scores is not None:
            return self.sides[self.scores[1] > self.scores[0]]
        return tuple(name for name in self.names if self.forfeited and name not in self.forfeited)


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Sitting:
    """The tables of one draw, and those who sit it out."""

    tables: tuple[Table, ...]
    byes: Names = ()


def counted_scores(scores: Sequence[int]) -> tuple[int, int] | None:
    """Nothing, if they are level. A score below 0 counts as 0."""
    first, second = (max(score, 0) for score in scores)
    return None if first == second else (first, second)


def why_level(scores: Sequence[int]) -> str:
    if scores[0] == scores[1]:
        return t("the scores are level, so another round must be played")
    return t("a score below 0 counts as 0, so these are level, and another round must be played")


def scored(table: Table, scores: object) -> Table:
    given = tuple(map(plain_int, scores)) if isinstance(scores, tuple | list) else ()
    if len(given) != 2 or not all(is_whole(it) for it in given):
        raise EventError(
            t("a result is two whole numbers, one for each side, not {scores}", scores=quoted(scores))
        )
    if max(map(abs, given)) > MAX_SCORE:
        raise EventError(t("a score is at most {limit}", limit=grouped(MAX_SCORE)))
    if (counted := counted_scores(given)) is None:
        raise EventError(why_level(given))
    return Table(table.number, table.sides, counted)


def forfeited(table: Table, names: object) -> Table:
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        raise EventError(t("the names must be a list, not {names}", names=quoted(names)))
    absent = set()
    for name in names:
        if (found := find_entrant(table.names, name)) is None:
            raise EventError(t("{name} is not at that table", name=quoted(name)))
        absent.add(found)
    if not absent:
        raise EventError(t("say who forfeits the match"))
    return Table(table.number, table.sides, None, tuple(name for name in table.names if name in absent))


def exchanged(names: Names, others: Mapping[str, str]) -> Names:
    return tuple(others.get(name, name) for name in names)


def reseated(table: Table, others: Mapping[str, str]) -> Table:
    first, second = (exchanged(side, others) for side in table.sides)
    return replace(table, sides=(first, second), forfeited=exchanged(table.forfeited, others))
