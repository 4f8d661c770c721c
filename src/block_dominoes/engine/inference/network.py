"""The policy's network: features, one hidden layer of rectified units, one output.

It is written in LLVM's vector instructions, which suit x86 and ARM alike. That fixes the order of every
sum, so all machines get the same result; a loop would be either slow or free to round differently.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

HIDDEN = 16

Weights = NDArray[np.float32]
"""HIDDEN columns, and a row for each feature; then a row of biases, and one of output weights."""

_ROW = ir.VectorType(ir.FloatType(), HIDDEN)
_PARTIAL_SUMS = 4


def _define_network(typing_context: Any, weights: Any, features: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(weights)(context, builder, arguments[0]).data
        rows = builder.bitcast(data, _ROW.as_pointer())

        def row(index: int) -> Any:
            return builder.load(builder.gep(rows, [ir.IntType(32)(index)]), align=4)

        inputs = list(_flattened(context, builder, features, arguments[1]))
        sums = [row(len(inputs))]
        for index, value in enumerate(inputs):
            term = builder.fmul(row(index), _broadcast(builder, value))
            sums.append(term if len(sums) < _PARTIAL_SUMS else builder.fadd(sums.pop(0), term))
        while len(sums) > 1:
            sums.append(builder.fadd(sums.pop(0), sums.pop(0)))
        zero = _ROW(None)
        hidden = builder.select(builder.fcmp_ordered(">", sums[0], zero), sums[0], zero)
        total = _sum_of_lanes(builder, builder.fmul(hidden, row(len(inputs) + 1)))
        return builder.fpext(total, ir.DoubleType())

    return types.float64(weights, features), emit


def _define_store(typing_context: Any, row: Any, features: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(row)(context, builder, arguments[0]).data
        for index, value in enumerate(_flattened(context, builder, features, arguments[1])):
            builder.store(value, builder.gep(data, [ir.IntType(32)(index)]))
        return context.get_dummy_value()

    return types.none(row, features), emit


network_output: Any = intrinsic(_define_network)
"""`network_output(weights, features)` in a kernel. The features are numbers, in tuples nested at will."""

store_features: Any = intrinsic(_define_store)
"""`store_features(row, features)` in a kernel writes them to a float32 array, as the network sees them."""


def _flattened(context: Any, builder: Any, kind: Any, value: Any) -> Iterator[Any]:
    if not isinstance(value.type, ir.Aggregate):
        yield context.cast(builder, value, kind, types.float32)
        return
    for index, inner in enumerate(kind):
        yield from _flattened(context, builder, inner, builder.extract_value(value, index))


def _broadcast(builder: Any, value: Any) -> Any:
    return _lanes(builder, builder.insert_element(_ROW(None), value, ir.IntType(32)(0)), [0] * HIDDEN)


def _sum_of_lanes(builder: Any, vector: Any) -> Any:
    while (half := vector.type.count // 2) > 0:
        low, high = list(range(half)), list(range(half, 2 * half))
        vector = builder.fadd(_lanes(builder, vector, low), _lanes(builder, vector, high))
    return builder.extract_element(vector, ir.IntType(32)(0))


def _lanes(builder: Any, vector: Any, picked: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), len(picked))(picked))
