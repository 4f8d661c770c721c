"""Why one move is better than its rival: how the round's ending differs, and the exact fact behind that."""

from collections.abc import Collection

from ..core.explaining import LABELS
from ..core.moves import Move, Turn
from ..core.score_items import items_for_going_out
from ..core.views import View
from .appraisal import Appraisal
from .endings import KINDS, Cause, EndingKind, main_cause, win_chance
from .facts import LIKELY as LIKELY
from .facts import fact_behind
from .inference import Inference, Names, awaits_forced_opening
from .sequels import Sequel
from .units import even_figure, unit
from .wording import figure, percent

_CHANCES: dict[EndingKind, str] = {
    "out": "goes out {} against {}",
    "block_won": "wins the block {} against {}",
    "block_lost": "loses the block {} against {}",
    "beaten": "is beaten out {} against {}",
}
_POINTS: dict[EndingKind, str] = {
    "out": "averages {} when it goes out, against {}",
    "block_won": "averages {} when it wins a block, against {}",
    "block_lost": "averages {} when it loses a block, against {}",
    "beaten": "averages {} when it is beaten out, against {}",
}


def reasons_for(
    known: Inference, names: Names, compared: Collection[Move] = (), appraisal: Appraisal | None = None
) -> dict[Move, str]:
    """For each legal move, words that can follow its name. Pass the view's `appraisal` if there is one.

    Two `compared` moves, such as a mistake and the better move, are each other's rivals.
    """
    view, moves = known.view, known.view.legal_moves
    if moves[0].tile is None:
        return {moves[0]: "none of your tiles fits"}
    if awaits_forced_opening(view):
        return {moves[0]: "the rules make you open with it"}
    if len(view.hand) == 1:
        return {move: _going_out(view, move) for move in moves}
    if len(moves) == 1:
        return {moves[0]: "is your only move"}
    comparison = Comparison(known, names, appraisal or Appraisal(view))
    return {move: comparison.reason(move, compared) for move in moves}


class Comparison:
    def __init__(self, known: Inference, names: Names, appraisal: Appraisal) -> None:
        self.appraisal, self.rules = appraisal, known.view.rules
        self.sequels = {move: Sequel(known, names, move) for move in appraisal.ranked}

    def reason(self, move: Move, compared: Collection[Move]) -> str:
        appraisal, top = self.appraisal, self.appraisal.ranked[0]
        rival = next((it for it in compared if it != move and move in compared), None)
        if rival is None and appraisal.wins_clearly_more(move, top):
            figures = percent(appraisal.chances[move]), percent(appraisal.chances[top])
            return "wins the match {} against {}".format(*figures) + self._naming(top)
        rival = rival or self.rival_of(move)
        if appraisal.gains_clearly(move, rival):
            return self._against(move, rival, is_better=True)
        if appraisal.gains_clearly(rival, move):
            return self._against(move, rival, is_better=False)
        return f"is too close to call with {rival}"

    def rival_of(self, move: Move) -> Move:
        """The best move that is clearly better, or else the best that is clearly worse, or else the best."""
        appraisal = self.appraisal
        others = [other for other in appraisal.ranked if other != move]
        better = (other for other in others if appraisal.gains_clearly(other, move))
        worse = (other for other in others if appraisal.gains_clearly(move, other))
        return next(better, None) or next(worse, others[0])

    def _against(self, move: Move, rival: Move, *, is_better: bool) -> str:
        better, worse = (move, rival) if is_better else (rival, move)
        endings = self.appraisal.endings
        cause = main_cause(endings[better], endings[worse], even_figure(self.rules))
        if cause is None:
            return f"{self._overall(move, rival, is_better)}{self._naming(rival)}, with no single cause"
        said = self._part(cause, move, rival) + self._naming(rival)
        fact = fact_behind(cause, self.sequels[better], self.sequels[worse], endings)
        return said if fact is None else f"{said}: {fact.merit if is_better else fact.drawback}"

    def _part(self, cause: Cause, *moves: Move) -> str:
        endings = [self.appraisal.endings[move][KINDS.index(cause.kind)] for move in moves]
        if cause.measure == "chance":
            return _CHANCES[cause.kind].format(*(percent(ending.chance) for ending in endings))
        return _POINTS[cause.kind].format(*(figure("points", ending.points) for ending in endings))

    def _overall(self, move: Move, rival: Move, is_better: bool) -> str:
        """The chances of winning are left out unless they point the same way as the whole."""
        own, other = (win_chance(self.appraisal.endings[each]) for each in (move, rival))
        if percent(own) != percent(other) and (own > other) == is_better:
            return f"wins the round {percent(own)} against {percent(other)}"
        own_figure, other_figure = (
            figure(unit(self.rules), self.appraisal.points[it]) for it in (move, rival)
        )
        return f"averages {own_figure} against {other_figure}"

    def _naming(self, rival: Move) -> str:
        return f" for {rival}" if len(self.sequels) > 2 else ""


def _going_out(view: View, move: Move) -> str:
    said = "lays your last tile, and wins the round"
    for item in items_for_going_out(view.rules, (*view.history, Turn(view.seat, move, view.ends))):
        return f"{said} with a {LABELS[item.kind].lower()} worth {item.points}"
    return said
