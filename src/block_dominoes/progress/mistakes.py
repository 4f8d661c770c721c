"""The kinds of mistake, each with the lesson that teaches better, and which kind costs a player most."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from statistics import fmean
from typing import NamedTuple

from ..core.language import mark

FEWEST_OF_A_KIND = 3
OTHER = "other"  # a mistake with no simple cause


class Kind(NamedTuple):
    title: str
    advice: str
    lesson: str


KINDS = {
    "block": Kind(
        mark("Misjudging a block"),
        mark("Close the round when you hold fewer pips, and keep it open when you hold more."),
        "blocking",
    ),
    "partner": Kind(
        mark("Shutting your partner out"),
        mark("Leave open a number that your partner can still hold."),
        "partner",
    ),
    "own-end": Kind(
        mark("Giving up an end of your own"),
        mark("An end that only you can play on is a turn in hand."),
        "own-end",
    ),
    "early-double": Kind(
        mark("Playing a double too soon"),
        mark("Before you lay a double, ask who gains from its ends."),
        "holding-a-double",
    ),
    "late-double": Kind(
        mark("Keeping a double too long"),
        mark("A double fits one number only, so hold it only while its end is safe."),
        "holding-a-double",
    ),
    "reading": Kind(
        mark("Overlooking a pass"),
        mark("Leave open the numbers that the next player has passed on."),
        "reading",
    ),
    "counting": Kind(
        mark("Missing a chance to force a pass"),
        mark("Count each number, and leave open the scarce ones."),
        "counting",
    ),
    "weight": Kind(
        mark("Keeping heavy tiles"),
        mark("When nothing else decides, lay the tile with the most pips."),
        "weight",
    ),
    "no-reply": Kind(
        mark("Leaving yourself nothing to play"), mark("Leave open a number that you still hold."), "own-end"
    ),
}


class Mistake(NamedTuple):
    turn: int
    kind: str
    loss: float


class GradedChoices(NamedTuple):
    """One seat's choices in one round."""

    decisions: int
    loss: float
    mistakes: tuple[Mistake, ...]


class Costliest(NamedTuple):
    kind: str
    times: int
    share: float
    """Of what all the mistakes cost."""


def costliest(mistakes: Iterable[tuple[Hashable, Mistake]]) -> Costliest | None:
    """Each mistake comes with its game, and is weighed against the player's mean mistake in that game."""
    games = defaultdict(list)
    for game, mistake in mistakes:
        games[game].append(mistake)
    times: Counter[str] = Counter()
    costs: dict[str, float] = defaultdict(float)
    for own in games.values():
        mean = fmean(mistake.loss for mistake in own)
        for mistake in own:
            times[mistake.kind] += 1
            costs[mistake.kind] += mistake.loss / mean
    named = [kind for kind in KINDS if times[kind] >= FEWEST_OF_A_KIND]
    if not named:
        return None
    worst = max(named, key=costs.__getitem__)
    return Costliest(worst, times[worst], costs[worst] / times.total())
