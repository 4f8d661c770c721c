"""Tables in the database. A move writes two rows, however long the match and however many there are."""

import sqlite3

from ..core.language import mark
from ..core.refusals import Conflict, StoreError
from ..core.rounds import Round
from ..tables.table import Table
from ..tables.table_json import DAMAGE, body_text, has_same_body, round_text, table_from
from . import revocations
from .charges import charge, charge_more
from .database import Database

Change = tuple[Table | None, Table]
"""A table as it was read (`None` for a new one), and as it is to be stored."""

CHANGED_ELSEWHERE = mark("this match has just been changed or deleted somewhere else")


def save(database: Database, *changes: Change) -> None:
    with database.write() as sql:
        for before, after in changes:
            write_table(sql, before, after)


def write_table(
    sql: sqlite3.Connection, before: Table | None, after: Table, revoked: int | None = None
) -> None:
    """Store a change, unless the stored table is no longer `before`, or revocations have passed `revoked`."""
    body = None if before is not None and has_same_body(before, after) else body_text(after)
    row = (
        after.revision,
        after.version,
        any(person.owned for person in after.people),
        after.updated,
        body,
        after.id,
    )
    if before is None:
        sql.execute(
            "INSERT INTO tables (revision, version, owned, updated, body, id) VALUES (?,?,?,?,?,?)", row
        )
        sizes = [
            _write_round(sql, after.id, number, round) for number, round in enumerate(after.match.rounds)
        ]
        _write_devices(sql, after, frozenset())
        if after.holds_room:
            sql.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?)", (after.address, after.id))
        if after.made_by is not None:
            charge(sql, after.made_by, "tables", after.id, len(body or "") + sum(sizes))
        return
    update = f"""UPDATE tables SET revision=?, version=?, owned=?, updated=?, body=coalesce(?, body)
        WHERE id=? AND revision=? AND coalesce(? = {revocations.LATEST}, 1)"""
    if not sql.execute(update, (*row, before.revision, revoked)).rowcount:
        raise Conflict(CHANGED_ELSEWHERE)
    if body is not None:
        _write_devices(sql, after, _devices(before))
        revocations.revoke(sql, _rejoin_links(before) - _rejoin_links(after))
        if after.holds_room:
            revocations.revoke(sql, _ways_in(before) - _ways_in(after))
    latest, number = after.round, after.match.round_count - 1
    if latest is not None and latest is not before.round:
        size = _write_round(sql, after.id, number, latest)
        if finished := after.finished_count - before.finished_count:
            charge_more(sql, "tables", after.id, finished * size)
        if after.finished_count < before.finished_count:
            sql.execute("DELETE FROM reviews WHERE table_id=? AND round=?", (after.id, number))


def load_table(database: Database, id: str) -> Table | None:
    """The stored table, less what is revoked."""
    if not id.isascii():
        return None
    with database.read() as sql:
        row = sql.execute("SELECT revision, version, updated, body FROM tables WHERE id=?", (id,)).fetchone()
        rounds = sql.execute(
            "SELECT leader, body FROM rounds WHERE table_id=? ORDER BY number", (id,)
        ).fetchall()
    try:
        table = None if row is None else table_from(id, row, rounds)
    except DAMAGE:
        # The cause stays out of the message, because it could name a hidden tile.
        raise StoreError(f"the stored match {id} is damaged, and has been left as it is") from None
    return table and without_revoked(database, table)


def without_revoked(database: Database, table: Table) -> Table:
    names = {it for grant in table.grants for it in grant.needs} | table.members
    with database.read() as sql:
        return table.without(revocations.revoked_among(sql, names))


def table_of_room(database: Database, id: str) -> str | None:
    """The id of the table at which a room now plays."""
    return database.read_one("SELECT table_id FROM rooms WHERE id=?", id) if id.isascii() else None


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


def _devices(table: Table) -> frozenset[str]:
    """Those of all who have sat down, come by a rejoin link, or come to watch."""
    rejoined = (grant.device for seat in table.people for grant in seat.grants if grant.link)
    return frozenset(filter(None, (*(seat.device for seat in table.people), *rejoined)))


def _rejoin_links(table: Table) -> set[str]:
    """One that leaves a table is revoked, so that it ends at every rematch, and in every backup."""
    used = {grant.link for seat in table.people for grant in seat.grants if grant.link}
    return used | {seat.rejoin.digest for seat in table.people if seat.rejoin}


def _ways_in(table: Table) -> set[str]:
    """A room's people and links. One that leaves it is revoked too, so that no restore brings it back."""
    return table.members | {invite.digest for invite in table.invites}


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
    body = round_text(round)
    insert = """INSERT INTO rounds (table_id, number, leader, body) VALUES (?,?,?,?)
        ON CONFLICT (table_id, number) DO UPDATE SET leader = excluded.leader, body = excluded.body"""
    sql.execute(insert, (id, number, round.leader, body))
    return len(body)
