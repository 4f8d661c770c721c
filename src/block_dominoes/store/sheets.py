"""Score sheets in the store. A change is on disk when it returns."""

import json
import re
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..core.language import current_language, t
from ..referee.judging.findings import JudgedSheet, sheet_of
from ..referee.judging.judge import judge
from ..referee.sheets import Sheet
from ..tables.errors import NotFound, OverLimit
from ..tables.secrets import digest, new_id, new_secret
from .database import Database
from .sheet_history import History, Step, read_history, remember
from .sheet_json import sheet_from_dict, sheet_to_dict

MAX_GUEST_SHEETS = 10_000
MAX_STORED_BYTES = 32 * 1024 * 1024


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


def create_sheet(database: Database, sheet: Sheet, owned: bool) -> tuple[str, str]:
    """Store a new sheet. Gives its id, and the token that holds it."""
    id, token = new_id(), new_secret()
    columns = _columns(judge(sheet, in_progress=True))
    with database.write() as sql:
        guests = sql.execute("SELECT count(*) FROM sheets WHERE owned = 0").fetchone()[0]
        if not owned and guests >= MAX_GUEST_SHEETS:
            raise OverLimit(
                t(
                    "this server keeps at most {limit} score sheets for guests",
                    limit=current_language().number(MAX_GUEST_SHEETS),
                )
            )
        sql.execute(
            "INSERT INTO sheets (id, token, owned, version, updated, summary, body) "
            "VALUES (?, ?, ?, 0, ?, ?, ?)",
            (id, digest(token), owned, *columns),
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
    columns, (_, reverse) = _columns(report), step.change.made_on(old.sheet)
    with database.write() as sql:
        changed = sql.execute(
            "UPDATE sheets SET version = version + 1, updated = ?, summary = ?, body = ? "
            "WHERE id = ? AND version = ?",
            (*columns, old.id, old.history.version),
        )
        if not changed.rowcount:
            return None
        history = remember(sql, old.id, old.history, step, reverse, retry_key)
    return KeptSheet(old.id, report, history)


def delete_sheet(database: Database, id: str) -> None:
    with database.write() as sql:
        sql.execute("DELETE FROM sheets WHERE id = ?", (id,))


def sheet_version(database: Database, id: str) -> int:
    with database.read() as sql:
        return int(columns_of(sql, id, "version")[0])


def sheet_summary(database: Database, id: str) -> dict[str, Any]:
    with database.read() as sql:
        return _summary(*columns_of(sql, id, "id, updated, summary"))


def list_sheets(database: Database, limit: int) -> list[dict[str, Any]]:
    """The owner's sheets, newest first."""
    with database.read() as sql:
        rows = sql.execute(
            "SELECT id, updated, summary FROM sheets WHERE owned = 1 ORDER BY updated DESC LIMIT ?", (limit,)
        ).fetchall()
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


def _columns(report: JudgedSheet) -> tuple[float, str, str]:
    """The columns `updated`, `summary` and `body`."""
    body = json.dumps(sheet_to_dict(sheet_of(report)), separators=(",", ":"))
    if len(body) > MAX_STORED_BYTES:
        raise OverLimit(t("this sheet is too long to keep here: `block-dominoes referee` can still score it"))
    return time.time(), json.dumps(summary_of(report)), body


def _summary(id: str, updated: float, summary: str) -> dict[str, Any]:
    return {"id": id, "updated": updated, **json.loads(summary)}
