"""Multiplying neighbouring 16-bit numbers and adding the products, which is most of a network's work.

LLVM finds the one instruction for it in some plain code and loses it in other, so it is asked for by name.
"""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from .instructions import processor_has

PLAIN_PRODUCTS = "paired_products"
"""The function that serves any other processor, eight numbers at a time. The site's build replaces it."""

_ON_X86 = (("avx512bw", 32, "llvm.x86.avx512.pmaddw.d.512"), ("avx2", 16, "llvm.x86.avx2.pmadd.wd"))
# By how many numbers each takes, widest first.
_WAYS = {width: name for feature, width, name in _ON_X86 if processor_has(feature)} | {8: PLAIN_PRODUCTS}
SUMS_IN_A_REGISTER = max(_WAYS) // 2

_ir: Any = ir  # its classes have no annotations
_declare: Any = cgutils.get_or_insert_function
SHORT, LONG = _ir.IntType(16), _ir.IntType(32)


def paired_products(builder: Any, first: Any, second: Any) -> Any:
    """From two vectors of 16-bit numbers, one of 32-bit numbers that is half as long."""
    count = first.type.count
    if count not in _WAYS:
        halves = (range(count // 2), range(count // 2, count))
        low, high = (
            paired_products(builder, lanes(builder, first, it), lanes(builder, second, it)) for it in halves
        )
        return lanes(builder, low, range(count // 2), high)
    function = _declare(
        builder.module, _ir.FunctionType(_ir.VectorType(LONG, count // 2), [first.type] * 2), _WAYS[count]
    )
    if function.name == PLAIN_PRODUCTS and function.is_declaration:
        _define_plainly(function)
    return builder.call(function, [first, second])


def lanes(builder: Any, vector: Any, picked: range | list[int], following: Any = None) -> Any:
    """These of a vector's numbers, which may run on into a second vector."""
    return builder.shuffle_vector(
        vector, following or vector, _ir.VectorType(LONG, len(picked))(list(picked))
    )


def _define_plainly(function: Any) -> None:
    function.linkage = "linkonce_odr"
    builder, count = _ir.IRBuilder(function.append_basic_block()), function.args[0].type.count
    products = builder.mul(*(builder.sext(it, _ir.VectorType(LONG, count)) for it in function.args))
    builder.ret(builder.add(*(lanes(builder, products, range(start, count, 2)) for start in (0, 1))))
