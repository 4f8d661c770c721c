"""An event's links as they are stored: the room's, whose `table` is `None`, and each table's.

Every token of a link needs one name, and replacing the link revokes that. The next name is counted from those
that are revoked, so a restore brings no replaced link back.
"""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from ..tables.grants import Grant
from ..tables.secrets import derived_secret, digest
from .database import Database
from .events import columns_of
from .revocations import revoke, revoked_among


class Opening(NamedTuple):
    """What is stored of an event that somebody opens. `table` and `grant` are their token's, if it lives."""

    owned: bool
    device: str | None
    season: str
    size: int
    version: int
    table: int | None
    grant: Grant | None


def find_opening(database: Database, id: str, token: str | None) -> Opening:
    shown = digest(token or "")
    query = "SELECT number, through FROM event_links WHERE event_id = ? AND digest = ?"
    with database.read() as sql:
        event = columns_of(sql, id, "owned, device, season, length(body), version")
        for table, through in sql.execute(query, (id, shown)).fetchall():
            if not revoked_among(sql, (grant := Grant(shown, through=tuple(json.loads(through)))).needs):
                return Opening._make((*event, table, grant))
    return Opening._make((*event, None, None))


def add_links(
    database: Database, id: str, tables: Sequence[int | None], secret: str, needs: tuple[str, ...]
) -> list[str]:
    """Tokens for the organiser to hand on. Asking again gives the same ones, so a printed code stays good."""
    tokens = []
    with database.write() as sql:
        columns_of(sql, id, "1")
        for table in tables:
            through = json.dumps([*needs, _name_of(sql, id, table)])
            tokens.append(token := derived_secret(secret, through))
            sql.execute(
                "INSERT OR IGNORE INTO event_links VALUES (?, ?, ?, ?)", (id, digest(token), table, through)
            )
    return tokens


def end_link(database: Database, id: str, table: int | None, token: str) -> None:
    """End the link that has this token, if that has not happened yet, and all that was opened through it."""
    with database.write() as sql:
        link = "event_links WHERE event_id = ? AND number IS ?"
        query = f"SELECT through FROM {link} AND digest = ?"
        for (through,) in sql.execute(query, (id, table, digest(token))).fetchall():
            if (name := _name_of(sql, id, table)) in json.loads(through):
                revoke(sql, [name])
                sql.execute(f"DELETE FROM {link}", (id, table))


def _name_of(sql: sqlite3.Connection, id: str, table: int | None) -> str:
    stem = f"{id}-{'room' if table is None else table}-"
    (ended,) = sql.execute(
        "SELECT count(*) FROM revoked WHERE name BETWEEN ? AND ?", (stem, f"{stem}~")
    ).fetchone()
    return f"{stem}{ended}"
