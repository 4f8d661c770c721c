"""The puzzles' themes. Each picks out the moves that would show its idea, if any of them were the best."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from ...core.language import mark
from ...core.moves import Move
from ...core.rules import Rules
from ...core.scoring import block_counts
from ...core.tiles import count_pips
from ...core.views import View
from ..block_facts import LIKELY
from ..inference import Inference, double_moves, ends_left_by, hand_left_by

_PLAIN_LEAD = 2.0  # in pips: enough that the learner can tell who is lower
_MOST_DEALS = 5_000


class Theme(NamedTuple):
    title: str
    lesson: str
    moves: Callable[[Inference], list[Move]]


def _force_a_pass(known: Inference) -> list[Move]:
    moves = known.view.legal_moves
    return [move for move in moves if known.pass_chance(move) == 1 and not known.block_chance(move)]


def _hold_the_double(known: Inference) -> list[Move]:
    doubles = double_moves(known.view)
    return [move for move in known.view.legal_moves if move not in doubles] if doubles else []


def _block(known: Inference) -> list[Move]:
    return [move for move in _blocking(known) if _lead_in_pips(known, move) >= _PLAIN_LEAD]


def _avoid_a_block(known: Inference) -> list[Move]:
    blocking = _blocking(known)
    if not blocking or any(_lead_in_pips(known, move) > -_PLAIN_LEAD for move in blocking):
        return []
    return [move for move in known.view.legal_moves if not known.block_chance(move)]


def _keep_partner_playing(known: Inference) -> list[Move]:
    return [move for move in known.view.legal_moves if not shuts_out_partner(known, move)]


def shuts_out_partner(known: Inference, move: Move) -> bool:
    """Whether the move leaves open only numbers that the seat's partner cannot hold."""
    view = known.view
    return view.rules.teams and set(ends_left_by(view, move)) <= set(known.lacks(known.others[1]))


def _blocking(known: Inference) -> list[Move]:
    return [move for move in known.view.legal_moves if known.block_chance(move) >= LIKELY]


def _lead_in_pips(known: Inference, move: Move) -> float:
    """By how many pips the seat's side can expect to be the lowest after this move."""
    view = known.view
    if view.rules.block_winner != "side":  # the lowest of several hands does not follow from their means
        return fmean(
            [_lead_of_one_hand(view, pips) for pips in known.pips_in_blocks(move, _MOST_DEALS)] or [0]
        )
    pips = {seat: known.expected_pips(seat) for seat in known.others}
    pips[view.seat] = count_pips(hand_left_by(view, move))
    totals = [sum(pips[seat] for seat in side) for side in view.rules.sides]
    own = totals.pop(view.rules.side_of(view.seat))
    return min(totals) - own


def _lead_of_one_hand(view: View, pips: list[int]) -> int:
    counts = block_counts(view.rules, pips, view.seat)
    own = view.rules.sides[view.rules.side_of(view.seat)]
    ours = min(count for seat, count in counts.items() if seat in own)
    return min(count for seat, count in counts.items() if seat not in own) - ours


BY_NAME = {
    "force-a-pass": Theme(
        mark("Force a pass"), mark("Leave only numbers that the next player cannot hold."), _force_a_pass
    ),
    "hold-the-double": Theme(
        mark("Hold the double"), mark("A double that can wait is a turn in hand for later."), _hold_the_double
    ),
    "shed-the-double": Theme(
        mark("Shed the double"),
        mark("A double fits one number only, so its chance may not come again."),
        lambda known: double_moves(known.view),
    ),
    "block": Theme(
        mark("Block while you are lower"), mark("A block goes to the side with the fewest pips."), _block
    ),
    "avoid-a-block": Theme(
        mark("Avoid a block while you are higher"),
        mark("With more pips in hand, keep the round open."),
        _avoid_a_block,
    ),
}
THEMES = tuple(BY_NAME)

PARTNER_THEME = "keep-partner-playing"
"""It needs partners, so it is not among the `THEMES`, which suit every game."""
BY_NAME[PARTNER_THEME] = Theme(
    mark("Keep your partner playing"),
    mark("Leave open a number that your partner can still hold."),
    _keep_partner_playing,
)


def themes_for(rules: Rules) -> tuple[str, ...]:
    return (*THEMES, PARTNER_THEME) if rules.teams else THEMES
