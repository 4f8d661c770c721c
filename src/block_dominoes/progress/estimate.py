"""Where a player stands among the bots, from what their choices lost.

Losses in different games are never added as they are. Each is first divided by what the weakest bot loses
in that game, and the sum is compared with what each bot would lose in the same mix of games.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ..bots.registry import LADDER
from ..core.language import whole
from .scales import SCALES

FEWEST_DECISIONS = 60
LATEST_DECISIONS = 500

_NEAR = 0.25  # of a level: any nearer to a bot, and the player is not said to be between two
_STANDARD_ERRORS = 2.0

Trend = Literal["rising", "steady", "falling"]


class GradedRound(NamedTuple):
    """One player's choices in a round of a game that has a scale."""

    scale: str
    decisions: int
    loss: float

    @property
    def share(self) -> float:
        """The loss, counted in decisions of the weakest bot."""
        return self.loss / SCALES[self.scale][0]


class Estimate(NamedTuple):
    """`place` runs from 0, the weakest bot, to 4, the strongest."""

    place: float
    decisions: int

    @property
    def nearest(self) -> str:
        return LADDER[whole(self.place)]

    @property
    def bots(self) -> tuple[str, ...]:
        """The bot that the player plays like, or the two that they are between."""
        if abs(self.place - round(self.place)) <= _NEAR:
            return (self.nearest,)
        return LADDER[math.floor(self.place)], LADDER[math.ceil(self.place)]


def estimate(rounds: Sequence[GradedRound]) -> Estimate | None:
    """From the latest of these rounds, which come newest first. `None` while the decisions are too few."""
    latest = _first(rounds, LATEST_DECISIONS)
    decisions = decisions_in(latest)
    return Estimate(_place(latest), decisions) if decisions >= FEWEST_DECISIONS else None


def trend(rounds: Sequence[GradedRound]) -> Trend | None:
    """The newer half of the latest decisions against the older half. A gap within chance is `steady`."""
    both = _first(rounds, 2 * LATEST_DECISIONS)
    newer = _first(both, decisions_in(both) // 2)
    older = both[len(newer) :]
    if min(decisions_in(newer), decisions_in(older)) < FEWEST_DECISIONS:
        return None
    error = math.hypot(_error(newer), _error(older))
    gain = _mean(older) - _mean(newer)
    # A change of game can move the mean by itself, so the place on the scale has to agree.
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


def _place(rounds: Sequence[GradedRound]) -> float:
    own = sum(round.share for round in rounds)
    bots = [
        sum(round.decisions * SCALES[round.scale][bot] / SCALES[round.scale][0] for round in rounds)
        for bot in range(len(LADDER))
    ]
    for index, (weaker, stronger) in enumerate(pairwise(bots)):
        if own > stronger:
            return index + max(0.0, (weaker - own) / (weaker - stronger))
    return len(LADDER) - 1.0


def _mean(rounds: Sequence[GradedRound]) -> float:
    return sum(round.share for round in rounds) / decisions_in(rounds)


def _error(rounds: Sequence[GradedRound]) -> float:
    """The standard error of `_mean`, with each round as one observation."""
    mean = _mean(rounds)
    return math.hypot(*(round.share - mean * round.decisions for round in rounds)) / decisions_in(rounds)
