"""How things would stand after a move, and the shape of a fact about two of them."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..core.language import t
from ..core.moves import Move
from ..core.placement import fitting
from ..core.tiles import Tile
from .inference import Inference, Names, ends_left_by, hand_left_by
from .wording import percent

PLAIN_GAP = 0.15  # two exact chances that differ by less tell a learner nothing

_Figure = TypeVar("_Figure")


class Sequel:
    """How things would stand after one move."""

    def __init__(self, known: Inference, names: Names, move: Move) -> None:
        assert move.tile is not None  # a pass is never a choice
        self.known, self.view, self.names, self.move, self.tile = known, known.view, names, move, move.tile
        self.next_name = names[known.others[0]]
        self.ends = ends_left_by(self.view, move)
        self.kept = hand_left_by(self.view, move)

    @cached_property
    def pass_chance(self) -> float:
        return self.known.pass_chance(self.move)

    @cached_property
    def block_chance(self) -> float:
        return self.known.block_chance(self.move)

    @property
    def own_ends(self) -> list[int]:
        """The open numbers that this seat can play on, and nobody else."""
        return [end for end in self.ends if end in self.known.nobody_holds and fitting(self.kept, [end])]

    @property
    def shut_out(self) -> list[Tile]:
        """The doubles in hand that can never be played."""
        closed = self.known.nobody_holds.difference(self.ends)
        doubles = (tile for tile in self.kept if tile.is_double and tile.high in closed)
        return [tile for tile in doubles if fitting(self.kept, [tile.high]) == [tile]]


class Fact(NamedTuple):
    """One difference, as it is said of the better move and of the worse."""

    merit: str
    drawback: str


def both_ways(say: Callable[[_Figure, _Figure], str], better: _Figure, worse: _Figure) -> Fact:
    """`say` words a move's own figure against the other's."""
    return Fact(say(better, worse), say(worse, better))


def chances_both_ways(sentence: str, better: float, worse: float, **values: object) -> Fact:
    """The marked `sentence` has places for the chances, as `own` and `other`."""
    return both_ways(
        lambda own, other: t(sentence, own=percent(own), other=percent(other), **values), better, worse
    )
