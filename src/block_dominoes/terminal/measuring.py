"""Running a long measurement of a bot, which Ctrl-C may cut short."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import typer

from ..arena import Interrupted
from .output import EXIT_INTERRUPTED, note_interruption, progress_bar


@contextmanager
def measuring(label: str, total: int, show: Callable[[Any], None]) -> Iterator[Callable[[int], None]]:
    """Gives a progress bar's function. After Ctrl-C, `show` is given the result so far."""
    try:
        # What a bot prints must not mix with the result.
        with redirect_stdout(sys.stderr), progress_bar(label, total) as progress:
            yield progress
    except Interrupted as interrupt:
        note_interruption(bool(interrupt.result))
        if interrupt.result:
            show(interrupt.result)
        raise typer.Exit(EXIT_INTERRUPTED) from None
