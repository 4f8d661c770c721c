"""The decorators that hand a function to Numba, and the cache behind them."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event, typeinfer
from numba.np.unsafe import ndarray

from ..startup import report_compiling
from .cache import ForgivingCache
from .helpers import register_helper

Function = TypeVar("Function", bound=Callable[..., Any])

_ENGINE = str(__package__).partition(".runtime")[0]

# No fast-math: it would let x86 and ARM round differently, and so choose different moves.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}

as_tuple: Any = ndarray.to_fixed_tuple
"""`as_tuple(array, count)`, in a kernel, gives the array's first numbers. The count is a constant."""


def _source_digest() -> str:
    """Constants from `core` are compiled in too."""
    digest, package = hashlib.sha256(), Path(__file__).parents[3]
    for path in sorted((*package.glob("engine/**/*.py"), *package.glob("core/*.py"))):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


_SOURCE_DIGEST = _source_digest()


def inlined(function: Function) -> Function:
    """A small helper, compiled into whichever kernel calls it. It may not allocate arrays."""
    register_helper(function, forceinline=True, _nrt=False, **_OPTIONS)
    return function


def shared(function: Function) -> Function:
    """A larger helper: like `inlined`, but compiled once and called, which keeps compiling short."""
    register_helper(function, forceinline=False, _nrt=False, **_OPTIONS)
    return function


def kernel(function: Function) -> Function:
    """An entry point from Python. It releases the GIL, and is cached on disk wherever that is possible."""
    return _compile(function, None)


def recursive_kernel(returns: type, *samples: object) -> Callable[[Function], Function]:
    """A kernel that calls itself, for arguments like these samples. It may not allocate arrays.

    Numba crashes on loading a cached recursive function unless its signature was spelled out.
    """
    typeof: Any = numba.typeof
    signature = typeof(returns())(*map(typeof, samples))
    return lambda function: _compile(function, signature, _nrt=False)


def _compile(function: Function, signature: object, **options: bool) -> Function:
    # Numba's cache watches only the kernel's own file, and would miss a change in a helper elsewhere.
    # Cache files are named after the function, so a digest of the whole engine in that name mends it.
    function.__qualname__ = f"v{_SOURCE_DIGEST}.{function.__qualname__}"
    jit: Any = numba.njit
    compiled = jit(nogil=True, **_OPTIONS, **options)(function)
    if compiled is function:  # NUMBA_DISABLE_JIT is set
        return function
    with suppress(RuntimeError):  # neither the install nor the user's cache folder can be written to
        compiled._cache = ForgivingCache(function)
    if signature is not None:
        # As `njit(signature)` does, which would compile before the cache could be chosen.
        with cast(Any, typeinfer).register_dispatcher(compiled):
            compiled.compile(signature)
        compiled.disable_compile()
    return cast(Function, compiled)


class _CompileListener(event.Listener):
    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith(_ENGINE):
            report_compiling()

    def on_end(self, ended: Any) -> None:
        """Nobody needs to hear of the end."""


event.register("numba:compile", _CompileListener())  # type: ignore[no-untyped-call]
