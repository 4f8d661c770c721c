"""Tables in the database. A move writes two rows, however long the match and however many there are."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..core.dealing import check_hands
from ..core.language import mark
from ..core.matches import Match, with_round
from ..core.records import round_to_dict
from ..core.refusals import Conflict, StoreError
from ..core.rounds import Round, stakes_of
from ..core.rules import rules_from_dict, rules_to_dict
from ..progress.levels import shown_player
from ..tables.grants import Grant, untraced
from ..tables.new_tables import lone_round
from ..tables.notices import Notice
from ..tables.records import has_record
from ..tables.table import HUMAN, Seat, Table, match_for
from . import revocations
from .charges import charge, charge_more
from .database import Database

Change = tuple[Table | None, Table]
"""A table as it was read (`None` for a new one), and as it is to be stored."""

CHANGED_ELSEWHERE = mark("this match has just been changed or deleted somewhere else")

Summary = dict[str, Any]

_PLAIN_FIELDS = ("origin", "kind", "parent", "rematch", "seed", "lobby", "practice", "aids")
_PAGE = 200

IS_SOUND = "CASE WHEN json_valid(body) THEN json_type(body, '$.standing') = 'object' END"
"""In SQL, whether a table's row can give a summary."""


def save(database: Database, *changes: Change) -> None:
    with database.write() as sql:
        for before, after in changes:
            write_table(sql, before, after)


def write_table(sql: sqlite3.Connection, before: Table | None, after: Table) -> None:
    """Store a change, unless the stored table is no longer `before`."""
    owned = any(seat.owned for seat in after.seats)
    body = _compact(_body(after))
    row = (after.revision, after.version, owned, after.updated, body, after.id)
    if before is None:
        sql.execute(
            "INSERT INTO tables (revision, version, owned, updated, body, id) VALUES (?,?,?,?,?,?)", row
        )
        sizes = [
            _write_round(sql, after.id, number, round) for number, round in enumerate(after.match.rounds)
        ]
        _write_devices(sql, after, frozenset())
        if after.made_by is not None:
            charge(sql, after.made_by, "tables", after.id, len(body) + sum(sizes))
        return
    update = "UPDATE tables SET revision=?, version=?, owned=?, updated=?, body=? WHERE id=? AND revision=?"
    if not sql.execute(update, (*row, before.revision)).rowcount:
        raise Conflict(CHANGED_ELSEWHERE)
    if after.seats is not before.seats:
        _write_devices(sql, after, _devices(before))
        revocations.revoke(sql, _rejoin_links(before) - _rejoin_links(after))
    latest, number = after.round, after.match.round_count - 1
    if latest is not None and latest is not before.round:
        size = _write_round(sql, after.id, number, latest)
        if finished := after.finished_count - before.finished_count:
            charge_more(sql, "tables", after.id, finished * size)
        if after.finished_count < before.finished_count:
            sql.execute("DELETE FROM reviews WHERE table_id=? AND round=?", (after.id, number))


def load_table(database: Database, id: str) -> Table | None:
    """The stored table, less what is revoked. Every move is replayed, so a score is never trusted."""
    if not id.isascii():
        return None
    with database.read() as sql:
        row = sql.execute("SELECT revision, version, updated, body FROM tables WHERE id=?", (id,)).fetchone()
        rounds = sql.execute(
            "SELECT leader, body FROM rounds WHERE table_id=? ORDER BY number", (id,)
        ).fetchall()
    try:
        table = None if row is None else _table(id, row, rounds)
    except (ValueError, TypeError, LookupError, AttributeError):
        # The cause stays out of the message, because it could name a hidden tile.
        raise StoreError(f"the stored match {id} is damaged, and has been left as it is") from None
    return table and without_revoked(database, table)


def without_revoked(database: Database, table: Table) -> Table:
    with database.read() as sql:
        return table.without(
            revocations.revoked_among(sql, {it for grant in table.grants for it in grant.needs})
        )


def stored_marks(database: Database, id: str) -> tuple[int | None, int]:
    """The table's revision, and a number that rises with each revocation."""
    query = f"SELECT (SELECT revision FROM tables WHERE id=?), {revocations.LATEST}"
    revision, revoked = database.read_row(query, id) or (None, 0)
    return revision, revoked


def has_round(database: Database, id: str, number: int) -> bool:
    query = "SELECT 1 FROM rounds WHERE table_id=? AND number=?"
    return id.isascii() and database.read_one(query, id, number) is not None


def delete_table(database: Database, id: str) -> None:
    with database.write() as sql:
        sql.execute("DELETE FROM tables WHERE id=?", (id,))


def list_summaries(database: Database, before: float | None = None, limit: int = 50) -> list[Summary]:
    """The owner's tables last changed before that time, newest first. Damaged ones are left out."""
    query = f"""SELECT id, updated, body FROM tables WHERE owned AND updated < ? AND {IS_SOUND}
        ORDER BY updated DESC LIMIT ?"""
    with database.read() as sql:
        rows = sql.execute(query, (float("inf") if before is None else before, limit)).fetchall()
    return [summary_from(id, updated, json.loads(body)) for id, updated, body in rows]


def all_summaries(database: Database) -> Iterator[Summary]:
    before = None
    while page := list_summaries(database, before, _PAGE):
        yield from page
        before = page[-1]["updated"]


