"""Running the command inside the test's process, which is many times quicker than starting one."""

import io
import sys
from typing import NamedTuple

import pytest

from block_dominoes.terminal.app import main


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Keyboard(io.StringIO):
    """Input that a person types: the game then asks between rounds."""

    def isatty(self):
        return True


def run(*arguments, typed="", encoding="utf-8", columns=80):
    """`typed` is the input's text, or a stream."""
    out, err = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n"), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["block-dominoes", *map(str, arguments)])
        patch.setattr(sys, "stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "stderr", err)
        patch.setenv("COLUMNS", str(columns))
        patch.delenv("FORCE_COLOR", raising=False)
        main()
    out.flush()
    return Result(ending.value.code or 0, out.buffer.getvalue().decode(encoding), err.getvalue())


def prose(text):
    """The text with its wrapping undone."""
    return " ".join(text.split())
