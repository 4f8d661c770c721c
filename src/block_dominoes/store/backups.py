"""Copying the store out and back in. Both are safe while a server or a terminal game has it open."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import Timeout

from ..tables.errors import StoreError
from ..tables.secrets import new_id
from . import schema
from .database import FILE_NAME, SECONDS_FOR_A_LOCK, Database, check_file, connect, make_folder, store_errors
from .server_lock import server_lock

_COMPANIONS = ("-wal", "-shm")
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


class Restored(NamedTuple):
    matches: int
    kept: Path | None  # what was in the store before


def back_up(folder: Path, target: Path, *, overwrite: bool = False) -> int:
    """Write one file that holds the store as it stood at one moment. Gives the number of matches."""
    source = folder / FILE_NAME
    with store_errors(f"cannot write {target}"):
        if not source.exists():
            raise StoreError(f"there is nothing to back up: {source} does not exist")
        if target.resolve() in (source.resolve().with_name(FILE_NAME + end) for end in ("", *_COMPANIONS)):
            raise StoreError(f"{target} is the store itself: choose another file")
        if target.is_dir():
            raise StoreError(f"{target} is a folder: name a file in it")
        if target.exists() and not overwrite:
            raise StoreError(f"{target} exists already: choose another file, or add --overwrite")
        if not check_file(source, "No backup was made"):
            raise StoreError(f"there is nothing to back up: {source} is empty")
        with _copy_of(source, target.parent) as (draft, sql):
            count = _count(sql)
            sql.close()
            draft.replace(target)
    return count


def restore(folder: Path, backup: Path) -> Restored:
    """Make the store what it was at that backup, in one step, and keep a copy of what it replaces."""
    with store_errors(f"cannot read {backup}"):
        backup.stat()
        if not check_file(backup, "Nothing was restored"):
            raise StoreError(f"{backup} is empty. Nothing was restored")
    make_folder(folder)
    kept = folder / f"before-restore-{time.strftime('%Y%m%d-%H%M%S')}-{new_id()[:4]}.db"
    with store_errors(f"cannot restore into {folder}"), _copy_of(backup, folder) as (_, copy):
        schema.migrate(copy)
        had_store = (folder / FILE_NAME).exists()
        is_in_place = had_store and not _set_aside_if_unusable(folder, kept)
        if is_in_place:
            Database.open(folder).close()
            back_up(folder, kept)
        with Database.open(folder) as database, closing(connect(database.path)) as live:
            _carry_over(live, copy)
            try:
                _transfer(copy, live, f"another program keeps {database.path} locked. Nothing was restored")
            except StoreError:
                if is_in_place:
                    kept.unlink()
                raise
            return Restored(_count(live), kept if had_store else None)


def _carry_over(live: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    """Versions must never fall, or a client's late move could answer the wrong position. Keys stay too."""
    copy.execute("BEGIN")
    for table in ("tables", "sheets"):
        highest = live.execute(f"SELECT coalesce(max(version), 0) FROM {table}").fetchone()[0]
        copy.execute(f"UPDATE {table} SET version = max(version, ?) + 1", (highest,))
    copy.execute("UPDATE tables SET revision = random()")
    if keys := live.execute("SELECT digest, made FROM owner_keys ORDER BY rowid").fetchall():
        copy.execute("DELETE FROM owner_keys")
        copy.executemany("INSERT INTO owner_keys VALUES (?, ?)", keys)
    copy.execute("COMMIT")


def _set_aside_if_unusable(folder: Path, kept: Path) -> bool:
    """Move a damaged or newer store out of the way, whole, which only a stopped server allows."""
    path = folder / FILE_NAME
    try:
        check_file(path, "")
    except StoreError:
        try:
            with server_lock(folder):
                for end in ("", *_COMPANIONS):
                    if (file := path.with_name(path.name + end)).exists():
                        file.rename(kept.with_name(kept.name + end))
        except Timeout:
            raise StoreError(f"{path} is damaged: stop the server, and then restore") from None
        return True
    return False


@contextmanager
def _copy_of(source: Path, folder: Path) -> Iterator[tuple[Path, sqlite3.Connection]]:
    """A scratch copy in this folder that is complete in one file, and is on disk."""
    draft = folder / f".{new_id()}.tmp"
    os.close(os.open(draft, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    try:
        with closing(connect(source, "ro")) as original, closing(connect(draft)) as copy:
            _transfer(original, copy, f"another program keeps {source} locked")
            copy.execute("PRAGMA journal_mode = DELETE")
            yield draft, copy
    finally:
        draft.unlink(missing_ok=True)


def _transfer(source: sqlite3.Connection, target: sqlite3.Connection, if_locked: str) -> None:
    """Left to itself, `backup` waits for a lock without end, and where Ctrl-C cannot reach it."""
    deadline = time.monotonic() + SECONDS_FOR_A_LOCK

    def after_each_try(status: int, *_: int) -> None:
        if status & 0xFF in _LOCKED and time.monotonic() > deadline:
            raise StoreError(if_locked)

    for sql in (source, target):
        sql.execute("PRAGMA busy_timeout = 100")
    source.backup(target, progress=after_each_try, sleep=0.01)


def _count(sql: sqlite3.Connection) -> int:
    return int(sql.execute("SELECT count(*) FROM tables").fetchone()[0])
