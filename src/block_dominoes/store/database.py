"""The open store: finding it, bringing it up to date, and durable transactions."""

import logging
import os
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

import platformdirs

from ..core.refusals import StoreError
from . import revocations, schema
from .files import (
    ADVICE,
    FILE_NAME,
    SECONDS_FOR_A_LOCK,
    check_file,
    connect,
    keep_copy,
    make_folder,
    patiently,
    store_errors,
)
from .server_lock import server_lock

log = logging.getLogger(__name__)

FOLDER_VARIABLE = "BLOCK_DOMINOES_DATA"

# The write-ahead log needs shared memory, which a browser lacks.
_JOURNAL = "DELETE" if sys.platform == "emscripten" else "WAL"


def data_folder(given: Path | None = None) -> Path:
    folder = given or os.environ.get(FOLDER_VARIABLE) or platformdirs.user_data_dir("block-dominoes", False)
    return Path(os.path.abspath(os.path.expanduser(folder)))  # noqa: PTH100, PTH111 (these never raise)


@contextmanager
def _no_server(folder: Path) -> Iterator[None]:
    try:
        with server_lock(folder, seconds=1):  # another command may be upgrading it just now
            yield
    except TimeoutError:
        raise StoreError(
            f"{folder / FILE_NAME} needs an upgrade, but a server is running on it: stop that first"
        ) from None


class Database:
    """An open store. Any thread may use it, and reading never waits for writing or for other reading."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self.trouble: str | None = None  # why the latest write failed, until one succeeds
        self._write_lock = threading.Lock()
        self._writer: sqlite3.Connection | None = None
        self._seen: tuple[sqlite3.Connection, int] | None = None
        self._idle_readers = [connect(self.path)]
        self._is_closed = False

    @classmethod
    def open(cls, folder: Path | None = None, *, is_sole_server: bool = False) -> Self:
        """The store in this folder, made or brought up to date as needed. That is for those who write."""
        folder = data_folder(folder)
        path = folder / FILE_NAME
        make_folder(folder)
        with store_errors(f"cannot open {path}"):
            version = check_file(path, ADVICE) if path.exists() else 0
            if not path.exists():
                path.touch(mode=0o600)  # it holds everybody's hands
            with closing(connect(path)) as sql:
                # SQLite does not wait for a lock here, as it does elsewhere, and two first runs may collide.
                if not patiently(sql, f"PRAGMA journal_mode = {_JOURNAL}", SECONDS_FOR_A_LOCK):
                    raise StoreError(f"cannot open {path}: another program keeps it locked")
            database = cls(folder)
            try:
                if version < schema.latest_version():
                    # A server of an older release would go on writing in the old way.
                    with nullcontext() if is_sole_server or not version else _no_server(folder):
                        database._upgrade()
            except BaseException:
                database.close()
                raise
        return database

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """One transaction. It is on disk when the block ends, or else none of it happened."""
        with self._write_lock:
            try:
                with store_errors("cannot write to the store"), self._transaction() as sql:
                    changes = sql.total_changes
                    yield sql
            except StoreError as error:
                if self.trouble is None:
                    log.error("Changes are being refused: %s", error)
                self.trouble = str(error)
                raise
            if self.trouble is not None and sql.total_changes > changes:
                log.warning("The store takes changes again")
                self.trouble = None

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """One consistent look at the store."""
        with self._reader() as sql:
            sql.execute("BEGIN")
            try:
                yield sql
            finally:
                sql.rollback()

    def read_row(self, query: str, *values: object) -> tuple[Any, ...] | None:
        """A query's first row. One statement needs no transaction."""
        with self._reader() as sql:
            rows = sql.execute(query, values).fetchall()
        return rows[0] if rows else None

    def read_one(self, query: str, *values: object) -> Any:
        """The first column of a query's first row, or `None`."""
        row = self.read_row(query, *values)
        return row[0] if row else None

    def written_elsewhere(self) -> bool:
        """Whether another process may have written since this was last asked."""
        with self._write_lock, store_errors("cannot read the store"):
            sql = self._writer = self._writer or connect(self.path)
            seen, self._seen = self._seen, (sql, sql.execute("PRAGMA data_version").fetchone()[0])
            return seen != self._seen

    def close(self) -> None:
        with self._write_lock:
            self._is_closed = True
            self._close_idle_readers()
            if self._writer is not None:
                self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _upgrade(self) -> None:
        with store_errors(f"cannot upgrade {self.path}"), self._transaction() as sql:
            is_older = 0 < schema.version_of(sql) < schema.latest_version()  # another may have been quicker
            kept = keep_copy(self.folder, "upgrade") if is_older else None
            try:
                schema.migrate(sql)
                revocations.reconcile(sql)
            except BaseException:
                if kept is not None:
                    kept.unlink()
                raise

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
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
    def _reader(self) -> Iterator[sqlite3.Connection]:
        """A connection that nobody else is using. There come to be as many as threads that read at once."""
        with store_errors("cannot read the store"):
            try:
                sql = self._idle_readers.pop()
            except IndexError:
                sql = connect(self.path)
            try:
                yield sql
            finally:
                self._idle_readers.append(sql)
                if self._is_closed:
                    self._close_idle_readers()

    def _close_idle_readers(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle_readers.pop().close()