def summary_of(table: Table) -> Summary:
    return summary_from(table.id, table.updated, json.loads(_compact(_body(table))))


def summary_from(id: str, updated: float, body: dict[str, Any]) -> Summary:
    seats = body["seats"]
    return {
        "id": id,
        "names": [shown_player(seat["name"], seat["bot"]) for seat in seats],
        "players": [seat["bot"] or HUMAN for seat in seats],
        "seats": [index for index, seat in enumerate(seats) if seat["owned"]],
        **{name: body[name] for name in ("rules", "kind", "origin", "practice", "rematch")},
        # The first release stored no such key.
        "has_record": body["kind"] == "match" and body["standing"]["finished_rounds"] > 0,
        **body["standing"],
        "updated": updated,
    }


def _body(table: Table) -> dict[str, Any]:
    match = table.match
    return {
        "rules": rules_to_dict(match.rules),
        "seats": table.seats,
        "nicknames": table.nicknames,
        "invites": table.invites,
        "notices": table.notices,
        **{name: getattr(table, name) for name in _PLAIN_FIELDS},
        **_lone_stakes(table),
        # Only lists read this, so that they need not replay each match.
        "standing": {
            "scores": match.scores,
            "rounds": match.round_count,
            "finished_rounds": table.finished_count,
            "phase": table.phase,
            "winner": match.winner if table.kind == "match" else None,
            "has_record": has_record(table),
        },
    }


def _lone_stakes(table: Table) -> dict[str, Any]:
    """An other-seat deal has no earlier rounds from which to work out what it is worth."""
    if table.kind != "swap":
        return {}
    stakes = stakes_of(table.match.round)
    return {"stakes": (stakes.carry, stakes.bonus)}


def _devices(table: Table) -> frozenset[str]:
    """Those of all who have sat down, or come by a rejoin link."""
    rejoined = (grant.device for seat in table.seats for grant in seat.grants if grant.link)
    return frozenset(filter(None, (*(seat.device for seat in table.seats), *rejoined)))


def _rejoin_links(table: Table) -> set[str]:
    """One that leaves a table is revoked, so that it ends at every rematch, and in every backup."""
    used = {grant.link for seat in table.seats for grant in seat.grants if grant.link}
    return used | {seat.rejoin.digest for seat in table.seats if seat.rejoin}


def _write_devices(sql: sqlite3.Connection, table: Table, before: frozenset[str]) -> None:
    """Keep the index of each player's matches in step. A seat may name a device that has been cleared."""
    after = _devices(table)
    for device in before - after:
        sql.execute("DELETE FROM device_tables WHERE device=? AND table_id=?", (device, table.id))
    for device in after - before:
        insert = "INSERT OR IGNORE INTO device_tables SELECT id, ?, ? FROM devices WHERE id=?"
        sql.execute(insert, (table.id, table.updated, device))


def _write_round(sql: sqlite3.Connection, id: str, number: int, round: Round) -> int:
    """Gives its size."""
    body = _compact(round_to_dict(round))
    insert = "INSERT OR REPLACE INTO rounds (table_id, number, leader, body) VALUES (?,?,?,?)"
    sql.execute(insert, (id, number, round.leader, body))
    return len(body)


_compact = json.JSONEncoder(separators=(",", ":"), default=vars).encode


def _table(id: str, row: tuple[int, int, float, str], rounds: Sequence[tuple[int | None, str]]) -> Table:
    revision, version, updated, text = row
    body = json.loads(text)
    rules = rules_from_dict(body["rules"])
    seats = tuple(map(seat_from, body["seats"]))
    match = match_for(rules, seats)
    for leader, stored in rounds:
        entry = json.loads(stored)
        hands = check_hands(rules, entry["hands"])
        if "stakes" in body:
            match = match_for(rules, seats, [lone_round(rules, hands, leader, *body["stakes"])])
        else:
            match = with_round(match, hands, leader)
        match = _replayed(match, entry)
    return Table(
        match=match,
        seats=seats,
        nicknames=body.get("nicknames", False),
        invites=tuple(Grant(it) if isinstance(it, str) else _grant(it) for it in body["invites"]),
        notices=tuple(Notice(**notice) for notice in body["notices"]),
        id=id,
        revision=revision,
        version=version,
        updated=updated,
        **{name: body[name] for name in _PLAIN_FIELDS},
    )


def seat_from(values: dict[str, Any]) -> Seat:
    link = values["rejoin"]
    helped = tuple((number, how) for number, how in values.get("helped", ()))
    seat = Seat(**{**values, "rejoin": link and _grant(link), "helped": helped})
    grants = (_grant(it) if "through" in it else _untraced(seat, Grant(**it)) for it in values["grants"])
    return replace(seat, grants=tuple(grants))


def _grant(values: dict[str, Any]) -> Grant:
    return Grant(**{**values, "through": tuple(values.get("through", ()))})


def _untraced(seat: Seat, grant: Grant) -> Grant:
    """A token from schema 3, which any of the seat's player's devices may hold."""
    if grant.from_round is not None:
        return replace(grant, link=grant.digest)
    return replace(grant, through=(untraced(seat.device),)) if seat.owned or seat.device else grant


def _replayed(match: Match, entry: dict[str, Any]) -> Match:
    for move, end_id in zip(
        entry["moves"], entry.get("end_ids") or [None] * len(entry["moves"]), strict=True
    ):
        match = match.play(move, end_id=end_id)
    return match
