"""Where a player stands among the bots, from what their choices lost.

The bots are asked for their own choices in the player's positions, so no game needs a scale of its own.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal, NamedTuple

from ..bots.registry import LADDER
from ..core.language import whole

FEWEST_DECISIONS = 60
LATEST_DECISIONS = 500

_NEAR = 0.25  # of a level: any nearer to a bot, and the player is not said to be between two
_STANDARD_ERRORS = 2.0

Trend = Literal["rising", "steady", "falling"]


class GradedRound(NamedTuple):
    """What a player's choices in a round lost, and what each of the `bots` would have, weakest first."""

    decisions: int
    loss: float
    bots: Sequence[float]


class Estimate(NamedTuple):
    """`place` runs from 0, the weakest bot, to 4, the strongest.

    `bots` has the bot that the player plays like, or the two that they are between.
    """

    place: float
    decisions: int
    bots: tuple[str, ...]

    @property
    def nearest(self) -> str:
        return LADDER[whole(self.place)]


def estimate(rounds: Sequence[GradedRound]) -> Estimate | None:
    """From the latest of one game's rounds, which come newest first. `None` while decisions are too few."""
    latest = _first(rounds, LATEST_DECISIONS)
    if (decisions := decisions_in(latest)) < FEWEST_DECISIONS:
        return None
    place = _place(latest)
    nearest = _ranked(latest)[whole(place)]
    gaps = [round.loss - round.bots[nearest] for round in latest]
    mean = fmean(gaps)
    is_apart = abs(sum(gaps)) > _STANDARD_ERRORS * math.hypot(*(gap - mean for gap in gaps))
    is_between = is_apart and abs(place - whole(place)) > _NEAR
    places = (math.floor(place), math.ceil(place)) if is_between else (whole(place),)
    return Estimate(place, decisions, tuple(LADDER[it] for it in places))


def trend(rounds: Sequence[GradedRound]) -> Trend | None:
    """The newer half of the latest decisions against the older half. A gap within chance is `steady`."""
    both = _first(rounds, 2 * LATEST_DECISIONS)
    newer = _first(both, decisions_in(both) // 2)
    older = both[len(newer) :]
    if min(decisions_in(newer), decisions_in(older)) < FEWEST_DECISIONS:
        return None
    error = math.hypot(_error(newer), _error(older))
    gain = _mean(older) - _mean(newer)
    # The bots' order can differ from one half to the other, so the place among them has to agree.
    if abs(gain) <= _STANDARD_ERRORS * error or gain * (_place(newer) - _place(older)) <= 0:
        return "steady"
    return "rising" if gain > 0 else "falling"


def decisions_in(rounds: Iterable[GradedRound]) -> int:
    return sum(round.decisions for round in rounds)


def _first(rounds: Sequence[GradedRound], decisions: int) -> Sequence[GradedRound]:
    """As few rounds as hold so many decisions, or all of them."""
    for index, round in enumerate(rounds):
        if decisions <= 0:
            return rounds[:index]
        decisions -= round.decisions
    return rounds


def _ranked(rounds: Sequence[GradedRound]) -> list[int]:
    """The bots, by what they lost. Neighbours on the ladder can change places in some games, or by chance."""
    return sorted(range(len(LADDER)), key=lambda bot: -sum(round.bots[bot] for round in rounds))


def _place(rounds: Sequence[GradedRound]) -> float:
    own = sum(round.loss for round in rounds)
    bots = [sum(round.bots[bot] for round in rounds) for bot in _ranked(rounds)]
    for index, (weaker, stronger) in enumerate(pairwise(bots)):
        if own > stronger:
            return index + (max(0.0, weaker - own) / (weaker - stronger) if weaker > stronger else 0.0)
    return len(LADDER) - 1.0


def _mean(rounds: Sequence[GradedRound]) -> float:
    """The loss, as a share of the weakest bot's."""
    return sum(round.loss for round in rounds) / _at_stake(rounds)


def _error(rounds: Sequence[GradedRound]) -> float:
    """The standard error of `_mean`, with each round as one observation."""
    mean = _mean(rounds)
    return math.hypot(*(round.loss - mean * round.bots[0] for round in rounds)) / _at_stake(rounds)


def _at_stake(rounds: Sequence[GradedRound]) -> float:
    return sum(round.bots[0] for round in rounds) or 1.0
