"""Random rounds in bulk, with every legal move equally likely.

Within one round each move waits for the one before. So many rounds go side by side, in lanes, a tile each in
turn. Each part of a turn is a short loop over all the lanes, without branches, and most of those loops become
vector instructions. A lane whose round has ended goes through the motions, but keeps what its score needs.
"""

from typing import NamedTuple

import numpy as np

from .masks import Ints
from .playouts import deal, fill_deck, random_move
from .rules import (
    BY_BLOCKER,
    GOES_ON,
    MAX_SEATS,
    NOBODY,
    SEAT_MASK,
    Board,
    Game,
    Hands,
    advance,
    after_joining,
    count_moves,
    empty_board,
    forced_opening,
    joining_moves,
    next_to_lay,
    nth_move,
    side_of,
)
from .runtime.bits import count_bits, either
from .runtime.chance import BITS, Stream, keyed_bits, random_bits
from .runtime.compiling import inlined, kernel
from .scoring import bonuses_for, score
from .trail import opener_of

_LANES = 64
# A lane is a column: its hands, its board, how its round stands, and the present turn's chance and move.
_DOWN, _ENDS, _OPEN, _SEAT, _TRAIL, _ENDING, _CHANCE, _MOVE, _FIELDS = range(MAX_SEATS, MAX_SEATS + 9)


class RoundTotals(NamedTuple):
    """Sums over many rounds."""

    rounds: int
    blocked: int
    tied: int
    award: int
    opener_wins: int
    bonuses: int


@kernel
def play_random_rounds(game: Game, leader: int, rounds: int, stream: Stream) -> RoundTotals:
    """Rounds in which `leader` leads any tile or, for NOBODY, the opening is forced."""
    deck = np.empty(count_bits(game.tiles), np.int64)
    fill_deck(game, deck)
    lanes = np.empty((_FIELDS, _LANES), np.int64)
    blocked = tied = award = opener_wins = bonuses = 0
    pays_bonuses = (
        game.both_ends_bonus + game.double_blank_bonus + game.opening_pass_bonus + game.all_pass_bonus > 0
    )
    for start in range(0, rounds, _LANES):
        for lane in range(_LANES):
            lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane] = deal(game, deck, stream)
        going = _open(game, lanes, leader, stream)
        while going:
            _choose(lanes, random_bits(stream))
            if pays_bonuses or game.block_winner == BY_BLOCKER:  # no other rule reads past the opening
                _extend_trails(game, lanes)
            _lay(game, lanes)
            going = _pass_on(lanes)
        for lane in range(min(_LANES, rounds - start)):
            result = score(game, _hands_in(lanes, lane), _board_in(lanes, lane), lanes[_ENDING, lane])
            blocked += result.blocked
            tied += result.winner == NOBODY
            award += result.award
            opener_wins += result.winner == side_of(game, opener_of(result.trail))
            for side in range(game.sides if pays_bonuses else 0):
                bonuses += bonuses_for(game, result, side)
    return RoundTotals(rounds, blocked, tied, award, opener_wins, bonuses)


@inlined
def _open(game: Game, lanes: Ints, leader: int, stream: Stream) -> int:
    """Lay each round's first tile. Gives the number of rounds that go on."""
    if leader == NOBODY:
        for lane in range(_LANES):
            lanes[_SEAT, lane], lanes[_MOVE, lane] = forced_opening(game, _hands_in(lanes, lane))
    else:
        for lane in range(_LANES):
            move = random_move(_hands_in(lanes, lane), empty_board(leader), random_bits(stream))
            lanes[_SEAT, lane], lanes[_MOVE, lane] = leader, move
    going = 0
    for lane in range(_LANES):
        board, ending = advance(
            game, _hands_in(lanes, lane), empty_board(lanes[_SEAT, lane]), lanes[_MOVE, lane]
        )
        lanes[_DOWN, lane], lanes[_ENDS, lane], lanes[_OPEN, lane] = board.down, board.ends, board.open
        lanes[_SEAT, lane], lanes[_TRAIL, lane], lanes[_ENDING, lane] = board.seat, board.trail, ending
        going += ending == GOES_ON
    return going


@inlined
def _choose(lanes: Ints, key: int) -> None:
    for lane in range(_LANES):
        lanes[_CHANCE, lane] = keyed_bits(key, lane)
    for lane in range(_LANES):
        board = _board_in(lanes, lane)
        moves = joining_moves(board, lanes[board.seat & SEAT_MASK, lane] & ~board.down)
        lanes[_MOVE, lane] = nth_move(moves, lanes[_CHANCE, lane] * count_moves(moves) >> BITS)


@inlined
def _extend_trails(game: Game, lanes: Ints) -> None:
    for lane in range(_LANES):
        after = after_joining(game, _board_in(lanes, lane), lanes[_MOVE, lane])
        _set_unless_ended(lanes, _TRAIL, lane, after.trail)


@inlined
def _lay(game: Game, lanes: Ints) -> None:
    for lane in range(_LANES):
        after = after_joining(game, _board_in(lanes, lane), lanes[_MOVE, lane])
        lanes[_ENDS, lane], lanes[_OPEN, lane] = after.ends, after.open
        _set_unless_ended(lanes, _DOWN, lane, after.down)


@inlined
def _pass_on(lanes: Ints) -> int:
    """Give each turn to the next seat that can lay a tile. Gives the number of rounds that go on."""
    going = 0
    for lane in range(_LANES):
        board = _board_in(lanes, lane)
        lanes[_SEAT, lane], ending = next_to_lay(_hands_in(lanes, lane), board, board.seat)
        _set_unless_ended(lanes, _ENDING, lane, ending)
        going += lanes[_ENDING, lane] == GOES_ON
    return going


@inlined
def _set_unless_ended(lanes: Ints, field: int, lane: int, value: int) -> None:
    lanes[field, lane] = either(lanes[_ENDING, lane] == GOES_ON, value, lanes[field, lane])


@inlined
def _hands_in(lanes: Ints, lane: int) -> Hands:
    return lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane]


@inlined
def _board_in(lanes: Ints, lane: int) -> Board:
    return Board(
        lanes[_DOWN, lane], lanes[_ENDS, lane], lanes[_OPEN, lane], lanes[_SEAT, lane], lanes[_TRAIL, lane]
    )
