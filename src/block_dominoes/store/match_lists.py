"""The stored matches in which a player has a seat."""

import heapq
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress

from ..tables.summaries import Summary
from ..tables.table import Seat
from ..tables.table_json import DAMAGE, people_from, summary_from
from .database import Database
from .people import Person
from .players import OWNER, devices_of
from .revocations import revoked_among

_PAGE = 200
_OWNED = "SELECT updated, id FROM tables WHERE owned AND updated < ? ORDER BY updated DESC"
_OF_A_DEVICE = (
    "SELECT updated, table_id FROM device_tables WHERE device = ? AND updated < ? ORDER BY updated DESC"
)


def list_matches(database: Database, player: int, before: float | None, limit: int) -> list[Summary]:
    """Those last changed before that time, newest first. Only the latest are read, and no damaged one."""
    found: dict[str, Summary] = {}
    before = float("inf") if before is None else before
    with database.read() as sql, ExitStack() as cursors:
        person = Person(player=player, devices=devices_of(sql, player))
        asked = [(_OF_A_DEVICE, (device, before)) for device in person.devices]
        lists = [cursors.enter_context(closing(sql.execute(*it))) for it in asked]
        if player == OWNER:
            lists.append(cursors.enter_context(closing(sql.execute(_OWNED, (before,)))))
        for updated, id in heapq.merge(*lists, reverse=True):
            if len(found) == limit:
                break
            if id in found:
                continue
            with suppress(*DAMAGE):
                (body,) = sql.execute("SELECT body FROM tables WHERE id = ?", (id,)).fetchone()
                summary = summary_from(id, updated, body)
                if _is_no_match(summary):
                    continue
                if own := tuple(at for at, seat in enumerate(summary.seats) if _is_own(sql, person, seat)):
                    found[id] = summary._replace(own=own)
    return list(found.values())


def owners_matches(database: Database) -> Iterator[Summary]:
    before = None
    while page := list_matches(database, OWNER, before, _PAGE):
        yield from page
        before = page[-1].updated


def list_rooms(database: Database, player: int, limit: int) -> list[tuple[str, list[Seat]]]:
    """The id of each room that this player is in, and its people. The one used last comes first."""
    query = f"""SELECT rooms.id, body FROM rooms JOIN tables ON tables.id = table_id WHERE table_id IN (
        SELECT table_id FROM devices JOIN device_tables ON device = devices.id WHERE player = :player
        UNION ALL SELECT id FROM tables WHERE owned AND :player = {OWNER}
    ) ORDER BY updated DESC LIMIT :limit"""
    found = []
    with database.read() as sql:
        person = Person(player=player, devices=devices_of(sql, player))
        for id, body in sql.execute(query, {"player": player, "limit": limit}).fetchall():
            with suppress(*DAMAGE):
                people = people_from(body)
                gone = revoked_among(sql, [it.member for it in people if it.member])
                if any(_is_own(sql, person, it) for it in people if it.member not in gone):
                    found.append((id, people))
    return found


def forget_match(database: Database, player: int, id: str) -> None:
    """Take a match out of this player's history, and leave it for the others who played."""
    query = "DELETE FROM device_tables WHERE table_id=? AND device IN (SELECT id FROM devices WHERE player=?)"
    with database.write() as sql:
        sql.execute(query, (id, player))


def _is_no_match(summary: Summary) -> bool:
    """A room between matches is not, and nor is a match that was stopped in its first round."""
    standing = summary.standing
    return summary.room is not None and not (standing.finished_rounds if summary.rematch else standing.rounds)


def _is_own(sql: sqlite3.Connection, person: Person, seat: Seat) -> bool:
    if person.owns(seat.device, seat.owned):
        return True
    names = [name for grant in seat.grants if grant.link for name in grant.needs]
    return bool(names and person.hold_on(seat.without(revoked_among(sql, names))))
