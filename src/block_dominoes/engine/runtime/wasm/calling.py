"""The decorators in a browser. A kernel is a call into `engine.wasm`, and a helper stays plain Python.

The module shares Python's memory, so it reads and writes NumPy's arrays where they lie.
"""

import ctypes
import struct
from collections.abc import Callable, Iterator
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from .shapes import RELEASE, ArrayShape, Shape, TupleShape, shapes_of

Function = TypeVar("Function", bound=Callable[..., Any])

_ENGINE = ctypes.CDLL(str(Path(__file__).with_name("engine.wasm")))
_WORDS = ctypes.create_string_buffer(8 * 128)
_SUCCESSES = (0, -2)  # Numba's statuses for a value and for None
_release = _ENGINE[RELEASE]
_release.restype = None

as_tuple: Any = None


def inlined(function: Function) -> Function:
    return function


as_instruction = shared = inlined


def deposits_quickly() -> bool:
    return False


def kernel(function: Function) -> Function:
    entry, shapes = _ENGINE[function.__name__], cache(lambda: shapes_of(function))

    @wraps(function)
    def call(*arguments: Any) -> Any:
        takes, gives = shapes()
        _WORDS.raw = _packed(takes, arguments)
        try:
            if entry(_WORDS) not in _SUCCESSES:
                raise MemoryError(f"{function.__name__} found no room for an array")
            return _unpacked(gives, iter(range(0, len(_WORDS), 8)))
        finally:
            _release()

    return cast(Function, call)


def recursive_kernel(returns: type, *samples: object) -> Callable[[Function], Function]:
    return kernel


def _packed(shape: Shape, value: Any) -> bytes:
    if isinstance(shape, TupleShape):
        if shape.items.count(int) == len(shape.items):
            return struct.pack(f"<{len(shape.items)}q", *value)
        return b"".join(_packed(*pair) for pair in zip(shape.items, value, strict=True))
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
    _, _, _, _, address, *sizes = (_unpacked(int, places) for _ in range(5 + 2 * shape.rank))
    array = np.empty(sizes[: shape.rank], shape.dtype)
    ctypes.memmove(array.__array_interface__["data"][0], address, array.nbytes)
    return array
