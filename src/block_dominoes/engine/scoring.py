"""The twin of the library's scoring. Kernels never pass falsely, so there are no penalties here."""

from typing import NamedTuple

from .masks import pips_in
from .rules import NOBODY, Board, Game, Hands, side_of
from .runtime.compiling import inlined


class Result(NamedTuple):
    blocked: bool
    winner: int  # a side, or NOBODY after a tie
    award: int
    pips: tuple[int, int, int, int]  # by side


@inlined
def score(game: Game, hands: Hands, board: Board, went_out: int) -> Result:
    """The result of a round that has ended. `went_out` is a seat, or NOBODY after a block."""
    held = ~board.down
    if game.sides == 2:
        pips = (pips_in((hands[0] | hands[2]) & held), pips_in((hands[1] | hands[3]) & held), 0, 0)
    else:
        pips = (
            pips_in(hands[0] & held),
            pips_in(hands[1] & held),
            pips_in(hands[2] & held),
            pips_in(hands[3] & held),
        )
    blocked = went_out == NOBODY
    winner = _lowest_side(game, pips) if blocked else side_of(game, went_out)
    if winner == NOBODY:
        return Result(blocked, NOBODY, 0, pips)
    own = _of_side(pips, winner)
    opponents = pips[0] + pips[1] + pips[2] + pips[3] - own
    own_share = game.own_pips_after_block if blocked else game.own_pips_after_domino
    return Result(blocked, winner, opponents + own_share * own, pips)


@inlined
def change_for(game: Game, result: Result, side: int) -> int:
    """What the round does to this side's score."""
    if not game.subtracts:
        return result.award if side == result.winner else 0
    is_spared = result.winner == NOBODY or (side == result.winner and not result.blocked)
    return 0 if is_spared else -_of_side(result.pips, side)


@inlined
def margin_for(game: Game, result: Result, side: int) -> float:
    """This side's change minus the mean of the other sides' changes: the points that bots play for."""
    others = 0
    for other in range(game.sides):
        others += change_for(game, result, other) if other != side else 0
    return change_for(game, result, side) - others / (game.sides - 1)


@inlined
def _lowest_side(game: Game, pips: tuple[int, int, int, int]) -> int:
    winner, lowest = 0, pips[0]
    for side in range(1, 4):
        if side < game.sides and pips[side] <= lowest:
            winner = side if pips[side] < lowest else NOBODY
            lowest = pips[side]
    return winner


@inlined
def _of_side(pips: tuple[int, int, int, int], side: int) -> int:
    even, odd = (pips[2], pips[3]) if side & 2 else (pips[0], pips[1])
    return odd if side & 1 else even
