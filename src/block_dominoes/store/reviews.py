"""What reviews found, kept by round and seat, and what that says of the owner's play."""

import json
import sqlite3
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from ..core.errors import DominoesError
from ..core.records import round_to_dict
from ..core.rounds import Round
from ..core.rules import rules_from_dict
from ..core.scoring import only_winning_counts
from ..progress.mistakes import GradedChoices
from . import tables as table_store
from .database import Database

RECENT_MATCHES = 20
_MATCHES_SEARCHED = 200


class ChoiceTotals(NamedTuple):
    """One seat's choices."""

    decisions: int = 0
    mistakes: int = 0
    loss: float = 0.0


class ReviewedMatch(NamedTuple):
    """One of the owner's matches: the tally of its reviewed rounds, and the rounds that are not."""

    summary: table_store.Summary
    seat: int
    tally: ChoiceTotals
    pending: list[int]


def save_tallies(
    database: Database, id: str, number: int, round: Round, tallies: Mapping[int, ChoiceTotals]
) -> None:
    """Keep these, by seat, unless the round has been taken back or deleted while it was reviewed."""
    with database.write() as sql:
        _write_tallies(sql, id, number, round, tallies)


def save_grading(
    database: Database, id: str, number: int, round: Round, seat: int, graded: GradedChoices
) -> None:
    """Likewise, with the seat's mistakes. One that is kept already stays solved if it was."""
    tally = ChoiceTotals(graded.decisions, len(graded.mistakes), graded.loss)
    turns = json.dumps([mistake.turn for mistake in graded.mistakes])
    with database.write() as sql:
        if _write_tallies(sql, id, number, round, {seat: tally}):
            sql.execute(
                """DELETE FROM mistakes WHERE table_id=? AND round=? AND seat=?
                AND turn NOT IN (SELECT value FROM json_each(?))""",
                (id, number, seat, turns),
            )
            sql.executemany(
                """INSERT OR IGNORE INTO mistakes (table_id, round, seat, turn, kind, loss)
                VALUES (?,?,?,?,?,?)""",
                [(id, number, seat, *mistake) for mistake in graded.mistakes],
            )


def standings(database: Database) -> list[ReviewedMatch]:
    """The owner's latest matches, newest first."""
    own = filter(_is_own_play, table_store.list_summaries(database, limit=_MATCHES_SEARCHED))
    with database.read() as sql:
        return [_standing(sql, summary) for summary in islice(own, RECENT_MATCHES)]


def progress(database: Database) -> dict[str, Any]:
    """The owner's loss per decision. Matches that are graded by the chance to win a round are kept apart."""
    found = standings(database)
    in_points = _trend([it for it in found if not _is_in_chances(it.summary)])
    in_chances = _trend([it for it in found if _is_in_chances(it.summary)])
    return {
        **in_points,
        **({"chance": in_chances} if in_chances["decisions"] else {}),
        "pending": sum(len(standing.pending) for standing in found),
    }


def total(tallies: list[ChoiceTotals]) -> ChoiceTotals:
    return ChoiceTotals(*map(sum, zip(*tallies, strict=True)))


def _write_tallies(
    sql: sqlite3.Connection, id: str, number: int, round: Round, tallies: Mapping[int, ChoiceTotals]
) -> bool:
    stored = sql.execute("SELECT body FROM rounds WHERE table_id=? AND number=?", (id, number)).fetchone()
    if stored is None or json.loads(stored[0]) != round_to_dict(round):
        return False
    rows = [(id, number, seat, json.dumps(tally._asdict())) for seat, tally in tallies.items()]
    sql.executemany("INSERT OR REPLACE INTO reviews (table_id, round, seat, body) VALUES (?,?,?,?)", rows)
    return True


def _trend(found: list[ReviewedMatch]) -> dict[str, Any]:
    """In all and by match, oldest first."""
    matches = [
        {"id": it.summary["id"], "updated": it.summary["updated"], **_described(it.tally)}
        for it in reversed(found)
        if it.tally.decisions
    ]
    return {**_described(total([it.tally for it in found])), "matches": matches}


def _is_in_chances(summary: table_store.Summary) -> bool:
    try:
        return only_winning_counts(rules_from_dict(summary["rules"]))
    except DominoesError:  # one damaged match need not hide the others
        return False


def _is_own_play(summary: table_store.Summary) -> bool:
    """Not a deal seen before, nor a match with take-backs, nor one in which the owner could be anybody."""
    is_plain = summary["kind"] == "match" and summary["origin"] != "record" and not summary["practice"]
    return is_plain and len(summary["seats"]) == 1 and summary["finished_rounds"] > 0


def _standing(sql: sqlite3.Connection, summary: table_store.Summary) -> ReviewedMatch:
    (seat,) = summary["seats"]
    rows = sql.execute("SELECT round, body FROM reviews WHERE table_id=? AND seat=?", (summary["id"], seat))
    tallies = {number: ChoiceTotals(**json.loads(body)) for number, body in rows}
    pending = [number for number in range(summary["finished_rounds"]) if number not in tallies]
    return ReviewedMatch(summary, seat, total(list(tallies.values())), pending)


def _described(tally: ChoiceTotals) -> dict[str, Any]:
    mean = round(tally.loss / tally.decisions, 3) if tally.decisions else None
    return {"decisions": tally.decisions, "mistakes": tally.mistakes, "loss_per_decision": mean}
