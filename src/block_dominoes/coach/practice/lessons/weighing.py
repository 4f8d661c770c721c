"""Tasks on an idea. A position is used only if that idea is the coach's own reason for every move in it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ....core.errors import SearchLimit
from ....core.evidence import passed_numbers
from ....core.language import mark, t, tn, whole
from ....core.moves import Move, move_text
from ....core.rounds import Round
from ....core.views import View
from ...appraisal import Appraisal
from ...face_up import exact_values
from ...ideas.passes import has_passed_on_the_ends
from ...ideas.proving import moves_showing
from ...ideas.sequels import Sequel
from ...ideas.vocabulary import IDEAS
from ...inference import Inference, double_moves
from ...reasons import reasons_for
from ...units import gaps_for, unit
from ...wording import suits
from ..made_up_rounds import late_choice, names_around
from .placing import misfits
from .tasks import Answer, Task, sequel, view_on_turn

MOST_MOVES = 4

_BEST_MOVE = mark("Find the best move.")
_DOUBLE_OR_NOT = mark("Play your double, or hold it?")
_BLOCK_OR_NOT = mark("The round could be blocked here. Block, or keep it open?")
_PROMPTS = {
    "block": _BLOCK_OR_NOT,
    "avoid-a-block": _BLOCK_OR_NOT,
    "hold-the-double": _DOUBLE_OR_NOT,
    "shed-the-double": _DOUBLE_OR_NOT,
    "force-a-pass": mark("Make sure that Ben has to pass."),
    "scarce-numbers": mark("Count, and leave the ends that Ben is least likely to match."),
    "first-out": mark("See who goes out first if nobody passes, and find the best move."),
}
# These are set early, since in time every player has brought most numbers. The others are set late.
_OF_BROUGHT_NUMBERS = ("partners-number", "cover-their-number")
_MOST_EARLY_TURNS = 7
_HARDLY = 0.05  # of a chance


def _covers_the_lead(after: Sequel) -> bool:
    opening = after.view.history[0]
    return opening.seat in after.known.others[::2] and after.move.on in (opening.move.tile or ())


def _gives_ben_no_more(after: Sequel) -> bool:
    """Ends that suit the partner often suit the next player too, and then they lose more than they gain."""
    return after.stuck(after.next) >= max(map(after.known.pass_chance, after.view.legal_moves)) - _HARDLY


_PLAINEST: dict[str, Callable[[Sequel], bool]] = {
    "shed-the-double": lambda after: double_moves(after.view) == [after.move],
    "hold-the-double": lambda after: len(double_moves(after.view)) == 1,
    "avoid-a-block": lambda after: not after.block_chance,
    "square-the-ends": lambda after: after.replies > 0,
    "cover-their-number": _covers_the_lead,
    "keep-partner-playing": _gives_ben_no_more,
    "scarce-numbers": lambda after: not passed_numbers(after.view.history, after.next),
    "force-a-pass": has_passed_on_the_ends,
}
"""Where an idea has several forms, the one that its lesson speaks of."""


@dataclass(frozen=True)
class Weighed:
    """A poser of one of the `IDEAS`."""

    idea: str

    def candidates(self, round: Round) -> list[Move]:
        """The moves that would show the idea, if one of them were the best. The search is not asked."""
        view = _early_choice(round) if self.idea in _OF_BROUGHT_NUMBERS else late_choice(round)
        if not view or len(view.legal_moves) > MOST_MOVES:
            return []
        known, suits_it = Inference(view), _PLAINEST.get(self.idea, lambda _: True)
        showing = moves_showing(self.idea, known, all)
        return [move for move in showing if suits_it(Sequel(known, names_around(view), move))]

    def __call__(self, round: Round, _: Random) -> Task | None:
        candidates = [move for move in self.candidates(round) if not _would_backfire(round, move)]
        if not candidates or round.to_play is None:
            return None
        view = round.view(round.to_play)
        known, appraisal = Inference(view), Appraisal(view)
        if (best := appraisal.ranked[0]) not in candidates or not self._is_clear(view, appraisal):
            return None
        reasons = reasons_for(known, names_around(view), appraisal)
        if any(reason.idea != self.idea for reason in reasons.values()):
            return None
        advice, answers = t(IDEAS[self.idea].advice), misfits(view)
        for move, reason in reasons.items():
            says = advice if move == best else f"{_cost(view, move, appraisal.judge(move).loss)} {advice}"
            answers[str(move)] = Answer(move == best, says, reason)
        return Task(round, view.seat, self._prompt(known), answers)

    def _is_clear(self, view: View, appraisal: Appraisal) -> bool:
        """Whether every other move is a mistake, and late in a round a large one.

        With two players, every deal is solved too.
        """
        (best, *others), gaps = appraisal.ranked, gaps_for(view.rules)
        least = gaps.least if self.idea in _OF_BROUGHT_NUMBERS else gaps.large
        judged = map(appraisal.judge, others)
        if not all(it.verdict == "mistake" and it.best == best and it.loss >= least for it in judged):
            return False
        try:
            values = exact_values(view) if view.rules.players == 2 else appraisal.points
        except SearchLimit:
            return False
        return all(values[best] - values[move] >= least for move in others)

    def _prompt(self, known: Inference) -> str:
        """The table does not show who brought which number, so the prompt says so."""
        names = names_around(known.view)
        brought = [
            t("{name} brought {suits}.", name=names[seat], suits=suits(numbers))
            for seat in (known.others if self.idea in _OF_BROUGHT_NUMBERS else ())
            if (numbers := known.brought_by(seat))
        ]
        return " ".join([*brought, t(_PROMPTS.get(self.idea, _BEST_MOVE))])


def _early_choice(round: Round) -> View | None:
    """Between two moves, which is the quickest to search while the hands are long."""
    view = view_on_turn(round) if len(round.history) <= _MOST_EARLY_TURNS else None
    return view if view and len(view.legal_moves) == 2 else None


def _would_backfire(round: Round, move: Move) -> bool:
    """A right answer that goes wrong on the spot, through an unlucky deal, would teach the opposite."""
    after, seat = sequel(round, move), round.to_play or 0
    if after.outcome:
        return after.outcome.changes[seat] <= 0
    return round.rules.teams and after.to_play == (seat + 3) % 4  # the partner has passed


def _cost(view: View, move: Move, loss: float) -> str:
    told = {"move": move_text(move)}
    if unit(view.rules) == "points":
        return tn(
            "{move} costs about {count} point.", "{move} costs about {count} points.", whole(loss), **told
        )
    return tn(
        "{move} wins about {count} round fewer in 100.",
        "{move} wins about {count} rounds fewer in 100.",
        whole(100 * loss),
        **told,
    )
