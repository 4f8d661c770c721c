"""The one model of a table, in which logs, grids and workbooks meet. Its figures have no meaning yet."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from ...core.errors import quoted
from ...core.rules import Rules
from ...core.tiles import Tile
from ..sheets import Entry, Left, Note, Played, SheetError, refused
from .names import are_sides
from .titles import Top
from .warnings import warning


@dataclass(frozen=True, slots=True)
class Figure:
    """A number under or after a name. It `is_points` if it says so, as `23 points` and `+23` do.

    In `41 (+25)`, the `value` is 66 and 25 was `added`. In a log, a bare 64 may be the `tile` 6-4.
    """

    seat: int
    value: int
    line: int | None = None
    is_points: bool = False
    added: int = 0
    tile: Tile | None = None


@dataclass(frozen=True, slots=True)
class Total:
    """The table's own sums, by seat. Unless it `is_labelled`, only its arithmetic shows that it is one."""

    line: int
    points: dict[int, int]
    is_labelled: bool = True
    may_be_a_round: bool = False


@dataclass(slots=True)
class PadRound:
    """A round as it was written, with the `number` that it was given and the `totals` under it."""

    line: int
    number: int | None = None
    entries: list[Entry | Figure] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)

    @property
    def figures(self) -> list[Figure]:
        return [entry for entry in self.entries if isinstance(entry, Figure)]

    @property
    def has_tiles(self) -> bool:
        """Whether it has a turn, or says what somebody had left."""
        return any(isinstance(entry, Left | Played) for entry in self.entries)

    def as_total(self) -> Total | None:
        """What it would be as the table's total, if it holds figures alone."""
        points = {figure.seat: figure.value for figure in self.figures}
        return Total(self.line, points, False) if 0 < len(points) == len(self.entries) else None


@dataclass
class Pad:
    """`names` are as written, and `totals` are those for the whole match.

    A log `is_loose` if nothing shows where its rounds start. Its lines are then held as rows, as if each
    name's figures stood in a list.
    """

    top: Top
    names: tuple[str, ...]
    rules: Rules
    is_grid: bool
    is_loose: bool = False
    rounds: list[PadRound] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)

    @cached_property
    def has_tiles(self) -> bool:
        return any(round.has_tiles for round in self.rounds)

    @property
    def figures(self) -> Iterator[Figure]:
        return (figure for round in self.rounds for figure in round.figures)

    @property
    def has_sides(self) -> bool:
        """Whether its names are those of two sides, and not of players."""
        return are_sides(self.names) or len(self.names) < self.rules.players

    @property
    def is_numbered(self) -> bool:
        return any(round.number is not None for round in self.rounds)

    def add_total(self, line: int, points: dict[int, int], is_labelled: bool = True) -> None:
        if points and (self.rounds or any(points.values())):  # zeros at the top are where the match starts
            (self.rounds[-1] if self.rounds else self).totals.append(Total(line, points, is_labelled))

    def put_in_order(self, notes: list[Note]) -> None:
        """Take numbered rounds in the order of their numbers. A row between them is no round, but a total."""
        numbers = [round.number for round in self.rounds if round.number is not None]
        is_unbroken = all(abs(one - other) == 1 for one, other in pairwise(sorted(numbers)))
        if numbers and is_unbroken and min(numbers) != 2 and 2 * len(numbers) >= len(self.rounds):
            written, self.rounds = self.rounds, []
            for round in written:
                if round.number is None and not round.totals and (total := round.as_total()):
                    self.add_total(total.line, total.points, is_labelled=False)
                else:
                    self.rounds.append(round)
        if self.rounds:
            self.totals, self.rounds[-1].totals = [*self.totals, *self.rounds[-1].totals], []
        if len(set(numbers)) == len(self.rounds):
            self.rounds.sort(key=lambda round: round.number or 0)
        elif numbers and numbers[0] > numbers[-1] and numbers == sorted(numbers, reverse=True):
            self.rounds.reverse()
        for before, round in pairwise(self.rounds):
            if before.number is None or round.number in (None, before.number + 1):
                continue
            if round.number == 1 < before.number:
                raise refused(round.line, "the rounds start again from 1: a sheet holds one match")
            notes.append(warning(round.line, "round_number", number=round.number, before=before.number))


def another_match(line: int, text: str) -> SheetError:
    return refused(line, "{text} starts another match: a sheet holds one match", text=quoted(text))
