"""Finding and deleting what guests have abandoned. Both are safe while a server has the store open."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .database import Database
from .players import OWNER

Kind = Literal["tables", "sheets", "players"]

# The server's moves wait while this holds the lock, and only notice that it is free when they next try.
_SECONDS_A_BATCH = 0.05
_SECONDS_BETWEEN_BATCHES = 0.11
_AT_OWNERS_DEVICE = f"""EXISTS (SELECT 1 FROM device_tables JOIN devices ON devices.id = device
    WHERE table_id = tables.id AND player = {OWNER})"""


class _Columns(NamedTuple):
    """In SQL."""

    is_guests: str
    changed: str
    names: str


_KINDS: dict[Kind, _Columns] = {
    "tables": _Columns(
        f"NOT owned AND NOT {_AT_OWNERS_DEVICE}",
        "updated",
        """CASE WHEN json_valid(body) THEN
        (SELECT group_concat(json_extract(value, '$.name'), ', ') FROM json_each(body, '$.seats')) END""",
    ),
    "sheets": _Columns(
        "NOT owned",
        "updated",
        """CASE WHEN json_valid(summary) THEN
        (SELECT group_concat(value, ', ') FROM json_each(summary, '$.names')) END""",
    ),
    # A player is as recent as their latest match.
    "players": _Columns(
        f"id != {OWNER}",
        """max(updated, (SELECT coalesce(max(tables.updated), 0) FROM devices
        JOIN device_tables ON device = devices.id JOIN tables ON tables.id = table_id
        WHERE player = players.id))""",
        "NULL",
    ),
}


class Abandoned(NamedTuple):
    kind: Kind
    id: str
    updated: float
    names: str


def find_abandoned(database: Database, before: float) -> list[Abandoned]:
    """The guests' tables, sheets and players that last changed before that time, oldest first."""
    with database.read() as sql:
        found = [
            Abandoned(kind, *row)
            for kind, (is_guests, changed, names) in _KINDS.items()
            for row in sql.execute(
                f"""SELECT CAST(id AS TEXT), {changed}, coalesce({names}, '') FROM {kind}
                WHERE {is_guests} AND {changed} < ?""",
                (before,),
            )
        ]
    return sorted(found, key=lambda it: it.updated)


def delete_abandoned(database: Database, found: Sequence[Abandoned]) -> list[Abandoned]:
    """Delete these, and give the ones that went. Any that has been used since it was found stays."""
    deleted, waiting = [], list(reversed(found))
    while waiting:
        with database.write() as sql:
            until = time.monotonic() + _SECONDS_A_BATCH
            while waiting:
                it = waiting.pop()
                is_guests, changed, _ = _KINDS[it.kind]
                statement = f"DELETE FROM {it.kind} WHERE id = ? AND {changed} <= ? AND {is_guests}"
                if sql.execute(statement, (it.id, it.updated)).rowcount:
                    deleted.append(it)
                if time.monotonic() >= until:
                    break
        if waiting:
            time.sleep(_SECONDS_BETWEEN_BATCHES)
    return deleted
