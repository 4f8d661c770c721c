"""The twin of the library's scoring. Kernels never pass falsely, so there are no penalties here."""

from typing import NamedTuple

from .masks import pips_in
from .rules import (
    ALL_FIT,
    BY_BLOCKER,
    BY_SIDE,
    MOST_ROOM,
    NOBODY,
    ROOM_BITS,
    Board,
    Game,
    Hands,
    hand_of,
    next_seat,
    side_of,
)
from .runtime.compiling import inlined
from .trail import FITTED_BOTH_ENDS, OPENING_PASS, WAS_DOUBLE_BLANK, all_passes_of, last_to_lay, opener_of

_NOT_COMPARED = 10_000

BySide = tuple[int, int, int, int]


class Result(NamedTuple):
    blocked: bool
    winner: int  # a side, or NOBODY after a tie
    award: int
    pips: BySide
    trail: int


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
    winner = _block_winner(game, hands, board, pips) if blocked else side_of(game, went_out)
    if winner == NOBODY:
        return Result(blocked, NOBODY, 0, pips, board.trail)
    own = _of_side(pips, winner)
    opponents = pips[0] + pips[1] + pips[2] + pips[3] - own
    own_share = game.own_pips_after_block if blocked else game.own_pips_after_domino
    return Result(blocked, winner, 1 if game.award_is_one else opponents + own_share * own, pips, board.trail)


@inlined
def winning_seat(game: Game, hands: Hands, board: Board, result: Result) -> int:
    """The player who won, or NOBODY. Of partners who won a block, it is the one with the lower count."""
    if not result.blocked:
        return last_to_lay(board.trail)
    if result.winner == NOBODY or game.sides == game.players:
        return result.winner
    seat, partner = result.winner, result.winner + game.sides
    return partner if _count(game, hands, board, partner) < _count(game, hands, board, seat) else seat


@inlined
def bonuses_for(game: Game, result: Result, side: int) -> int:
    """What this side gets besides an award."""
    trail = result.trail
    bonuses = _pass_bonuses(game, trail, side)
    if side == result.winner:
        bonuses += game.winner_bonus
        if not result.blocked:
            bonuses += game.both_ends_bonus * (trail & FITTED_BOTH_ENDS != 0)
            bonuses += game.double_blank_bonus * (trail & WAS_DOUBLE_BLANK != 0)
    return bonuses


@inlined
def change_for(game: Game, result: Result, side: int) -> int:
    """What the round does to this side's score, before any reset."""
    if not game.subtracts:
        return (result.award if side == result.winner else 0) + bonuses_for(game, result, side)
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
def _pass_bonuses(game: Game, trail: int, side: int) -> int:
    has_opened = side == side_of(game, opener_of(trail))
    opening = game.opening_pass_bonus * (has_opened and trail & OPENING_PASS != 0)
    all_passes = all_passes_of(trail, side)
    if game.pass_rooms != ALL_FIT:
        room = game.pass_rooms >> ROOM_BITS * side & MOST_ROOM
        opening *= opening <= room
        all_passes = min(all_passes, (room - opening) // max(game.all_pass_bonus, 1))
    return opening + game.all_pass_bonus * all_passes


@inlined
def _block_winner(game: Game, hands: Hands, board: Board, pips: BySide) -> int:
    counts = pips if game.block_winner == BY_SIDE else _lowest_hands(game, hands, board)
    winner, lowest = 0, counts[0]
    for side in range(1, 4):
        if side < game.sides and counts[side] <= lowest:
            winner = side if counts[side] < lowest else NOBODY
            lowest = counts[side]
    opener = side_of(game, opener_of(board.trail))
    return opener if game.opener_wins_ties and _of_side(counts, opener) == lowest else winner


@inlined
def _lowest_hands(game: Game, hands: Hands, board: Board) -> BySide:
    first, second = _count(game, hands, board, 0), _count(game, hands, board, 1)
    third, fourth = _count(game, hands, board, 2), _count(game, hands, board, 3)
    if game.sides < game.players:
        return min(first, third), min(second, fourth), 0, 0
    return first, second, third, fourth


@inlined
def _count(game: Game, hands: Hands, board: Board, seat: int) -> int:
    """One hand's pips, if a block compares them."""
    blocker = last_to_lay(board.trail)
    if game.block_winner == BY_BLOCKER and seat != blocker and seat != next_seat(game, blocker):
        return _NOT_COMPARED
    return pips_in(hand_of(hands, board, seat))


@inlined
def _of_side(pips: BySide, side: int) -> int:
    even, odd = (pips[2], pips[3]) if side & 2 else (pips[0], pips[1])
    return odd if side & 1 else even
