"""Valuing moves over drawn deals, each played as if face up: the `sampler` baseline's search."""

import numpy as np

from ..masks import FloatRows, IntRows, Ints, tile_bit
from ..playouts import play_out
from ..rules import Board, Game, Hands, after_move, hand_of, hands_at, side_of
from ..runtime.chance import Stream
from ..runtime.compiling import inlined, kernel
from ..scoring import margin_for, score
from .solver import UNBOUNDED, negamax, value_for

NODES_PER_DEAL = 200_000
PLAYOUTS = 10


@kernel
def value_face_up(game: Game, board: Board, moves: Ints, deals: IntRows, stream: Stream) -> FloatRows:
    """By deal and move, the points for the seat to play: solved where possible, else from playouts."""
    values = np.empty((len(deals), len(moves)))
    nodes_left = np.empty(1, np.int64)
    for row in range(len(deals)):
        hands = hands_at(deals, row)
        nodes_left[0] = NODES_PER_DEAL if game.sides == 2 else -1
        for place, move in enumerate(moves):
            if nodes_left[0] >= 0:
                values[row, place] = _solved(game, hands, board, move, nodes_left)
        if nodes_left[0] < 0:
            for place, move in enumerate(moves):
                values[row, place] = _played_out(game, hands, board, move, stream)
    return values


@inlined
def _solved(game: Game, hands: Hands, board: Board, move: int, nodes_left: Ints) -> int:
    after = after_move(game, board, move)
    if hand_of(hands, board, board.seat) == tile_bit(move):
        return value_for(game, score(game, hands, after, board.seat), board.seat)
    return -negamax(game, hands, after, -UNBOUNDED, UNBOUNDED, nodes_left)


@inlined
def _played_out(game: Game, hands: Hands, board: Board, move: int, stream: Stream) -> float:
    total = 0.0
    for _ in range(PLAYOUTS):
        total += margin_for(game, play_out(game, hands, board, move, stream), side_of(game, board.seat))
    return total / PLAYOUTS
