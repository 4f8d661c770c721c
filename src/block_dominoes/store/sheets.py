"""Score sheets in the store. A change is on disk when it returns."""

import json
import re
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..core.language import t
from ..core.refusals import NotFound, OverLimit
from ..referee.judging.findings import JudgedSheet, sheet_of
from ..referee.judging.judge import judge
from ..referee.sheet_json import sheet_from_dict, sheet_to_dict
from ..referee.sheets import Sheet
from ..tables.grants import NOBODY, Recipient
from ..tables.secrets import digest, new_id, new_secret
from .charges import Payer, Room, charge, charge_more, charged, check_room
from .database import Database
from .players import OWNER
from .sheet_history import History, Step, read_history, remember

MAX_STORED_BYTES = 32 * 1024 * 1024

_ORDINARY_BYTES = 256 * 1024


class StoredSheet(NamedTuple):
    id: str
    sheet: Sheet
    history: History

    def judged(self, before_each: Callable[[], None] = lambda: None) -> "KeptSheet":
        return KeptSheet(self.id, judge(self.sheet, in_progress=True, before_each=before_each), self.history)


@dataclass(frozen=True, slots=True)
class KeptSheet:
    id: str
    report: JudgedSheet
    history: History


class Columns(NamedTuple):
    """A sheet as it is stored, which may be far larger than the file that it was read from."""

    summary: str
    body: str


def columns_for(report: JudgedSheet) -> Columns:
    body = json.dumps(sheet_to_dict(sheet_of(report)), separators=(",", ":"))
    if len(body) > MAX_STORED_BYTES:
        raise OverLimit(t("this sheet is too long to keep here: `block-dominoes referee` can still score it"))
    return Columns(json.dumps(summary_of(report)), body)


def prepared(sheet: Sheet) -> Columns:
    return columns_for(judge(sheet, in_progress=True))


def create_sheet(
    database: Database, columns: Columns, payer: Payer | None = None, to: Recipient = NOBODY
) -> tuple[str, str]:
    """Store a new sheet, which with no `payer` is the owner's. Gives its id, and the token that holds it."""
    id, token, size = new_id(), new_secret(), len(columns.body)
    with database.write() as sql:
        if payer is not None:
            check_room(sql, payer, "sheets")
            charge(sql, payer.client, "sheets", id, size)
        sql.execute(
            """INSERT INTO sheets
            (id, token, owned, device, through, traced, version, updated, summary, body, bytes)
            VALUES (?, ?, ?, ?, ?, 1, 0, ?, ?, ?, ?)""",
            (
                id,
                digest(token),
                payer is None,
                to.device,
                json.dumps(to.through),
                time.time(),
                *columns,
                size,
            ),
        )
    return id, token


def load_sheet(database: Database, id: str) -> StoredSheet:
    with database.read() as sql:
        version, body = columns_of(sql, id, "version, body")
        history = read_history(sql, id, version)
    return StoredSheet(id, sheet_from_dict(json.loads(body)), history)


def save_step(
    database: Database, old: StoredSheet, step: Step, report: JudgedSheet, retry_key: str | None
) -> KeptSheet | None:
    """Store `report`, which is `old` after this step. Gives `None` if another change got there first."""
    columns, (_, reverse) = columns_for(report), step.change.made_on(old.sheet)
    with database.write() as sql:
        changed = sql.execute(
            "UPDATE sheets SET version = version + 1, updated = ?, summary = ?, body = ?, bytes = ? "
            "WHERE id = ? AND version = ?",
            (time.time(), *columns, len(columns.body), old.id, old.history.version),
        )
        if not changed.rowcount:
            return None
        history = remember(sql, old.id, old.history, step, reverse, retry_key)
        size = len(columns.body) + sum(len(made.reverse or "") for made in history.changes)
        if found := charged(sql, "sheets", old.id):
            charge_more(sql, "sheets", old.id, size - found[1])
    return KeptSheet(old.id, report, history)


def check_room_to_grow(database: Database, id: str, room: Room) -> None:
    """A sheet of an ordinary size can always be finished, however full the store is."""
    with database.read() as sql:
        client, size = charged(sql, "sheets", id) or ("", 0)
        if size > _ORDINARY_BYTES:
            check_room(sql, Payer(client, room), None)


def delete_sheet(database: Database, id: str) -> None:
    with database.write() as sql:
        sql.execute("DELETE FROM sheets WHERE id = ?", (id,))


def sheet_version(database: Database, id: str) -> int:
    with database.read() as sql:
        return int(columns_of(sql, id, "version")[0])


def sheet_summary(database: Database, id: str) -> dict[str, Any]:
    with database.read() as sql:
        return _summary(*columns_of(sql, id, "id, updated, summary"))


def list_sheets(database: Database, player: int, limit: int) -> list[dict[str, Any]]:
    """Those that this player started, newest first."""
    query = f"""SELECT id, updated, summary FROM sheets WHERE rowid IN (
            SELECT sheets.rowid FROM devices JOIN sheets ON device = devices.id
            WHERE player = :player AND NOT owned
            UNION ALL SELECT rowid FROM sheets WHERE owned = 1 AND :player = {OWNER}
        ) ORDER BY updated DESC LIMIT :limit"""
    with database.read() as sql:
        rows = sql.execute(query, {"player": player, "limit": limit}).fetchall()
    return [_summary(*row) for row in rows]


def columns_of(sql: sqlite3.Connection, id: str, columns: str) -> tuple[Any, ...]:
    query = f"SELECT {columns} FROM sheets WHERE id = ?"
    row = sql.execute(query, (id,)).fetchone() if re.fullmatch("[0-9a-f]+", id) else None
    if row is None:
        raise NotFound(t("there is no such score sheet: it may have been deleted"))
    return tuple(row)


def summary_of(report: JudgedSheet) -> dict[str, Any]:
    return {
        "names": report.names,
        "teams": report.rules.teams,
        "scores": report.scores,
        "winner": report.winner,
        "rounds": sum(round.stage == "scored" for round in report.rounds),
    }


def _summary(id: str, updated: float, summary: str) -> dict[str, Any]:
    return {"id": id, "updated": updated, **json.loads(summary)}
