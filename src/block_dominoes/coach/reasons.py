"""Why one move is better than its rival. A move has one reason, wherever it is shown."""

from typing import NamedTuple

from ..core.language import t
from ..core.moves import Move, Turn, move_text
from ..core.score_items import items_for_going_out
from ..core.views import View, awaits_forced_opening
from .appraisal import Appraisal
from .claims import MATCH, OVERALL, Claim, claim_of
from .endings import parts_of_gap
from .ideas.proving import idea_behind
from .ideas.sequels import Sequel
from .inference import Inference, Names
from .units import even_figure, unit
from .wording import figure, percent, suits


class Reason(NamedTuple):
    """`words` can follow the move's name, and `figures` are whole sentences. `idea` is among `IDEAS`."""

    words: str
    figures: str = ""
    idea: str | None = None


def reasons_for(known: Inference, names: Names, appraisal: Appraisal | None = None) -> dict[Move, Reason]:
    """For each legal move. Pass the view's `appraisal` if there is one."""
    view, moves = known.view, known.view.legal_moves
    if moves[0].tile is None:
        return {moves[0]: Reason(t("none of your tiles fits"))}
    if awaits_forced_opening(view):
        return {moves[0]: Reason(t("the rules make you open with it"))}
    if len(view.hand) == 1:
        return {move: Reason(_going_out(view, move)) for move in moves}
    if len(moves) == 1:
        return {moves[0]: Reason(t("is your only move"))}
    comparison = _Comparison(known, names, appraisal or Appraisal(view))
    return {move: comparison.reason(move) for move in moves}


class _Comparison:
    def __init__(self, known: Inference, names: Names, appraisal: Appraisal) -> None:
        self.appraisal, self.rules = appraisal, known.view.rules
        self.sequels = {move: Sequel(known, names, move) for move in appraisal.ranked}

    def reason(self, move: Move) -> Reason:
        """A mistake is set against the move that its grade names."""
        appraisal, judged = self.appraisal, self.appraisal.judge(move)
        top, *_ = others = [other for other in appraisal.ranked if other != move]
        if judged.verdict == "mistake":
            return self._against(judged.best, move, is_better=False)
        if move != appraisal.ranked[0] and appraisal.wins_clearly_more(move, top):
            chances = (percent(appraisal.chances[it]) for it in (move, top))
            claim = MATCH.told(move_text(move), move_text(top), *chances)
            return Reason(claim.merit, claim.figures)
        if better := next((it for it in others if appraisal.gains_clearly(it, move)), None):
            return self._against(better, move, is_better=False)
        if worse := next((it for it in others if appraisal.gains_clearly(move, it)), None):
            return self._against(move, worse, is_better=True)
        return Reason(t("is too close to call with {rival}", rival=move_text(top)))

    def _against(self, one: Move, other: Move, *, is_better: bool) -> Reason:
        better, worse = self.sequels[one], self.sequels[other]
        if proved := idea_behind(better, worse, self.appraisal):
            idea, fact, proof = proved
            return Reason(fact.merit if is_better else fact.drawback, f"{fact.figures} {proof}".strip(), idea)
        claim = self._claim(better, worse)
        own, rival, said = (better, worse, claim.merit) if is_better else (worse, better, claim.drawback)
        # Translators: the claim is a whole clause, such as "wins the round more often".
        if own.block_chance == 1 > rival.block_chance:
            said = t("blocks the round, and {claim}", claim=said)
        elif set(own.ends) != set(rival.ends):
            said = t("leaves {suits} open, and {claim}", suits=suits(own.ends), claim=said)
        return Reason(said, claim.figures)

    def _claim(self, better: Sequel, worse: Sequel) -> Claim:
        """Of the largest part of the gap."""
        endings = self.appraisal.endings[better.move], self.appraisal.endings[worse.move]
        parts = parts_of_gap(*endings, even_figure(self.rules))
        means = (figure(unit(self.rules), self.appraisal.points[it.move]) for it in (better, worse))
        largest = claim_of(max(parts, key=parts.__getitem__), *endings, better, worse)
        return largest or OVERALL.told(better, worse, *means)


def _going_out(view: View, move: Move) -> str:
    for item in items_for_going_out(view.rules, (*view.history, Turn(view.seat, move, view.ends))):
        if item.kind == "both_ends":
            return t(
                "lays your last tile, and wins the round with a capicúa worth {bonus}", bonus=item.points
            )
        return t("lays your last tile, and wins the round with a chuchazo worth {bonus}", bonus=item.points)
    return t("lays your last tile, and wins the round")
