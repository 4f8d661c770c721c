"""The coach's answers as JSON. Importing this loads the engine, so the routes do it on first use."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import islice

from ... import coach
from ...coach.appraisal import Appraisal
from ...coach.export import by_text, count_to_dict, grade_to_dict, hint_to_dict
from ...coach.hinting import hints_from
from ...coach.reviewing import review_round, views_in, with_scores
from ...coach.units import even_figure, gaps_for
from ...core.errors import SearchLimit
from ...core.language import t
from ...core.moves import Move
from ...core.refusals import NotFound
from ...core.rounds import Round, positions
from ...core.score_items import Scores
from ...core.views import View
from ...referee.judging.findings import JudgedSheet
from ...tables.new_tables import finished_round
from ...tables.table import Table
from ..analysis.views import names_of, round_positions, seen_position
from ..jobs import stop_if_abandoned
from ..sheets.replays import replayed
from ..tables.views import Json


def count(view: View) -> Json:
    return count_to_dict(coach.count(view))


def hints(view: View, names: Sequence[str]) -> Json:
    found = coach.hints(view, names_of(view, names)) if view.legal_moves else ()
    return {"unit": coach.unit(view.rules), "hints": list(map(hint_to_dict, found))}


def review(table: Table | JudgedSheet, number: int) -> Json:
    round, scores = round_and_scores(table, number)
    found = review_round(round, number, scores, stop_if_abandoned)
    return {
        "unit": coach.unit(round.rules),
        "even": even_figure(round.rules),
        "large_loss": gaps_for(round.rules).large,
        "grades": list(map(grade_to_dict, found.grades)),
        "positions": round_positions(round, scores),
        "prospects": [asdict(prospect) for prospect in found.prospects],
        "summaries": [{**asdict(summary), "luck": summary.luck} for summary in found.summaries],
    }


def choice(table: Table | JudgedSheet, number: int, turn: int) -> Json:
    """A choice as its player saw it, with the grade that each move would have had."""
    round, scores = round_and_scores(table, number)
    view = _view_of_choice(round, scores, turn)
    appraisal, played = Appraisal(view), round.history[turn].move
    graded, names = [], names_of(view, table.shown_names if isinstance(table, Table) else table.names)
    for hint in hints_from(appraisal, view, names, {played, appraisal.judge(played).best}):
        judged = appraisal.judge(hint.move)
        graded.append({**hint_to_dict(hint), "loss": judged.loss, "verdict": judged.verdict})
    return {**seen_position(view), "unit": coach.unit(view.rules), "hints": graded}


def hindsight(table: Table | JudgedSheet, number: int, turn: int) -> Json:
    round, scores = round_and_scores(table, number)
    _view_of_choice(round, scores, turn)
    position, values = positions(round)[turn], None
    with suppress(SearchLimit):
        values = by_text(coach.hindsight(position))
    hands = [list(map(str, hand)) for hand in position.hands]
    return {"unit": coach.unit(round.rules), "hands": hands, "values": values}


def drill(seed: int | None) -> Json:
    found = coach.drill(seed)
    told = {name: getattr(found, name) for name in ("kind", "question", "answer", "explanation")}
    return {**exercise(found.view, found.names, found.seed), **told}


def round_and_scores(table: Table | JudgedSheet, number: int) -> tuple[Round, Scores]:
    """Only ever a finished round, in which nothing is hidden any more."""
    if isinstance(table, JudgedSheet):
        return replayed(table, number)
    finished_round(table, number)
    return next(islice(with_scores(table.match), number, None))


def is_a_choice(view: View, move: Move) -> bool:
    return move.tile is not None and len(view.legal_moves) > 1


def _view_of_choice(round: Round, scores: Scores, turn: int) -> View:
    views = views_in(round, scores)
    if not 0 <= turn < len(views) or not is_a_choice(views[turn], round.history[turn].move):
        raise NotFound(t("that round has no such turn with a choice of moves"))
    return views[turn]


def exercise(view: View, names: Sequence[str], seed: int) -> Json:
    return {**seen_position(view), "names": names, "seed": seed}
