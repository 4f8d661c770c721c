"""Graded choices on the screen, and the word `review`."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ... import coach
from ...coach.reviewing import graded_turns, seat_views, with_scores
from ...coach.seat_reviews import Explained, explained, explained_grades
from ...coach.wording import figure
from ...core.matches import Match
from ...core.rules import Rules
from .screen import Screen

_NAME_WIDTH = 16
_STYLES = {"best": "green", "close": "", "mistake": "bold red"}
_VERDICTS = {"best": "best", "close": "too close to call with {}", "mistake": "mistake; {} is better"}
_PROSPECTS = {"points": "Could expect", "chance": "Chance to win"}


def show_latest(screen: Screen, match: Match, seat: int) -> None:
    """Everybody's choices in the last round that ended, and this seat's alone in one that has not."""
    finished = [(round, scores) for round, scores in with_scores(match) if round.is_over]
    if finished:
        graded = list(explained(graded_turns(seat_views(*finished[-1])), match.names))
        screen.heading(f"Review of round {len(finished)}")
        show_grades(screen, match.rules, match.names, graded)
    own = [] if match.round.is_over else list(explained_grades(match.view(seat), match.names))
    if own:
        screen.heading("This round so far")
        show_grades(screen, match.rules, match.names, own)
    elif not finished:
        screen.say("You have had no choice to review yet.")


def show_grades(screen: Screen, rules: Rules, names: Sequence[str], graded: Sequence[Explained]) -> None:
    if not graded:
        screen.say("Nobody had a choice.")
        return
    unit = coach.unit(rules)
    rows: list[list[str | Text]] = [["Turn", "Player", "Played", _PROSPECTS[unit], "Loss", "Grade"]]
    for grade, points, *_ in graded:
        rows.append(
            [
                str(grade.turn + 1),
                short_name(names, grade.seat),
                str(grade.played),
                figure(unit, points),
                format(grade.loss, ".1f" if unit == "points" else ".1%") if grade.loss else "",
                Text(_VERDICTS[grade.verdict].format(grade.best), style=_STYLES[grade.verdict]),
            ]
        )
    screen.table(rows, "><<>><")
    for grade, *_, reason in graded:
        if grade.verdict == "mistake":
            screen.say(f"At turn {grade.turn + 1}, {grade.played} {reason.words}.")
            screen.say(reason.figures, "dim")


def short_name(names: Sequence[str], seat: int) -> str:
    """Cut short to leave room for the other columns, unless that would make two names alike."""
    short = [
        name if cell_len(name) <= _NAME_WIDTH else set_cell_size(name, _NAME_WIDTH - 3) + "..."
        for name in names
    ]
    return short[seat] if short.count(short[seat]) == 1 else names[seat]
