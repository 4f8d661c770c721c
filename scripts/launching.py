"""Handing this process over to a program in the checkout's `.venv`."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from environment import ROOT, Environment, SetupError

EXIT_INTERRUPTED = 130


def launch(command: list[str], *, extra: str | None = None) -> None:
    """Install what is missing, then become `command`, with this process's arguments added."""
    environment = Environment(ROOT / ".venv", extra=extra)
    with plain_failures():
        environment.prepare()
    become([str(environment.program(command[0])), *command[1:], *sys.argv[1:]])


def become(command: list[str]) -> None:
    """From here on the streams, the signals and the exit code are the command's."""
    if sys.platform == "win32":
        # Windows has no exec. Ctrl-C reaches both processes, and is the command's to answer.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


@contextmanager
def plain_failures() -> Iterator[None]:
    """End a setup that fails or is stopped with one message, and leave no installer running."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot set up Block Dominoes: {error}")
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to set up again.", file=sys.stderr)
        sys.exit(EXIT_INTERRUPTED)
