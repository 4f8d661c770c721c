"""Numba's cache on disk, made harmless: what is damaged is compiled afresh, and a full disk is ignored."""

import hashlib
import pickle
from contextlib import suppress
from typing import Any

from numba.core import caching, serialize

_numba: Any = caching  # its classes have no annotations
_dumps: Any = serialize.dumps


class _CheckedCode(_numba.CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code would load without complaint and then crash, so it is kept with its digest."""

    def reduce(self, compiled: Any) -> tuple[bytes, bytes]:
        data = _dumps(super().reduce(compiled))
        return hashlib.sha256(data).digest(), data

    def rebuild(self, context: Any, stored: tuple[bytes, bytes]) -> Any:
        digest, data = stored
        is_whole = hashlib.sha256(data).digest() == digest
        return super().rebuild(context, pickle.loads(data)) if is_whole else None


class ForgivingCache(_numba.FunctionCache):  # type: ignore[misc]
    _impl_class = _CheckedCode

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # a damaged pickle can raise nearly anything
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            try:
                super().save_overload(signature, compiled)
            except OSError:
                raise
            except Exception:  # saving begins by reading the index
                self.flush()
                super().save_overload(signature, compiled)
