"""The face-up solver: alpha-beta for two sides that see every hand."""

import numpy as np

from ...core.checks import is_whole
from ...core.errors import DominoesError, SearchLimit, quoted
from ...core.rounds import Round, stakes_of
from ...core.rules import Rules
from ..convert import board_of, game_at, game_of, hands_of, penalties_in
from ..masks import DOUBLES, MOVE_BITS, MOVE_MASK, Ints, tile_bit, tile_of
from ..rules import (
    NOBODY,
    Board,
    Game,
    Hands,
    Moves,
    after_move,
    after_pass,
    count_moves,
    empty_board,
    hand_of,
    has_move,
    is_blocked,
    moves_for,
    next_seat,
    take_move,
    without_move,
)
from ..runtime.compiling import inlined, recursive_kernel
from ..scoring import Result, change_for, score

DEFAULT_MAX_NODES = 300_000_000
UNBOUNDED = 10**9
_MOST_NODES = 2**62  # a count that fits the engine's integers

# In ordering moves, a point of promise is four places among the tiles, from light to heavy.
_PLACES_PER_POINT = 4
_POINTS_PER_REPLY = 8  # a double, and leaving no reply at all, are each worth as much as one reply fewer


def solve(round: Round, max_nodes: int = DEFAULT_MAX_NODES) -> int:
    """Seat 0's change minus seat 1's, with every hand face up and best play by both sides.

    It counts all of the round's changes: bonuses, penalties, and a match's carry, premio and reset.
    Raises `SearchLimit` if that takes more than `max_nodes` positions.
    """
    if not isinstance(round, Round):
        raise DominoesError(f"solve needs a Round, with every hand in it, not {quoted(round)}")
    rules = round.rules
    if len(rules.sides) != 2:
        raise DominoesError(f"solve needs two sides, and this round has {len(rules.sides)}")
    if not is_whole(max_nodes) or max_nodes < 1:
        raise DominoesError(f"max_nodes must be a whole number, 1 or more, not {quoted(max_nodes)}")
    if round.outcome is not None:
        return round.outcome.changes[0] - round.outcome.changes[1]
    if not round.history and round.leader is None:
        return solve(round.play(round.legal_moves[0]), max_nodes)
    game, board = game_at(round), board_of(round)
    penalties = penalties_in(round)
    if (scores := stakes_of(round).scores) is not None:
        game = game._replace(first_score=scores[0] + penalties[0], second_score=scores[1] + penalties[1])
    nodes_left = np.array([min(max_nodes, _MOST_NODES)], np.int64)
    value = negamax(game, hands_of(round.hands), board, -UNBOUNDED, UNBOUNDED, nodes_left)
    if nodes_left[0] < 0:
        raise SearchLimit(f"this round needs more than {max_nodes:,} nodes to solve: raise max_nodes")
    return (-value if board.seat % 2 else value) + penalties[0] - penalties[1]


@inlined
def value_for(game: Game, result: Result, seat: int) -> int:
    """With two sides, the change for this seat's side minus the other's."""
    first, second = change_for(game, result, 0), change_for(game, result, 1)
    if game.first_score + first > 0 and game.second_score + second > 0:
        first, second = -game.first_score, -game.second_score
    return second - first if seat & 1 else first - second


@inlined
def _most_promising(game: Game, hands: Hands, board: Board, moves: Moves) -> int:
    """The move to try first: few replies, then doubles and heavy tiles. That halves the search."""
    next_hand = hand_of(hands, board, next_seat(game, board.seat))
    best = -UNBOUNDED << MOVE_BITS
    while has_move(moves):
        move, moves = take_move(moves)
        after = after_move(game, board, move)
        replies = count_moves(moves_for(after, next_hand))
        spared = int(tile_bit(move) & DOUBLES != 0) + int(replies == 0) - replies
        promise = tile_of(move) // _PLACES_PER_POINT + _POINTS_PER_REPLY * spared
        best = max(best, promise << MOVE_BITS | move)
    return best & MOVE_MASK


@recursive_kernel(int, game_of(Rules()), (0, 0, 0, 0), empty_board(0), 0, 0, np.zeros(1, np.int64))
def negamax(game: Game, hands: Hands, board: Board, alpha: int, beta: int, nodes_left: Ints) -> int:
    """The value for the side to play, exact if between `alpha` and `beta`. Void once `nodes_left` < 0."""
    sign = 1
    while True:  # passes and forced moves need no call of their own
        nodes_left[0] -= 1
        hand = hand_of(hands, board, board.seat)
        moves = moves_for(board, hand)
        if not has_move(moves):
            after = after_pass(game, board)
            if is_blocked(hands, board):
                return sign * value_for(game, score(game, hands, after, NOBODY), board.seat)
        else:
            move, others = take_move(moves)
            after = after_move(game, board, move)
            if hand == tile_bit(move):
                return sign * value_for(game, score(game, hands, after, board.seat), board.seat)
            if has_move(others):
                break
        board, sign, alpha, beta = after, -sign, -beta, -alpha
    best = -UNBOUNDED
    while has_move(moves) and best < beta and nodes_left[0] >= 0:
        move = _most_promising(game, hands, board, moves)
        moves = without_move(moves, move)
        after = after_move(game, board, move)
        best = max(best, -negamax(game, hands, after, -beta, -max(alpha, best), nodes_left))
    return sign * best
