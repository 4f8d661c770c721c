"""The shape of the policy's network: features, two hidden layers of rectified units, and one output.

It is fitted in floating point and played in 16-bit fixed point, which is quicker, and exact on every machine.
"""

import numpy as np
from numpy.typing import NDArray

SITUATION_FEATURES, MOVE_FEATURES, FLAGS = 32, 48, 63
FEATURES = SITUATION_FEATURES + MOVE_FEATURES
INPUTS = FEATURES + FLAGS
FIRST_UNITS, SECOND_UNITS = 64, 16

# How many bits each has after the point. So a feature may reach 512, a weight 16, and a unit 256.
FEATURE_BITS, WEIGHT_BITS, UNIT_BITS = 6, 11, 7
LARGEST_WEIGHT = 2 ** (15 - WEIGHT_BITS) - 1 / 128

Fitted = NDArray[np.floating]
"""The layers end to end. Each hidden one has a row for each input and a row of biases."""

Weights = NDArray[np.int16]
"""The same, as `pack` lays them out for the engine."""

FLAGS_AT = FEATURES * FIRST_UNITS
FIRST_BIASES_AT = INPUTS * FIRST_UNITS
SECOND_AT = FIRST_BIASES_AT + FIRST_UNITS
SECOND_BIASES_AT = SECOND_AT + FIRST_UNITS * SECOND_UNITS
OUTPUT_AT = SECOND_BIASES_AT + SECOND_UNITS
WEIGHTS = OUTPUT_AT + SECOND_UNITS

_CACHE_LINE = 64


def pack(fitted: Fitted) -> Weights:
    """Flags and biases are only added, so they have a unit's bits. Rows that are multiplied go in pairs.

    The result starts on a cache line, so that no vector straddles two.
    """
    starts = [FLAGS_AT, SECOND_AT, SECOND_BIASES_AT, OUTPUT_AT]
    first, added, second, biases, output = np.split(fitted.astype(np.float64), starts)
    parts = (
        _paired(first, FIRST_UNITS) * 2**WEIGHT_BITS,
        added * 2**UNIT_BITS,
        _paired(second, SECOND_UNITS) * 2**WEIGHT_BITS,
        biases * 2**UNIT_BITS,
        output * 2**WEIGHT_BITS,
    )
    room = np.empty(WEIGHTS + _CACHE_LINE, np.int16)
    weights = room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][:WEIGHTS]
    weights[:] = np.concatenate(parts).round().clip(np.iinfo(np.int16).min, np.iinfo(np.int16).max)
    return weights


def _paired(rows: Fitted, units: int) -> Fitted:
    """Each unit's weights for two neighbouring inputs, side by side."""
    return rows.reshape(-1, 2, units).transpose(0, 2, 1).ravel()
