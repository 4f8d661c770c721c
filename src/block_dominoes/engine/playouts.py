"""Dealing, and playing rounds out with every legal move equally likely."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .masks import Ints
from .rules import (
    BY_BLOCKER,
    GOES_ON,
    NOBODY,
    Board,
    Game,
    Hands,
    advance,
    count_moves,
    empty_board,
    forced_opening,
    hand_of,
    moves_for,
    nth_move,
    side_of,
)
from .runtime.bits import count_bits, lowest_bit
from .runtime.chance import BITS, Stream, keyed_bits, random_bits
from .runtime.compiling import inlined, kernel, shared
from .scoring import Result, bonuses_for, score

_LANES = 64
# A lane is a column: its four hands, the five fields of its board, then these.
_OPENER, _MOVE, _ENDING, _FIELDS = 9, 10, 11, 12


class RoundTotals(NamedTuple):
    """Sums over many rounds."""

    rounds: int
    blocked: int
    tied: int
    award: int
    opener_wins: int
    bonuses: int


@inlined
def fill_deck(game: Game, deck: Ints) -> None:
    """Put a one-tile mask for each tile of the set into `deck`, which has just that length."""
    tiles = game.tiles
    for place in range(len(deck)):
        deck[place] = 1 << lowest_bit(tiles)
        tiles &= tiles - 1


@inlined
def deal(game: Game, deck: Ints, stream: Stream) -> Hands:
    """Fresh hands. The deck is left in another order, and is ready for the next deal as it is."""
    size = game.hand_size
    first = _draw(deck, 0, size, stream)
    second = _draw(deck, size, size, stream)
    third = _draw(deck, 2 * size, size if game.players > 2 else 0, stream)
    if 4 * size == len(deck) and game.players == 4:
        return first, second, third, game.tiles ^ first ^ second ^ third
    return first, second, third, _draw(deck, 3 * size, size if game.players > 3 else 0, stream)


@inlined
def _draw(deck: Ints, start: int, count: int, stream: Stream) -> int:
    hand = bits = 0
    for drawn in range(count):
        # Each draw uses the top of the random bits and leaves the rest, so that four draws share them.
        bits = random_bits(stream) if drawn & 3 == 0 else bits & (1 << BITS) - 1
        bits *= len(deck) - start - drawn
        here, there = np.uint64(start + drawn), np.uint64(start + drawn + (bits >> BITS))
        tile = deck[there]
        deck[there] = deck[here]
        deck[here] = tile
        hand |= tile
    return hand


@inlined
def random_move(hands: Hands, board: Board, bits: int) -> int:
    """The move that these random bits pick, for a seat that has a tile to lay."""
    moves = moves_for(board, hand_of(hands, board, board.seat))
    return nth_move(moves, bits * count_moves(moves) >> BITS)


@shared
def play_out(game: Game, hands: Hands, board: Board, move: int, stream: Stream) -> Result:
    """Lay this tile for the seat to play, then finish the round at random."""
    board, ending = advance(game, hands, board, move)
    while ending == GOES_ON:
        board, ending = advance(game, hands, board, random_move(hands, board, random_bits(stream)))
    return score(game, hands, board, ending)


@kernel
def play_random_rounds(game: Game, leader: int, rounds: int, stream: Stream) -> RoundTotals:
    """Rounds in which `leader` leads any tile or, for NOBODY, the opening is forced.

    Within one round each move waits for the one before. So many rounds go side by side, in lanes, a tile
    each in turn, in loops without branches, and the processor works on several at once.
    """
    deck = np.empty(count_bits(game.tiles), np.int64)
    fill_deck(game, deck)
    lanes, going = np.empty((_FIELDS, _LANES), np.int64), np.empty(_LANES, np.uint8)
    blocked = tied = award = opener_wins = bonuses = 0
    pays_bonuses = (
        game.both_ends_bonus + game.double_blank_bonus + game.opening_pass_bonus + game.all_pass_bonus > 0
    )
    reads_trail = pays_bonuses or game.block_winner == BY_BLOCKER or game.opener_wins_ties != 0
    for start in range(0, rounds, _LANES):
        for lane in range(_LANES):
            _open_lane(game, lanes, lane, deal(game, deck, stream), leader, stream)
        if reads_trail:  # each call is compiled by itself, and the second saves a tenth of the time
            _finish_lanes(game, lanes, going, stream, True)
        else:
            _finish_lanes(game, lanes, going, stream, False)
        for lane in range(min(_LANES, rounds - start)):
            result = score(game, _hands_in(lanes, lane), _board_in(lanes, lane), lanes[_ENDING, lane])
            blocked += result.blocked
            tied += result.winner == NOBODY
            award += result.award
            opener_wins += result.winner == side_of(game, lanes[_OPENER, lane])
            for side in range(game.sides if pays_bonuses else 0):
                bonuses += bonuses_for(game, result, side)
    return RoundTotals(rounds, blocked, tied, award, opener_wins, bonuses)


@inlined
def _open_lane(game: Game, lanes: Ints, lane: int, hands: Hands, leader: int, stream: Stream) -> None:
    lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane] = hands
    if leader == NOBODY:
        lanes[_OPENER, lane], move = forced_opening(game, hands)
        board, ending = advance(game, hands, empty_board(lanes[_OPENER, lane]), move)
        _store(lanes, lane, board, ending, True)
    else:
        lanes[_OPENER, lane] = leader
        _store(lanes, lane, empty_board(leader), GOES_ON, True)


@inlined
def _finish_lanes(
    game: Game, lanes: Ints, going: NDArray[np.uint8], stream: Stream, keeps_trail: bool
) -> None:
    """Lay a tile in each lane in turn, until every round has ended. `going` lists those that have not."""
    count = 0
    for lane in range(_LANES):
        going[count] = lane
        count += lanes[_ENDING, lane] == GOES_ON
    while count:
        key, stepping, count = random_bits(stream), going[:count], 0
        for lane in stepping:  # two short loops overlap better than one long one
            bits = keyed_bits(key, lane)
            lanes[_MOVE, lane] = random_move(_hands_in(lanes, lane), _board_in(lanes, lane), bits)
        for lane in stepping:
            board, ending = advance(game, _hands_in(lanes, lane), _board_in(lanes, lane), lanes[_MOVE, lane])
            _store(lanes, lane, board, ending, keeps_trail)
            going[count] = lane
            count += ending == GOES_ON


@inlined
def _store(lanes: Ints, lane: int, board: Board, ending: int, keeps_trail: bool) -> None:
    lanes[4, lane], lanes[5, lane], lanes[6, lane], lanes[7, lane], trail = board
    if keeps_trail:
        lanes[8, lane] = trail
    lanes[_ENDING, lane] = ending


@inlined
def _hands_in(lanes: Ints, lane: int) -> Hands:
    return lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane]


@inlined
def _board_in(lanes: Ints, lane: int) -> Board:
    return Board(lanes[4, lane], lanes[5, lane], lanes[6, lane], lanes[7, lane], lanes[8, lane])
