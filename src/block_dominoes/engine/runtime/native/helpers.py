"""Letting compiled code call a plain function, at less cost than Numba's own `register_jitable`.

That compiles a helper afresh for each decorator that its callers have, and each time makes machine code that
never runs, because a kernel links in its own copy of every helper. This compiles it once, only
as far as LLVM's own form.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba

_numba: Any = numba  # its classes have no annotations


class _LinkedOnly(_numba.core.codegen.JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        """The kernel that links it in is optimised as a whole."""

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _HelperCompiler(_numba.core.compiler.Compiler):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.state.flags.no_compile = True
        self.state.library = _LinkedOnly(self.state.targetctx.codegen(), "helper")


def register_helper(function: Callable[..., Any], **options: object) -> None:
    dispatcher = _numba.njit(pipeline_class=_HelperCompiler, no_cpython_wrapper=True, **options)(function)

    @cache
    def compiled_for(arguments: tuple[Any, ...]) -> Any:
        compiled = dispatcher._compiler.compile(arguments, None)
        dispatcher.targetctx.insert_user_function(compiled.fndesc, compiled.fndesc, [compiled.library])
        return compiled

    class Call(_numba.core.typing.templates.AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, arguments: Any, keywords: Any) -> Any:
            parameters, arguments = dispatcher._compiler.fold_argument_types(arguments, keywords)
            return compiled_for(tuple(arguments)).signature.replace(pysig=parameters)

        def get_impl_key(self, signature: Any) -> Any:
            return compiled_for(signature.args).fndesc

    _numba.core.typing.templates.infer_global(function, _numba.types.Function(Call))
