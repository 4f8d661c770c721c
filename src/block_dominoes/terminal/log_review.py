"""`review` of a referee's log: the choices of each player whose tiles are known, whatever the others held."""

from pathlib import Path

from ..core.errors import DominoesError
from ..core.phrases import listed
from ..core.position_text import view_from_text
from ..core.views import View
from ..referee import Report, check_file
from ..referee.replays import seat_position
from .game.screen import Screen
from .logged_rounds import known_hands
from .output import note, print_json, progress_bar


def review_log(path: Path, player: str | None, *, as_json: bool) -> None:
    report = check_file(path)
    views = _views(report, player)
    # Only now, so that a bad file is refused without waiting for the engine.
    from ..coach.reviewing import graded_turns
    from ..coach.seat_reviews import explained
    from .game.reviewing import show_grades
    from .review_report import review_to_dict

    graded = {}
    with progress_bar("Reviewing rounds", len(views)) as progress:
        for index, seen in views.items():
            graded[index] = list(explained(graded_turns(seen, index), report.names))
            progress(len(graded))
    if as_json:
        print_json(review_to_dict(report.rules, (each.grade for found in graded.values() for each in found)))
        return
    screen = Screen()
    screen.say(f"Review: {listed(report.names)}.", "bold")
    for index, found in graded.items():
        screen.heading(f"Round {index + 1}")
        screen.say(f"The hands that are known: {listed(report.names[view.seat] for view in views[index])}.")
        if found:
            show_grades(screen, report.rules, report.names, found)
        else:
            screen.say("They had no choice to make.")


def _views(report: Report, player: str | None) -> dict[int, list[View]]:
    """By round. One that cannot have happened as it is written is left out, with a warning."""
    views: dict[int, list[View]] = {}
    for index, seat in known_hands(report, player):
        try:
            view = view_from_text(seat_position(report, index, seat), names=report.names)
        except DominoesError as error:
            note(f"Warning: round {index + 1} is left out for {report.names[seat]}: {error}")
        else:
            views.setdefault(index, []).append(view)
    if not views:
        raise DominoesError("no round of this log can be reviewed")
    return views
