"""The record file that follows a match move by move, and takes the place of another only when asked."""

from contextlib import suppress
from pathlib import Path

from ...core.errors import FileError, RecordError
from ...core.files import check_outputs, file_errors, read_bytes, write_atomically
from ...core.limits import MAX_FILE_BYTES
from ...core.matches import Match
from ...core.records import errors_at, loads, record_text
from ...store.backups import own_files
from ...store.database import data_folder
from ...store.files import FILE_NAME
from ...tables.records import Recorded, read_recorded


def read_record_file(path: Path) -> Recorded:
    data = read_bytes(path)
    with errors_at(str(path)):
        return read_recorded(data)


def check_not_the_store(path: Path, data: Path | None) -> None:
    check_outputs(path, overwrite=True, inputs=own_files(data_folder(data) / FILE_NAME))


class RecordFile:
    """`overwrite` gives up what the file holds at the start, and nothing that is put there during play."""

    def __init__(self, path: Path, *, overwrite: bool = False) -> None:
        self.path, self._overwrite = path, overwrite
        self._written: tuple[bytes, Match] | None = None

    def check(self, match: Match | None) -> None:
        """Refuse a file that cannot be written, or holds what this match does not. `None` is a new match."""
        check_outputs(self.path, overwrite=self._overwrite or self._is_free_for(match))

    def write(self, record: Recorded) -> None:
        match = record.match
        if not (self._overwrite or self._is_free_for(match)):
            raise FileError(f"{self.path} now holds something else")
        # A record that is up to date stays as its owner wrote it.
        if self._written is None or self._written[1] != match:
            check_outputs(self.path, overwrite=True)
            text = record_text(record.to_dict()) + "\n"
            write_atomically(self.path, text)
            self._written, self._overwrite = (text.encode(), match), False

    def _is_free_for(self, match: Match | None) -> bool:
        """Whether nothing would be lost: the file is missing, empty, or this match at an earlier point."""
        with file_errors(self.path, "read"):
            size = self.path.stat().st_size if self.path.is_file() else 0
        if size > MAX_FILE_BYTES:
            return False
        data = read_bytes(self.path) if size else b""
        if not data.strip():
            self._written = None
            return True
        if self._written is not None and data == self._written[0]:
            return True
        with suppress(RecordError):
            if match is not None and _leads_to(held := loads(data), match):
                self._written = (
                    data,
                    held,
                )  # so that the file stays this match's, even if a move is taken back
                return True
        return False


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
