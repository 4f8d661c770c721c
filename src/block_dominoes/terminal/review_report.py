"""A review as text, and as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from .. import coach
from ..coach.export import grade_to_dict
from ..coach.inference import Inference, Names
from ..coach.reasons import Reason, reasons_for
from ..coach.reviewing import Grade, Summary, views_in, with_scores
from ..coach.seat_reviews import Explained
from ..coach.terms import Unit
from ..coach.wording import figure, signed_points
from ..core.errors import SearchLimit
from ..core.explaining import explain_outcome
from ..core.matches import Match
from ..core.phrases import listed
from ..core.rounds import Round, positions
from ..core.rules import Rules
from ..core.views import View
from .game import scenes
from .game.reviewing import short_name, show_grades
from .game.screen import Screen

_DECIMALS = 3
_SKILL = {
    "points": "Skill is the points that the others gave away, less one's own. Luck is the rest.",
    "chance": "The result is the rounds won beyond an even share. "
    "Skill is the chances that the others gave away, less one's own. Luck is the rest.",
}


def review_to_dict(rules: Rules, grades: Iterable[Grade]) -> dict[str, Any]:
    moves = [{**grade_to_dict(grade), "loss": round(grade.loss, _DECIMALS)} for grade in grades]
    for move in moves:
        del move["verdict"]
    return {**({"unit": "chance"} if coach.unit(rules) == "chance" else {}), "moves": moves}


def show_review(match: Match, review: coach.Review, *, with_hindsight: bool, is_first: bool) -> None:
    screen, unit = Screen(), coach.unit(match.rules)
    if not is_first:
        screen.say()
    screen.say(f"Review: {listed(match.names)}, {scenes.tell_target(match.rules)}.", "bold")
    expected = {(it.round, it.turn): it.after for it in review.prospects}
    by_round: dict[int, list[Grade]] = {}
    for grade in review.grades:
        by_round.setdefault(grade.round, []).append(grade)
    for number, (round, scores) in enumerate(with_scores(match)):
        screen.heading(f"Round {number + 1}")
        grades = by_round.get(number, [])
        views = views_in(round, scores)
        graded = [_explained(it, expected[number, it.turn], views[it.turn], match.names) for it in grades]
        show_grades(screen, match.rules, match.names, graded)
        if grades and with_hindsight:
            screen.say("In hindsight, with all tiles face up (no grade uses this):", "bold")
            screen.table(list(_hindsight_rows(match, round, grades)), "><<")
        outcome = round.outcome
        screen.say(explain_outcome(match.rules, match.names, outcome)[0] if outcome else "Not finished.")
    screen.heading("Summary")
    header = ["", "Choices", "Mistakes", "Loss each", "Result", "Skill", "Luck", ""]
    rows = [
        [short_name(match.names, seat), *_summary_cells(unit, it), ""]
        for seat, it in enumerate(review.summaries)
    ]
    screen.table([header, *rows], "<>>>>>><")
    screen.say()
    screen.say(_SKILL[unit], "dim")


def _explained(grade: Grade, points: float, view: View, names: Names) -> Explained:
    """Only a mistake is worth the search for a reason."""
    if grade.verdict != "mistake":
        return Explained(grade, points, Reason(""), Reason(""))
    reasons = reasons_for(Inference(view), names)
    return Explained(grade, points, reasons[grade.best], reasons[grade.played])


def _hindsight_rows(match: Match, round: Round, grades: list[Grade]) -> Iterator[list[str]]:
    before, unit = positions(round), coach.unit(match.rules)
    for grade in grades:
        try:
            values = coach.hindsight(before[grade.turn])
        except SearchLimit:
            told = "too many tiles are left to solve"
        else:
            best, told = max(values, key=values.__getitem__), f"gives {figure(unit, values[grade.played])}"
            is_best = values[best] == values[grade.played]
            told += ", and nothing gives more" if is_best else f"; {best} gives {figure(unit, values[best])}"
        yield [str(grade.turn + 1), short_name(match.names, grade.seat), f"{grade.played}: {told}"]


def _summary_cells(unit: Unit, summary: Summary) -> list[str]:
    places, each = (1, ".2f") if unit == "points" else (2, ".1%")
    parts = (signed_points(part, places) for part in (summary.result, summary.skill, summary.luck))
    return [str(summary.decisions), str(summary.mistakes), format(summary.loss_per_decision, each), *parts]
