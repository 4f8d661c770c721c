"""Each move's value in given deals, face up, for any number of sides.

Every other side plays against the mover's. With two sides that is simply best play, as in `solver`.
"""

import numpy as np

from ...core.rules import Rules
from ..convert import game_of
from ..masks import FloatRows, IntRows, Ints
from ..rules import (
    GOES_ON,
    Board,
    Game,
    Hands,
    advance,
    empty_board,
    hand_of,
    hands_at,
    has_move,
    moves_for,
    side_of,
    take_move,
)
from ..runtime.compiling import inlined, kernel, recursive_kernel
from ..scoring import margin_for, score

_UNBOUNDED = 1e9


@kernel
def solve_moves(game: Game, board: Board, moves: Ints, deals: IntRows, nodes_left: Ints) -> FloatRows:
    """By move and deal, the points for the seat to play. Void once `nodes_left` < 0."""
    side = side_of(game, board.seat)
    values = np.empty((len(moves), len(deals)))
    for place in range(len(moves)):
        for row in range(len(deals)):
            hands = hands_at(deals, row)
            after, ending = advance(game, hands, board, moves[place])
            if ending == GOES_ON:
                values[place, row] = _minimax(game, hands, after, side, -_UNBOUNDED, _UNBOUNDED, nodes_left)
            else:
                values[place, row] = _points(game, hands, after, ending, side)
    return values


@inlined
def _points(game: Game, hands: Hands, board: Board, ending: int, side: int) -> float:
    return margin_for(game, score(game, hands, board, ending), side)


@recursive_kernel(float, game_of(Rules()), (0, 0, 0, 0), empty_board(0), 0, 0.0, 0.0, np.zeros(1, np.int64))
def _minimax(
    game: Game, hands: Hands, board: Board, side: int, alpha: float, beta: float, nodes_left: Ints
) -> float:
    """The points for `side`, exact if between `alpha` and `beta`. The seat to play has a tile that fits."""
    is_ours = side_of(game, board.seat) == side
    moves = moves_for(board, hand_of(hands, board, board.seat))
    while has_move(moves) and alpha < beta and nodes_left[0] >= 0:
        nodes_left[0] -= 1
        move, moves = take_move(moves)
        after, ending = advance(game, hands, board, move)
        if ending == GOES_ON:
            value = _minimax(game, hands, after, side, alpha, beta, nodes_left)
        else:
            value = _points(game, hands, after, ending, side)
        alpha, beta = (max(alpha, value), beta) if is_ours else (alpha, min(beta, value))
    return alpha if is_ours else beta
