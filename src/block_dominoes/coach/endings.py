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

_LEAST_CHANCE = 0.02  # a smaller difference hardly shows in rounded figures
_LEAST_POINTS = 0.2


@dataclass(frozen=True, slots=True)
class Ending:
    """One way for the round to end, for the seat's side: its `chance`, and the mean `points` when it does.

    `points` is in the game's `unit`.
    """

    kind: EndingKind
    chance: float
    points: float


Breakdown = tuple[Ending, ...]


class Cause(NamedTuple):
    """An ending, and whether it is its chance or its points that differ."""

    kind: EndingKind
    measure: Literal["chance", "points"]


def breakdown(kinds: Ints, points: Floats) -> Breakdown:
    """From each world's ending and points. The chances times the points add up to the mean points."""
    counts = np.bincount(kinds, minlength=len(KINDS)).tolist()
    sums = np.bincount(kinds, weights=points, minlength=len(KINDS)).tolist()
    return tuple(
        Ending(kind, count / len(kinds), total / count if count else 0.0)
        for kind, count, total in zip(KINDS, counts, sums, strict=True)
    )


def win_chance(endings: Breakdown) -> float:
    return min(sum(ending.chance for ending in endings if ending.kind in WON), 1.0)


def main_cause(better: Breakdown, worse: Breakdown, even: float) -> Cause | None:
    """The part that makes most of the gap, or `None` if the gap has no simple cause.

    The gap comes from how often each ending comes, and from what each brings. One ending's points are the
    cause if they make half of it. A chance that rises is another that falls, so a chance is the cause if all
    the chances make half of the gap, and it makes a third. `even` is what a tie gives.
    """
    parts = _parts_of_gap(better, worse, even)
    gap, by_chances = sum(parts.values()), sum(parts[Cause(kind, "chance")] for kind in KINDS)

    def weight(cause: Cause) -> tuple[float, float]:
        return by_chances if cause.measure == "chance" else parts[cause], parts[cause]

    for cause in sorted(parts, key=weight, reverse=True):
        (whole, own), at = weight(cause), KINDS.index(cause.kind)
        if 2 * whole >= gap and 3 * own >= gap and _shows_a_merit(cause, better[at], worse[at]):
            return cause
    return None


def pips_can_explain(pips: int, cause: Cause, better: Breakdown, worse: Breakdown) -> bool:
    """Whether holding this many pips fewer could make most of the difference in this cause.

    Pips decide who wins a block, but not how often one comes, and each is worth about a point.
    """
    own, rival = (endings[KINDS.index(cause.kind)] for endings in (better, worse))
    if cause.measure == "points":
        return 2 * pips >= own.points - rival.points
    more_blocks = sum(one.chance - other.chance for one, other in zip(better[1:-1], worse[1:-1], strict=True))
    return 2 * abs(more_blocks) <= abs(own.chance - rival.chance)


def _parts_of_gap(better: Breakdown, worse: Breakdown, even: float) -> dict[Cause, float]:
    parts = {}
    for one, other in zip(better, worse, strict=True):
        # An ending that never comes has no points of its own to compare.
        own, rival = (one if one.chance else other).points, (other if other.chance else one).points
        parts[Cause(one.kind, "chance")] = (one.chance - other.chance) * ((own + rival) / 2 - even)
        parts[Cause(one.kind, "points")] = (own - rival) * (one.chance + other.chance) / 2
    return parts


def _shows_a_merit(cause: Cause, own: Ending, rival: Ending) -> bool:
    direction = (cause.kind in WON) - (cause.kind in LOST)
    if cause.measure == "points":
        return direction != 0 and own.points - rival.points >= _LEAST_POINTS
    return direction * (own.chance - rival.chance) >= _LEAST_CHANCE
