"""Which work is light, and so never waits behind a review or a long sheet. An evening's play always is."""

from ..tables.table import Table
from .jobs import JobKind

_ROUNDS = 100
_STORED_BYTES = 64 * 1024
_FILE_BYTES = 16 * 1024


def work_on_table(table: Table) -> JobKind:
    return "light" if table.match.round_count <= _ROUNDS else "reading"


def work_on_sheet(stored_bytes: int) -> JobKind:
    return "light" if stored_bytes <= _STORED_BYTES else "reading"


def work_on_file(data: bytes) -> JobKind:
    """A workbook is a zip file, whose size tells nothing of what it holds."""
    return "light" if len(data) <= _FILE_BYTES and not data.startswith(b"PK") else "reading"
