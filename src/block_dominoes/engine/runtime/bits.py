"""Counting, finding and choosing bits. Compiled, each is one LLVM operation, for x86 and ARM alike."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.extending import lower_builtin, type_callable

_Emitter = Callable[[Any, Any, Any], Any]
_register_lowering: Any = lower_builtin


def _compiled_as(emit: _Emitter) -> Callable[[Callable[[int], int]], Callable[[int], int]]:
    def register(function: Callable[[int], int]) -> Callable[[int], int]:
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, False))

        type_callable(function)(lambda context: lambda mask: types.int64(types.int64))
        _register_lowering(function, types.int64)(lower)
        return function

    return register


@_compiled_as(lambda builder, mask, false: builder.ctpop(mask))
def count_bits(mask: int) -> int:
    return int(mask).bit_count()


@_compiled_as(lambda builder, mask, false: builder.cttz(mask, false))
def lowest_bit(mask: int) -> int:
    """The place of the lowest bit of a mask that is not empty."""
    return int(mask & -mask).bit_length() - 1


@_compiled_as(lambda builder, mask, false: builder.sub(mask.type(63), builder.ctlz(mask, false)))
def highest_bit(mask: int) -> int:
    """The place of the highest bit, or -1 for an empty mask."""
    return int(mask).bit_length() - 1


def either(condition: bool, if_so: int, if_not: int) -> int:
    """A choice that is left to chance, and so must not become a branch for the processor to guess at."""
    return if_so if condition else if_not


def _lower_either(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    chosen = builder.select(*arguments)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


_EITHER = (types.boolean, types.int64, types.int64)
type_callable(either)(lambda context: lambda condition, if_so, if_not: types.int64(*_EITHER))
_register_lowering(either, *_EITHER)(_lower_either)
