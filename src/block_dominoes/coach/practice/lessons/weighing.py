"""Turning an idea into a task, where the engine agrees that following it is clearly the best."""

from collections.abc import Collection, Mapping
from random import Random

from ....core.errors import SearchLimit
from ....core.language import tn, whole
from ....core.moves import Move, move_text
from ....core.rounds import Round
from ....core.views import View
from ...face_up import exact_values
from ...hinting import Hint, hints
from ...inference import Inference
from ..made_up_rounds import late_choice, names_around
from .ideas import Advice, Idea
from .placing import misfits
from .tasks import Answer, Poser, Task, sequel

CLEAR_GAP = 2.0  # in points, from the worst move that follows the idea to the best that does not
MOST_MOVES = 4


def advice_in(idea: Idea, round: Round) -> Advice | None:
    """What the idea says of a late position with a few moves, if some follow it and some do not."""
    if not (view := late_choice(round)) or len(view.legal_moves) > MOST_MOVES:
        return None
    advice = idea(Inference(view))
    return advice if advice and 0 < len(advice.moves) < len(view.legal_moves) else None


def weighed(idea: Idea) -> Poser:
    def pose(round: Round, _: Random) -> Task | None:
        advice = advice_in(idea, round)
        if not advice or round.to_play is None or _would_backfire(round, advice.moves):
            return None
        view = round.view(round.to_play)
        if not (found := _confirmed(view, advice.moves)):
            return None
        answers = {str(hint.move): _answer(hint, found[0], advice) for hint in found}
        return Task(round, view.seat, advice.prompt, {**misfits(view), **answers})

    return pose


def _would_backfire(round: Round, moves: list[Move]) -> bool:
    """A right answer that goes wrong on the spot, through an unlucky deal, would teach the opposite."""
    seat = round.to_play or 0
    for after in (sequel(round, move) for move in moves):
        has_partner_passed = round.rules.teams and len(after.history) > len(round.history) + 2
        if has_partner_passed or (after.outcome and after.outcome.changes[seat] <= 0):
            return True
    return False


def _confirmed(view: View, moves: list[Move]) -> tuple[Hint, ...] | None:
    """The hints, if they clearly favour these moves. With two players, every possible deal is solved too."""
    try:
        if view.rules.players == 2 and _lead(exact_values(view), moves) < CLEAR_GAP:
            return None
    except SearchLimit:
        return None
    found = hints(view, names_around(view))
    if any((hint.rank == 1) != (hint.move in moves) for hint in found):
        return None
    return found if _lead({hint.move: hint.points or 0.0 for hint in found}, moves) >= CLEAR_GAP else None


def _lead(points: Mapping[Move, float], moves: Collection[Move]) -> float:
    return min(points[move] for move in moves) - max(points[move] for move in points if move not in moves)


def _answer(hint: Hint, best: Hint, advice: Advice) -> Answer:
    if hint.move in advice.moves:
        return Answer(True, advice.praise)
    loss = (best.points or 0.0) - (hint.points or 0.0)
    cost = tn(
        "{move} costs about {count} point.",
        "{move} costs about {count} points.",
        whole(loss),
        move=move_text(hint.move),
    )
    return Answer(False, f"{cost} {advice.clue}", hint.reason)
