"""Where the subcommands write: results to standard output, everything else to standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..core.checks import is_printable

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130

_SECONDS_BEFORE_BAR = 0.5


def make_console(*, stderr: bool = False) -> Console:
    """A console that shows strings as they are, so that a name such as `[red]` stays text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def note(message: str) -> None:
    """Tell the user something that is not the result. Control characters show as escapes."""
    safe = "".join(c if c == "\n" or is_printable(c) else repr(c)[1:-1] for c in message)
    print(safe, file=sys.stderr, flush=True)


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
    from ..engine.startup import on_compile

    on_compile(lambda: note("Compiling the engine. This happens once, and takes up to a minute…"))
