"""A 95% interval that holds however often it is looked at, and the test that stops on it.

It is a test by betting. To refute "the mean is at most m", a gambler stakes a fixed share of their wealth on
each trial coming out above m, at fair odds. If the claim is true, the wealth is a nonnegative
supermartingale, and by Ville's inequality it ever grows 40-fold with a chance of at most 2.5%. A second
gambler bets on the other side. That assumes only that trials are independent and bounded.
"""

import math
from typing import Literal

from .statistics import Interval, Tally

Verdict = Literal["better", "worse", "equal"]

DEFAULT_MARGINS = {"deals": 0.1, "matches": 0.01}

_LOG_WEALTH_NEEDED = math.log(40)
# The best stake depends on the unknown lead, so the wealth starts split evenly among these.
_STAKES = tuple(0.9 / 2**halvings for halvings in range(8))
_BISECTIONS = 40


def next_look(count: int) -> int:
    """When to test again. It depends on the count alone, so a seed stops at the same trial everywhere."""
    return count + max(10, count // 50)


def verdict(tally: Tally, margin: float) -> Verdict | None:
    """The first bot is better, worse, or within `margin` of equal; `None` while that is still open."""
    even = tally.measure.even
    if _is_beyond(tally, even, +1):
        return "better"
    if _is_beyond(tally, even, -1):
        return "worse"
    if _is_beyond(tally, even - margin, +1) and _is_beyond(tally, even + margin, -1):
        return "equal"
    return None


def anytime_interval(tally: Tally) -> Interval:
    """The means that neither gambler has refuted."""

    def edge(refuted: float, direction: int) -> float:
        standing = tally.mean
        for _ in range(_BISECTIONS):
            middle = (refuted + standing) / 2
            if _is_beyond(tally, middle, direction):
                refuted = middle
            else:
                standing = middle
        return float(refuted)

    return edge(tally.measure.low, +1), edge(tally.measure.high, -1)


def _is_beyond(tally: Tally, claim: float, direction: int) -> bool:
    """Whether the mean is shown to lie above the claim (`direction` +1) or below it (−1)."""
    measure = tally.measure
    worst = measure.low if direction > 0 else measure.high
    if (tally.mean - claim) * direction <= 0:
        return False
    if (claim - worst) * direction <= 0:
        return True
    gains = [((value / measure.scale - claim) / (claim - worst), n) for value, n in tally.counts.items()]
    logs = [math.fsum(n * math.log1p(stake * gain) for gain, n in gains) for stake in _STAKES]
    most = max(logs)
    return most + math.log(sum(math.exp(log - most) for log in logs) / len(logs)) >= _LOG_WEALTH_NEEDED
