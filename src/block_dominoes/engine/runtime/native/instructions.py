"""The instructions that the functions of `bits` become in a kernel."""

from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, type_callable

Function = TypeVar("Function", bound=Callable[..., Any])

_register_lowering: Any = lower_builtin
_declare: Any = cgutils.get_or_insert_function
_WORD, _FALSE = ir.IntType(64), ir.IntType(1)(0)

# These processors have the instruction that deposits bits, but take up to hundreds of cycles over it.
_SLOW_TO_DEPOSIT = ("bdver4", "znver1", "znver2")


def _emit_either(builder: Any, condition: Any, if_so: Any, if_not: Any) -> Any:
    chosen = builder.select(condition, if_so, if_not)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


def _emit_deposit(builder: Any, mask: Any, place: Any) -> Any:
    deposit = _declare(builder.module, ir.FunctionType(_WORD, [_WORD, _WORD]), "llvm.x86.bmi.pdep.64")
    return builder.cttz(builder.call(deposit, [builder.shl(_WORD(1), place), mask]), _FALSE)


_EMITTERS: dict[str, Callable[..., Any]] = {
    "count_bits": lambda builder, mask: builder.ctpop(mask),
    "lowest_bit": lambda builder, mask: builder.cttz(mask, _FALSE),
    "highest_bit": lambda builder, mask: builder.sub(_WORD(63), builder.ctlz(mask, _FALSE)),
    "either": _emit_either,
    "_nth_bit_by_deposit": _emit_deposit,
}


def as_instruction(function: Function) -> Function:
    """In a kernel, the function becomes what the emitter of its name writes."""
    emit, (*parameters, _) = _EMITTERS[function.__name__], function.__annotations__.values()
    kinds = [types.boolean if it is bool else types.int64 for it in parameters]

    def typer(*given: Any) -> Any:
        return types.int64(*kinds)

    typer.__wrapped__ = function  # type: ignore[attr-defined]  # Numba reads its parameters
    type_callable(function)(lambda context: typer)
    _register_lowering(function, *kinds)(lambda context, builder, _, given: emit(builder, *given))
    return function


def processor_has(feature: str) -> bool:
    """Of the processor that Numba compiles for. Its cache keeps each processor's code apart."""
    return f"+{feature}" in cpu_target.target_context.codegen().magic_tuple()[2].split(",")


def deposits_quickly() -> bool:
    return (
        processor_has("bmi2") and cpu_target.target_context.codegen().magic_tuple()[1] not in _SLOW_TO_DEPOSIT
    )
