"""Models of how a player chooses. Each sees only that player's own hand and what is public."""

from typing import NamedTuple

import numpy as np

from ..masks import PASS, Floats, pips_of, tile_bit
from ..rules import (
    GOES_ON,
    NOBODY,
    Board,
    Game,
    Hands,
    count_moves,
    hand_of,
    has_move,
    is_blocked,
    moves_for,
    take_move,
    without_move,
)
from ..runtime.bits import count_bits
from ..runtime.chance import keyed_bits
from ..runtime.compiling import inlined, shared
from ..runtime.maths import exponential
from ..scoring import Result, score
from .clues import Clues, after_turn
from .network import Weights
from .ratings import Memo, rate_moves, recall_moves
from .thumb import rate_by_thumb

# Draws from the policy; sheds the most pips; plays anything; follows the policy roughly, as a person may;
# goes by a club player's rules of thumb.
SKILLED, HEAVY, CARELESS, LOOSE, THUMB = range(5)
STYLES = 5
STEADY = 5  # always the policy's first choice: the searcher's own later play
STYLE_BITS = 3

# By style, what it gives a move for each unit of its score, and for each pip. THUMB has scores of its own,
# and the others have the policy's.
_TASTES = np.array([(1, 0), (0, 10), (0, 0), (0.35, 0), (1, 0), (1, 0)])

# Adding Gumbel noise to scores and taking the highest draws from their softmax.
_NOISES = 1024
_GUMBEL = -np.log(-np.log((np.arange(_NOISES) + 0.5) / _NOISES)).astype(np.float32)


class World(NamedTuple):
    """One guess at everything hidden: the hands, how each seat plays, and how its chance choices fall."""

    hands: Hands
    styles: int  # STYLE_BITS for each seat
    key: int


@inlined
def style_score(style: int, scores: Floats, move: int) -> float:
    """A style chooses among the moves by the softmax of these."""
    row = np.uint64(style)
    plain = _TASTES[row, 1] * pips_of(move)
    return float(plain + _TASTES[row, 0] * scores[np.uint64(move)] if _heeds_scores(style) else plain)


@inlined
def _heeds_scores(style: int) -> bool:
    return bool(_TASTES[np.uint64(style), 0] != 0)


@inlined
def chance_of(chosen: int, style: int, sureness: float, hands: Hands, board: Board, scores: Floats) -> float:
    """The chance that the seat to play makes this move in this style, with its scores scaled so."""
    moves = moves_for(board, hand_of(hands, board, board.seat))
    total, own = 1.0, style_score(style, scores, chosen)
    moves = without_move(moves, chosen)
    while has_move(moves):
        move, moves = take_move(moves)
        total += exponential(sureness * (style_score(style, scores, move) - own))
    return 1 / total


@inlined
def style_of(world: World, seat: int) -> int:
    return world.styles >> STYLE_BITS * seat & (1 << STYLE_BITS) - 1


@inlined
def choose(game: Game, weights: Weights, world: World, board: Board, clues: Clues, scores: Floats) -> int:
    """The move, or PASS, that the seat to play makes in this world. `scores` is scratch space."""
    if _needs_scores(world, board):
        if style_of(world, board.seat) == THUMB:
            rate_by_thumb(game, world.hands, board, clues, scores)
        else:
            rate_moves(game, weights, world.hands, board, clues, scores)
    return _pick(world, board, scores)


@inlined
def _needs_scores(world: World, board: Board) -> bool:
    moves = moves_for(board, hand_of(world.hands, board, board.seat))
    return count_moves(moves) > 1 and _heeds_scores(style_of(world, board.seat))


@inlined
def _pick(world: World, board: Board, scores: Floats) -> int:
    hand, style = hand_of(world.hands, board, board.seat), style_of(world, board.seat)
    moves = moves_for(board, hand)
    if count_moves(moves) <= 1:
        return take_move(moves)[0] if has_move(moves) else PASS
    best, best_score = PASS, -np.inf
    while has_move(moves):
        move, moves = take_move(moves)
        # The noise depends on the hand and the move alone, so lines that are compared share their luck.
        noise = 0.0 if style == STEADY else _GUMBEL[keyed_bits(world.key ^ hand, move) & _NOISES - 1]
        move_score = style_score(style, scores, move) + noise
        if move_score > best_score:
            best, best_score = move, move_score
    return best


@inlined
def ending_of(hands: Hands, board: Board, move: int) -> int:
    """How the round stands once the seat to play makes this move: as `advance` gives it."""
    if move == PASS:
        return NOBODY if is_blocked(hands, board) else GOES_ON
    return board.seat if hand_of(hands, board, board.seat) == tile_bit(move) else GOES_ON


@shared
def play_on(
    game: Game,
    weights: Weights,
    world: World,
    board: Board,
    clues: Clues,
    ending: int,
    scores: Floats,
    memo: Memo,
) -> Result:
    """Finish the round, with each seat playing in its style."""
    while ending == GOES_ON:
        hand = hand_of(world.hands, board, board.seat)
        if count_bits(hand) == 1 and has_move(moves_for(board, hand)):
            move = take_move(moves_for(board, hand))[0]  # the last tile earns the same at either end
        else:
            if _needs_scores(world, board):
                if style_of(world, board.seat) == THUMB:
                    rate_by_thumb(game, world.hands, board, clues, scores)
                else:
                    recall_moves(game, weights, world.hands, board, clues, scores, memo)
            move = _pick(world, board, scores)
        ending = ending_of(world.hands, board, move)
        board, clues = after_turn(game, board, clues, move)
    return score(game, world.hands, board, ending)
