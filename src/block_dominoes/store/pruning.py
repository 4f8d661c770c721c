"""Finding and deleting what guests have abandoned. Both are safe while a server has the store open."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from .database import Database
from .players import OWNER

Kind = Literal["tables", "sheets", "events", "players"]

# The server's moves wait while this holds the lock, and only notice that it is free when they next try.
_SECONDS_A_BATCH = 0.05
_SECONDS_BETWEEN_BATCHES = 0.11
_AT_OWNERS_DEVICE = f"""EXISTS (SELECT 1 FROM device_tables JOIN devices ON devices.id = device
    WHERE table_id = tables.id AND player = {OWNER})"""
# When each player last visited, or one of their matches, sheets or events last changed.
_LAST_SEEN = """max(players.updated, (SELECT coalesce(max(max(
        (SELECT coalesce(max(updated), 0) FROM device_tables WHERE device = own.id),
        (SELECT coalesce(max(updated), 0) FROM sheets AS kept WHERE kept.device = own.id),
        (SELECT coalesce(max(updated), 0) FROM events AS run WHERE run.device = own.id)
    )), 0) FROM devices AS own WHERE own.player = players.id))"""
_SEEN_AT_A_DEVICE = f"SELECT coalesce(max({_LAST_SEEN}), 0) FROM devices JOIN players ON players.id = player"
# A season may rest for months, so it is never abandoned, and nor is its organiser.
_IN_A_SEASON = (
    "EXISTS (SELECT 1 FROM events AS other WHERE other.season = events.season AND other.id != events.id)"
)
# So may a family. Its room stays from its first deal on, and with it its earlier matches.
_HOLDS_A_ROOM_IN_USE = """id IN (SELECT table_id FROM rooms) AND json_valid(body)
    AND (json_extract(body, '$.parent') IS NOT NULL OR EXISTS (SELECT 1 FROM rounds WHERE table_id = id))"""


class _Columns(NamedTuple):
    """In SQL. `used` is when the thing, or any person whose it is, was last seen."""

    is_guests: str
    used: str
    is_clients: str
    names: str
    is_lasting: str = "0"


KINDS: dict[Kind, _Columns] = {
    "tables": _Columns(
        f"NOT owned AND NOT {_AT_OWNERS_DEVICE}",
        f"""max(updated, ({_SEEN_AT_A_DEVICE}
        WHERE devices.id IN (SELECT device FROM device_tables WHERE table_id = tables.id)))""",
        """id IN (SELECT id FROM charges WHERE kind = 'tables' AND client = :client) AND NOT EXISTS (
        SELECT 1 FROM device_tables JOIN charges ON kind = 'devices' AND charges.id = device
        WHERE table_id = tables.id AND client != :client)""",
        """CASE WHEN json_valid(body) THEN
        (SELECT group_concat(json_extract(value, '$.name'), ', ') FROM json_each(body, '$.seats')
        WHERE json_extract(value, '$.taken')) END""",
        f"({_HOLDS_A_ROOM_IN_USE})",
    ),
    "sheets": _Columns(
        f"""NOT owned AND NOT EXISTS (SELECT 1 FROM devices WHERE id = sheets.device AND player = {OWNER})
        AND id NOT IN (SELECT sheet_id FROM event_sheets)""",  # those go with their event
        f"max(updated, seen, ({_SEEN_AT_A_DEVICE} WHERE devices.id = sheets.device))",
        "id IN (SELECT id FROM charges WHERE kind = 'sheets' AND client = :client)",
        """CASE WHEN json_valid(summary) THEN
        (SELECT group_concat(value, ', ') FROM json_each(summary, '$.names')) END""",
    ),
    "events": _Columns(
        f"NOT owned AND NOT EXISTS (SELECT 1 FROM devices WHERE id = events.device AND player = {OWNER})",
        f"max(updated, ({_SEEN_AT_A_DEVICE} WHERE devices.id = events.device))",
        "id IN (SELECT id FROM charges WHERE kind = 'sheets' AND client = :client)",
        "CASE WHEN json_valid(body) THEN json_extract(body, '$.title') END",
        _IN_A_SEASON,
    ),
    "players": _Columns(
        f"id != {OWNER}",
        _LAST_SEEN,
        """NOT EXISTS (SELECT 1 FROM devices WHERE player = players.id
        AND id NOT IN (SELECT id FROM charges WHERE kind = 'devices' AND client = :client))""",
        "NULL",
        f"""EXISTS (SELECT 1 FROM devices JOIN events ON device = devices.id
        WHERE player = players.id AND {_IN_A_SEASON})""",
    ),
}


class Abandoned(NamedTuple):
    kind: Kind
    id: str
    used: float
    names: str


def find_abandoned(database: Database, before: float) -> list[Abandoned]:
    """The guests who have not been seen since that time, and what belongs to such guests alone."""
    with database.read() as sql:
        found = _find(sql, lambda it: f"{it.used} < :before AND NOT {it.is_lasting}", {"before": before})
        still_played = _with_a_living_rematch(sql, {it.id for it in found if it.kind == "tables"})
    return [it for it in found if it.kind != "tables" or it.id not in still_played]


def find_stored_by(database: Database, client: str) -> list[Abandoned]:
    """All that one client has stored, however lately, apart from tables where somebody else sat."""
    with database.read() as sql:
        return _find(sql, lambda columns: columns.is_clients, {"client": client})


def delete_abandoned(
    database: Database, found: Sequence[Abandoned], *, if_unused: bool = True
) -> list[Abandoned]:
    """Delete these, and give the ones that went. Any that has been used since it was found stays."""
    deleted, waiting = [], list(reversed(found))
    while waiting:
        with database.write() as sql:
            until = time.monotonic() + _SECONDS_A_BATCH
            while waiting:
                it = waiting.pop()
                columns = KINDS[it.kind]
                statement = (
                    f"DELETE FROM {it.kind} WHERE id = ? AND {columns.used} <= ? AND {columns.is_guests}"
                )
                if sql.execute(statement, (it.id, it.used if if_unused else float("inf"))).rowcount:
                    deleted.append(it)
                if time.monotonic() >= until:
                    break
        if waiting:
            time.sleep(_SECONDS_BETWEEN_BATCHES)
    return deleted


def _find(
    sql: sqlite3.Connection, condition: Callable[[_Columns], str], values: dict[str, object]
) -> list[Abandoned]:
    """The longest unused come first."""
    found = [
        Abandoned(kind, *row)
        for kind, columns in KINDS.items()
        for row in sql.execute(
            f"""SELECT CAST(id AS TEXT), {columns.used}, coalesce({columns.names}, '') FROM {kind}
            WHERE {columns.is_guests} AND {condition(columns)}""",
            values,
        )
    ]
    return sorted(found, key=lambda it: it.used)


def _with_a_living_rematch(sql: sqlite3.Connection, ids: set[str]) -> set[str]:
    """A program that shows no player key is known only by its token, which goes on to each rematch."""
    query = """SELECT later.id FROM tables AS earlier JOIN tables AS later
        ON later.id = CASE WHEN json_valid(earlier.body) THEN json_extract(earlier.body, '$.rematch') END
        WHERE earlier.id = ?"""
    before = {row[0]: id for id in ids for row in sql.execute(query, (id,))}
    found: set[str] = set()
    for id in before.keys() - ids:
        while id in before:
            id = before[id]
            found.add(id)
    return found
