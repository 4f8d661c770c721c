"""Making two players one, and two again. Joins are undone in the opposite order from that of their making."""

import json
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import asdict
from typing import NamedTuple

from ..core.language import t
from ..core.refusals import Unauthorized
from ..tables.secrets import digest, new_id
from .database import Database
from .owner_keys import revoke_keys_held_by
from .players import OWNER, devices_of, record_from, stored_record, write_record
from .revocations import check_living, revoke

LINK_SECONDS = 15 * 60


class Join(NamedTuple):
    id: str
    made: float


def offer_link(database: Database, player: int, code: str, needs: Iterable[str]) -> None:
    """A player has one link at a time."""
    now = time.time()
    with database.write() as sql:
        check_living(sql, needs)
        update = "UPDATE players SET link=?, link_ends=?, updated=? WHERE id=?"
        sql.execute(update, (digest(code), now + LINK_SECONDS, now, player))


def follow_link(database: Database, player: int, code: str, needs: Iterable[str]) -> None:
    """Make this player and the link's maker one. Only a retry can use the link again."""
    with database.write() as sql:
        check_living(sql, needs)
        if (maker := _maker_of(sql, code, player)) == player:
            return
        kept = _join(sql, maker, player)
        sql.execute("UPDATE players SET link=?, link_ends=0 WHERE id=?", (digest(code), kept))


def check_link(database: Database, code: str, player: int | None) -> None:
    with database.read() as sql:
        _maker_of(sql, code, player)


def join_owner(database: Database, player: int, needs: Iterable[str]) -> None:
    with database.write() as sql:
        check_living(sql, needs)
        if sql.execute("SELECT 1 FROM players WHERE id=?", (player,)).fetchone():  # or a request was quicker
            _join(sql, OWNER, player)


def latest_join(sql: sqlite3.Connection, player: int) -> Join | None:
    query = "SELECT id, made FROM joins WHERE player=? ORDER BY number DESC LIMIT 1"
    row = sql.execute(query, (player,)).fetchone()
    return None if row is None else Join(*row)


def undo_join(sql: sqlite3.Connection, id: str) -> None:
    """Undo this join, and first any later ones of the same player. One that is undone already stays so."""
    while row := sql.execute("SELECT player FROM joins WHERE id=?", (id,)).fetchone():
        _part(sql, row[0])


def _maker_of(sql: sqlite3.Connection, code: str, follower: int | None) -> int:
    found = sql.execute("SELECT id, link_ends FROM players WHERE link=?", (digest(code),)).fetchone()
    if found is None or (found[0] != follower and found[1] < time.time()):
        raise Unauthorized(
            t("this link has been used or is too old: make a new one on the other device"), kind="stale_link"
        )
    return int(found[0])


def _join(sql: sqlite3.Connection, one: int, other: int) -> int:
    kept, gone = sorted((one, other))  # the older stays, and so always the owner
    records = stored_record(sql, kept), stored_record(sql, gone)
    before = {
        "gone": gone,
        "records": [asdict(record) for record in records],
        "devices": sorted(devices_of(sql, gone)),
        "joins": [id for (id,) in sql.execute("SELECT id FROM joins WHERE player=?", (gone,))],
    }
    for table in ("devices", "joins"):
        sql.execute(f"UPDATE {table} SET player=? WHERE player=?", (kept, gone))
    sql.execute("DELETE FROM players WHERE id=?", (gone,))
    row = (new_id(), kept, time.time(), json.dumps(before))
    sql.execute("INSERT INTO joins (id, player, made, body) VALUES (?,?,?,?)", row)
    write_record(sql, kept, records[0].merged(records[1]))
    return kept


def _part(sql: sqlite3.Connection, kept: int) -> None:
    """Undo the latest join. A device takes its matches and sheets with it, and no owner key."""
    query = "SELECT id, body FROM joins WHERE player=? ORDER BY number DESC LIMIT 1"
    id, text = sql.execute(query, (kept,)).fetchone()
    before, now = json.loads(text), stored_record(sql, kept)
    gone, (one, other) = before["gone"], map(record_from, before["records"])
    sql.execute("INSERT INTO players (id, updated, body) VALUES (?, 0, '{}')", (gone,))
    for table in ("devices", "joins"):
        sql.executemany(f"UPDATE {table} SET player=? WHERE id=?", [(gone, it) for it in before[table]])
    for player, record in ((kept, one), (gone, other)):
        write_record(sql, player, record.with_gains(one.merged(other), now))
    sql.execute("UPDATE players SET link=NULL WHERE id=?", (kept,))
    sql.execute("DELETE FROM joins WHERE id=?", (id,))
    revoke(sql, [id])
    if kept == OWNER:
        revoke_keys_held_by(sql, before["devices"])
