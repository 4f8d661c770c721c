"""The worksheets of an .xlsx, .xls or .ods workbook as text, in bounded time and memory."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from contextlib import suppress

from ...core.language import t
from ...core.limits import MAX_FILE_BYTES
from ..sheets import Note, SheetError
from . import workbook_cells
from .warnings import warning

MAX_UNPACKED_BYTES = 64 * 2**20
MAX_MEMORY_BYTES = 256 * 2**20
MAX_SECONDS = 30

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# In an .xlsx file: an error, or a formula of numbers that was saved without its result.
_VALUELESS = re.compile(
    rb'<c r="([A-Z]{1,3}\d{1,7})"(?: s="\d{1,9}")?'
    rb'(?: t="e"|(?: t="n")?><f[^<>]{0,200}>[^<]{0,500}(?:</f>)?(?:<v ?/>|<v></v>)?</c>)'
)
_PIECE, _OVERLAP = 2**20, 2**10


def unreadable() -> SheetError:
    return SheetError(t("this workbook cannot be read: open it in your spreadsheet and save it as CSV"))


def _too_large() -> SheetError:
    cause = t(
        "the workbook is past the limit of {cells} MB of cells, or {unpacked} MB unpacked: copy the scores "
        "into a new one",
        cells=MAX_FILE_BYTES // 2**20,
        unpacked=MAX_UNPACKED_BYTES // 2**20,
    )
    return SheetError(cause)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def worksheets(data: bytes) -> dict[str, str]:
    """By name, each visible worksheet that is not empty, with tabs between its cells."""
    if data.startswith(_ZIP) and _unpacked_size(data) > MAX_UNPACKED_BYTES:
        raise _too_large()
    command = [sys.executable, "-P", workbook_cells.__file__, str(MAX_MEMORY_BYTES), str(MAX_FILE_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise _too_large() from None
    if done.returncode:
        raise unreadable() if done.returncode in (1, workbook_cells.UNREADABLE) else _too_large()
    return {name: text for name, text in json.loads(done.stdout).items() if text.strip('"\t\n')}


def valueless_cells(data: bytes) -> list[Note]:
    """A warning of the first cell whose formula has no result, since the library gives it as empty."""
    damaged = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)
    with suppress(*damaged), zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in (it for it in archive.infolist() if it.filename.startswith("xl/worksheets/")):
            with archive.open(name) as part:
                text = b""
                while piece := part.read(_PIECE):
                    if found := _VALUELESS.search(text := text[-_OVERLAP:] + piece):
                        return [warning(None, "valueless_formula", cell=found[1].decode())]
    return []


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise unreadable() from None
