"""SQLite files: connecting to one, refusing a bad one untouched, and copying one whole."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from ..core.files import sync_folder
from ..core.refusals import StoreError
from ..tables.secrets import new_id
from . import schema

FILE_NAME = "matches.db"
SECONDS_FOR_A_LOCK = 10
ADVICE = "It has not been changed. Restore a backup, move it away, or choose another folder with --data"

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def make_folder(folder: Path) -> None:
    with store_errors(f"cannot keep matches in {folder}"):
        if folder.exists() and not folder.is_dir():
            raise StoreError(f"cannot keep matches in {folder}: it is a file, not a folder")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    sql = sqlite3.connect(
        f"{file_uri(path.absolute())}?mode={mode}",
        uri=True,
        timeout=SECONDS_FOR_A_LOCK,
        isolation_level=None,
        check_same_thread=False,
    )
    try:
        sql.execute("PRAGMA synchronous = FULL")
        sql.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync stops at the drive's cache
        sql.execute("PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        sql.close()
        raise
    return sql


def file_uri(path: PurePath) -> str:
    """`as_uri` makes the server of a Windows network path the URI's authority, which SQLite refuses."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def check_file(path: Path, advice: str) -> int:
    """The schema version of a sound store, or 0 for an empty file. This only reads."""
    log = path.with_name(f"{path.name}-wal")
    if not path.is_file():
        raise StoreError(f"{path} is not an ordinary file")
    # SQLite would take a file of one byte for a new one, and would delete the log of an empty one.
    logged = log.exists() and log.stat().st_size > 0
    if (size := path.stat().st_size) == 1 or (size == 0 and logged):
        raise StoreError(f"{path} is damaged (it is cut short). {advice}", kind="damaged_store")
    try:
        with closing(connect(path, "ro")) as sql:
            sql.execute("BEGIN")
            version = schema.version_of(sql)
            application = sql.execute("PRAGMA application_id").fetchone()[0]
            is_empty = version == 0 and not sql.execute("SELECT 1 FROM sqlite_master").fetchone()
            if version > schema.latest_version():
                raise StoreError(
                    f"{path} is from a newer release (schema {version}; this one reads up to "
                    f"{schema.latest_version()}). It has not been changed. Upgrade block-dominoes to use it",
                    kind="newer_store",
                )
            if not is_empty and (application != schema.APPLICATION_ID or version < 1):
                raise StoreError(
                    f"{path} is a database, but not one of block-dominoes. {advice}", kind="damaged_store"
                )
            verdict = sql.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if _code(error) not in _DAMAGE:
            raise
        verdict = str(error)
    if verdict != "ok":
        raise StoreError(f"{path} is damaged ({verdict.splitlines()[-1]}). {advice}", kind="damaged_store")
    return version


def recover(folder: Path) -> None:
    """Undo a write that was cut short, which `check_file` cannot do without a write-ahead log."""
    with suppress(sqlite3.Error), closing(connect(folder / FILE_NAME)) as sql:
        sql.execute("PRAGMA schema_version")


def patiently(sql: sqlite3.Connection, statement: str, seconds: float) -> bool:
    """Run a statement that needs a lock, and tell whether it got it. Ctrl-C can end the wait."""
    deadline = time.monotonic() + seconds
    sql.execute("PRAGMA busy_timeout = 100")
    while True:
        try:
            sql.execute(statement)
            return True
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise
            if time.monotonic() > deadline:
                return False
            time.sleep(0.01)


@contextmanager
def scratch_copy(source: Path, folder: Path) -> Iterator[Path]:
    """The store as it stood at one moment, complete in one private file in this folder."""
    draft = folder / f".{new_id()}.tmp"
    draft.touch(mode=0o600, exist_ok=False)
    try:
        with closing(connect(source, "ro")) as sql:
            sql.execute("VACUUM INTO ?", (file_uri(draft.absolute()),))
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def copy_to(source: Path, target: Path) -> None:
    """The copy is on disk when this returns. A crash leaves what was at `target`, or the whole copy."""
    with scratch_copy(source, target.parent) as draft:
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    sync_folder(target.parent)


def kept_name(folder: Path, deed: str) -> Path:
    return folder / f"before-{deed}-{time.strftime('%Y%m%d-%H%M%S')}-{new_id()[:4]}.db"


def keep_copy(folder: Path, deed: str) -> Path:
    """Copy the store, beside itself, before a deed that cannot be undone otherwise."""
    kept = kept_name(folder, deed)
    with store_errors(f"cannot keep a copy in {folder} before the {deed}, so nothing was changed"):
        copy_to(folder / FILE_NAME, kept)
    return kept


@contextmanager
def store_errors(what: str) -> Iterator[None]:
    """Turn trouble with the disk or the file into a `StoreError` that starts with `what`."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{what}: {(error.strerror or str(error)).lower()}") from None
    except sqlite3.DatabaseError as error:
        if type(error) not in (sqlite3.DatabaseError, sqlite3.OperationalError):
            raise  # a broken constraint or a bad statement, which is the caller's business
        raise StoreError(f"{what}: {_cause(error)}") from None


def _cause(error: sqlite3.Error) -> str:
    causes = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_READONLY: "the disk or the file is read-only",
        sqlite3.SQLITE_IOERR: "the disk refuses it (it may be full or read-only)",
        sqlite3.SQLITE_CANTOPEN: "the file cannot be opened (its folder may be read-only)",
        sqlite3.SQLITE_BUSY: "another program keeps it locked",
        **dict.fromkeys(_DAMAGE, "the database is damaged"),
    }
    return causes.get(_code(error), str(error))


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
