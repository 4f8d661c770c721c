"""Owner keys: what lets whoever has the data folder find their matches from any browser.

A key is stored as a digest, so it cannot be shown twice. A new one is made instead, and the earlier ones stay
good. One that has expired opens nothing more, and is remembered so that what it gave can still be revoked.
"""

import sqlite3
import time
from collections.abc import Iterable

from ..tables.secrets import digest
from .database import Database
from .revocations import revoke

KEYS_KEPT = 100


def add_key(sql: sqlite3.Connection, key: str) -> None:
    sql.execute("INSERT INTO owner_keys (digest, made) VALUES (?, ?)", (digest(key), time.time()))
    latest = "SELECT rowid FROM owner_keys WHERE NOT expired ORDER BY rowid DESC LIMIT ?"
    sql.execute(
        f"UPDATE owner_keys SET expired = 1 WHERE NOT expired AND rowid NOT IN ({latest})", (KEYS_KEPT,)
    )


def is_owner_key(database: Database, key: str) -> bool:
    return bool(database.read_one("SELECT NOT expired FROM owner_keys WHERE digest = ?", digest(key)))


def revoke_keys_held_by(sql: sqlite3.Connection, devices: Iterable[str]) -> None:
    query = "SELECT key FROM key_holders WHERE device = ?"
    _revoke(sql, [key for device in devices for (key,) in sql.execute(query, (device,))])


def revoke_all_keys(sql: sqlite3.Connection) -> None:
    _revoke(sql, [key for (key,) in sql.execute("SELECT digest FROM owner_keys")])


def drop_revoked_keys(sql: sqlite3.Connection) -> None:
    sql.execute("DELETE FROM owner_keys WHERE digest IN (SELECT name FROM revoked)")
    sql.execute("DELETE FROM key_holders WHERE key IN (SELECT name FROM revoked)")


def _revoke(sql: sqlite3.Connection, digests: list[str]) -> None:
    revoke(sql, digests)
    drop_revoked_keys(sql)
