"""The SQLite file: finding it, refusing a bad one untouched, and durable transactions."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, Self
from urllib.parse import quote

import platformdirs

from ..tables.errors import Conflict, StoreError
from . import schema

__all__ = [
    "Conflict",
    "Database",
    "StoreError",
    "check_file",
    "connect",
    "data_folder",
    "make_folder",
    "store_errors",
]

FILE_NAME = "matches.db"
FOLDER_VARIABLE = "BLOCK_DOMINOES_DATA"
SECONDS_FOR_A_LOCK = 10

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_ADVICE = "It has not been changed. Restore a backup, move it away, or choose another folder with --data"


def data_folder(given: Path | None = None) -> Path:
    folder = given or os.environ.get(FOLDER_VARIABLE) or platformdirs.user_data_dir("block-dominoes", False)
    return Path(os.path.abspath(os.path.expanduser(folder)))  # noqa: PTH100, PTH111 (these never raise)


def make_folder(folder: Path) -> None:
    with store_errors(f"cannot keep matches in {folder}"):
        if folder.exists() and not folder.is_dir():
            raise StoreError(f"cannot keep matches in {folder}: it is a file, not a folder")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


class Database:
    """An open store. Any thread may use it, and reading never waits for writing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._write_lock, self._read_lock = threading.Lock(), threading.Lock()
        self._writer: sqlite3.Connection | None = None
        self._seen: tuple[sqlite3.Connection, int] | None = None
        self._reader = connect(self.path)

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        """The store in this folder, made or brought up to date as needed."""
        folder = data_folder(folder)
        path = folder / FILE_NAME
        make_folder(folder)
        with store_errors(f"cannot open {path}"):
            version = check_file(path, _ADVICE) if path.exists() else 0
            if not path.exists():
                path.touch(mode=0o600)  # it holds everybody's hands
            database = cls(folder)
            try:
                _use_wal(database._reader)
                if version < schema.latest_version():
                    with database.write() as sql:
                        schema.migrate(sql)
            except BaseException:
                database.close()
                raise
        return database

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """One transaction. It is on disk when the block ends, or else none of it happened."""
        with self._write_lock, store_errors("cannot write to the store"):
            sql = self._writer = self._writer or connect(self.path)
            try:
                sql.execute("BEGIN IMMEDIATE")
                yield sql
                sql.execute("COMMIT")
            except BaseException as error:
                with suppress(sqlite3.Error):
                    sql.rollback()
                if isinstance(error, sqlite3.OperationalError):
                    # A connection made while the disk was read-only would stay so after it recovers.
                    self._writer = None
                    sql.close()
                raise

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """One consistent look at the store. Fetch the rows, and work on them after the block."""
        with self._read_lock, store_errors("cannot read the store"):
            self._reader.execute("BEGIN")
            try:
                yield self._reader
            finally:
                self._reader.rollback()

    def read_one(self, query: str, *values: object) -> Any:
        """The first column of a query's first row, or `None`. One statement needs no transaction."""
        with self._read_lock, store_errors("cannot read the store"):
            rows = self._reader.execute(query, values).fetchall()
        return rows[0][0] if rows else None

    def written_elsewhere(self) -> bool:
        """Whether another process may have written since this was last asked."""
        with self._write_lock, store_errors("cannot read the store"):
            sql = self._writer = self._writer or connect(self.path)
            seen, self._seen = self._seen, (sql, sql.execute("PRAGMA data_version").fetchone()[0])
            return seen != self._seen

    def close(self) -> None:
        with self._write_lock, self._read_lock:
            self._reader.close()
            if self._writer is not None:
                self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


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
        raise StoreError(f"{path} is damaged (it is cut short). {advice}")
    try:
        with closing(connect(path, "ro")) as sql:
            sql.execute("BEGIN")
            version = schema.version_of(sql)
            application = sql.execute("PRAGMA application_id").fetchone()[0]
            is_empty = version == 0 and not sql.execute("SELECT 1 FROM sqlite_master").fetchone()
            if version > schema.latest_version():
                raise StoreError(
                    f"{path} is from a newer release (schema {version}; this one reads up to "
                    f"{schema.latest_version()}). It has not been changed. Upgrade block-dominoes to use it"
                )
            if not is_empty and (application != schema.APPLICATION_ID or version < 1):
                raise StoreError(f"{path} is a database, but not one of block-dominoes. {advice}")
            verdict = sql.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if _code(error) not in _DAMAGE:
            raise
        verdict = str(error)
    if verdict != "ok":
        raise StoreError(f"{path} is damaged ({verdict.splitlines()[-1]}). {advice}")
    return version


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


def _use_wal(sql: sqlite3.Connection) -> None:
    """SQLite does not wait for a lock here, as it does elsewhere, and two first runs may collide."""
    deadline = time.monotonic() + SECONDS_FOR_A_LOCK
    while True:
        try:
            sql.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
