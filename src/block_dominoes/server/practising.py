"""Puzzles and tallies as JSON. Importing this loads the engine, as `coaching` does."""

from .. import coach
from ..coach.appraisal import Appraisal
from ..coach.reviewing import views_in
from ..coach.themes import BY_NAME
from ..store.reviews import ChoiceTotals, total
from ..tables.table import Table
from .coaching import exercise, is_a_choice, round_and_scores
from .table_states import Json


def tally(table: Table, number: int, seat: int) -> ChoiceTotals:
    """One seat's part of a review, which takes a fraction of the work."""
    round, scores = round_and_scores(table, number)
    judged = [
        Appraisal(view).judge(turn.move)
        for view, turn in zip(views_in(round, scores), round.history, strict=True)
        if turn.seat == seat and is_a_choice(view, turn.move)
    ]
    return total([ChoiceTotals(1, int(it.verdict == "mistake"), it.loss) for it in judged])


def puzzle(theme: str | None, seed: int | None) -> Json:
    found = coach.puzzle(theme, seed)
    return {
        **exercise(found.view, found.names, found.seed),
        "theme": found.theme,
        "title": BY_NAME[found.theme].title,
        "lesson": BY_NAME[found.theme].lesson,
        "answer": str(found.answer),
        "deals": found.deals,
        "hints": [
            {"move": str(move), "points": points, "rank": rank, "reason": found.reasons[move]}
            for rank, (move, points) in enumerate(found.values.items(), start=1)
        ],
    }
