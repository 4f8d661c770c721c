"""The command: gathers the subcommands, and turns bad input into one message and exit code 2."""

import errno
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from .. import __version__
from ..core.errors import DominoesError
from . import commands
from .options import Program, Subcommand
from .output import EXIT_BAD_INPUT, EXIT_INTERRUPTED, PROGRAM, discard, note, tolerate_any_encoding

_WRITE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)

app = typer.Typer(
    name=PROGRAM,
    cls=Program,
    help="Play, study and referee Block Dominoes. With no command, opens the table in your browser.",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for _module in pkgutil.iter_modules(commands.__path__):
    _file = import_module(f"{commands.__name__}.{_module.name}")
    app.command(cls=getattr(_file, "Command", Subcommand))(getattr(_file, _module.name))


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"{PROGRAM} {__version__}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Holds the options that come before a subcommand."""


def main() -> None:
    tolerate_any_encoding()
    try:
        _run()
    except DominoesError as error:
        note(f"Error: {error}")
        sys.exit(EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except BrokenPipeError:  # the reader has gone, as with `| head`
        discard(sys.stdout)
        sys.exit(1)
    except OSError as error:
        if error.errno not in _WRITE_FAULTS:
            raise
        discard(sys.stdout)
        note(f"Error: cannot write {error.filename or 'the output'}: {str(error.strerror).lower()}")
        sys.exit(EXIT_BAD_INPUT)


def _run() -> None:
    try:
        app(args=sys.argv[1:] or ["serve"], prog_name=PROGRAM)
    finally:
        if sys.stdout is not None:
            sys.stdout.flush()  # at exit, it would be too late to report a fault
