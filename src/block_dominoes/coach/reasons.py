"""Why one move is better than its rival: how the round's ending differs, and the exact fact behind that."""

from collections.abc import Collection

from ..core.language import t
from ..core.moves import Move, Turn, move_text
from ..core.score_items import items_for_going_out
from ..core.views import View, awaits_forced_opening
from .appraisal import Appraisal
from .claims import BY_CAUSE, MATCH, OVERALL, ROUND, Claim
from .endings import KINDS, Cause, main_cause, win_chance
from .facts import fact_behind
from .inference import Inference, Names
from .sequels import Sequel
from .units import even_figure, unit
from .wording import percent, signed_points

Figures = tuple[str, str]

_PLAIN_CHANCE = 0.03  # a smaller lead in rounds won cannot be what makes a move clearly better


def reasons_for(
    known: Inference, names: Names, compared: Collection[Move] = (), appraisal: Appraisal | None = None
) -> dict[Move, str]:
    """For each legal move, words that can follow its name. Pass the view's `appraisal` if there is one.

    Two `compared` moves, such as a mistake and the better move, are each other's rivals.
    """
    view, moves = known.view, known.view.legal_moves
    if moves[0].tile is None:
        return {moves[0]: t("none of your tiles fits")}
    if awaits_forced_opening(view):
        return {moves[0]: t("the rules make you open with it")}
    if len(view.hand) == 1:
        return {move: _going_out(view, move) for move in moves}
    if len(moves) == 1:
        return {moves[0]: t("is your only move")}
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
            return self._claim(MATCH, top, _chances(appraisal.chances[move], appraisal.chances[top]))
        rival = rival or self.rival_of(move)
        if appraisal.gains_clearly(move, rival):
            return self._against(move, rival, is_better=True)
        if appraisal.gains_clearly(rival, move):
            return self._against(move, rival, is_better=False)
        return t("is too close to call with {rival}", rival=move_text(rival))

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
            return self._claim(claims[not is_better], rival, figures)
        said = self._claim(BY_CAUSE[cause][not is_better], rival, self._part(cause, move, rival))
        fact = fact_behind(cause, self.sequels[better], self.sequels[worse], endings)
        if fact is None:
            return said
        # Translators: two whole clauses. The first says what a move does, and the second why.
        return t("{claim}: {fact}", claim=said, fact=fact.merit if is_better else fact.drawback)

    def _part(self, cause: Cause, *moves: Move) -> Figures:
        own, other = (self.appraisal.endings[move][KINDS.index(cause.kind)] for move in moves)
        if cause.measure == "chance":
            return _chances(own.chance, other.chance)
        return _means(own.points, other.points)

    def _overall(self, move: Move, rival: Move, is_better: bool) -> tuple[tuple[Claim, Claim], Figures]:
        """The chances of winning are left out unless they plainly point the same way as the whole."""
        points = self.appraisal.points[move], self.appraisal.points[rival]
        if unit(self.rules) == "chance":
            return ROUND, _chances(*points)
        own, other = (win_chance(self.appraisal.endings[each]) for each in (move, rival))
        if (own - other if is_better else other - own) >= _PLAIN_CHANCE:
            return ROUND, _chances(own, other)
        return OVERALL, _means(*points)

    def _claim(self, claim: Claim, rival: Move, figures: Figures) -> str:
        words = claim.of_several if len(self.sequels) > 2 else claim.of_two
        return t(words, rival=move_text(rival), own=figures[0], other=figures[1])


def _chances(own: float, other: float) -> Figures:
    return percent(own), percent(other)


def _means(own: float, other: float) -> Figures:
    return signed_points(own), signed_points(other)


def _going_out(view: View, move: Move) -> str:
    for item in items_for_going_out(view.rules, (*view.history, Turn(view.seat, move, view.ends))):
        if item.kind == "both_ends":
            return t(
                "lays your last tile, and wins the round with a capicúa worth {bonus}", bonus=item.points
            )
        return t("lays your last tile, and wins the round with a chuchazo worth {bonus}", bonus=item.points)
    return t("lays your last tile, and wins the round")
