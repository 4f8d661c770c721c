"""The command: gathers the subcommands, and turns bad input into one message and exit code 2."""

import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from .. import __version__
from ..core.errors import DominoesError
from . import commands
from .options import Program, Subcommand
from .output import EXIT_BAD_INPUT, EXIT_INTERRUPTED, note, tolerate_any_encoding

PROGRAM = "block-dominoes"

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
        app(args=sys.argv[1:] or ["serve"], prog_name=PROGRAM)
    except DominoesError as error:
        note(f"Error: {error}")
        sys.exit(EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
