"""The review of one seat, whose tiles alone are known."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..core.lines import view_after
from ..core.views import View, check_view
from .appraisal import Appraisal
from .inference import Inference, Names
from .reasons import reasons_for
from .reviewing import Grade


class Explained(NamedTuple):
    grade: Grade
    points: float  # what the move that was played could expect
    reason: str  # for the best move


def grades(view: View) -> tuple[Grade, ...]:
    """The seat's own choices so far, each graded as `review` would. Their `round` is 0."""
    return tuple(grade for grade, _, _ in _graded(check_view(view), 0))


def explained_grades(
    view: View, names: Names, round: int = 0, between: Callable[[], None] = lambda: None
) -> Iterator[Explained]:
    """`between` is called after each choice; raise in it to stop."""
    for grade, before, appraisal in _graded(view, round):
        reasons = reasons_for(Inference(before), names, {grade.played, grade.best}, appraisal)
        yield Explained(grade, appraisal.points[grade.played], reasons[grade.best])
        between()


def _graded(view: View, round: int) -> Iterator[tuple[Grade, View, Appraisal]]:
    for at, turn in enumerate(view.history):
        before = view_after(view, at)
        if turn.move.tile is not None and len(before.legal_moves) > 1:
            appraisal = Appraisal(before)
            judged = appraisal.judge(turn.move)
            yield (
                Grade(round, at, turn.seat, turn.move, judged.best, judged.loss, judged.verdict),
                before,
                appraisal,
            )
