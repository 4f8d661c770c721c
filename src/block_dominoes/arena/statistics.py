"""The mean of the trials, and its 95% interval when their number was fixed beforehand."""

import math
from collections import Counter
from dataclasses import dataclass, field

from .measures import Measure

Interval = tuple[float, float]

_Z = 1.959963984540054
_T_FOR_FEW = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706}


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """A bot's mean result over its opponents in a round robin."""

    name: str
    mean: float
    ci95: Interval


@dataclass(slots=True)
class Tally:
    """How often each value has come up. The values are few, so its size does not follow the count."""

    measure: Measure
    counts: Counter[int] = field(default_factory=Counter)
    count: int = 0

    def add(self, value: int) -> None:
        self.counts[value] += 1
        self.count += 1

    @property
    def mean(self) -> float:
        return self._power_sum(1) / (self.count * self.measure.scale)

    @property
    def standard_error(self) -> float:
        n = self.count
        if n < 2:
            return math.inf
        return math.sqrt((n * self._power_sum(2) - self._power_sum(1) ** 2) / (n - 1)) / (
            n * self.measure.scale
        )

    def _power_sum(self, power: int) -> int:
        return sum(int(value**power) * times for value, times in self.counts.items())


def fixed_interval(tally: Tally) -> Interval:
    """Student's interval, within what is possible.

    A share is first given one trial won and one lost, as in the plus-four interval, so that a clean sweep
    of a few matches does not pass for certainty.
    """
    measure, padded = tally.measure, tally
    if measure.unit == "matches":
        padded = Tally(measure, tally.counts + Counter([0, measure.scale]), tally.count + 2)
    reach = student_quantile(max(padded.count - 1, 1)) * padded.standard_error
    low, high = min(padded.mean - reach, tally.mean), max(padded.mean + reach, tally.mean)
    return float(max(low, measure.low)), float(min(high, measure.high))


def student_quantile(freedom: int) -> float:
    """The 97.5% point of Student's t, to 0.1%, by the Cornish-Fisher expansion."""
    if freedom in _T_FOR_FEW:
        return _T_FOR_FEW[freedom]
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / float(freedom**order) for order, term in enumerate(terms, start=1))
