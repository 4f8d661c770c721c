"""Hints: the legal moves, ranked by the expert's search, each with a reason."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..core.errors import DominoesError
from ..core.moves import Move
from ..core.pickling import may_gain_fields
from ..core.views import View, awaits_forced_opening, check_view
from .appraisal import Appraisal
from .endings import Ending
from .inference import Inference, names_for
from .reasons import reasons_for


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Hint:
    """`rank` counts from 1, and moves too close to call share one. A forced opening has no `points`.

    `points` is in the game's `unit`. `for_match` marks a move that clearly wins the match more often than
    the first one. `endings` says how the round ends after the move, and adds up to its `points`.
    `reason` is plain words, `figures` bear them out, and `idea` is the one of `IDEAS` that they name, if any.
    """

    move: Move
    points: float | None
    rank: int
    reason: str
    for_match: bool = False
    endings: tuple[Ending, ...] = ()
    figures: str = ""
    idea: str | None = None


def hints(view: View, names: Iterable[str] | None = None) -> tuple[Hint, ...]:
    """The legal moves, best first. `names` go by seat, and are for the reasons."""
    if not check_view(view).legal_moves:
        raise DominoesError(f"seat {view.seat} has no move to hint at: it is not that seat's turn")
    if awaits_forced_opening(view):
        ((move, reason),) = reasons_for(Inference(view), names_for(view, names)).items()
        return (Hint(move, None, 1, reason.words),)
    return hints_from(Appraisal(view), view, names)


def hints_from(appraisal: Appraisal, view: View, names: Iterable[str] | None) -> tuple[Hint, ...]:
    reasons = reasons_for(Inference(view), names_for(view, names), appraisal)
    top = leader = appraisal.ranked[0]
    found, rank = [], 1
    for place, move in enumerate(appraisal.ranked, start=1):
        if appraisal.gains_clearly(leader, move) or (
            rank == 1 and appraisal.judge(move).verdict == "mistake"
        ):
            leader, rank = move, place
        for_match, (words, figures, idea) = appraisal.wins_clearly_more(move, top), reasons[move]
        points, endings = appraisal.points[move], appraisal.endings[move]
        found.append(Hint(move, points, rank, words, for_match, endings, figures, idea))
    return tuple(found)
