"""Commands that are printed for the reader to paste."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from .output import PROGRAM


def command_line(*arguments: str) -> str:
    words = [*_program(), *arguments]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _program() -> list[str]:
    """What starts this installation. From a checkout that is its `play` script, which is not on the path."""
    environment = Path(sys.prefix)
    script = environment.parent / "play"
    if environment.name == ".venv" and os.name != "nt" and script.is_file():
        return ["./play" if Path("play").resolve() == script.resolve() else str(script)]
    if shutil.which(PROGRAM):
        return [PROGRAM]
    return [sys.executable, "-m", "block_dominoes"]
