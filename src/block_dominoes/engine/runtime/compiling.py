"""The decorators that all compiled code uses. A browser has no Numba, so there they come from `wasm`."""

import sys

__all__ = [
    "as_instruction",
    "as_tuple",
    "deposits_quickly",
    "inlined",
    "kernel",
    "recursive_kernel",
    "shared",
]

if sys.platform == "emscripten":
    from .wasm.calling import (
        as_instruction,
        as_tuple,
        deposits_quickly,
        inlined,
        kernel,
        recursive_kernel,
        shared,
    )
else:
    from .native.decorators import as_tuple, inlined, kernel, recursive_kernel, shared
    from .native.instructions import as_instruction, deposits_quickly
