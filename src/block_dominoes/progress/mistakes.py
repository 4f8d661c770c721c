"""What grading finds in a player's round, and which idea their mistakes have missed at most cost."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

FEWEST_OF_A_KIND = 3
OTHER = "other"  # a mistake that no idea explains


class Mistake(NamedTuple):
    """`kind` is the idea that it missed."""

    turn: int
    kind: str
    loss: float


class GradedChoices(NamedTuple):
    """One seat's choices in one round. `bots` is what each of the ladder would have lost in its place."""

    decisions: int
    loss: float
    bots: Sequence[float]
    mistakes: tuple[Mistake, ...]


class Costliest(NamedTuple):
    kind: str
    times: int
    share: float
    """Of what all the mistakes cost."""


def costliest(mistakes: Iterable[Mistake], kinds: Container[str]) -> Costliest | None:
    """Of these kinds. The mistakes are all of one game."""
    times: Counter[str] = Counter()
    costs: dict[str, float] = defaultdict(float)
    for mistake in mistakes:
        times[mistake.kind] += 1
        costs[mistake.kind] += mistake.loss
    named = [kind for kind in times if kind in kinds and times[kind] >= FEWEST_OF_A_KIND]
    if not named:
        return None
    worst = max(named, key=costs.__getitem__)
    return Costliest(worst, times[worst], costs[worst] / sum(costs.values()))
