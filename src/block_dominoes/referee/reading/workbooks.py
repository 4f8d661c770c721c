"""The worksheets of an .xlsx, .xls or .ods workbook as text, in bounded time and memory."""

import io
import json
import subprocess
import sys
import zipfile

from ...core.limits import MAX_FILE_BYTES
from ..sheets import SheetError
from . import workbook_cells

MAX_UNPACKED_BYTES = 64 * 2**20
MAX_MEMORY_BYTES = 256 * 2**20
MAX_SECONDS = 30

UNREADABLE = "this workbook cannot be read: open it in your spreadsheet and save it as CSV"
_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_LARGE = (
    f"the workbook is past the limit of {MAX_FILE_BYTES // 2**20} MB of cells, or "
    f"{MAX_UNPACKED_BYTES // 2**20} MB unpacked: copy the scores into a new one"
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def worksheets(data: bytes) -> dict[str, str]:
    """By name, each visible worksheet that is not empty, with tabs between its cells."""
    if data.startswith(_ZIP) and _unpacked_size(data) > MAX_UNPACKED_BYTES:
        raise SheetError(_TOO_LARGE)
    command = [sys.executable, "-P", workbook_cells.__file__, str(MAX_MEMORY_BYTES), str(MAX_FILE_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise SheetError(_TOO_LARGE) from None
    if done.returncode:
        raise SheetError(UNREADABLE if done.returncode in (1, workbook_cells.UNREADABLE) else _TOO_LARGE)
    return {name: text for name, text in json.loads(done.stdout).items() if text.strip('"\t\n')}


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise SheetError(UNREADABLE) from None
