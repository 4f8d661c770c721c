"""The coach's answers. What loads the engine is imported inside them, and so off the event loop."""

from collections.abc import Sequence
from contextlib import suppress

from typing_extensions import TypedDict

from ... import coach
from ...coach.export import (
    ExactCount,
    Graded,
    GradeDict,
    HintDict,
    InUnits,
    StudyDict,
    by_text,
    count_to_dict,
    grade_to_dict,
    hint_to_dict,
    study_to_dict,
    units_to_dict,
)
from ...core.errors import SearchLimit
from ...core.language import t
from ...core.lines import names_told_to
from ...core.refusals import NotFound
from ...core.rounds import positions, view_of
from ...core.steps import Steps
from ...core.views import View
from ..views import Finished, Hands, Position, RoundPositions, round_positions, seen_position, texts


class Count(ExactCount):
    version: int


def count(view: View, version: int) -> Count:
    return {"version": version, **count_to_dict(coach.count(view))}


class Hints(InUnits):
    version: int
    hints: list[HintDict]


def hints(view: View, names: Sequence[str], version: int) -> Hints:
    found = coach.hints(view, names_told_to(view.rules, view.seat, names)) if view.legal_moves else ()
    ranked = [hint_to_dict(hint, view.rules) for hint in found]
    return {"version": version, "unit": coach.unit(view.rules), "hints": ranked}


class Prospect(TypedDict):
    """What the seat to play could expect from the round, before its move and after it."""

    round: int
    turn: int
    seat: int
    before: float
    after: float


class SkillAndLuck(TypedDict):
    decisions: int
    mistakes: int
    loss: float
    result: float
    """The side's points, or its rounds won beyond an even share. It is `skill` plus `luck`."""
    skill: float
    luck: float


class Review(Graded, RoundPositions):
    even: float
    """The figure among equals. The round ended on this plus the side's `result`."""
    seat: int
    """The reader's own. Whoever keeps a sheet has none, and gets 0."""
    grades: list[GradeDict]
    prospects: list[Prospect]
    summaries: list[SkillAndLuck]
    """By seat."""


def review(finished: Finished, seat: int) -> Steps[Review]:
    from ...coach.reviewing import review_round
    from ...coach.units import even_figure

    found = yield from review_round(finished.round, finished.number, finished.scores)
    return {
        **units_to_dict(finished.round.rules),
        **round_positions(finished),
        "even": even_figure(finished.round.rules),
        "seat": seat,
        "grades": list(map(grade_to_dict, found.grades)),
        "prospects": [
            Prospect(round=it.round, turn=it.turn, seat=it.seat, before=it.before, after=it.after)
            for it in found.prospects
        ],
        "summaries": [
            SkillAndLuck(
                decisions=it.decisions,
                mistakes=it.mistakes,
                loss=it.loss,
                result=it.result,
                skill=it.skill,
                luck=it.luck,
            )
            for it in found.summaries
        ],
    }


class GradedChoice(Position, InUnits, StudyDict):
    """A choice as its player saw it, with all that the analysis board would say of it."""

    names: Sequence[str]
    """As that player is told of them."""


def choice(finished: Finished, turn: int, effort: int = 1) -> Steps[GradedChoice]:
    from ...coach.studies import study

    view = view_of_choice(finished, turn)
    names = names_told_to(view.rules, view.seat, finished.names)
    found = study_to_dict((yield from study(view, names, effort)), view.rules)
    return {**seen_position(view), "unit": coach.unit(view.rules), "names": names, **found}


class Hindsight(InUnits):
    hands: Hands
    values: dict[str, float] | None
    """Each legal move's figure with every hand face up, or null if too many tiles were left to solve."""


def hindsight(finished: Finished, turn: int) -> Hindsight:
    view_of_choice(finished, turn)
    position, values = positions(finished.round)[turn], None
    with suppress(SearchLimit):
        values = by_text(coach.hindsight(position))
    return {"unit": coach.unit(position.rules), "hands": list(map(texts, position.hands)), "values": values}


def view_of_choice(finished: Finished, turn: int) -> View:
    history = finished.round.history
    if 0 <= turn < len(history) and history[turn].move.tile is not None:
        view = view_of(positions(finished.round)[turn], history[turn].seat, finished.scores)
        if len(view.legal_moves) > 1:
            return view
    raise NotFound(t("that round has no such turn with a choice of moves"))
