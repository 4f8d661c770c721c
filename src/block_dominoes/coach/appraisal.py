"""The expert's analysis of a view, made repeatable, and what it can and cannot tell apart."""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from ..bots.analysis import Analysis, analyse, means
from ..core.moves import Move
from ..core.views import View
from ..engine.masks import Floats, Ints
from .endings import breakdown
from .terms import Verdict
from .units import gaps_for, in_units

EFFORT = 2.0  # of `expert`'s own against one opponent, for a choice
FORCED_EFFORT = 0.2  # for a turn without one, which only the chart needs
STANDARD_ERRORS = 2.5  # a smaller gap between two moves may be the sampling's doing
LEAST_CHANCE = 0.01  # of the match

_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Judgement:
    """A move against `best`: the one with the most points of those that win the match at least as often."""

    best: Move
    loss: float
    verdict: Verdict


class Appraisal:
    """Each legal move's `points`, in the game's unit, and `chances` of the match, from the view alone."""

    def __init__(self, view: View, runs: Sequence[Analysis] = ()) -> None:
        """From these of the view's `searches`, or else from the first."""
        runs = runs or list(searches(view, 1))

        def by_move(parts: Iterable[Any]) -> dict[Move, Any]:
            return dict(zip(view.legal_moves, np.hstack(list(parts)), strict=True))

        self._least = gaps_for(view.rules).least
        self._points: dict[Move, Floats] = by_move(in_units(view, run.points) for run in runs)
        self._chances: dict[Move, Floats] = by_move(run.chances for run in runs)
        kinds = by_move(run.endings for run in runs)
        self.deals: Ints = np.vstack([run.worlds for run in runs])
        self.endings = {move: breakdown(kinds[move], values) for move, values in self._points.items()}
        self.points = {move: _mean(values) for move, values in self._points.items()}
        self.chances = {move: _mean(values) for move, values in self._chances.items()}
        self.ranked = sorted(self.points, key=self.points.__getitem__, reverse=True)

    def leads(self, move: Move, other: Move) -> Floats:
        """What one move gains on another in each of the `deals`."""
        return self._points[move] - self._points[other]

    def gap(self, move: Move, other: Move) -> tuple[float, float]:
        """What one move gains on another, and the margin within which that may be the sampling's doing."""
        return _with_margin(self.leads(move, other))

    def gains_clearly(self, move: Move, other: Move) -> bool:
        return _is_clear(self.leads(move, other), self._least)

    def wins_clearly_more(self, move: Move, other: Move) -> bool:
        return _is_clear(self._chances[move] - self._chances[other], LEAST_CHANCE)

    def judge(self, move: Move) -> Judgement:
        best = next(other for other in self.ranked if self.chances[other] >= self.chances[move] - _ROUNDING)
        loss = self.points[best] - self.points[move]
        if loss < _ROUNDING:
            return Judgement(move, 0.0, "best")
        return Judgement(best, loss, "mistake" if self.gains_clearly(best, move) else "close")


def searches(view: View, count: int) -> Iterator[Analysis]:
    """Each is in fresh worlds."""
    rng = Random(seed_of(view))
    for _ in range(count):
        yield analyse(view, rng, effort=EFFORT if len(view.legal_moves) > 1 else FORCED_EFFORT)


def seed_of(view: View) -> int:
    """From the seat's tiles and the turns alone, so that a rule which is not in play changes no grade.

    It is the same in every process and on every machine, unlike `hash`.
    """
    turns = [f"{turn.seat} {turn.move} {turn.false_pass}" for turn in view.history]
    parts = [view.seat, view.leader, *view.hand, *turns]
    return int.from_bytes(hashlib.blake2b("\n".join(map(str, parts)).encode(), digest_size=8).digest())


def _mean(values: Floats) -> float:
    return float(means(values))


def _with_margin(gaps: Floats) -> tuple[float, float]:
    mean = _mean(gaps)
    return mean, STANDARD_ERRORS * math.sqrt(_mean((gaps - mean) ** 2) / max(len(gaps) - 1, 1))


def _is_clear(gaps: Floats, least: float) -> bool:
    """Whether gaps between two moves, world by world, are beyond the sampling error and worth naming."""
    mean, margin = _with_margin(gaps)
    return mean >= least and mean > margin
