"""Optional dependencies, and what to say when one is missing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .core.errors import DominoesError

_PACKAGES = {"cluster": "Dask", "rl": "PettingZoo", "spiel": "OpenSpiel", "site": "the site's toolkit"}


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
            f"In the block-dominoes checkout, run: {_install_command(extra)}"
        ) from None


def _install_command(extra: str) -> str:
    """It names this Python, since a bare `pip` may be another's, and keeps an editable install editable."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    editable = "-e " if (Path(__file__).parents[2] / "pyproject.toml").is_file() else ""
    return f'{python} -m pip install {editable}".[{extra}]"'
