"""All that is stored, as its owner sees it: names and dates, and never a hand or a message."""

from typing import Literal, NamedTuple

from .database import Database
from .players import OWNER
from .pruning import KINDS

Kind = Literal["rooms", "tables", "sheets", "events", "players"]


class _Shelf(NamedTuple):
    """In SQL: which rows of which table, and how one is known."""

    table: Literal["tables", "sheets", "events", "players"]
    rows: str
    id: str = "CAST(id AS TEXT)"


_SHELVES: dict[Kind, _Shelf] = {
    "rooms": _Shelf(
        "tables", "id IN (SELECT table_id FROM rooms)", "(SELECT id FROM rooms WHERE table_id = tables.id)"
    ),
    "tables": _Shelf("tables", "id NOT IN (SELECT table_id FROM rooms)"),
    "sheets": _Shelf("sheets", "id NOT IN (SELECT sheet_id FROM event_sheets)"),  # those go with their event
    "events": _Shelf("events", "1"),
    "players": _Shelf("players", f"id != {OWNER}"),
}

# A player has no name of their own. This is the one under which they last sat down.
_LAST_NAME = """(SELECT json_extract(value, '$.name')
    FROM (SELECT device, table_id FROM devices JOIN device_tables ON device = devices.id
        WHERE player = players.id ORDER BY device_tables.updated DESC LIMIT 5) AS latest
    JOIN tables ON tables.id = table_id,
        json_each(CASE WHEN json_valid(tables.body) THEN tables.body END, '$.seats')
    WHERE json_extract(value, '$.device') = latest.device ORDER BY tables.updated DESC LIMIT 1)"""


class Stored(NamedTuple):
    """`number` rises with each thing of a kind that is stored."""

    number: int
    id: str
    names: str
    updated: float
    is_guests: bool


def count_stored(database: Database) -> dict[Kind, int]:
    with database.read() as sql:
        return {
            kind: sql.execute(f"SELECT count(*) FROM {shelf.table} WHERE {shelf.rows}").fetchone()[0]
            for kind, shelf in _SHELVES.items()
        }


def stored_bytes(database: Database) -> int:
    query = "SELECT page_size * (page_count - freelist_count) FROM "
    return int(database.read_one(f"{query} pragma_page_size, pragma_page_count, pragma_freelist_count"))


def list_stored(database: Database, kind: Kind, before: int | None, limit: int) -> list[Stored]:
    """Those with a lower number, the newest first."""
    shelf = _SHELVES[kind]
    columns = KINDS[shelf.table]
    names, changed = (_LAST_NAME, columns.used) if kind == "players" else (columns.names, "updated")
    query = f"""SELECT rowid, {shelf.id}, coalesce({names}, ''), {changed}, {columns.is_guests}
        FROM {shelf.table} WHERE {shelf.rows} AND rowid < ? ORDER BY rowid DESC LIMIT ?"""
    with database.read() as sql:
        rows = sql.execute(query, (float("inf") if before is None else before, limit)).fetchall()
    return [Stored(number, id, names, updated, bool(guests)) for number, id, names, updated, guests in rows]


def delete_stored(database: Database, kind: Kind, id: str) -> None:
    """It need not be readable. A room goes with the match that is being played in it."""
    shelf = _SHELVES[kind]
    row = "(SELECT table_id FROM rooms WHERE rooms.id = ?)" if kind == "rooms" else "?"
    with database.write() as sql:
        sql.execute(f"DELETE FROM {shelf.table} WHERE id = {row} AND {shelf.rows}", (id,))
