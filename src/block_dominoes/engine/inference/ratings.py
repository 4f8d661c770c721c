"""The policy's scores for a decision's moves, and a memo for the decisions that a search meets again."""

import sys

import numpy as np

from ..masks import MOVES, FloatRows, Floats
from ..rules import MAX_SEATS, Board, Game, Hands, count_moves, hand_of, has_move, moves_for, take_move
from ..runtime.bits import count_bits
from ..runtime.chance import keyed_bits, mixed
from ..runtime.compiling import inlined, kernel, shared
from .clues import CLUE_FIELDS, Clues
from .features import move_features
from .network import Weights
from .situations import situation_features, situation_of

if sys.platform != "emscripten":  # only the compiler reads these, and a browser has none
    from .network_code import begin_sums, network_output

Memo = FloatRows
"""For one game and one network. A row has the hash of the latest decision to use it, and its scores."""

_MEMO_ROWS, _MEMO_MOVES = 2048, 7


def new_memo() -> Memo:
    return np.zeros((_MEMO_ROWS, 1 + _MEMO_MOVES))


@shared
def rate_moves(
    game: Game, weights: Weights, hands: Hands, board: Board, clues: Clues, scores: Floats
) -> None:
    """Fill `scores`, by move, with the policy's score for each move of the seat to play."""
    situation = situation_of(game, hands, board, clues)
    sums = begin_sums(weights, situation_features(game, board, situation))
    moves = moves_for(board, situation.hand)
    while has_move(moves):
        move, moves = take_move(moves)
        features, flags = move_features(game, board, clues, situation, move)
        scores[move] = network_output(weights, sums, features, flags)


@inlined
def recall_moves(
    game: Game, weights: Weights, hands: Hands, board: Board, clues: Clues, scores: Floats, memo: Memo
) -> None:
    """As `rate_moves`, from the memo if it can be."""
    moves, key = moves_for(board, hand_of(hands, board, board.seat)), _hash_of(hands, board, clues)
    row, column = np.uint64(key & _MEMO_ROWS - 1), 0
    is_known = memo[row, 0] == key
    if not is_known:
        rate_moves(game, weights, hands, board, clues, scores)
    if count_moves(moves) <= _MEMO_MOVES:
        memo[row, 0] = key
        while has_move(moves):
            move, moves = take_move(moves)
            column += 1
            memo[row, column] = scores[move] = memo[row, column] if is_known else scores[move]


@kernel
def policy_scores(game: Game, weights: Weights, hands: Hands, board: Board, clues: Clues) -> Floats:
    """By move, the policy's score, or 0 if it is not legal. Of the other hands it reads only the sizes."""
    scores = np.zeros(MOVES)
    rate_moves(game, weights, hands, board, clues, scores)
    return scores


@inlined
def _hash_of(hands: Hands, board: Board, clues: Clues) -> int:
    """Of all that the policy reads."""
    small = board.seat
    for seat in range(MAX_SEATS):
        small = small << 8 | count_bits(hand_of(hands, board, seat))
    key = 0
    for value in (small, hand_of(hands, board, board.seat), board.down, board.ends, board.trail):
        key = mixed(key, value)
    for field in range(CLUE_FIELDS):
        key = mixed(key, clues[field])
    return keyed_bits(key, 0)
