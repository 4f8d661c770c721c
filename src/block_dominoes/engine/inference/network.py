"""The shape of the policy's network: features, two hidden layers of rectified units, and one output."""

import numpy as np
from numpy.typing import NDArray

SITUATION_FEATURES, MOVE_FEATURES, FLAGS = 32, 48, 63
INPUTS = SITUATION_FEATURES + MOVE_FEATURES + FLAGS
FIRST_UNITS, SECOND_UNITS = 64, 16

Weights = NDArray[np.float32]
"""All the layers in one array, as `pack` lays them out."""

FIRST_BIASES_AT = INPUTS * FIRST_UNITS
SECOND_AT = FIRST_BIASES_AT + FIRST_UNITS
SECOND_BIASES_AT = SECOND_AT + FIRST_UNITS * SECOND_UNITS
OUTPUT_AT = SECOND_BIASES_AT + SECOND_UNITS
WEIGHTS = OUTPUT_AT + SECOND_UNITS

_CACHE_LINE = 64


def pack(*layers: NDArray[np.floating]) -> Weights:
    """Each hidden layer has a row for each of its inputs, then a row of biases. The output has one column.

    The result starts on a cache line, so that no vector straddles two.
    """
    room = np.empty(WEIGHTS + _CACHE_LINE, np.float32)
    weights = room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][:WEIGHTS]
    return np.concatenate([layer.ravel() for layer in layers], out=weights)
