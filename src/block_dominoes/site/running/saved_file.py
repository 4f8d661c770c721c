"""The file of "Save my data": a zip of `about.json`, which gives its format, and a backup of the store."""

import io
import json
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from typing_extensions import TypedDict

from ...core.errors import DominoesError
from ...core.language import t
from ...core.refusals import StoreError
from ...store import backups
from ...store.files import FILE_NAME, check_file, connect, scratch_copy

FORMAT = 1
MAX_STORE_BYTES = 100 * 2**20  # a phone holds a few copies of it in memory

_ABOUT = "about.json"
_MAX_ABOUT_BYTES = 2**16
_LATEST_TIME = 2**37  # that a browser can show
# What a file that is not one of ours can raise, from the zip, its JSON or its database.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    LookupError,
    TypeError,
    ValueError,
)


class Contents(TypedDict):
    saved: float
    matches: int
    sheets: int
    events: int


def saved(folder: Path) -> bytes:
    if (folder / FILE_NAME).stat().st_size > MAX_STORE_BYTES:
        raise DominoesError(
            t("your data is past the limit of 100 MB for one file: delete some long matches or sheets")
        )
    with (
        TemporaryDirectory() as scratch,
        scratch_copy(folder / FILE_NAME, Path(scratch)) as copy,
        zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        archive.writestr(_ABOUT, json.dumps({"format": FORMAT, "saved": time.time()}))
        archive.write(copy, FILE_NAME)
    return file.getvalue()


def contents_of(data: bytes) -> Contents:
    with _unpacked(data) as (_, contents):
        return contents


def restore(folder: Path, data: bytes) -> None:
    """Replace all that is stored. The copy that a restore keeps would only fill the memory here."""
    with _unpacked(data) as (backup, _):
        if kept := backups.restore(folder, backup).kept:
            kept.unlink()


@contextmanager
def _unpacked(data: bytes) -> Iterator[tuple[Path, Contents]]:
    with TemporaryDirectory() as scratch:
        backup = Path(scratch, FILE_NAME)
        try:
            contents = _unpack(data, backup)
        except (*_DAMAGE, sqlite3.Error) as error:
            if isinstance(error, StoreError) and error.kind == "newer_store":
                cause = t(
                    "this file is from a newer version: go online, and open the home page again to update"
                )
            else:
                cause = t("this is not a file from Save my data, or it is damaged")
            raise DominoesError(t("{cause}. Nothing was changed", cause=cause)) from None
        yield backup, contents


def _unpack(data: bytes, backup: Path) -> Contents:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        about = json.loads(_member(archive, _ABOUT, _MAX_ABOUT_BYTES))
        if about["format"] > FORMAT:
            raise StoreError(kind="newer_store")
        if about["format"] != FORMAT or not 0 < about["saved"] < _LATEST_TIME:
            raise ValueError
        backup.write_bytes(_member(archive, FILE_NAME, MAX_STORE_BYTES))
    check_file(backup, "")
    with closing(connect(backup, "ro")) as sql:
        matches, sheets = sql.execute("SELECT (SELECT count(*) FROM tables), count(*) FROM sheets").fetchone()
        has_events = sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'events'").fetchone()
        events = sql.execute("SELECT count(*) FROM events").fetchone()[0] if has_events else 0
    return {"saved": float(about["saved"]), "matches": matches, "sheets": sheets, "events": events}


def _member(archive: zipfile.ZipFile, name: str, most_bytes: int) -> bytes:
    """Reading it whole checks its checksum."""
    if archive.getinfo(name).file_size > most_bytes:
        raise zipfile.BadZipFile
    with archive.open(name) as member:
        return member.read(most_bytes + 1)
