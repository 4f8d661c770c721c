"""How things would stand after a move, and the shape of a fact about two moves."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.language import t
from ...core.moves import Move, move_text
from ...core.placement import fitting
from ...engine.convert import numbers_mask
from ...engine.masks import Ints, tiles_with
from ..endings import Part
from ..inference import Inference, Names, hand_left_by
from ..wording import percent

PLAIN_GAP = 0.15  # two exact chances that differ by less tell a learner nothing
LONG_SUIT = 2  # tiles of a number, beside the one that is laid

Flags = NDArray[np.bool_]


class Sequel:
    """How things would stand after one move."""

    def __init__(self, known: Inference, names: Names, move: Move) -> None:
        assert move.tile is not None  # a pass is never a choice
        self.known, self.view, self.names, self.move, self.tile = known, known.view, names, move, move.tile
        self.next = known.others[0]
        self.ends = self.view.ends_after(move)
        self.kept = hand_left_by(self.view, move)
        self.replies = len(fitting(self.kept, self.ends))
        self._stuck: dict[int, float] = {}

    def __str__(self) -> str:
        return move_text(self.move)

    def stuck(self, seat: int) -> float:
        """The chance that nothing in this other seat's hand fits the ends."""
        if seat not in self._stuck:
            self._stuck[seat] = self.known.all_lack([seat], self.move)
        return self._stuck[seat]

    @cached_property
    def all_stuck(self) -> float:
        return self.stuck(self.next) and self.known.all_lack(self.known.others, self.move)

    @property
    def block_chance(self) -> float:
        return 0.0 if self.replies else self.all_stuck

    @property
    def squared(self) -> int | None:
        """The one number that is open, if several were before."""
        return (
            self.ends[0] if len(set(self.ends)) == 1 < min(len(set(self.view.ends)), len(self.ends)) else None
        )


class Condition(NamedTuple):
    """What a fact needs of the hidden hands in order to do any good.

    `is_met` takes deals, as rows of each seat's tiles, and `says` takes the share of them in which it is.
    """

    is_met: Callable[[Ints], Flags]
    says: Callable[[str], str]


class Fact(NamedTuple):
    """One difference, as it is said of the better move and of the worse, and its exact `figures`, if any.

    It can be behind these `parts` of the gap between them. `pips` are those that the better one sheds more.
    """

    merit: str
    drawback: str
    parts: tuple[Part, ...]
    figures: str = ""
    condition: Condition | None = None
    pips: int = 0


Finder = Callable[[Sequel, Sequel], Iterator[Fact]]
"""An idea's facts about a better move and a worse one. None is as true the other way round."""


def holds_any(deals: Ints, seats: Iterable[int], numbers: Iterable[int]) -> Flags:
    """By deal, whether any of these seats holds any of these numbers."""
    return np.asarray((deals[:, list(seats)] & tiles_with(numbers_mask(numbers))).any(axis=1))


def is_stuck(after: Sequel, seat: int) -> Condition:
    return Condition(
        lambda deals: ~holds_any(deals, [seat], after.ends),
        lambda share: t(
            "Judging by the play so far, {name} has nothing for the ends after {move} "
            "in {share} of the deals.",
            share=share,
            name=after.names[seat],
            move=after,
        ),
    )


def all_are_stuck(after: Sequel) -> Condition:
    return Condition(
        lambda deals: ~holds_any(deals, after.known.others, after.ends),
        lambda share: t(
            "Judging by the play so far, nobody else can play after {move} in {share} of the deals.",
            share=share,
            move=after,
        ),
    )


def stuck_figures(better: Sequel, worse: Sequel, seat: int) -> str:
    return t(
        "By the count, the chance that {name} has nothing for the ends "
        "is {own} after {better}, and {other} after {worse}.",
        name=better.names[seat],
        own=percent(better.stuck(seat)),
        other=percent(worse.stuck(seat)),
        better=better,
        worse=worse,
    )


def reply_figures(better: Sequel, worse: Sequel) -> str:
    return t(
        "The ends fit {own} of your tiles after {better}, and {other} after {worse}.",
        own=better.replies,
        other=worse.replies,
        better=better,
        worse=worse,
    )
