"""The record file that follows a match move by move, and never takes the place of another."""

import os
from pathlib import Path

from ...core.errors import FileError, RecordError
from ...core.files import file_errors, read_bytes, write_atomically
from ...core.matches import Match
from ...core.records import dumps, loads


class RecordFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: bytes | None = None

    def check(self, match: Match | None) -> None:
        """Refuse a file that cannot be written, or holds what this match does not. `None` is a new match."""
        with file_errors(self.path, "write"):
            target = Path(os.path.realpath(self.path))
            if not target.parent.is_dir():
                raise FileError("its folder does not exist")
            if target.exists() and not target.is_file():
                raise FileError("it is not an ordinary file")
            if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
                raise FileError("permission denied")
            if not target.exists():
                return
        data = read_bytes(self.path)
        if not data.strip() or data == self._written:
            return
        try:
            held = loads(data)
        except RecordError:
            raise FileError(
                f"{self.path} exists and is not a record of one match: choose another file"
            ) from None
        if match is None or not _leads_to(held, match):
            raise FileError(
                f"{self.path} already holds a different match: choose another file, "
                f"or go on with that match by --resume {self.path}"
            )

    def write(self, match: Match) -> None:
        text = dumps(match) + "\n"
        if (data := text.encode()) != self._written:
            self.check(match)
            write_atomically(self.path, text)
            self._written = data


def _leads_to(earlier: Match, later: Match) -> bool:
    """Whether `later` is the same match, at the same point or further on."""
    if (earlier.rules, earlier.names) != (
        later.rules,
        later.names,
    ) or earlier.round_count > later.round_count:
        return False
    return all(
        old.dealt == new.dealt and old.history == new.history[: len(old.history)]
        for old, new in zip(earlier.rounds, later.rounds, strict=False)
    )
