"""One seat's choices in a round, with each mistake sorted by what the better move would have done."""

from ..core.evidence import passed_numbers
from ..core.moves import Move
from ..core.placement import fitting
from ..core.rounds import Round, view_of
from ..core.score_items import Scores
from ..core.steps import Steps, gathered
from ..progress.mistakes import OTHER, GradedChoices, Mistake
from .inference import Inference, ends_left_by, hand_left_by
from .practice.themes import shuts_out_partner
from .reviewing import graded_turns

_MORE_BLOCKS = 0.3
_MORE_PASSES = 0.15
_MORE_PIPS = 3


def grade_choices(round: Round, scores: Scores, seat: int) -> Steps[GradedChoices]:
    """The same grades as in a review, for a fraction of the work."""
    graded = yield from gathered(graded_turns([view_of(round, seat, scores)]))
    mistakes = tuple(
        Mistake(grade.turn, kind_of(Inference(view), grade.played, grade.best), grade.loss)
        for grade, view, _ in graded
        if grade.verdict == "mistake"
    )
    return GradedChoices(len(graded), sum((it.grade.loss for it in graded), 0.0), mistakes)


def kind_of(known: Inference, played: Move, best: Move) -> str:
    """The first exact difference between the two moves, from the most telling to the least."""
    view = known.view
    assert played.tile is not None  # a pass is never one of several moves
    assert best.tile is not None
    if abs(known.block_chance(best) - known.block_chance(played)) >= _MORE_BLOCKS:
        return "block"
    if shuts_out_partner(known, played) and not shuts_out_partner(known, best):
        return "partner"
    if _replies(known, best) & known.nobody_holds and not _replies(known, played) & known.nobody_holds:
        return "own-end"
    if known.pass_chance(best) - known.pass_chance(played) >= _MORE_PASSES:
        passed = passed_numbers(view.history, known.others[0])
        was_told = set(ends_left_by(view, best)) & passed - set(ends_left_by(view, played))
        return "reading" if was_told or played.on in passed else "counting"
    if played.tile.is_double != best.tile.is_double:
        return "early-double" if played.tile.is_double else "late-double"
    if _replies(known, best) and not _replies(known, played):
        return "no-reply"
    return "weight" if best.tile.pips - played.tile.pips >= _MORE_PIPS else OTHER


def _replies(known: Inference, move: Move) -> set[int]:
    """The numbers that this move leaves open and the seat still holds."""
    kept = hand_left_by(known.view, move)
    return {number for number in ends_left_by(known.view, move) if fitting(kept, [number])}
