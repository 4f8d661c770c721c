"""A followed round as one player saw it, as the text of a position. The other hands need not be known."""

from dataclasses import replace

from ...core.language import t
from ...core.moves import PASS, Turn
from ...core.passing import is_blocked
from ...core.position_text import dump_position
from ...core.views import View
from ..judging.findings import JudgedSheet, RoundReport
from ..sheets import SheetError


def is_hand_known(round: RoundReport, seat: int) -> bool:
    return bool(round.history) and isinstance(round.left[seat], tuple)


def seat_position(report: JudgedSheet, index: int, seat: int) -> str:
    """Unless `is_hand_known`, its hand is too short: it has only the tiles that were laid or shown."""
    rules, round = report.rules, report.rounds[index]
    if not round.history:
        raise SheetError(t("round {number} was not followed tile by tile", number=index + 1))
    is_free = round.leader is not None and rules.opening != "highest_double"
    seen = View(
        seat=seat,
        rules=rules,
        hand=round.shown[seat],
        ends=round.ends,
        history=_turns_that_stood(report, round),
        leader=round.leader if is_free else None,
        hand_sizes=(),
        scores=report.rounds[index - 1].scores if index else (0,) * rules.players,
        to_play=None,
        legal_moves=(),
        carry=round.stakes.carry,
        round_bonus=round.stakes.bonus,
    )
    return dump_position(seen)


def _turns_that_stood(report: JudgedSheet, round: RoundReport) -> tuple[Turn, ...]:
    """Without the passes that were taken back, or that the table went on making after the block."""
    rules, proven = report.rules, {found.turn for found in round.false_passes}
    turns: list[Turn] = []
    since_tile = 0
    for at, turn in enumerate(round.history):
        own = [place for place in range(since_tile, len(turns)) if turns[place].seat == turn.seat]
        if turn.move != PASS:
            if own and (rules.false_pass == "forced_play" or turns[-rules.players :][0].seat != turn.seat):
                del turns[own[0] :]
            since_tile = len(turns) + 1
        elif is_blocked(rules, tuple(turns)):
            continue
        turns.append(replace(turn, false_pass=at in proven and rules.false_pass == "deduct"))
    return tuple(turns)
