"""The arithmetic of the policy's `network`, in LLVM's vector instructions, which suit every processor.

Inputs go in pairs, because processors have one instruction that multiplies two pairs of 16-bit numbers and
adds the products. The first layer's sums are begun once for a decision and finished for each move, where a
clear flag costs nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from ..runtime.native.vectors import LONG, SHORT, SUMS_IN_A_REGISTER, lanes, paired_products
from .network import (
    FEATURE_BITS,
    FEATURES,
    FIRST_BIASES_AT,
    FIRST_UNITS,
    FLAGS_AT,
    MOVE_FEATURES,
    OUTPUT_AT,
    SECOND_AT,
    SECOND_BIASES_AT,
    SECOND_UNITS,
    SITUATION_FEATURES,
    UNIT_BITS,
    WEIGHT_BITS,
)

_ir: Any = ir  # its classes have no annotations
_llvm: Any = cgutils
_INDEX, _SCORE = _ir.IntType(64), _ir.DoubleType()
_UNITS = _ir.VectorType(SHORT, FIRST_UNITS)
_MOST = (1 << 15) - 1
_AT_ONCE = 8 * SUMS_IN_A_REGISTER  # enough separate sums to keep a processor busy, and few enough to fit it


class _SumsType(types.Type):
    """The first layer's sums, as one vector."""


@register_model(_SumsType)
class _SumsModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _UNITS)  # type: ignore[no-untyped-call]


_SUMS = _SumsType("Sums")


