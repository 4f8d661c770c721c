"""A followed round as the library plays it: whole for a review or a record, or as one player saw it.

All three go by `_standing_turns`, and take the lead, the stakes and the scores from the sheet.
"""

from dataclasses import replace

from ..core.dealing import check_hands
from ..core.errors import DominoesError, placed, quoted
from ..core.language import t
from ..core.moves import PASS, History, Turn, is_true_pass
from ..core.passing import is_blocked
from ..core.position_text import dump_position
from ..core.refusals import NotFound
from ..core.rounds import Round, as_dealt, start_round
from ..core.rules import Rules
from ..core.score_items import Scores
from ..core.views import View
from .judging.findings import JudgedSheet, RoundReport
from .judging.leads import lead_after
from .sheets import SheetError


def round_at(report: JudgedSheet, index: int) -> RoundReport:
    if not 0 <= index < len(report.rounds):
        raise no_such_round(index)
    return report.rounds[index]


def no_such_round(index: int) -> NotFound:
    return NotFound(t("the sheet has no round {number}", number=quoted(index + 1)))


def is_hand_known(round: RoundReport, seat: int) -> bool:
    return bool(round.history) and isinstance(round.left[seat], tuple)


def is_fully_known(round: RoundReport) -> bool:
    return round.stage == "scored" and all(is_hand_known(round, seat) for seat in range(len(round.left)))


def played_out(report: JudgedSheet, index: int) -> Round:
    """The finished round. Raises if a tile is unknown, or it was not played by the rules."""
    rules, written = report.rules, report.rounds[index]
    if not is_fully_known(written):
        raise SheetError(t("not every tile is known"))
    turns = _standing_turns(rules, written)
    hands = check_hands(rules, as_dealt(written.shown, turns))
    round = start_round(rules, hands, _leader(report, index), written.stakes)
    if round.to_play != turns[0].seat:
        raise SheetError(t("the wrong player opened"))
    for turn in turns:
        if rules.false_pass == "deduct" and is_true_pass(turn) and round.legal_moves != (PASS,):
            raise SheetError(t("a player who could play was passed over"))
        round = round.play(turn.move, end_id=turn.end_id)
    while round.legal_moves == (PASS,):  # a table does not bother to write these
        round = round.play(PASS)
    if not round.is_over:
        raise SheetError(t("the block was no block"))
    return round


def replayed(report: JudgedSheet, index: int) -> tuple[Round, Scores]:
    """The round for a review, and the scores before it. It needs no other round to have been followed."""
    round_at(report, index)
    try:
        return played_out(report, index), _scores_before(report, index)
    except DominoesError as error:
        place = t("round {number} cannot be reviewed", number=index + 1)
        raise placed(SheetError, place, error, round=index) from None


def seat_position(report: JudgedSheet, index: int, seat: int) -> str:
    """A position's text. Unless `is_hand_known`, its hand has only the tiles that were laid or shown."""
    round = round_at(report, index)
    if not round.history:
        raise SheetError(t("round {number} was not followed tile by tile", number=index + 1))
    seen = View(
        seat=seat,
        rules=report.rules,
        hand=round.shown[seat],
        ends=round.ends,
        history=_standing_turns(report.rules, round),
        leader=_leader(report, index),
        hand_sizes=(),
        scores=_scores_before(report, index),
        to_play=None,
        legal_moves=(),
        carry=round.stakes.carry,
        round_bonus=round.stakes.bonus,
        pass_room=round.stakes.pass_room,
    )
    return dump_position(seen)


def _standing_turns(rules: Rules, round: RoundReport) -> History:
    """The turns in strict order of seats, though whoever is caught passing falsely plays at once.

    Under forced play that takes back their pass, and those after it. Where it stands at a price, the players
    in between pass once more. Passes that the table went on making after the block are dropped.
    """
    has_a_price = rules.false_pass == "deduct"
    turns: list[Turn] = []
    since_tile = 0
    for turn in round.history:
        if turn.move == PASS:
            if not is_blocked(rules, tuple(turns)):
                turns.append(turn)
            continue
        own = [at for at in range(since_tile, len(turns)) if turns[at].seat == turn.seat]
        if own and not has_a_price:
            del turns[own[0] :]
        while turns and (skipped := (turns[-1].seat + 1) % rules.players) != turn.seat:
            turns.append(Turn(skipped, PASS, turn.ends))
        turns.append(turn)
        since_tile = len(turns)
    return tuple(turn if has_a_price else replace(turn, false_pass=False) for turn in turns)


def _leader(report: JudgedSheet, index: int) -> int | None:
    """Who led, unless the sheet shows that the opening was forced."""
    lead = lead_after(report.rules, report.rounds[index - 1] if index else None)
    return None if lead.is_forced else report.rounds[index].history[0].seat


def _scores_before(report: JudgedSheet, index: int) -> Scores:
    return report.rounds[index - 1].scores if index else (0,) * report.rules.players
