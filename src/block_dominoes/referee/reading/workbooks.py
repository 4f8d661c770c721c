"""The worksheets of an .xlsx, .xls or .ods workbook as text, in bounded time and memory."""

import io
import json
import subprocess
import sys
import zipfile

from ...core.limits import MAX_FILE_BYTES
from ..sheets import SheetError, refused
from . import workbook_cells

MAX_UNPACKED_BYTES = 64 * 2**20
MAX_MEMORY_BYTES = 256 * 2**20
MAX_SECONDS = 30

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def unreadable() -> SheetError:
    return refused(None, "this workbook cannot be read: open it in your spreadsheet and save it as CSV")


def _too_large() -> SheetError:
    return refused(
        None,
        "the workbook is past the limit of {cells} MB of cells, or {unpacked} MB unpacked: copy the scores "
        "into a new one",
        cells=MAX_FILE_BYTES // 2**20,
        unpacked=MAX_UNPACKED_BYTES // 2**20,
    )


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def worksheets(data: bytes) -> dict[str, str]:
    """By name, each visible worksheet that is not empty, with tabs between its cells."""
    if data.startswith(_ZIP) and _unpacked_size(data) > MAX_UNPACKED_BYTES:
        raise _too_large()
    # A browser starts no process. If the library aborts there, the site starts Python again.
    found = workbook_cells.read(data, MAX_FILE_BYTES) if sys.platform == "emscripten" else _read_apart(data)
    if isinstance(found, int):
        raise unreadable() if found == workbook_cells.UNREADABLE else _too_large()
    return {name: text for name, text in found.items() if text.strip()}


def _read_apart(data: bytes) -> dict[str, str] | int:
    command = [sys.executable, "-P", workbook_cells.__file__, str(MAX_MEMORY_BYTES), str(MAX_FILE_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return workbook_cells.TOO_LARGE
    if done.returncode:
        return workbook_cells.UNREADABLE if done.returncode == 1 else workbook_cells.TOO_LARGE
    found: dict[str, str] | int = json.loads(done.stdout)
    return found


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise unreadable() from None
