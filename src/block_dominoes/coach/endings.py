"""How a round ends after a move, and which part of that makes one move better than another."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

import numpy as np

from ..engine.masks import Floats, Ints
from .terms import EndingKind

KINDS: tuple[EndingKind, ...] = get_args(EndingKind)
"""In the order in which the search numbers them."""

WON: tuple[EndingKind, ...] = ("out", "block_won")
LOST: tuple[EndingKind, ...] = ("block_lost", "beaten")

Part = Literal["winning", "gains", "losses"]
"""Of the gap between two moves: how often the round is won, what a win brings, and what a defeat costs."""


@dataclass(frozen=True, slots=True)
class Ending:
    """One way for the round to end, for the seat's side: its `chance`, and the mean `points` when it does.

    `points` is in the game's `unit`.
    """

    kind: EndingKind
    chance: float
    points: float


Breakdown = tuple[Ending, ...]


class Pooled(NamedTuple):
    chance: float
    points: float


def breakdown(kinds: Ints, points: Floats) -> Breakdown:
    """From each world's ending and points. The chances times the points add up to the mean points."""
    counts = np.bincount(kinds, minlength=len(KINDS)).tolist()
    sums = np.bincount(kinds, weights=points, minlength=len(KINDS)).tolist()
    return tuple(
        Ending(kind, count / len(kinds), total / count if count else 0.0)
        for kind, count, total in zip(KINDS, counts, sums, strict=True)
    )


def pooled(endings: Breakdown, kinds: tuple[EndingKind, ...]) -> Pooled:
    """These kinds of ending, as one."""
    own = [ending for ending in endings if ending.kind in kinds]
    chance = sum(ending.chance for ending in own)
    return Pooled(min(round(chance, 9), 1.0), sum(it.chance * it.points for it in own) / (chance or 1))


def parts_of_gap(better: Breakdown, worse: Breakdown, even: float) -> dict[Part, float]:
    """They add up to the gap, but for what a tie brings. `even` is the figure among equals."""
    by_chances, by_points = 0.0, []
    for kinds in (WON, LOST, ("block_tied",)):
        one, other = pooled(better, kinds), pooled(worse, kinds)
        # An ending that never comes has no points of its own to compare.
        own, rival = (one if one.chance else other).points, (other if other.chance else one).points
        by_chances += (one.chance - other.chance) * ((own + rival) / 2 - even)
        by_points.append((own - rival) * (one.chance + other.chance) / 2)
    return {"winning": by_chances, "gains": by_points[0], "losses": by_points[1]}


def parts_from_pips(pips: int, better: Breakdown, worse: Breakdown) -> list[Part]:
    """The parts of the gap that could mostly come from holding this many pips fewer.

    Pips decide who wins a block, but not how often one comes, and each is worth about a point.
    """

    def rise(*kinds: EndingKind) -> float:
        return pooled(better, kinds).chance - pooled(worse, kinds).chance

    could: dict[Part, bool] = {
        "losses": 2 * pips >= pooled(better, LOST).points - pooled(worse, LOST).points,
        "winning": 2 * max(abs(rise("out")), abs(rise("beaten"))) <= rise("block_won"),
    }
    return [part for part in could if could[part]]
