"""The names of all that has been revoked. The list only grows, and a restore never shortens it.

It is kept twice: in the database, and in a text file beside it, which outlasts a damaged database.
"""

import json
import os
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from ..core.files import sync_folder
from ..core.language import t
from ..core.refusals import Unauthorized

FILE_NAME = "revoked.txt"

LATEST = "(SELECT coalesce(max(rowid), 0) FROM revoked)"
"""In SQL, a number that rises with each revocation."""


def revoke(sql: sqlite3.Connection, names: Iterable[str]) -> None:
    """Part of the caller's transaction. The file is written first, so it never lacks a name."""
    _append(sql, [name for name in names if _insert(sql, name)])


def revoked_among(sql: sqlite3.Connection, names: Iterable[str]) -> frozenset[str]:
    query = "SELECT name FROM revoked WHERE name IN (SELECT value FROM json_each(?))"
    return frozenset(name for (name,) in sql.execute(query, (json.dumps(list(names)),)))


def check_living(sql: sqlite3.Connection, names: Iterable[str]) -> None:
    """For a transaction that changes who has access. Its caller may have lost theirs since being let in."""
    if revoked_among(sql, names):
        raise Unauthorized(t("this device has just lost its access"))


def reconcile(sql: sqlite3.Connection) -> None:
    """Give the database and the file each other's names, after a migration or a restore."""
    file = _file(sql)
    written = set(file.read_text("ascii", "replace").split()) if file.exists() else set()
    for name in written:
        _insert(sql, name)
    _append(sql, [name for (name,) in sql.execute("SELECT name FROM revoked") if name not in written])


def _insert(sql: sqlite3.Connection, name: str) -> bool:
    return sql.execute("INSERT OR IGNORE INTO revoked VALUES (?)", (name,)).rowcount > 0


def _append(sql: sqlite3.Connection, names: list[str]) -> None:
    if not names:
        return
    path = _file(sql)
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        # Each name begins a line, so that one which a crash cut short spoils no other.
        file.write("".join(f"\n{name}" for name in names).encode())
        file.flush()
        os.fsync(file.fileno())
    sync_folder(path.parent)


def _file(sql: sqlite3.Connection) -> Path:
    (path,) = sql.execute(
        "SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'"
    ).fetchone()
    return Path(os.fsdecode(path)).with_name(FILE_NAME)
