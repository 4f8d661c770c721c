"""Dealing, and playing a round out with every legal move equally likely."""

import numpy as np

from .masks import Ints
from .rules import (
    GOES_ON,
    MAX_SEATS,
    Board,
    Game,
    Hands,
    advance,
    count_moves,
    hand_of,
    moves_for,
    nth_move,
)
from .runtime.bits import lowest_bit
from .runtime.chance import BITS, Stream, random_bits
from .runtime.compiling import inlined, shared
from .scoring import Result, score

_DRAWS_PER_WORD = 4  # each uses the top of the random bits, and leaves the rest to the next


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
    if game.players == MAX_SEATS and MAX_SEATS * size == len(deck):  # the last hand is what is left
        return first, second, third, game.tiles ^ first ^ second ^ third
    return first, second, third, _draw(deck, 3 * size, size if game.players > 3 else 0, stream)


@inlined
def _draw(deck: Ints, start: int, count: int, stream: Stream) -> int:
    hand = bits = 0
    for drawn in range(count):
        bits = random_bits(stream) if drawn & _DRAWS_PER_WORD - 1 == 0 else bits & (1 << BITS) - 1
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
