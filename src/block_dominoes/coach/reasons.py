"""Why one move is better than its rival: how the round's ending differs, and the exact fact behind that."""

from collections.abc import Collection

from ..core.explaining import LABELS
from ..core.moves import Move, Turn
from ..core.score_items import items_for_going_out
from ..core.views import View
from .appraisal import Appraisal
from .endings import KINDS, Cause, main_cause, win_chance
from .facts import LIKELY as LIKELY
from .facts import fact_behind
from .inference import Inference, Names, awaits_forced_opening
from .sequels import Sequel
from .units import even_figure, unit
from .wording import figure, percent

# What is said of the better move, and of the worse. The words tell them apart, before any figure does.
_CLAIMS = {
    Cause("out", "chance"): ("goes out more often{than}", "goes out less often{than}"),
    Cause("block_won", "chance"): ("wins a block more often{than}", "wins a block less often{than}"),
    Cause("block_lost", "chance"): ("loses a block less often{than}", "loses a block more often{than}"),
    Cause("beaten", "chance"): (
        "lets an opponent go out less often{than}",
        "lets an opponent go out more often{than}",
    ),
    Cause("out", "points"): ("scores more{than} when it goes out", "scores less{than} when it goes out"),
    Cause("block_won", "points"): (
        "scores more{than} when it wins a block",
        "scores less{than} when it wins a block",
    ),
    Cause("block_lost", "points"): (
        "does better{than} when the block is lost",
        "does worse{than} when the block is lost",
    ),
    Cause("beaten", "points"): (
        "does better{than} when an opponent goes out",
        "does worse{than} when an opponent goes out",
    ),
}
_ROUND = "wins the round more often{than}", "wins the round less often{than}"
_OVERALL = "does better{than} overall", "does worse{than} overall"
_MATCH = "wins the match more often{than}"
_PLAIN_CHANCE = 0.03  # a smaller lead in rounds won cannot be what makes a move clearly better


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
            return self._claim(_MATCH, top, _chances(appraisal.chances[move], appraisal.chances[top]))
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
            claims, figures = self._overall(move, rival, is_better)
            return f"{self._claim(claims[not is_better], rival, figures)}, with no single cause"
        said = self._claim(_CLAIMS[cause][not is_better], rival, self._part(cause, move, rival))
        fact = fact_behind(cause, self.sequels[better], self.sequels[worse], endings)
        return said if fact is None else f"{said}: {fact.merit if is_better else fact.drawback}"

    def _part(self, cause: Cause, *moves: Move) -> str:
        own, other = (self.appraisal.endings[move][KINDS.index(cause.kind)] for move in moves)
        if cause.measure == "chance":
            return _chances(own.chance, other.chance)
        return _means(own.points, other.points)

    def _overall(self, move: Move, rival: Move, is_better: bool) -> tuple[tuple[str, str], str]:
        """The chances of winning are left out unless they plainly point the same way as the whole."""
        points = self.appraisal.points[move], self.appraisal.points[rival]
        if unit(self.rules) == "chance":
            return _ROUND, _chances(*points)
        own, other = (win_chance(self.appraisal.endings[each]) for each in (move, rival))
        if (own - other if is_better else other - own) >= _PLAIN_CHANCE:
            return _ROUND, _chances(own, other)
        return _OVERALL, _means(*points)

    def _claim(self, words: str, rival: Move, figures: str) -> str:
        """Where there are only two moves, the rival needs no naming."""
        than = f" than {rival}" if len(self.sequels) > 2 else ""
        return f"{words.format(than=than)} ({figures})"


def _chances(own: float, other: float) -> str:
    return f"{percent(own)} against {percent(other)}"


def _means(own: float, other: float) -> str:
    return f"{figure('points', own)} against {figure('points', other)} on average"


def _going_out(view: View, move: Move) -> str:
    said = "lays your last tile, and wins the round"
    for item in items_for_going_out(view.rules, (*view.history, Turn(view.seat, move, view.ends))):
        return f"{said} with a {LABELS[item.kind].lower()} worth {item.points}"
    return said
