"""The expert's analysis of a view, made repeatable, and what it can and cannot tell apart."""

import hashlib
import math
from dataclasses import dataclass
from random import Random
from typing import Literal

from ..bots.analysis import analyse
from ..core.moves import Move
from ..core.views import View
from ..engine.masks import Floats
from .units import gaps_for, in_units

EFFORT = 2.0  # of `expert`'s own, for a choice
FORCED_EFFORT = 0.2  # for a turn without one, which only the chart needs
STANDARD_ERRORS = 2.5  # a smaller gap between two moves may be the sampling's doing
LEAST_CHANCE = 0.01  # of the match

_ROUNDING = 1e-9

Verdict = Literal["best", "close", "mistake"]


@dataclass(frozen=True, slots=True)
class Judgement:
    """A move against `best`: the one with the most points of those that win the match at least as often."""

    best: Move
    loss: float
    verdict: Verdict


class Appraisal:
    """Each legal move's `points`, in the game's unit, and `chances` of the match, from the view alone."""

    def __init__(self, view: View) -> None:
        effort = EFFORT if len(view.legal_moves) > 1 else FORCED_EFFORT
        analysis = analyse(view, Random(seed_of(view)), effort=effort)
        self._least = gaps_for(view.rules).least
        self._points = dict(zip(analysis.moves, in_units(view, analysis.points), strict=True))
        self._chances = dict(zip(analysis.moves, analysis.chances, strict=True))
        self.points = {move: _mean(values) for move, values in self._points.items()}
        self.chances = {move: _mean(values) for move, values in self._chances.items()}
        self.ranked = sorted(self.points, key=self.points.__getitem__, reverse=True)

    def gains_clearly(self, move: Move, other: Move) -> bool:
        return _is_clear(self._points[move] - self._points[other], self._least)

    def wins_clearly_more(self, move: Move, other: Move) -> bool:
        return _is_clear(self._chances[move] - self._chances[other], LEAST_CHANCE)

    def judge(self, move: Move) -> Judgement:
        best = next(other for other in self.ranked if self.chances[other] >= self.chances[move] - _ROUNDING)
        loss = self.points[best] - self.points[move]
        if loss < _ROUNDING:
            return Judgement(move, 0.0, "best")
        return Judgement(best, loss, "mistake" if self.gains_clearly(best, move) else "close")


def seed_of(view: View) -> int:
    """From the seat's tiles and the turns alone, so that a rule which is not in play changes no grade.

    It is the same in every process and on every machine, unlike `hash`.
    """
    turns = [f"{turn.seat} {turn.move} {turn.false_pass}" for turn in view.history]
    parts = [view.seat, view.leader, *view.hand, *turns]
    return int.from_bytes(hashlib.blake2b("\n".join(map(str, parts)).encode(), digest_size=8).digest())


def _mean(values: Floats) -> float:
    """A running sum adds in one fixed order, so that every machine gives the same grade."""
    return float(values.cumsum()[-1]) / len(values)


def _is_clear(gaps: Floats, least: float) -> bool:
    """Whether gaps between two moves, world by world, are beyond the sampling error and worth naming."""
    mean = _mean(gaps)
    error = math.sqrt(_mean((gaps - mean) ** 2) / max(len(gaps) - 1, 1))
    return mean >= least and mean > STANDARD_ERRORS * error
