"""The record file that follows a match move by move, and never takes the place of another."""

import os
from pathlib import Path

from ...core.errors import DominoesError, FileError, RecordError, placed
from ...core.files import file_errors, read_bytes, write_atomically
from ...core.matches import Match
from ...core.records import loads, record_text
from ...tables.records import Recorded, read_recorded


def read_record_file(path: Path) -> Recorded:
    data = read_bytes(path)
    try:
        return read_recorded(data)
    except DominoesError as error:
        raise placed(RecordError, path, error) from None


class RecordFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: tuple[bytes, Match] | None = None

    def check(self, match: Match | None) -> None:
        """Refuse a file that cannot be written, or holds what this match does not. `None` is a new match."""
        self._check_writable()
        self._earlier_state(match)

    def write(self, record: Recorded) -> None:
        match = record.match
        # A record that is up to date stays as its owner wrote it.
        if self._earlier_state(match) != match:
            self._check_writable()
            text = record_text(record.to_dict()) + "\n"
            write_atomically(self.path, text)
            self._written = text.encode(), match

    def _check_writable(self) -> None:
        with file_errors(self.path, "write"):
            target = Path(os.path.realpath(self.path))
            if not target.parent.is_dir():
                raise FileError("its folder does not exist")
            if target.exists() and not target.is_file():
                raise FileError("it is not an ordinary file")
            if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
                raise FileError("permission denied")

    def _earlier_state(self, match: Match | None) -> Match | None:
        """This match as the file has it, or `None` for an empty file. Anything else is refused."""
        with file_errors(self.path, "read"):
            exists = self.path.is_file()
        data = read_bytes(self.path) if exists else b""
        if not data.strip():
            return None
        if self._written is not None and data == self._written[0]:
            return self._written[1]
        try:
            held = loads(data)
        except RecordError:
            raise FileError(f"{self.path} is not a record of one match: choose another file") from None
        if match is None or not _leads_to(held, match):
            raise FileError(
                f"{self.path} already holds a different match: choose another file, "
                f"or go on with that match by --resume {self.path}"
            )
        self._written = data, held  # so that the file stays this match's, even if a move is taken back
        return held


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
