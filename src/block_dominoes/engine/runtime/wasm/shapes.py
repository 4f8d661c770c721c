"""The types that a kernel's annotations declare, which `building` and `calling` both go by.

Values cross as a row of 8-byte words: one for a number, its items' in turn for a tuple, and for an array
those of Numba's own record of one.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

import numpy as np

RELEASE = "release_memory"
"""The name of the function that frees all that a kernel has allocated, its result included."""


class ArrayShape(NamedTuple):
    dtype: np.dtype[Any]
    rank: int


class TupleShape(NamedTuple):
    kind: Any  # `tuple`, or a named one
    items: tuple["Shape", ...]


Shape = type[int] | type[float] | type[None] | ArrayShape | TupleShape


def shapes_of(kernel: Callable[..., Any]) -> tuple[TupleShape, Shape]:
    """Those of its arguments, together, and of its result."""
    *arguments, result = map(_shape, get_type_hints(kernel, include_extras=True).values())
    return TupleShape(tuple, tuple(arguments)), result


def _shape(hint: Any) -> Shape:
    if hint in (int, float, type(None)):
        return hint  # type: ignore[no-any-return]
    if get_origin(hint) is tuple:
        return TupleShape(tuple, tuple(map(_shape, get_args(hint))))
    if hasattr(hint, "_fields"):
        return TupleShape(hint, tuple(map(_shape, get_type_hints(hint, include_extras=True).values())))
    hint, rank = get_args(hint) if get_origin(hint) is Annotated else (hint, 1)
    while get_args(hint):  # down to the type of the elements, however deep this NumPy keeps it
        hint = get_args(hint)[-1]
    return ArrayShape(np.dtype(hint), rank)
