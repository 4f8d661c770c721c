"""Players in the database. A player is one or more devices, each known by the digest of its secret.

A seat or a sheet names its device and not its player, so `joins` makes two players one, and two again,
without rewriting any match.
"""

import json
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from ..core.language import t
from ..core.refusals import NotFound, StoreError
from ..progress.record import PlayerRecord
from ..tables.secrets import digest, new_id
from .charges import Payer, charge, check_room
from .database import Database
from .revocations import check_living

OWNER = 0
"""The player of whoever has the owner key. The schema makes it, and it is never cleared."""

SECONDS_BETWEEN_VISITS = 3600
"""A visit is written down only if the last one is older than this, so that reading seldom writes."""


class Device(NamedTuple):
    id: str
    player: int


def visit(database: Database, key: str, owner_key: str | None) -> Device | None:
    """The device with this key. Its player has not gone, and it holds the good `owner_key` that it shows.

    A device that shows one is stored, so that it can be disconnected. If it is new, it is the owner's.
    """
    with database.read() as sql:
        device, held = _device(sql, key), owner_key and digest(owner_key)
        query = """SELECT updated > ? AND (? IS NULL OR EXISTS (
            SELECT 1 FROM key_holders WHERE device = ? AND key = ?)) FROM players WHERE id = ?"""
        lately = time.time() - SECONDS_BETWEEN_VISITS
        is_noted = device and sql.execute(query, (lately, held, device.id, held, device.player)).fetchone()[0]
    if is_noted or not (device or held):
        return device
    with suppress(StoreError), database.write() as sql:  # the next request tries again
        check_living(sql, [held] if held else [])
        stored = _device(sql, key) or (_add_device(sql, key, OWNER) if held else None)
        if stored:
            sql.execute("UPDATE players SET updated = ? WHERE id = ?", (time.time(), stored.player))
        if stored and held:
            sql.execute("INSERT OR IGNORE INTO key_holders VALUES (?, ?)", (stored.id, held))
    with database.read() as sql:
        return _device(sql, key)


def add_device(database: Database, key: str, payer: Payer) -> Device:
    """A new player with this one device, unless the key is known already."""
    with database.write() as sql:
        if found := _device(sql, key):
            return found
        check_room(sql, payer, "devices")
        player = sql.execute("INSERT INTO players (updated, body) VALUES (?, '{}')", (time.time(),)).lastrowid
        device = _add_device(sql, key, int(player or 0))
        charge(sql, payer.client, "devices", device.id, 0)
        return device


def devices_of(sql: sqlite3.Connection, player: int) -> frozenset[str]:
    """The ids of all that a player has played on, disconnected ones too."""
    return frozenset(row[0] for row in sql.execute("SELECT id FROM devices WHERE player=?", (player,)))


def started_by_player(table: str) -> str:
    """In SQL, whether a sheet or an event is that of `:player`. What the owner key made is the owner's."""
    return f"""rowid IN (
        SELECT {table}.rowid FROM devices JOIN {table} ON device = devices.id
        WHERE player = :player AND NOT owned
        UNION ALL SELECT rowid FROM {table} WHERE owned = 1 AND :player = {OWNER}
    )"""


def has_device(database: Database, id: str) -> bool:
    return database.read_one("SELECT 1 FROM devices WHERE id=?", id) is not None


def count_others(database: Database, player: int, device: str | None) -> int:
    """How many devices besides this one can act as the player."""
    query = "SELECT count(digest) FROM devices WHERE player=? AND id IS NOT ?"
    return int(database.read_one(query, player, device))


def load_record(database: Database, player: int) -> PlayerRecord:
    return record_from(json.loads(database.read_one("SELECT body FROM players WHERE id=?", player) or "{}"))


def change_record(
    database: Database, player: int, change: Callable[[PlayerRecord], PlayerRecord]
) -> PlayerRecord:
    with database.write() as sql:
        record = change(stored_record(sql, player))
        write_record(sql, player, record)
        return record


def stored_record(sql: sqlite3.Connection, player: int) -> PlayerRecord:
    row = sql.execute("SELECT body FROM players WHERE id=?", (player,)).fetchone()
    if row is None:
        raise NotFound(t("this player has just been moved or cleared: try again"))
    return record_from(json.loads(row[0]))


def record_from(values: dict[str, Any]) -> PlayerRecord:
    return PlayerRecord(
        **{**values, **{name: tuple(values.get(name, ())) for name in ("answered", "lessons")}}
    )


def write_record(sql: sqlite3.Connection, player: int, record: PlayerRecord) -> None:
    row = (json.dumps(asdict(record)), time.time(), player)
    sql.execute("UPDATE players SET body=?, updated=? WHERE id=?", row)


def _add_device(sql: sqlite3.Connection, key: str, player: int) -> Device:
    device = Device(new_id(), player)
    sql.execute("INSERT INTO devices (id, player, digest) VALUES (?,?,?)", (*device, digest(key)))
    return device


def _device(sql: sqlite3.Connection, key: str) -> Device | None:
    row = sql.execute("SELECT id, player FROM devices WHERE digest=?", (digest(key),)).fetchone()
    return None if row is None else Device(*row)


def try_writing(database: Database) -> None:
    """As much as a long sheet. A few bytes may still fit where that does not."""
    with database.write() as sql:
        added = sql.execute("INSERT INTO players (updated, body) VALUES (0, zeroblob(?))", (64 * 1024,))
        sql.execute("DELETE FROM players WHERE id = ?", (added.lastrowid,))
