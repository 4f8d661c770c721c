"""The command that resumes a match, written so that it can be pasted."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

_PROGRAM = "block-dominoes"


def resume_command(record: Path | None, data: Path | None) -> str:
    words = [*_program(), "play", "--resume"]
    if record is not None:
        words.append(_argument(record))
    if data is not None:
        words += ["--data", _argument(data)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _argument(path: Path) -> str:
    return f"{os.curdir}{os.sep}{path}" if str(path).startswith("-") else str(path)


def _program() -> list[str]:
    """What starts this installation. From a checkout that is its `play` script, which is not on the path."""
    environment = Path(sys.prefix)
    script = environment.parent / "play"
    if environment.name == ".venv" and os.name != "nt" and script.is_file():
        return ["./play" if Path("play").resolve() == script.resolve() else str(script)]
    if shutil.which(_PROGRAM):
        return [_PROGRAM]
    return [sys.executable, "-m", "block_dominoes"]
