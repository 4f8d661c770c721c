"""Models of how a player chooses. Each sees only that player's own hand and what is public."""

import sys
from typing import NamedTuple

import numpy as np

from ..masks import PASS, Floats, pips_in, tile_bit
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
)
from ..runtime.chance import keyed_bits
from ..runtime.compiling import inlined, shared
from ..runtime.maths import exponential
from ..scoring import Result, score
from .clues import Clues, after_turn
from .features import move_features
from .network import Weights
from .situations import situation_features, situation_of

if sys.platform != "emscripten":  # only the compiler reads these, and a browser has none
    from .network_code import begin_sums, network_output

# Draws from the policy; sheds the most pips; plays anything; follows the policy roughly, as a person may.
SKILLED, HEAVY, CARELESS, LOOSE = range(4)
STYLES = 4
STEADY = 4  # always the policy's first choice: the searcher's own later play
STYLE_BITS = 3

# Adding Gumbel noise to scores and taking the highest draws from their softmax.
_NOISES = 1024
_GUMBEL = -np.log(-np.log((np.arange(_NOISES) + 0.5) / _NOISES)).astype(np.float32)
_HEAVY_SCORE_PER_PIP = 10.0
_LOOSENESS = 0.35


class World(NamedTuple):
    """One guess at everything hidden: the hands, how each seat plays, and how its chance choices fall."""

    hands: Hands
    styles: int  # STYLE_BITS for each seat
    key: int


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
def style_score(style: int, scores: Floats, move: int) -> float:
    """A style chooses among the moves by the softmax of these."""
    if style == HEAVY:
        return _HEAVY_SCORE_PER_PIP * pips_in(tile_bit(move))
    return 0.0 if style == CARELESS else float(scores[move]) * (_LOOSENESS if style == LOOSE else 1.0)


@inlined
def chance_of(chosen: int, style: int, sureness: float, hands: Hands, board: Board, scores: Floats) -> float:
    """The chance that the seat to play makes this move in this style, with its scores scaled so."""
    moves = moves_for(board, hand_of(hands, board, board.seat))
    total = 0.0
    while has_move(moves):
        move, moves = take_move(moves)
        total += exponential(
            sureness * (style_score(style, scores, move) - style_score(style, scores, chosen))
        )
    return 1 / total


@inlined
def style_of(world: World, seat: int) -> int:
    return world.styles >> STYLE_BITS * seat & (1 << STYLE_BITS) - 1


@inlined
def choose(game: Game, weights: Weights, world: World, board: Board, clues: Clues, scores: Floats) -> int:
    """The move, or PASS, that the seat to play makes in this world. `scores` is scratch space."""
    hand = hand_of(world.hands, board, board.seat)
    moves = moves_for(board, hand)
    if count_moves(moves) <= 1:
        return take_move(moves)[0] if has_move(moves) else PASS
    style = style_of(world, board.seat)
    if style not in (HEAVY, CARELESS):
        rate_moves(game, weights, world.hands, board, clues, scores)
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
    game: Game, weights: Weights, world: World, board: Board, clues: Clues, ending: int, scores: Floats
) -> Result:
    """Finish the round, with each seat playing in its style."""
    while ending == GOES_ON:
        move = choose(game, weights, world, board, clues, scores)
        ending = ending_of(world.hands, board, move)
        board, clues = after_turn(game, board, clues, move)
    return score(game, world.hands, board, ending)
