"""A player's matches, and what has been graded of the rounds that show their own play."""

import heapq
import json
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..core.errors import DominoesError
from ..core.rules import Rules, rules_from_dict
from ..progress.mistakes import Mistake
from ..progress.scales import scale_for
from ..tables.table import Seat
from .database import Database
from .people import Person
from .players import OWNER, devices_of
from .reviews import ChoiceTotals
from .revocations import revoked_among
from .tables import IS_SOUND, Summary, seat_from, summary_from

LATEST_MATCHES = 100
ROUNDS_ON_A_SCALE = 400
ROUNDS_OF_OTHER_GAMES = 100

_OWNED = "SELECT updated, id FROM tables WHERE owned AND updated < ? ORDER BY updated DESC"
_OF_A_DEVICE = (
    "SELECT updated, table_id FROM device_tables WHERE device = ? AND updated < ? ORDER BY updated DESC"
)


class StoredMistake(NamedTuple):
    mistake: Mistake
    tried: float  # when it was last got wrong again, or 0
    solved: bool


class OwnRound(NamedTuple):
    """A finished round that the player played unaided. `totals` is `None` until it has been reviewed."""

    table: str
    number: int
    seat: int
    rules: Rules
    totals: ChoiceTotals | None
    mistakes: list[StoredMistake]

    @property
    def is_pending(self) -> bool:
        """A review counts the mistakes, but only grading sorts and keeps them."""
        return self.totals is None or self.totals.mistakes != len(self.mistakes)


@dataclass
class History:
    """Both lists come newest first. `left_out` counts, by reason, the rounds that the level cannot use."""

    matches: list[Summary] = field(default_factory=list)
    rounds: list[OwnRound] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)


def list_matches(database: Database, player: int, before: float | None, limit: int) -> list[Summary]:
    """The player's tables last changed before that time, newest first. `seats` has the player's own."""
    return [summary for summary, _ in _matches(database, player, before, limit)]


def forget_match(database: Database, player: int, id: str) -> None:
    """Take a match out of this player's history, and leave it for the others who played."""
    query = "DELETE FROM device_tables WHERE table_id=? AND device IN (SELECT id FROM devices WHERE player=?)"
    with database.write() as sql:
        sql.execute(query, (id, player))


def read_history(database: Database, player: int) -> History:
    history, room = History(), {True: ROUNDS_ON_A_SCALE, False: ROUNDS_OF_OTHER_GAMES}
    for summary, seats in _matches(database, player, None, LATEST_MATCHES):
        if not room[True]:
            break
        if reason := _why_not_own_play(summary, seats):
            history.left_out[reason] += summary["finished_rounds"]
            continue
        try:
            rules = rules_from_dict(summary["rules"])
        except DominoesError:  # one damaged match need not hide the others
            continue
        helped = dict(seats[0].helped)
        has_scale, finished = scale_for(rules) is not None, range(summary["finished_rounds"])
        unaided = [number for number in reversed(finished) if number not in helped]
        history.left_out.update(how for number, how in helped.items() if number in finished)
        history.left_out["other_game"] += 0 if has_scale else len(unaided)
        numbers = unaided[: room[has_scale]]
        room[has_scale] -= len(numbers)
        history.matches.append(summary)
        with database.read() as sql:
            history.rounds += _own_rounds(sql, summary, rules, numbers)
    return history


def note_retry(database: Database, round: OwnRound, turn: int, is_right: bool) -> None:
    update = "UPDATE mistakes SET tried=?, solved=solved OR ? WHERE table_id=? AND round=? AND turn=?"
    with database.write() as sql:
        sql.execute(update, (time.time(), is_right, round.table, round.number, turn))


def _matches(
    database: Database, player: int, before: float | None, limit: int
) -> list[tuple[Summary, list[Seat]]]:
    """Each with the player's own seats. The indexes are in order of time, so only the latest are read."""
    found: list[tuple[Summary, list[Seat]]] = []
    before = float("inf") if before is None else before
    with database.read() as sql, ExitStack() as cursors:
        person = Person(player=player, devices=devices_of(sql, player))
        asked = [(_OF_A_DEVICE, (device, before)) for device in person.devices]
        lists = [cursors.enter_context(closing(sql.execute(*it))) for it in asked]
        if player == OWNER:
            lists.append(cursors.enter_context(closing(sql.execute(_OWNED, (before,)))))
        seen = set()
        for updated, id in heapq.merge(*lists, reverse=True):
            if len(found) == limit:
                break
            row = sql.execute(f"SELECT body FROM tables WHERE id = ? AND {IS_SOUND}", (id,)).fetchone()
            if row is not None and id not in seen:
                seen.add(id)
                body = json.loads(row[0])
                if own := _own_seats(sql, person, body["seats"]):
                    found.append(
                        ({**summary_from(id, updated, body), "seats": list(own)}, list(own.values()))
                    )
    return found


def _own_seats(sql: sqlite3.Connection, person: Person, stored: list[dict[str, Any]]) -> dict[int, Seat]:
    def is_own(seat: Seat) -> bool:
        if person.owns(seat.device, seat.owned):
            return True
        names = [name for grant in seat.grants if grant.link for name in grant.needs]
        return bool(names and person.hold_on(seat.without(revoked_among(sql, names))))

    return {index: seat for index, seat in enumerate(map(seat_from, stored)) if is_own(seat)}


def _why_not_own_play(summary: Summary, seats: list[Seat]) -> str | None:
    if summary["kind"] != "match" or summary["origin"] == "record":
        return "seen_before"
    if len(seats) != 1:
        return "shared_device"
    # The first release kept only that a match had a take-back, and not in which round.
    if summary["practice"] and "take_back" not in dict(seats[0].helped).values():
        return "take_back"
    return None


def _own_rounds(
    sql: sqlite3.Connection, summary: Summary, rules: Rules, numbers: list[int]
) -> list[OwnRound]:
    place = (summary["id"], summary["seats"][0], min(numbers, default=summary["finished_rounds"]))
    where = "WHERE table_id=? AND seat=? AND round>=?"
    totals = {
        number: ChoiceTotals(**json.loads(body))
        for number, body in sql.execute(f"SELECT round, body FROM reviews {where}", place)
    }
    mistakes: dict[int, list[StoredMistake]] = {}
    rows = sql.execute(f"SELECT round, turn, kind, loss, tried, solved FROM mistakes {where}", place)
    for number, turn, kind, loss, tried, solved in rows:
        mistakes.setdefault(number, []).append(StoredMistake(Mistake(turn, kind, loss), tried, bool(solved)))
    id, seat, _ = place
    return [
        OwnRound(id, number, seat, rules, totals.get(number), mistakes.get(number, [])) for number in numbers
    ]
