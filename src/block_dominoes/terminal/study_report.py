"""An analysed position as text, and as JSON."""

from typing import Any

from rich.text import Text

from ..coach.export import explained_to_dict, study_to_dict, units_to_dict
from ..coach.inference import Names
from ..coach.seat_reviews import explained_grades
from ..coach.studies import Study, study
from ..coach.units import unit
from ..coach.wording import percent
from ..core.phrases import counted
from ..core.position_text import dump_position
from ..core.steps import completed
from ..core.views import View
from .game import scenes
from .game.coaching import show_holdings, show_ranked
from .game.pictures import hand_lines, layout_lines
from .game.reviewing import show_grades
from .game.screen import Screen

_MOST_REPLIES = 8


def study_json(view: View, names: Names, effort: int) -> dict[str, Any]:
    graded = explained_grades(view, names)
    return {
        "position": dump_position(view),
        "seat": view.seat,
        "to_play": view.to_play,
        **units_to_dict(view.rules),
        **study_to_dict(completed(study(view, names, effort)), view.rules),
        "grades": [explained_to_dict(it, view.rules) for it in graded],
    }


def show_study(view: View, names: Names, effort: int) -> None:
    screen, found = Screen(), completed(study(view, names, effort))
    screen.draw(layout_lines(view.rules, view.history, screen.width))
    screen.say()
    scenes.show_stakes(screen, view)
    scenes.show_players(screen, view, names)
    screen.draw(hand_lines(view.hand, {it.tile: "^" for it in view.legal_moves if it.tile}, screen.width))
    if view.to_play is not None and found.beliefs:
        screen.heading("What the others hold")
        tables = {"By counting": found.count.odds}
        if found.beliefs != found.count.odds:
            tables["By their choices"] = found.beliefs
        show_holdings(screen, view, names, found.count, tables)
    if graded := list(explained_grades(view, names)):
        screen.heading("The choices so far")
        show_grades(screen, view.rules, names, graded)
    _show_turn(screen, view, names, found)
    screen.say()
    screen.draw([Text(dump_position(view), style="dim")])


def _show_turn(screen: Screen, view: View, names: Names, found: Study) -> None:
    if view.to_play is None:
        out = next((name for name, size in zip(names, view.hand_sizes, strict=True) if not size), None)
        screen.say()
        screen.say(f"{out} went out." if out else "The round is blocked.", "bold")
        return
    screen.heading(f"Turn {len(view.history) + 1}: {names[view.to_play]} to play")
    if found.hints:
        show_ranked(screen, view.rules, found.hints)
    if found.lead:
        first, second = (hint.move for hint in found.hints[:2])
        style = ".2f" if unit(view.rules) == "points" else ".1%"
        gap = f"{found.lead.points:{style}} ± {found.lead.margin:{style}}"
        screen.say(f"{first} leads {second} by {gap}, over {counted(found.worlds, 'deal')}.")
    if found.replies:
        rows = [(str(move), percent(chance), "") for move, chance in found.replies.items()]
        rest = sum(list(found.replies.values())[_MOST_REPLIES:])
        screen.table(rows[:_MOST_REPLIES] + [("any other", percent(rest), "")] * (rest > 0), "<><")
