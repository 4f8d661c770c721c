"""What grading found, kept by round and seat."""

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..core.records import round_to_dict
from ..core.rounds import Round
from ..progress.mistakes import GradedChoices, Mistake
from ..progress.stored import IDEA_OF_KIND
from .database import Database


class ChoiceTotals(NamedTuple):
    """One seat's choices in one round. Totals that an earlier release stored have no `bots`."""

    decisions: int
    mistakes: int
    loss: float
    bots: Sequence[float] = ()


class StoredMistake(NamedTuple):
    mistake: Mistake
    tried: float  # when it was last got wrong again, or 0
    solved: bool


def save_grading(
    database: Database, id: str, number: int, round: Round, seat: int, graded: GradedChoices
) -> None:
    """Unless the round has been taken back or deleted meanwhile. A mistake that was solved stays so."""
    totals = json.dumps(
        ChoiceTotals(graded.decisions, len(graded.mistakes), graded.loss, graded.bots)._asdict()
    )
    place, turns = (id, number, seat), json.dumps([mistake.turn for mistake in graded.mistakes])
    with database.write() as sql:
        stored = sql.execute("SELECT body FROM rounds WHERE table_id=? AND number=?", (id, number)).fetchone()
        if stored is None or json.loads(stored[0]) != round_to_dict(round):
            return
        sql.execute("INSERT OR REPLACE INTO reviews VALUES (?,?,?,?)", (*place, totals))
        sql.execute(
            """DELETE FROM mistakes WHERE table_id=? AND round=? AND seat=?
            AND turn NOT IN (SELECT value FROM json_each(?))""",
            (*place, turns),
        )
        sql.executemany(
            """INSERT INTO mistakes (table_id, round, seat, turn, kind, loss) VALUES (?,?,?,?,?,?)
            ON CONFLICT (table_id, round, turn) DO UPDATE SET kind=excluded.kind, loss=excluded.loss""",
            [(*place, *mistake) for mistake in graded.mistakes],
        )


def load_gradings(
    database: Database, id: str, seat: int, first_round: int
) -> tuple[dict[int, ChoiceTotals], dict[int, list[StoredMistake]]]:
    """By round: the totals of those that have been graded, and the mistakes of any."""
    where, place = "WHERE table_id=? AND seat=? AND round>=?", (id, seat, first_round)
    mistakes = defaultdict(list)
    with database.read() as sql:
        bodies = sql.execute(f"SELECT round, body FROM reviews {where}", place).fetchall()
        rows = sql.execute(f"SELECT round, turn, kind, loss, tried, solved FROM mistakes {where}", place)
        for number, turn, kind, loss, tried, solved in rows:
            mistake = Mistake(turn, IDEA_OF_KIND.get(kind, kind), loss)
            mistakes[number].append(StoredMistake(mistake, tried, bool(solved)))
    return {number: ChoiceTotals(**json.loads(body)) for number, body in bodies}, mistakes


def note_retry(database: Database, id: str, number: int, turn: int, is_right: bool) -> None:
    update = "UPDATE mistakes SET tried=?, solved=solved OR ? WHERE table_id=? AND round=? AND turn=?"
    with database.write() as sql:
        sql.execute(update, (time.time(), is_right, id, number, turn))
