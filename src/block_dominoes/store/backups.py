"""Copying the store out and back in. Both are safe while a server or a terminal game has it open."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ..core.files import check_outputs, sync_folder
from ..core.refusals import StoreError
from . import revocations, schema
from .access import apply_revocations
from .database import Database
from .files import (
    ADVICE,
    FILE_NAME,
    SECONDS_FOR_A_LOCK,
    check_file,
    connect,
    copy_to,
    file_uri,
    keep_copy,
    kept_name,
    make_folder,
    patiently,
    scratch_copy,
    store_errors,
)
from .server_lock import server_lock

_COMPANIONS = ("-wal", "-shm")
# A restore adds to these and never replaces them. The triggers fill `usage`.
_ONLY_ADDED_TO = ("revoked", "key_holders")
_NOT_COPIED = ("owner_keys", "usage")


class Restored(NamedTuple):
    matches: int
    kept: Path | None  # what was in the store before


def own_files(store: Path) -> list[Path]:
    """The database at this path and its companions, to which no command may write its output."""
    names = (store.name, *(store.name + end for end in _COMPANIONS), revocations.FILE_NAME)
    return [store.with_name(name) for name in names]


def back_up(folder: Path, target: Path, *, overwrite: bool = False) -> int:
    """Write one file that holds the store as it stood at one moment. Gives the number of matches."""
    source = folder / FILE_NAME
    with store_errors(f"cannot write {target}"):
        if not source.exists():
            raise StoreError(f"there is nothing to back up: {source} does not exist")
        if target.resolve() in own_files(source.resolve()):
            raise StoreError(f"{target} is the store itself: choose another file")
        if target.is_dir():
            raise StoreError(f"{target} is a folder: name a file in it")
        check_outputs(target, overwrite=overwrite)
        if not check_file(source, "No backup was made"):
            raise StoreError(f"there is nothing to back up: {source} is empty")
        copy_to(source, target)
        with closing(connect(target, "ro")) as sql:
            return _count(sql)


def restore(folder: Path, backup: Path) -> Restored:
    """Make all that is stored what it was at that backup, and keep a copy of what that replaces."""
    with store_errors(f"cannot read {backup}"):
        backup.stat()
        if not check_file(backup, "Nothing was restored"):
            raise StoreError(f"{backup} is empty. Nothing was restored")
    make_folder(folder)
    with store_errors(f"cannot restore into {folder}"), _upgraded_copy(backup, folder) as draft:
        had_store = (folder / FILE_NAME).exists()
        kept = _set_aside_if_unusable(folder) if had_store else None
        with Database.open(folder) as database, closing(connect(database.path)) as live:
            live.execute("PRAGMA foreign_keys = OFF")  # every table is replaced, in no special order
            live.execute("ATTACH ? AS backup", (f"{file_uri(draft.absolute())}?mode=ro",))
            # From here on nobody else writes, so all that was acknowledged is in the copy, or comes after.
            if not patiently(live, "BEGIN IMMEDIATE", SECONDS_FOR_A_LOCK):
                raise StoreError(f"another program keeps {database.path} locked. Nothing was restored")
            if had_store and kept is None:
                kept = keep_copy(folder, "restore")
            _replace_contents(live)
            live.execute("COMMIT")
            return Restored(_count(live), kept)


@contextmanager
def open_to_read(folder: Path) -> Iterator[Database]:
    """The store or, if it has an older schema, a scratch copy. Either way the store stays as it is."""
    path = folder / FILE_NAME
    with store_errors(f"cannot read {path}"):
        is_current = check_file(path, ADVICE) == schema.latest_version()
    if is_current:
        with Database(folder) as database:
            yield database
        return
    with tempfile.TemporaryDirectory() as scratch:
        with store_errors(f"cannot read {path}"), _upgraded_copy(path, Path(scratch)) as draft:
            draft.replace(Path(scratch, FILE_NAME))
        with Database(Path(scratch)) as database:
            yield database


@contextmanager
def _upgraded_copy(source: Path, folder: Path) -> Iterator[Path]:
    with scratch_copy(source, folder) as draft:
        with closing(connect(draft)) as sql:
            sql.execute("BEGIN")
            schema.migrate(sql)
            sql.execute("COMMIT")
        yield draft


def _replace_contents(sql: sqlite3.Connection) -> None:
    highest = {
        table: sql.execute(f"SELECT coalesce(max(version), 0) FROM main.{table}").fetchone()[0]
        for table in ("tables", "sheets", "events")
    }
    found = sql.execute(
        "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    )
    names = [name for (name,) in found.fetchall() if name not in _NOT_COPIED]
    for name in names:
        if name not in _ONLY_ADDED_TO:
            sql.execute(f"DELETE FROM main.{name}")
    for name in names:
        sql.execute(f"INSERT OR IGNORE INTO main.{name} SELECT * FROM backup.{name}")
    # Nothing tells whether a backup's key was revoked after it, if the whole folder has been lost.
    sql.execute("INSERT OR IGNORE INTO main.owner_keys SELECT digest, made, 1 FROM backup.owner_keys")
    # Versions must never fall, or a client's late move could answer the wrong position.
    for table, version in highest.items():
        sql.execute(f"UPDATE main.{table} SET version = max(version, ?) + 1", (version,))
    sql.execute("UPDATE main.tables SET revision = random()")
    sql.execute("UPDATE main.events SET changed = version")
    sql.execute(
        "UPDATE main.event_sheets SET changed = (SELECT version FROM main.events WHERE id = event_id)"
    )
    apply_revocations(sql)


def _set_aside_if_unusable(folder: Path) -> Path | None:
    """Move a damaged or newer store out of the way, whole, which only a stopped server allows."""
    path, kept = folder / FILE_NAME, kept_name(folder, "restore")
    try:
        check_file(path, "")
    except StoreError:
        try:
            with server_lock(folder):
                for end in ("", *_COMPANIONS):
                    if (file := path.with_name(path.name + end)).exists():
                        file.rename(kept.with_name(kept.name + end))
        except TimeoutError:
            raise StoreError(f"{path} is damaged: stop the server, and then restore") from None
        sync_folder(folder)
        return kept
    return None


def _count(sql: sqlite3.Connection) -> int:
    return int(sql.execute("SELECT count(*) FROM tables").fetchone()[0])
