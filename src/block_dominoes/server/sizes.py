"""Which work is light, and so never waits behind a review or a long sheet. An evening's play always is."""

from ..tables.table import Table

_ROUNDS = 100
_STORED_BYTES = 64 * 1024
_FILE_BYTES = 16 * 1024


def is_short(table: Table) -> bool:
    return table.match.round_count <= _ROUNDS


def is_small_sheet(stored_bytes: int) -> bool:
    return stored_bytes <= _STORED_BYTES


def is_small_file(data: bytes) -> bool:
    """A workbook is a zip file, whose size tells nothing of what it holds."""
    return len(data) <= _FILE_BYTES and not data.startswith(b"PK")
