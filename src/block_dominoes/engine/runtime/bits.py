"""Counting, finding and choosing bits. Compiled, each is a few instructions, for x86 and ARM alike."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable

from .compiling import inlined

Function = TypeVar("Function", bound=Callable[..., Any])

_register_lowering: Any = lower_builtin
_declare: Any = cgutils.get_or_insert_function
_WORD, _FALSE = ir.IntType(64), ir.IntType(1)(0)

# These processors have the instruction that deposits bits, but take up to hundreds of cycles over it.
_SLOW_TO_DEPOSIT = ("bdver4", "znver1", "znver2")
# For each byte, the places of its set bits, lowest first.
_NTH_IN_BYTE = np.argsort(~np.arange(256)[:, None] >> np.arange(8) & 1, kind="stable").astype(np.uint8)


def _compiled_as(emit: Callable[..., Any], *kinds: Any) -> Callable[[Function], Function]:
    """In a kernel the function becomes `emit(builder, *arguments)`, for arguments of these types."""

    def register(function: Function) -> Function:
        def typer(*given: Any) -> Any:
            return types.int64(*kinds)

        typer.__wrapped__ = function  # type: ignore[attr-defined]  # Numba reads its parameters
        type_callable(function)(lambda context: typer)
        _register_lowering(function, *kinds)(lambda context, builder, _, given: emit(builder, *given))
        return function

    return register


@_compiled_as(lambda builder, mask: builder.ctpop(mask), types.int64)
def count_bits(mask: int) -> int:
    return int(mask).bit_count()


@_compiled_as(lambda builder, mask: builder.cttz(mask, _FALSE), types.int64)
def lowest_bit(mask: int) -> int:
    """The place of the lowest bit of a mask that is not empty."""
    return int(mask & -mask).bit_length() - 1


@_compiled_as(lambda builder, mask: builder.sub(_WORD(63), builder.ctlz(mask, _FALSE)), types.int64)
def highest_bit(mask: int) -> int:
    """The place of the highest bit, or -1 for an empty mask."""
    return int(mask).bit_length() - 1


def _emit_either(builder: Any, condition: Any, if_so: Any, if_not: Any) -> Any:
    chosen = builder.select(condition, if_so, if_not)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


@_compiled_as(_emit_either, types.boolean, types.int64, types.int64)
def either(condition: bool, if_so: int, if_not: int) -> int:
    """A choice that is left to chance, and so must not become a branch for the processor to guess at."""
    return if_so if condition else if_not


@inlined
def _nth_bit_by_halves(mask: int, place: int) -> int:
    start = 0
    for step in range(3):  # from 64 bits down to the right byte
        middle = start + (32 >> step)
        start = either(count_bits(mask & (1 << middle) - 1) <= place, middle, start)
    place -= count_bits(mask & (1 << start) - 1)
    return start + int(_NTH_IN_BYTE[mask >> start & 255, place & 7])


def _emit_deposit(builder: Any, mask: Any, place: Any) -> Any:
    deposit = _declare(builder.module, ir.FunctionType(_WORD, [_WORD, _WORD]), "llvm.x86.bmi.pdep.64")
    return builder.cttz(builder.call(deposit, [builder.shl(_WORD(1), place), mask]), _FALSE)


@_compiled_as(_emit_deposit, types.int64, types.int64)
def _nth_bit_by_deposit(mask: int, place: int) -> int:
    return _nth_bit_by_halves(mask, place)


def _deposits_quickly() -> bool:
    """Of the processor that Numba compiles for. Its cache keeps each processor's code apart."""
    _, name, features = cpu_target.target_context.codegen().magic_tuple()
    return "+bmi2" in features.split(",") and name not in _SLOW_TO_DEPOSIT


nth_bit = _nth_bit_by_deposit if _deposits_quickly() else _nth_bit_by_halves
"""`nth_bit(mask, place)` is where the set bit at this place among them is, counted from 0 and from below."""
