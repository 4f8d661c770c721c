"""The review of one seat, whose tiles alone are known."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..core.views import View, check_view
from .inference import Inference, Names
from .reasons import Reason, reasons_for
from .reviewing import Grade, GradedTurn, graded_turns


class Explained(NamedTuple):
    grade: Grade
    points: float  # what the move that was played could expect
    best: Reason
    played: Reason


def grades(view: View) -> tuple[Grade, ...]:
    """The seat's own choices so far, each graded as `review` would. Their `round` is 0."""
    return tuple(it.grade for it in graded_turns([check_view(view)]))


def explained_grades(view: View, names: Names) -> Iterator[Explained]:
    return explained(graded_turns([view]), names)


def explained(graded: Iterable[GradedTurn], names: Names) -> Iterator[Explained]:
    for grade, view, appraisal in graded:
        reasons = reasons_for(Inference(view), names, appraisal)
        yield Explained(grade, appraisal.points[grade.played], reasons[grade.best], reasons[grade.played])
