"""What reviews found, kept by round and seat, and what that says of the owner's play."""

import json
import sqlite3
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from ..core.records import round_to_dict
from ..core.rounds import Round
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
    rows = [(id, number, seat, json.dumps(tally._asdict())) for seat, tally in tallies.items()]
    with database.write() as sql:
        stored = sql.execute("SELECT body FROM rounds WHERE table_id=? AND number=?", (id, number)).fetchone()
        if stored is not None and json.loads(stored[0]) == round_to_dict(round):
            sql.executemany(
                "INSERT OR REPLACE INTO reviews (table_id, round, seat, body) VALUES (?,?,?,?)", rows
            )


def standings(database: Database) -> list[ReviewedMatch]:
    """The owner's latest matches, newest first."""
    own = filter(_is_own_play, table_store.list_summaries(database, limit=_MATCHES_SEARCHED))
    with database.read() as sql:
        return [_standing(sql, summary) for summary in islice(own, RECENT_MATCHES)]


def progress(database: Database) -> dict[str, Any]:
    """The owner's loss per decision, in all and by match, oldest first."""
    found = standings(database)
    return {
        **_described(total([standing.tally for standing in found])),
        "matches": [
            {
                "id": standing.summary["id"],
                "updated": standing.summary["updated"],
                **_described(standing.tally),
            }
            for standing in reversed(found)
            if standing.tally.decisions
        ],
        "pending": sum(len(standing.pending) for standing in found),
    }


def total(tallies: list[ChoiceTotals]) -> ChoiceTotals:
    return ChoiceTotals(*map(sum, zip(*tallies, strict=True)))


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
