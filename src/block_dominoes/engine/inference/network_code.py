"""The arithmetic of the policy's `network`.

It is written in LLVM's vector instructions, which suit every processor. That fixes the order of every
sum, so all machines get the same result; a loop would be either slow or free to round differently. The
first layer's sums are begun once for a decision and finished for each move, where a clear flag costs nothing.
"""

from collections.abc import Callable, Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from .network import (
    FIRST_BIASES_AT,
    FIRST_UNITS,
    FLAGS,
    INPUTS,
    MOVE_FEATURES,
    OUTPUT_AT,
    SECOND_AT,
    SECOND_BIASES_AT,
    SECOND_UNITS,
    SITUATION_FEATURES,
)

_PARTIAL_SUMS = 4  # of the second layer, whose rows are too short to keep the processor busy one at a time
_FLOAT, _INDEX, _LANE = ir.FloatType(), ir.IntType(64), ir.IntType(32)
_llvm: Any = cgutils


class _SumsType(types.Type):
    """The first layer's sums, as one vector."""


@register_model(_SumsType)
class _SumsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, ir.VectorType(_FLOAT, FIRST_UNITS))  # type: ignore[no-untyped-call]


_SUMS = _SumsType("Sums")


class _Writer:
    """Writes the instructions of one call."""

    def __init__(self, context: Any, builder: Any, array_type: Any, array: Any) -> None:
        self.context, self.builder = context, builder
        self.data = context.make_array(array_type)(context, builder, array).data

    def row(self, start: int, width: int, index: Any = None) -> Any:
        """Among the rows of this width that begin at `start`, the one at a computed index, or the first."""
        builder = self.builder
        rows = builder.bitcast(
            builder.gep(self.data, [_INDEX(start)]), ir.VectorType(_FLOAT, width).as_pointer()
        )
        return builder.load(builder.gep(rows, [_INDEX(0) if index is None else index]), align=4)

    def store(self, target: Any, kind: Any, features: Any, count: int) -> Any:
        """Write numbers, in tuples nested at will, to memory. The count is checked as the kernel compiles."""
        values = list(self._flattened(kind, features))
        for index, value in zip(range(count), values, strict=True):
            self.builder.store(value, self.builder.gep(target, [_INDEX(index)]))
        return target

    def add_features(self, sums: Any, first: int, kind: Any, features: Any, count: int) -> Any:
        builder = self.builder
        inputs = self.store(_llvm.alloca_once(builder, _FLOAT, count), kind, features, count)

        def term(index: Any) -> Any:
            value = self.spread(builder.gep(inputs, [index]), 1, FIRST_UNITS)
            return builder.fmul(self.row(first * FIRST_UNITS, FIRST_UNITS, index), value)

        return self.add_terms(sums, count, term)

    def add_flags(self, sums: Any, flags: Any) -> Any:
        builder = self.builder
        total, left = _llvm.alloca_once_value(builder, sums), _llvm.alloca_once_value(builder, flags)
        with _llvm.for_range(builder, builder.ctpop(flags)):
            mask = builder.load(left)
            row = self.row((INPUTS - FLAGS) * FIRST_UNITS, FIRST_UNITS, builder.cttz(mask, _llvm.true_bit))
            builder.store(builder.fadd(builder.load(total), row), total)
            builder.store(builder.and_(mask, builder.sub(mask, _INDEX(1))), left)
        return builder.load(total)

    def output(self, sums: Any) -> Any:
        builder, width = self.builder, _PARTIAL_SUMS * SECOND_UNITS
        hidden = builder.bitcast(_llvm.alloca_once_value(builder, self.rectified(sums)), _FLOAT.as_pointer())

        def term(index: Any) -> Any:
            units = builder.gep(hidden, [builder.mul(index, _INDEX(_PARTIAL_SUMS))])
            return builder.fmul(
                self.row(SECOND_AT, width, index), self.spread(units, _PARTIAL_SUMS, SECOND_UNITS)
            )

        partial = self.add_terms(ir.VectorType(_FLOAT, width)(None), FIRST_UNITS // _PARTIAL_SUMS, term)
        second = builder.fadd(self.folded(partial, SECOND_UNITS), self.row(SECOND_BIASES_AT, SECOND_UNITS))
        total = self.folded(builder.fmul(self.rectified(second), self.row(OUTPUT_AT, SECOND_UNITS)), 1)
        return builder.fpext(builder.extract_element(total, _LANE(0)), ir.DoubleType())

    def add_terms(self, sums: Any, count: int, term: Callable[[Any], Any]) -> Any:
        total = _llvm.alloca_once_value(self.builder, sums)
        with _llvm.for_range(self.builder, _INDEX(count)) as loop:
            self.builder.store(self.builder.fadd(self.builder.load(total), term(loop.index)), total)
        return self.builder.load(total)

    def spread(self, place: Any, count: int, times: int) -> Any:
        """A vector of this many numbers from memory, each repeated."""
        vector = ir.VectorType(_FLOAT, count)(None)
        for index in range(count):
            value = self.builder.load(self.builder.gep(place, [_INDEX(index)]))
            vector = self.builder.insert_element(vector, value, _LANE(index))
        return self.lanes(vector, [lane // times for lane in range(count * times)])

    def rectified(self, vector: Any) -> Any:
        zero = vector.type(None)
        return self.builder.select(self.builder.fcmp_ordered(">", vector, zero), vector, zero)

    def folded(self, vector: Any, width: int) -> Any:
        """The vector's halves added together, again and again, down to this width."""
        while (half := vector.type.count // 2) >= width:
            low, high = list(range(half)), list(range(half, 2 * half))
            vector = self.builder.fadd(self.lanes(vector, low), self.lanes(vector, high))
        return vector

    def lanes(self, vector: Any, picked: list[int]) -> Any:
        return self.builder.shuffle_vector(vector, vector, ir.VectorType(_LANE, len(picked))(picked))

    def _flattened(self, kind: Any, value: Any) -> Iterator[Any]:
        if not isinstance(value.type, ir.Aggregate):
            yield self.context.cast(self.builder, value, kind, types.float32)
            return
        for index, inner in enumerate(kind):
            yield from self._flattened(inner, self.builder.extract_value(value, index))


def _define_begin(typing_context: Any, weights: Any, features: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        writer = _Writer(context, builder, weights, arguments[0])
        biases = writer.row(FIRST_BIASES_AT, FIRST_UNITS)
        return writer.add_features(biases, 0, features, arguments[1], SITUATION_FEATURES)

    return _SUMS(weights, features), emit


def _define_finish(typing_context: Any, weights: Any, sums: Any, features: Any, flags: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        writer = _Writer(context, builder, weights, arguments[0])
        flagged = writer.add_flags(arguments[1], arguments[3])
        return writer.output(
            writer.add_features(flagged, SITUATION_FEATURES, features, arguments[2], MOVE_FEATURES)
        )

    return types.float64(weights, sums, features, types.int64), emit


def _define_store(typing_context: Any, row: Any, features: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        writer = _Writer(context, builder, row, arguments[0])
        writer.store(writer.data, features, arguments[1], INPUTS - FLAGS)
        return context.get_dummy_value()

    return types.none(row, features), emit


begin_sums: Any = intrinsic(_define_begin)
"""`begin_sums(weights, situation_features)`, in a kernel, gives the sums that a decision's moves share."""

network_output: Any = intrinsic(_define_finish)
"""`network_output(weights, sums, move_features, flags)`, in a kernel, gives a move's score."""

store_features: Any = intrinsic(_define_store)
"""`store_features(row, (situation_features, move_features))`, in a kernel, writes them to a float32 array."""
