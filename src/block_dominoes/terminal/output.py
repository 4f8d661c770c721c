"""Where the subcommands write: results to standard output, everything else to standard error."""

import codecs
import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..core.checks import is_printable
from ..core.phrases import MINUS

PROGRAM = "block-dominoes"
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

STAND_INS = {ord(MINUS): "-", ord("…"): "...", ord("×"): "x", ord("≈"): "~", ord("±"): "+/-"}
"""Plain characters for our own signs, where the output's encoding lacks them."""

_SECONDS_BEFORE_BAR = 0.5


def tolerate_any_encoding() -> None:
    """Let no character stop the command, and keep `−25` from coming out as `?25`."""
    codecs.register_error("stand-in", _stand_in)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "stand-in"), (sys.stderr, "stand-in")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)  # only output streams use this
    return STAND_INS.get(ord(error.object[error.start]), "?"), error.start + 1


def make_console(*, stderr: bool = False) -> Console:
    """A console that shows strings as they are, so that a name such as `[red]` stays text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def escaped(text: str) -> str:
    """The text with its control characters shown as escapes."""
    return "".join(c if c == "\n" or is_printable(c) else repr(c)[1:-1] for c in text)


def note(message: str) -> None:
    """Tell the user something that is not the result. If that cannot be done, the work goes on."""
    try:
        print(escaped(message), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def note_interruption(has_result: bool) -> None:
    note("Interrupted. The result so far:" if has_result else "Interrupted before any game had counted.")


def discard(stream: TextIO) -> None:
    """Give up on a stream. Python would try its unwritten text again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count done so far. A bar appears on a terminal, on long runs."""
    console = make_console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task(label, total=total)
    show_at = time.monotonic() + _SECONDS_BEFORE_BAR

    def report(done: int) -> None:
        bar.update(task, completed=done)
        if time.monotonic() >= show_at:
            bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()


def announce_compiling() -> None:
    """Have the engine say so if it has to compile, which takes a while on the first run."""
    from ..engine.runtime.startup import on_compile

    on_compile(lambda: note("Compiling the engine. This happens once, and takes up to a minute…"))
