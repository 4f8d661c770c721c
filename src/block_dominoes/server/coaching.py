"""The coach's answers as JSON. Importing this loads the engine, so the routes do it on first use."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import islice

from .. import coach
from ..coach.appraisal import Appraisal
from ..coach.hinting import hints_from
from ..coach.reviewing import review_round, views_in, with_scores
from ..coach.units import even_figure, gaps_for
from ..core.errors import SearchLimit
from ..core.moves import Move
from ..core.rounds import Round, positions
from ..core.score_items import Scores
from ..core.views import View
from ..drawing.export import layout_to_dict, spots_to_list
from ..drawing.layouts import lay_out
from ..referee.judging.findings import JudgedSheet
from ..tables.errors import NotFound
from ..tables.new_tables import finished_round
from ..tables.table import Table
from .sheet_replays import replayed
from .table_states import Json, history_to_list
from .work_queue import stop_if_abandoned


def count(view: View) -> Json:
    found = coach.count(view)
    return {
        "down": found.down,
        "held": found.held,
        "unseen": found.unseen,
        "others": [
            {"seat": seat, "lacks": lacks, "why": found.why[seat]} for seat, lacks in found.lacks.items()
        ],
        "opening": found.opening,
        "odds": {str(tile): chances for tile, chances in found.odds.items()},
        "pass_chances": _by_move(found.pass_chances),
    }


def hints(view: View, names: Sequence[str]) -> Json:
    found = coach.hints(view, names) if view.legal_moves else ()
    return {"unit": coach.unit(view.rules), "hints": list(map(_hint, found))}


def review(table: Table | JudgedSheet, number: int) -> Json:
    round, scores = round_and_scores(table, number)
    found = review_round(round, number, scores, stop_if_abandoned)
    return {
        "unit": coach.unit(round.rules),
        "even": even_figure(round.rules),
        "large_loss": gaps_for(round.rules).large,
        "grades": [{**asdict(it), "played": str(it.played), "best": str(it.best)} for it in found.grades],
        "prospects": [asdict(prospect) for prospect in found.prospects],
        "summaries": [{**asdict(summary), "luck": summary.luck} for summary in found.summaries],
    }


def choice(table: Table | JudgedSheet, number: int, turn: int) -> Json:
    """A choice as its player saw it, with the grade that each move would have had."""
    round, scores = round_and_scores(table, number)
    view = _view_of_choice(round, scores, turn)
    appraisal, played = Appraisal(view), round.history[turn].move
    graded, names = [], table.match.names if isinstance(table, Table) else table.names
    for hint in hints_from(appraisal, view, names, {played, appraisal.judge(played).best}):
        judged = appraisal.judge(hint.move)
        graded.append({**_hint(hint), "loss": judged.loss, "verdict": judged.verdict})
    return {**_position(view), "unit": coach.unit(view.rules), "hints": graded}


def hindsight(table: Table | JudgedSheet, number: int, turn: int) -> Json:
    round, scores = round_and_scores(table, number)
    _view_of_choice(round, scores, turn)
    position, values = positions(round)[turn], None
    with suppress(SearchLimit):
        values = _by_move(coach.hindsight(position))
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
        raise NotFound("that round has no such turn with a choice of moves")
    return views[turn]


def _position(view: View) -> Json:
    layout = lay_out(view.rules, view.history)
    return {
        "seat": view.seat,
        "hand": list(map(str, view.hand)),
        "hand_sizes": view.hand_sizes,
        "history": history_to_list(view.history),
        "layout": layout_to_dict(layout),
        "spots": spots_to_list(layout, view.legal_moves),
    }


def exercise(view: View, names: Sequence[str], seed: int) -> Json:
    return {**_position(view), "names": names, "seed": seed}


def _hint(hint: coach.Hint) -> Json:
    return {**asdict(hint), "move": str(hint.move)}


def _by_move(values: Mapping[Move, float]) -> dict[str, float]:
    return {str(move): value for move, value in values.items()}
