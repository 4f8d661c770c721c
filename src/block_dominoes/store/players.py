"""Players in the database. A player is one or more devices, each known by the digest of its secret.

A seat names its device and not its player, so two players become one without rewriting any match.
"""

import json
import sqlite3
import time
from collections.abc import Callable
from dataclasses import asdict
from typing import NamedTuple

from ..core.language import t
from ..core.phrases import grouped
from ..progress.record import PlayerRecord
from ..tables.errors import NotFound, OverLimit, Unauthorized
from ..tables.secrets import digest, new_id
from .database import Database

OWNER = 0
"""The player of whoever has the owner key. The schema makes it, and it is never cleared."""

LINK_SECONDS = 15 * 60


class Device(NamedTuple):
    id: str
    player: int


def find_device(database: Database, key: str) -> Device | None:
    with database.read() as sql:
        return _device(sql, key)


def add_device(database: Database, key: str, most: int) -> Device:
    """A new player with this one device, unless the key is known already."""
    with database.write() as sql:
        if found := _device(sql, key):
            return found
        if sql.execute("SELECT count(*) FROM devices").fetchone()[0] >= most:
            raise OverLimit(
                t("this server stores {most} players' devices, which is its limit", most=grouped(most))
            )
        player = sql.execute("INSERT INTO players (updated, body) VALUES (?, '{}')", (time.time(),)).lastrowid
        device = Device(new_id(), int(player or 0))
        sql.execute("INSERT INTO devices (id, player, digest) VALUES (?,?,?)", (*device, digest(key)))
        return device


def devices_of(database: Database, player: int) -> frozenset[str]:
    """The ids of all that a player has played on, disconnected ones too."""
    with database.read() as sql:
        return frozenset(row[0] for row in sql.execute("SELECT id FROM devices WHERE player=?", (player,)))


def has_device(database: Database, id: str) -> bool:
    return database.read_one("SELECT 1 FROM devices WHERE id=?", id) is not None


def count_others(database: Database, player: int, device: str | None) -> int:
    """How many devices besides this one can act as the player."""
    query = "SELECT count(digest) FROM devices WHERE player=? AND id IS NOT ?"
    return int(database.read_one(query, player, device))


def disconnect_others(sql: sqlite3.Connection, player: int, device: str | None) -> None:
    """Their secrets and any open link stop working. Their matches stay the player's."""
    sql.execute("UPDATE devices SET digest=NULL WHERE player=? AND id IS NOT ?", (player, device))
    sql.execute("UPDATE players SET link=NULL WHERE id=?", (player,))


def load_record(database: Database, player: int) -> PlayerRecord:
    return _record(database.read_one("SELECT body FROM players WHERE id=?", player) or "{}")


def change_record(
    database: Database, player: int, change: Callable[[PlayerRecord], PlayerRecord]
) -> PlayerRecord:
    with database.write() as sql:
        record = change(_stored_record(sql, player))
        _write_record(sql, player, record)
        return record


def offer_link(database: Database, player: int, code: str) -> None:
    """A player has one link at a time."""
    now = time.time()
    with database.write() as sql:
        update = "UPDATE players SET link=?, link_ends=?, updated=? WHERE id=?"
        sql.execute(update, (digest(code), now + LINK_SECONDS, now, player))


def follow_link(database: Database, player: int, code: str) -> int:
    """Make this player and the link's maker one, and give that one. Only a retry can use the link again."""
    with database.write() as sql:
        found = sql.execute("SELECT id, link_ends FROM players WHERE link=?", (digest(code),)).fetchone()
        if found is not None and found[0] == player:
            return player
        if found is None or found[1] < time.time():
            raise Unauthorized(
                t("this link has been used or is too old: make a new one on the other device"),
                kind="stale_link",
            )
        kept = _merge(sql, found[0], player)
        sql.execute("UPDATE players SET link=?, link_ends=0 WHERE id=?", (digest(code), kept))
        return kept


def join_owner(database: Database, player: int) -> None:
    with database.write() as sql:
        if sql.execute("SELECT 1 FROM players WHERE id=?", (player,)).fetchone():  # or a request was quicker
            _merge(sql, OWNER, player)


def _merge(sql: sqlite3.Connection, one: int, other: int) -> int:
    kept, gone = sorted((one, other))  # the older stays, and so always the owner
    record = _stored_record(sql, kept).merged(_stored_record(sql, gone))
    sql.execute("UPDATE devices SET player=? WHERE player=?", (kept, gone))
    sql.execute("DELETE FROM players WHERE id=?", (gone,))
    _write_record(sql, kept, record)
    return kept


def _device(sql: sqlite3.Connection, key: str) -> Device | None:
    row = sql.execute("SELECT id, player FROM devices WHERE digest=?", (digest(key),)).fetchone()
    return None if row is None else Device(*row)


def _stored_record(sql: sqlite3.Connection, player: int) -> PlayerRecord:
    row = sql.execute("SELECT body FROM players WHERE id=?", (player,)).fetchone()
    if row is None:
        raise NotFound(t("this player has just been moved or cleared: try again"))
    return _record(row[0])


def _record(text: str) -> PlayerRecord:
    values = json.loads(text)
    return PlayerRecord(
        **{**values, **{name: tuple(values.get(name, ())) for name in ("answered", "lessons")}}
    )


def _write_record(sql: sqlite3.Connection, player: int, record: PlayerRecord) -> None:
    row = (json.dumps(asdict(record)), time.time(), player)
    sql.execute("UPDATE players SET body=?, updated=? WHERE id=?", row)
