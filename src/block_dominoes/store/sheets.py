"""Score sheets in the store. A change is on disk when it returns."""

import json
import re
import sqlite3
import time
from typing import Any, NamedTuple

from ..core.language import t
from ..core.refusals import NotFound, OverLimit
from ..referee.editing.edits import KeptSheet
from ..referee.editing.history import History, Made
from ..referee.judging.findings import JudgedSheet, sheet_of
from ..referee.sheet_json import Standing, sheet_from_dict, sheet_to_dict, standing_to_dict
from ..tables.grants import NOBODY, Recipient
from ..tables.secrets import digest, new_id, new_secret
from .charges import Payer, Room, charge, charge_more, charged, check_room
from .database import Database
from .players import started_by_player

MAX_STORED_BYTES = 32 * 1024 * 1024

_ORDINARY_BYTES = 256 * 1024

Listed = tuple[str, float, Standing]
"""A sheet's id, when it last changed, and how it stands."""


class Columns(NamedTuple):
    """A sheet as it is stored, which may be far larger than the file that it was read from."""

    summary: str
    body: str


def columns_for(report: JudgedSheet) -> Columns:
    body = json.dumps(sheet_to_dict(sheet_of(report)), separators=(",", ":"))
    if len(body) > MAX_STORED_BYTES:
        raise OverLimit(t("this sheet is too long to keep here: `block-dominoes referee` can still score it"))
    return Columns(json.dumps(standing_to_dict(report)), body)


def create_sheet(
    database: Database, columns: Columns, payer: Payer | None = None, to: Recipient = NOBODY
) -> tuple[str, str]:
    """Store a new sheet, which with no `payer` is the owner's. Gives its id, and the token that holds it."""
    token = new_secret()
    with database.write() as sql:
        return insert_sheet(sql, columns, token, payer, to, is_owned=payer is None), token


def insert_sheet(
    sql: sqlite3.Connection,
    columns: Columns,
    token: str,
    payer: Payer | None,
    to: Recipient,
    *,
    is_owned: bool,
) -> str:
    id, size = new_id(), len(columns.body)
    if payer is not None:
        check_room(sql, payer, "sheets")
        charge(sql, payer.client, "sheets", id, size)
    sql.execute(
        """INSERT INTO sheets
        (id, token, owned, device, through, traced, version, updated, summary, body, bytes)
        VALUES (?, ?, ?, ?, ?, 1, 0, ?, ?, ?, ?)""",
        (id, digest(token), is_owned, to.device, json.dumps(to.through), time.time(), *columns, size),
    )
    return id


def load_sheet(database: Database, id: str) -> KeptSheet:
    query = f"SELECT {', '.join(Made._fields)} FROM sheet_changes WHERE sheet_id = ? ORDER BY version DESC"
    with database.read() as sql:
        version, body = columns_of(sql, id, "version, body")
        history = History(version, tuple(Made(*row) for row in sql.execute(query, (id,))))
    return KeptSheet(id, sheet_from_dict(json.loads(body)), history)


def save_sheet(database: Database, old: KeptSheet, history: History, columns: Columns) -> bool:
    """Store what has become of `old`, unless another change got there first."""
    id, before, after = old.id, set(old.history.changes), set(history.changes)
    with database.write() as sql:
        changed = sql.execute(
            "UPDATE sheets SET version=?, updated=?, summary=?, body=?, bytes=? WHERE id=? AND version=?",
            (history.version, time.time(), *columns, len(columns.body), id, old.history.version),
        )
        if not changed.rowcount:
            return False
        gone, new = [(id, made.version) for made in before - after], [(id, *made) for made in after - before]
        sql.executemany("DELETE FROM sheet_changes WHERE sheet_id = ? AND version = ?", gone)
        sql.executemany("INSERT INTO sheet_changes VALUES (?, ?, ?, ?, ?, ?, ?)", new)
        size = len(columns.body) + sum(len(made.reverse or "") for made in after)
        if found := charged(sql, "sheets", id):
            charge_more(sql, "sheets", id, size - found[1])
    return True


def check_room_to_grow(database: Database, id: str, room: Room) -> None:
    """A sheet of an ordinary size can always be finished, however full the store is."""
    with database.read() as sql:
        client, size = charged(sql, "sheets", id) or ("", 0)
        if size > _ORDINARY_BYTES:
            check_room(sql, Payer(client, room), None)


def delete_sheet(database: Database, id: str) -> None:
    with database.write() as sql:
        sql.execute("DELETE FROM sheets WHERE id = ?", (id,))


def sheet_summary(database: Database, id: str) -> Listed:
    with database.read() as sql:
        updated, summary = columns_of(sql, id, "updated, summary")
    return id, updated, json.loads(summary)


def list_sheets(database: Database, player: int, limit: int) -> list[Listed]:
    """Those that this player started, newest first."""
    query = f"""SELECT id, updated, summary FROM sheets WHERE {started_by_player("sheets")}
        ORDER BY updated DESC LIMIT :limit"""
    with database.read() as sql:
        rows = sql.execute(query, {"player": player, "limit": limit}).fetchall()
    return [(id, updated, json.loads(summary)) for id, updated, summary in rows]


def columns_of(sql: sqlite3.Connection, id: str, columns: str) -> tuple[Any, ...]:
    query = f"SELECT {columns} FROM sheets WHERE id = ?"
    row = sql.execute(query, (id,)).fetchone() if re.fullmatch("[0-9a-f]+", id) else None
    if row is None:
        raise NotFound(t("there is no such score sheet: it may have been deleted"))
    return tuple(row)
