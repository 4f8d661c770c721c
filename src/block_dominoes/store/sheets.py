"""Score sheets in the store. A change names the version that it answers, and is on disk when it returns."""

import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..referee.judging.findings import JudgedSheet, sheet_of
from ..referee.judging.judge import judge
from ..referee.sheets import Sheet
from ..tables.errors import Conflict, NotFound, OverLimit, Unauthorized
from ..tables.secrets import digest, matches, new_id, new_secret
from .database import Database
from .sheet_json import sheet_from_dict, sheet_to_dict

MAX_GUEST_SHEETS = 10_000
MAX_STORED_BYTES = 32 * 1024 * 1024

_GONE = "there is no such score sheet: it may have been deleted"
_STALE = "the sheet was changed elsewhere meanwhile: look at it, and try again"


@dataclass(frozen=True, slots=True)
class KeptSheet:
    id: str
    version: int
    report: JudgedSheet


def create_sheet(database: Database, sheet: Sheet, owned: bool) -> tuple[str, str]:
    """Store a new sheet. Gives its id, and the token that holds it."""
    id, token = new_id(), new_secret()
    columns = _columns(judge(sheet, in_progress=True))
    with database.write() as sql:
        guests = sql.execute("SELECT count(*) FROM sheets WHERE owned = 0").fetchone()[0]
        if not owned and guests >= MAX_GUEST_SHEETS:
            raise OverLimit(f"this server keeps at most {MAX_GUEST_SHEETS:,} score sheets for guests")
        sql.execute(
            "INSERT INTO sheets (id, token, owned, version, updated, summary, body) "
            "VALUES (?, ?, ?, 0, ?, ?, ?)",
            (id, digest(token), owned, *columns),
        )
    return id, token


def check_holder(database: Database, id: str, token: str | None, is_owner: bool) -> None:
    """Refuse anyone but the holder of the sheet's token, or the owner of a sheet of their own."""
    if token is not None or is_owner:
        stored, owned = _fetch(database, id, "token, owned")
        if (is_owner and owned) or (token and matches(token, stored)):
            return
    raise Unauthorized("this score sheet needs its link, or the browser that started it")


def load_sheet(database: Database, id: str) -> KeptSheet:
    version, sheet = _load(database, id)
    return KeptSheet(id, version, judge(sheet, in_progress=True))


def change_sheet(database: Database, id: str, version: int, change: Callable[[Sheet], Sheet]) -> KeptSheet:
    """Change a sheet that is still at `version`. A change that cannot be judged is refused whole."""
    stored, sheet = _load(database, id)
    if stored != version:
        raise Conflict(_STALE)
    report = judge(change(sheet), in_progress=True)
    columns = _columns(report)
    with database.write() as sql:
        changed = sql.execute(
            "UPDATE sheets SET version = version + 1, updated = ?, summary = ?, body = ? "
            "WHERE id = ? AND version = ?",
            (*columns, id, version),
        )
        if not changed.rowcount:
            raise Conflict(_STALE)
    return KeptSheet(id, version + 1, report)


def delete_sheet(database: Database, id: str) -> None:
    with database.write() as sql:
        sql.execute("DELETE FROM sheets WHERE id = ?", (id,))


def sheet_summary(database: Database, id: str) -> dict[str, Any]:
    return _summary(*_fetch(database, id, "id, updated, summary"))


def list_sheets(database: Database, limit: int) -> list[dict[str, Any]]:
    """The owner's sheets, newest first."""
    with database.read() as sql:
        rows = sql.execute(
            "SELECT id, updated, summary FROM sheets WHERE owned = 1 ORDER BY updated DESC LIMIT ?", (limit,)
        ).fetchall()
    return [_summary(*row) for row in rows]


def _load(database: Database, id: str) -> tuple[int, Sheet]:
    version, body = _fetch(database, id, "version, body")
    return version, sheet_from_dict(json.loads(body))


def _fetch(database: Database, id: str, columns: str) -> tuple[Any, ...]:
    if not re.fullmatch("[0-9a-f]+", id):
        raise NotFound(_GONE)
    with database.read() as sql:
        row = sql.execute(f"SELECT {columns} FROM sheets WHERE id = ?", (id,)).fetchone()
    if row is None:
        raise NotFound(_GONE)
    return tuple(row)


def _columns(report: JudgedSheet) -> tuple[float, str, str]:
    """The columns `updated`, `summary` and `body`."""
    body = json.dumps(sheet_to_dict(sheet_of(report)), separators=(",", ":"))
    if len(body) > MAX_STORED_BYTES:
        raise OverLimit("this sheet is too long to keep here: `block-dominoes referee` can still score it")
    summary = {
        "names": report.names,
        "teams": report.rules.teams,
        "scores": report.scores,
        "winner": report.winner,
        "rounds": sum(round.stage == "scored" for round in report.rounds),
    }
    return time.time(), json.dumps(summary), body


def _summary(id: str, updated: float, summary: str) -> dict[str, Any]:
    return {"id": id, "updated": updated, **json.loads(summary)}
