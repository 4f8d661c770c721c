"""The decorators in a browser. A kernel is a call into `engine.wasm`, and a helper stays plain Python.

The module shares Python's memory, so it reads and writes NumPy's arrays where they lie.
"""

import ctypes
import struct
from collections.abc import Callable, Iterator
from functools import cache, wraps
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from .shapes import RELEASE, ArrayShape, Shape, TupleShape, shapes_of

Function = TypeVar("Function", bound=Callable[..., Any])

_WORDS = ctypes.create_string_buffer(8 * 128)
_SUCCESSES = (0, -2)  # Numba's statuses for a value and for None

as_tuple: Any = None


@cache
def exported(name: str) -> Any:
    """Found at its first call, so that the module is no part of a snapshot of Python's memory."""
    function = ctypes.CDLL(str(Path(__file__).with_name("engine.wasm")))[name]
    function.restype = None if name == RELEASE else ctypes.c_int
    return function


def inlined(function: Function) -> Function:
    return function


as_instruction = shared = inlined


def deposits_quickly() -> bool:
    return False


def kernel(function: Function) -> Function:
    shapes = cache(lambda: shapes_of(function))

    @wraps(function)
    def call(*arguments: Any) -> Any:
        takes, gives = shapes()
        _WORDS.raw = _packed(takes, arguments)
        try:
            if exported(function.__name__)(_WORDS) not in _SUCCESSES:
                raise MemoryError(f"{function.__name__} found no room for an array")
            return _unpacked(gives, iter(range(0, len(_WORDS), 8)))
        finally:
            exported(RELEASE)()

    return cast(Function, call)


def recursive_kernel(returns: type, *samples: object) -> Callable[[Function], Function]:
    return kernel


def _packed(shape: Shape, value: Any) -> bytes:
    if isinstance(shape, TupleShape):
        if shape.items.count(int) == len(shape.items):
            return struct.pack(f"<{len(shape.items)}q", *value)
        return b"".join(map(_packed, shape.items, value))
    if not isinstance(shape, ArrayShape):
        return struct.pack("<q" if shape is int else "<d", value)
    # NumPy's own integers have 32 bits here, and a kernel would misread them in silence.
    if (value.dtype, value.ndim) != shape or not value.flags.c_contiguous:
        raise TypeError(f"a kernel needs a contiguous {shape}, not {value.dtype} of rank {value.ndim}")
    address = value.__array_interface__["data"][0]
    record = (0, 0, value.size, value.itemsize, address, *value.shape, *value.strides)
    return struct.pack(f"<{len(record)}q", *record)


def _unpacked(shape: Shape, places: Iterator[int]) -> Any:
    if isinstance(shape, TupleShape):
        items = [_unpacked(item, places) for item in shape.items]
        return tuple(items) if shape.kind is tuple else shape.kind(*items)
    if shape is type(None):
        return None
    if not isinstance(shape, ArrayShape):
        return struct.unpack_from("<q" if shape is int else "<d", _WORDS, next(places))[0]
    record = list(islice(places, 5 + 2 * shape.rank))
    address, *sizes = struct.unpack_from(f"<{1 + shape.rank}q", _WORDS, record[4])
    array = np.empty(sizes, shape.dtype)
    ctypes.memmove(array.__array_interface__["data"][0], address, array.nbytes)
    return array
