"""Optional dependencies, and what to say when one is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from .core.errors import DominoesError

_PACKAGES = {"cluster": "Dask", "rl": "PettingZoo", "spiel": "OpenSpiel"}


class MissingExtra(DominoesError, ImportError):
    """A feature whose optional dependency is not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wraps the imports of an extra, so that a failure names the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"this needs {_PACKAGES[extra]}, which is not installed ({error}). "
            f'In the block-dominoes checkout, run: pip install ".[{extra}]"'
        ) from None
