"""One seat's choices in a round: what they lost, what the bots' would have, and the ideas missed."""

from random import Random
from statistics import fmean

from ..bots.registry import LADDER, load
from ..core.rounds import Round, view_of
from ..core.score_items import Scores
from ..core.steps import Steps
from ..core.views import View
from ..progress.mistakes import OTHER, GradedChoices, Mistake
from .appraisal import Appraisal, seed_of
from .inference import Inference, names_for
from .reasons import reasons_for
from .reviewing import graded_turns

_DRAWS = 16


def grade_choices(round: Round, scores: Scores, seat: int) -> Steps[GradedChoices]:
    """The grades and the ideas are those of a review."""
    losses, mistakes, bots = [], [], [0.0] * len(LADDER)
    for grade, view, appraisal in graded_turns([view_of(round, seat, scores)]):
        losses.append(grade.loss)
        if grade.verdict == "mistake":
            idea = reasons_for(Inference(view), names_for(view, None), appraisal)[grade.played].idea
            mistakes.append(Mistake(grade.turn, idea or OTHER, grade.loss))
        yield
        bots = [total + loss for total, loss in zip(bots, _losses_of_bots(view, appraisal), strict=True)]
        yield
    return GradedChoices(len(losses), sum(losses, 0.0), bots, tuple(mistakes))


def _losses_of_bots(view: View, appraisal: Appraisal) -> list[float]:
    """`random` and `heavy` leave much to chance, so theirs are means. No bot searches the coach's deals."""
    losses = {move: appraisal.judge(move).loss for move in view.legal_moves}
    rng = Random(f"bots {seed_of(view)}")
    _, heavy, *others = map(load, LADDER)
    return [
        fmean(losses.values()),
        fmean(losses[heavy.choose(view, rng)] for _ in range(_DRAWS)),
        *(losses[bot.choose(view, rng)] for bot in others),
    ]
