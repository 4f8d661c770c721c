"""Who is still in the race between moves, after a heat. Its sums have one order, so machines agree."""

import math

import numpy as np

from ..masks import FloatRows, Floats, Ints
from ..runtime.compiling import inlined, kernel

_STANDARD_ERRORS = 2.0  # a move that trails by more is tried no further


@kernel
def still_running(worths: FloatRows, leanings: Floats) -> Ints:
    """The rows of the moves that may yet be best, with the leader's first.

    `worths` go by move and world. A move's leaning is added to its mean, in standard deviations of them all.
    """
    merits, gaps, running = np.empty(len(worths)), np.empty(worths.shape[1]), np.empty(len(worths), np.int64)
    variance = 0.0
    for row in range(len(worths)):
        merits[row] = _mean(worths[row])
        variance += _variance(worths[row]) / len(worths)
    spread, leader = math.sqrt(variance + _variance(merits)), 0
    for row in range(len(worths)):
        merits[row] += leanings[row] * spread
        leader = row if merits[row] > merits[leader] else leader
    running[0], count = leader, 1
    for row in range(len(worths)):
        for world in range(len(gaps)):
            gaps[world] = worths[row, world] - worths[leader, world]
        error = math.sqrt(_variance(gaps) / len(gaps))
        if merits[leader] - merits[row] < _STANDARD_ERRORS * error and row != leader:
            running[count] = row
            count += 1
    return running[:count]


@inlined
def _mean(values: Floats) -> float:
    total = 0.0
    for value in values:
        total += value
    return total / len(values)


@inlined
def _variance(values: Floats) -> float:
    mean, total = _mean(values), 0.0
    for value in values:
        total += (value - mean) * (value - mean)
    return total / len(values)
