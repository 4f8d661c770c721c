"""A review as text, and as JSON."""

from collections.abc import Iterator
from typing import Any

from rich.text import Text

from .. import coach
from ..coach.reviewing import Grade, Summary, views_in, with_scores
from ..coach.wording import signed_points
from ..core.errors import SearchLimit
from ..core.explaining import explain_outcome
from ..core.matches import Match
from ..core.phrases import listed
from ..core.rounds import Round, positions
from ..core.views import View
from .game import scenes
from .game.screen import Screen

_DECIMALS = 3
_STYLES = {"best": "green", "close": "", "mistake": "bold red"}


def review_to_dict(review: coach.Review) -> dict[str, Any]:
    return {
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
        ]
    }


def show_review(match: Match, review: coach.Review, *, with_hindsight: bool, is_first: bool) -> None:
    screen = Screen()
    if not is_first:
        screen.say()
    screen.say(f"Review: {listed(match.names)}, {scenes.tell_target(match.rules)}.", "bold")
    by_round: dict[int, list[Grade]] = {}
    for grade in review.grades:
        by_round.setdefault(grade.round, []).append(grade)
    for number, (round, scores) in enumerate(with_scores(match)):
        screen.heading(f"Round {number + 1}")
        grades = by_round.get(number, [])
        _show_grades(screen, match, grades, views_in(round, scores))
        if grades and with_hindsight:
            screen.say("In hindsight, with all tiles face up (no grade uses this):", "bold")
            screen.table(list(_hindsight_rows(match, round, grades)), "><<")
        outcome = round.outcome
        screen.say(explain_outcome(match.rules, match.names, outcome)[0] if outcome else "Not finished.")
    screen.heading("Summary")
    header = ["", "Choices", "Mistakes", "Loss each", "Result", "Skill", "Luck", ""]
    rows = [[name, *_summary_cells(it), ""] for name, it in zip(match.names, review.summaries, strict=True)]
    screen.table([header, *rows], "<>>>>>><")
    screen.say()
    screen.say("Skill is the points that the others gave away, less one's own. Luck is the rest.", "dim")


def _show_grades(screen: Screen, match: Match, grades: list[Grade], views: list[View]) -> None:
    if not grades:
        screen.say("Nobody had a choice.")
        return
    rows: list[list[str | Text]] = [["Turn", "Player", "Played", "Could expect", "Loss", "Grade"]]
    for grade in grades:
        hints = {hint.move: hint for hint in coach.hints(views[grade.turn], match.names)}
        told = {
            "best": "best",
            "close": f"too close to call with {grade.best}",
            "mistake": f"mistake: {grade.best} {hints[grade.best].reason}",
        }[grade.verdict]
        rows.append(
            [
                str(grade.turn + 1),
                match.names[grade.seat],
                str(grade.played),
                signed_points(hints[grade.played].points or 0),
                f"{grade.loss:.1f}" if grade.loss else "",
                Text(told, style=_STYLES[grade.verdict]),
            ]
        )
    screen.table(rows, "><<>><")


def _hindsight_rows(match: Match, round: Round, grades: list[Grade]) -> Iterator[list[str]]:
    before = positions(round)
    for grade in grades:
        try:
            values = coach.hindsight(before[grade.turn])
        except SearchLimit:
            told = "too many tiles are left to solve"
        else:
            best, told = max(values, key=values.__getitem__), f"gives {signed_points(values[grade.played])}"
            is_best = values[best] == values[grade.played]
            told += ", and nothing gives more" if is_best else f"; {best} gives {signed_points(values[best])}"
        yield [str(grade.turn + 1), match.names[grade.seat], f"{grade.played}: {told}"]


def _summary_cells(summary: Summary) -> list[str]:
    parts = map(signed_points, (summary.result, summary.skill, summary.luck))
    return [str(summary.decisions), str(summary.mistakes), f"{summary.loss_per_decision:.2f}", *parts]
