"""A review as text, and as JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from .. import coach
from ..coach.inference import Inference
from ..coach.reasons import reasons_for
from ..coach.reviewing import Grade, Summary, views_in, with_scores
from ..coach.units import Unit
from ..coach.wording import figure, signed_points
from ..core.errors import SearchLimit
from ..core.explaining import explain_outcome
from ..core.matches import Match
from ..core.phrases import listed
from ..core.rounds import Round, positions
from ..core.views import View
from .game import scenes
from .game.screen import Screen

_DECIMALS = 3
_NAME_WIDTH = 16
_STYLES = {"best": "green", "close": "", "mistake": "bold red"}
_PROSPECTS = {"points": "Could expect", "chance": "Chance to win"}
_SKILL = {
    "points": "Skill is the points that the others gave away, less one's own. Luck is the rest.",
    "chance": "The result is the rounds won beyond an even share. "
    "Skill is the chances that the others gave away, less one's own. Luck is the rest.",
}


def review_to_dict(match: Match, review: coach.Review) -> dict[str, Any]:
    return {
        **({"unit": "chance"} if coach.unit(match.rules) == "chance" else {}),
        "moves": [
            {
                "round": grade.round,
                "turn": grade.turn,
                "seat": grade.seat,
                "played": str(grade.played),
                "best": str(grade.best),
                "loss": round(grade.loss, _DECIMALS),
            }
            for grade in review.grades
        ],
    }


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
        _show_grades(screen, match, grades, views_in(round, scores), expected)
        if grades and with_hindsight:
            screen.say("In hindsight, with all tiles face up (no grade uses this):", "bold")
            screen.table(list(_hindsight_rows(match, round, grades)), "><<")
        outcome = round.outcome
        screen.say(explain_outcome(match.rules, match.names, outcome)[0] if outcome else "Not finished.")
    screen.heading("Summary")
    header = ["", "Choices", "Mistakes", "Loss each", "Result", "Skill", "Luck", ""]
    rows = [[_name(match, seat), *_summary_cells(unit, it), ""] for seat, it in enumerate(review.summaries)]
    screen.table([header, *rows], "<>>>>>><")
    screen.say()
    screen.say(_SKILL[unit], "dim")


def _show_grades(
    screen: Screen,
    match: Match,
    grades: list[Grade],
    views: list[View],
    expected: Mapping[tuple[int, int], float],
) -> None:
    if not grades:
        screen.say("Nobody had a choice.")
        return
    unit = coach.unit(match.rules)
    rows: list[list[str | Text]] = [["Turn", "Player", "Played", _PROSPECTS[unit], "Loss", "Grade"]]
    for grade in grades:
        rows.append(
            [
                str(grade.turn + 1),
                _name(match, grade.seat),
                str(grade.played),
                figure(unit, expected[grade.round, grade.turn]),
                format(grade.loss, ".1f" if unit == "points" else ".1%") if grade.loss else "",
                Text(_verdict(match, grade, views[grade.turn]), style=_STYLES[grade.verdict]),
            ]
        )
    screen.table(rows, "><<>><")


def _verdict(match: Match, grade: Grade, view: View) -> str:
    if grade.verdict != "mistake":
        return "best" if grade.verdict == "best" else f"too close to call with {grade.best}"
    reasons = reasons_for(Inference(view), match.names, {grade.played, grade.best})
    return f"mistake; {grade.best} is better: {reasons[grade.best]}"


def _name(match: Match, seat: int) -> str:
    """Cut short to leave room for the other columns, unless that would make two names alike."""
    short = [
        name if cell_len(name) <= _NAME_WIDTH else set_cell_size(name, _NAME_WIDTH - 3) + "..."
        for name in match.names
    ]
    return short[seat] if short.count(short[seat]) == 1 else match.names[seat]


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
        yield [str(grade.turn + 1), _name(match, grade.seat), f"{grade.played}: {told}"]


def _summary_cells(unit: Unit, summary: Summary) -> list[str]:
    places, each = (1, ".2f") if unit == "points" else (2, ".1%")
    parts = (signed_points(part, places) for part in (summary.result, summary.skill, summary.luck))
    return [str(summary.decisions), str(summary.mistakes), format(summary.loss_per_decision, each), *parts]
