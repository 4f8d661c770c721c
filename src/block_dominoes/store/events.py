"""Club events in the store. A change is on disk when it returns."""

import json
import re
import sqlite3
import time
from typing import Any, NamedTuple

from ..club.events import Event
from ..club.kept import KeptEvent, Place, TableSheet, names_by_seat, sheet_for
from ..club.proceedings import table_at
from ..club.saved import dumps, event_from_dict
from ..core.language import t
from ..core.refusals import NotFound, OverLimit
from ..referee.judging.judge import judge
from ..tables.grants import NOBODY
from ..tables.secrets import new_secret
from .charges import Payer, Room, charge, charge_more, charged, check_room
from .database import Database
from .players import started_by_player
from .sheets import columns_for, insert_sheet

MAX_NIGHTS = 200  # of a season


class Listed(NamedTuple):
    id: str
    season: str
    made: float
    title: str
    entrants: int


def create_event(
    database: Database, id: str, event: Event, season: str, device: str | None, payer: Payer | None
) -> None:
    """Store a new event, once. With no `payer` it is the owner's, and otherwise it counts as a sheet."""
    body, now = dumps(event), time.time()
    with database.write() as sql:
        if sql.execute("SELECT 1 FROM events WHERE id = ?", (id,)).fetchone():
            return
        if len(_nights_of(sql, season)) >= MAX_NIGHTS:
            raise OverLimit(t("a season has at most {limit} nights: start a new one", limit=MAX_NIGHTS))
        if payer is not None:
            check_room(sql, payer, "sheets")
            charge(sql, payer.client, "sheets", id, len(body))
        sql.execute(
            "INSERT INTO events (id, owned, device, season, made, updated, body) VALUES (?,?,?,?,?,?,?)",
            (id, payer is None, device, season, now, now, body),
        )


def load_event(database: Database, id: str) -> KeptEvent:
    with database.read() as sql:
        return _load(sql, id)


def save_event(database: Database, new: KeptEvent) -> bool:
    """Store the organiser's change to the event at its `version`, unless another change got there first."""
    id, body = new.id, dumps(new.entered)
    with database.write() as sql:
        version, size = columns_of(sql, id, "version, length(body)")
        if version != new.version:
            return False
        _follow_the_draw(sql, new)
        sql.execute(
            """UPDATE events SET version = version + 1, changed = version + 1, updated = ?, retry_key = ?,
            minutes = ?, ends = ?, body = ? WHERE id = ?""",
            (time.time(), new.key, new.minutes, new.ends, body, id),
        )
        charge_more(sql, "sheets", id, len(body) - size)
    return True


def delete_event(database: Database, id: str) -> None:
    with database.write() as sql:
        sql.execute("DELETE FROM events WHERE id = ?", (id,))


def list_events(database: Database, player: int, limit: int) -> list[Listed]:
    """Those that this player organises, newest first."""
    query = f"""SELECT id, season, made, json_extract(body, '$.title'), json_array_length(body, '$.names')
        FROM events WHERE {started_by_player("events")} ORDER BY made DESC LIMIT :limit"""
    with database.read() as sql:
        return [Listed(*row) for row in sql.execute(query, {"player": player, "limit": limit})]


def nights_of(database: Database, season: str) -> list[str]:
    """The ids of its events, oldest first."""
    with database.read() as sql:
        return _nights_of(sql, season)


def open_sheet(database: Database, id: str, place: Place, room: Room) -> str:
    """The id of a table's sheet, which is made on first use. It is charged to whoever pays for the event."""
    with database.write() as sql:
        kept = _load(sql, id)
        if place in kept.sheets:
            return kept.sheets[place].id
        report = judge(sheet_for(kept.entered, table_at(kept.entered, *place)), in_progress=True)
        payer = Payer(found[0], room) if (found := charged(sql, "sheets", id)) else None
        # Nobody is its maker, so it can be neither deleted nor shared out of the organiser's reach.
        sheet = insert_sheet(sql, columns_for(report), new_secret(), payer, NOBODY, is_owned=False)
        sql.execute("INSERT INTO event_sheets VALUES (?, ?, ?, ?, 0, 0)", (sheet, id, *place))
        return sheet


def end_at_time(database: Database, seen: KeptEvent, sheet: str, has_ended: bool) -> bool:
    """Unless the event has changed since it was read."""
    with database.write() as sql:
        update = "UPDATE events SET version = version + 1, updated = ? WHERE id = ? AND version = ?"
        if not sql.execute(update, (time.time(), seen.id, seen.version)).rowcount:
            return False
        update = "UPDATE event_sheets SET ended_at_time = ?, changed = ? WHERE sheet_id = ?"
        sql.execute(update, (has_ended, seen.version + 1, sheet))
    return True


def columns_of(sql: sqlite3.Connection, id: str, columns: str) -> tuple[Any, ...]:
    query = f"SELECT {columns} FROM events WHERE id = ?"
    row = sql.execute(query, (id,)).fetchone() if re.fullmatch("[0-9a-f]+", id) else None
    if row is None:
        raise NotFound(t("there is no such club night: it may have been deleted"))
    return tuple(row)


def _nights_of(sql: sqlite3.Connection, season: str) -> list[str]:
    return [id for (id,) in sql.execute("SELECT id FROM events WHERE season = ? ORDER BY made", (season,))]


def _load(sql: sqlite3.Connection, id: str) -> KeptEvent:
    made, version, changed, key, minutes, ends, body = columns_of(
        sql, id, "made, version, changed, retry_key, minutes, ends, body"
    )
    query = """SELECT sitting, number, id, summary, ended_at_time, changed,
        json_array_length(body, '$.rounds') FROM event_sheets JOIN sheets ON id = sheet_id
        WHERE event_id = ?"""
    sheets = {}
    for sitting, number, sheet, summary, at_time, since, has_begun in sql.execute(query, (id,)):
        standing = json.loads(summary)
        scores, is_won = (standing["scores"][0], standing["scores"][1]), standing["winner"] is not None
        sheets[sitting, number] = TableSheet(
            sheet, tuple(standing["names"]), scores, is_won, bool(has_begun), bool(at_time), since
        )
    entered = event_from_dict(json.loads(body))
    return KeptEvent(id, made, version, changed, key, minutes, ends, entered, sheets)


def _follow_the_draw(sql: sqlite3.Connection, kept: KeptEvent) -> None:
    """After a swap or a new spelling, a sheet has its table's names. One with no table is deleted."""
    tables = {(at, table.number): table for at, it in enumerate(kept.entered.sittings) for table in it.tables}
    update = """UPDATE sheets SET version = version + 1, body = json_set(body, '$.names', json(:names)),
        summary = json_set(summary, '$.names', json(:names)) WHERE id = :id"""
    for place, sheet in kept.sheets.items():
        if place not in tables:
            sql.execute("DELETE FROM sheets WHERE id = ?", (sheet.id,))
        elif (names := names_by_seat(kept.entered, tables[place])) != sheet.names:
            sql.execute(update, {"names": json.dumps(names), "id": sheet.id})
