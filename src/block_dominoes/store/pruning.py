"""Finding and deleting what guests have abandoned. Both are safe while a server has the store open."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .database import Database

Kind = Literal["tables", "sheets"]

# The server's moves wait while this holds the lock, and only notice that it is free when they next try.
_SECONDS_A_BATCH = 0.05
_SECONDS_BETWEEN_BATCHES = 0.11
_NAMES: dict[Kind, str] = {
    "tables": """CASE WHEN json_valid(body) THEN
        (SELECT group_concat(json_extract(value, '$.name'), ', ') FROM json_each(body, '$.seats')) END""",
    "sheets": """CASE WHEN json_valid(summary) THEN
        (SELECT group_concat(value, ', ') FROM json_each(summary, '$.names')) END""",
}


class Abandoned(NamedTuple):
    kind: Kind
    id: str
    updated: float
    names: str


def find_abandoned(database: Database, before: float) -> list[Abandoned]:
    """The tables and sheets that are not the owner's, and last changed before that time, oldest first."""
    with database.read() as sql:
        found = [
            Abandoned(kind, *row)
            for kind, names in _NAMES.items()
            for row in sql.execute(
                f"SELECT id, updated, coalesce({names}, '') FROM {kind} WHERE NOT owned AND updated < ?",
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
                statement = f"DELETE FROM {it.kind} WHERE id = ? AND updated = ? AND NOT owned"
                if sql.execute(statement, (it.id, it.updated)).rowcount:
                    deleted.append(it)
                if time.monotonic() >= until:
                    break
        if waiting:
            time.sleep(_SECONDS_BETWEEN_BATCHES)
    return deleted