class _Layers:
    """Writes a function of the weights, the inputs in pairs, and whatever else it takes.

    It is never inlined: beside the features' own code, the two would fight over the registers.
    """

    def __init__(self, function: Any) -> None:
        function.linkage = "linkonce_odr"
        function.attributes.add("noinline")
        function.attributes.add("optsize")  # loops that stay loops fit the cache of decoded instructions
        self.builder = _ir.IRBuilder(function.append_basic_block())
        self.weights, self.pairs, *self.others = function.args

    def begin(self) -> None:
        (sums,) = self.others
        biases = self.row(FIRST_BIASES_AT, FIRST_UNITS)
        self.builder.store(self.added(biases, self.first_layer(0, SITUATION_FEATURES)), sums)
        self.builder.ret_void()

    def finish(self) -> None:
        builder, (sums, flags) = self.builder, self.others
        flagged = self.with_flags(builder.load(sums), flags)
        first = self.at_least(self.added(flagged, self.first_layer(SITUATION_FEATURES, MOVE_FEATURES)), 0)
        pairs = builder.bitcast(_llvm.alloca_once_value(builder, first), LONG.as_pointer())
        second = self.weighted(pairs, FIRST_UNITS // 2, SECOND_AT, SECOND_UNITS, SECOND_UNITS)
        second = self.added(self.narrowed(second, WEIGHT_BITS), self.row(SECOND_BIASES_AT, SECOND_UNITS))
        parts = paired_products(builder, self.at_least(second, 0), self.row(OUTPUT_AT, SECOND_UNITS))
        total = builder.sitofp(self.call("vector.reduce.add", LONG, parts), _SCORE)
        builder.ret(builder.fmul(total, _SCORE(0.5 ** (UNIT_BITS + WEIGHT_BITS))))

    def first_layer(self, first: int, count: int) -> Any:
        """What these features add to its sums."""
        units = min(_AT_ONCE, FIRST_UNITS)
        low, *high = (
            self.narrowed(
                self.weighted(self.pairs, count // 2, first * FIRST_UNITS + 2 * unit, units, FIRST_UNITS),
                FEATURE_BITS + WEIGHT_BITS - UNIT_BITS,
            )
            for unit in range(0, FIRST_UNITS, units)
        )
        return lanes(self.builder, low, range(FIRST_UNITS), *high)

    def with_flags(self, sums: Any, flags: Any) -> Any:
        builder = self.builder
        total, left = _llvm.alloca_once_value(builder, sums), _llvm.alloca_once_value(builder, flags)
        with _llvm.for_range(builder, builder.ctpop(flags)):
            mask = builder.load(left)
            offset = builder.mul(builder.cttz(mask, _llvm.true_bit), _INDEX(FIRST_UNITS))
            builder.store(self.added(builder.load(total), self.row(FLAGS_AT, FIRST_UNITS, offset)), total)
            builder.store(builder.and_(mask, builder.sub(mask, _INDEX(1))), left)
        return builder.load(total)

    def weighted(self, pairs: Any, count: int, start: int, units: int, of_units: int) -> Any:
        """For some of a layer's units, the sums of these inputs times their weights, in 32 bits."""
        builder, kind = self.builder, _ir.VectorType(LONG, units)
        totals = [_llvm.alloca_once_value(builder, kind(None)) for _ in range(_AT_ONCE // units)]
        with _llvm.for_range(builder, _INDEX(count // len(totals))) as loop:
            for step, total in enumerate(totals):
                index = builder.add(builder.mul(loop.index, _INDEX(len(totals))), _INDEX(step))
                pair = builder.insert_element(kind(None), builder.load(builder.gep(pairs, [index])), LONG(0))
                weights = self.row(start, 2 * units, builder.mul(index, _INDEX(2 * of_units)))
                inputs = builder.bitcast(lanes(builder, pair, [0] * units), weights.type)
                builder.store(
                    builder.add(builder.load(total), paired_products(builder, inputs, weights)), total
                )
        return reduce(builder.add, map(builder.load, totals))

    def row(self, start: int, width: int, offset: Any = None) -> Any:
        """This many weights, from `start` and a computed offset."""
        builder = self.builder
        place = builder.gep(builder.gep(self.weights, [_INDEX(start)]), [offset or _INDEX(0)])
        return builder.load(builder.bitcast(place, _ir.VectorType(SHORT, width).as_pointer()), align=2)

    def narrowed(self, sums: Any, bits: int) -> Any:
        """Without their last bits, and held to what 16 bits can take."""
        builder, kind = self.builder, sums.type
        shifted = builder.ashr(builder.add(sums, _all(kind, 1 << bits - 1)), _all(kind, bits))
        held = self.call("smin", kind, self.at_least(shifted, ~_MOST), _all(kind, _MOST))
        return builder.trunc(held, _ir.VectorType(SHORT, kind.count))

    def added(self, first: Any, second: Any) -> Any:
        """A sum stops at the limit, and does not wrap round."""
        return self.call("sadd.sat", first.type, first, second)

    def at_least(self, vector: Any, least: int) -> Any:
        return self.call("smax", vector.type, vector, _all(vector.type, least))

    def call(self, name: str, gives: Any, *vectors: Any) -> Any:
        kind = vectors[0].type
        function = _declared(self.builder, f"llvm.{name}.v{kind.count}{kind.element}", gives, vectors)
        return self.builder.call(function, vectors)


def _all(kind: Any, value: int) -> Any:
    return kind([value] * kind.count)


def _declared(builder: Any, name: str, gives: Any, arguments: Sequence[Any]) -> Any:
    signature = _ir.FunctionType(gives, [it.type for it in arguments])
    return _llvm.get_or_insert_function(builder.module, signature, name)


def _run(builder: Any, write: Callable[[_Layers], None], gives: Any, *arguments: Any) -> Any:
    function = _declared(builder, f"network_{write.__name__}", gives, arguments)
    if function.is_declaration:
        write(_Layers(function))
    return builder.call(function, arguments)


def _numbers(builder: Any, kind: Any, value: Any) -> Iterator[tuple[Any, Any]]:
    """Each with its type, out of tuples nested at will."""
    if not isinstance(value.type, ir.Aggregate):
        yield kind, value
        return
    for index, inner in enumerate(kind):
        yield from _numbers(builder, inner, builder.extract_value(value, index))


def _in_pairs(context: Any, builder: Any, kind: Any, features: Any, count: int) -> Any:
    """The features in memory, in fixed point. The count is checked as the kernel compiles."""

    def fixed(kind: Any, value: Any) -> Any:
        if isinstance(kind, types.Float):
            return builder.fptosi(builder.fmul(value, value.type(2**FEATURE_BITS)), LONG)
        return builder.shl(context.cast(builder, value, kind, types.int32), LONG(FEATURE_BITS))

    pairs = _llvm.alloca_once(builder, LONG, count // 2)
    values = [fixed(*each) for each in _numbers(builder, kind, features)]
    for index, low, high in zip(range(count // 2), values[::2], values[1::2], strict=True):
        # One write for both, since a processor is slow to read as one what it has just written as two.
        pair = builder.or_(builder.and_(low, LONG(0xFFFF)), builder.shl(high, LONG(16)))
        builder.store(pair, builder.gep(pairs, [_INDEX(index)]))
    return pairs


def _data(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return context.make_array(kind)(context, builder, array).data


def _define_begin(typing_context: Any, weights: Any, features: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        pairs = _in_pairs(context, builder, features, given[1], SITUATION_FEATURES)
        sums = _llvm.alloca_once(builder, _UNITS)
        _run(builder, _Layers.begin, _ir.VoidType(), _data(context, builder, weights, given[0]), pairs, sums)
        return builder.load(sums)

    return _SUMS(weights, features), emit


def _define_finish(typing_context: Any, weights: Any, sums: Any, features: Any, flags: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        pairs = _in_pairs(context, builder, features, given[2], MOVE_FEATURES)
        data, begun = _data(context, builder, weights, given[0]), _llvm.alloca_once_value(builder, given[1])
        return _run(builder, _Layers.finish, _SCORE, data, pairs, begun, given[3])

    return types.float64(weights, sums, features, types.int64), emit


def _define_store(typing_context: Any, row: Any, features: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        data = _data(context, builder, row, given[0])
        for index, (kind, value) in zip(range(FEATURES), _numbers(builder, features, given[1]), strict=True):
            builder.store(context.cast(builder, value, kind, row.dtype), builder.gep(data, [_INDEX(index)]))
        return context.get_dummy_value()

    return types.none(row, features), emit


begin_sums: Any = intrinsic(_define_begin)
"""`begin_sums(weights, situation_features)`, in a kernel, gives the sums that a decision's moves share."""

network_output: Any = intrinsic(_define_finish)
"""`network_output(weights, sums, move_features, flags)`, in a kernel, gives a move's score."""

store_features: Any = intrinsic(_define_store)
"""`store_features(row, (situation_features, move_features))`, in a kernel, writes them to an array."""
