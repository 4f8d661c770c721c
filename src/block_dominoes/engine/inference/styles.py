"""Models of how a player chooses. Each sees only that player's own hand and what is public."""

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
from ..scoring import Result, score
from .clues import Clues, after_turn
from .features import features_of, situation_of
from .network import Weights, network_output

SKILLED, HEAVY, CARELESS = range(3)  # draws from the policy; sheds the most pips; plays anything
STYLES = 3
STEADY = 3  # always the policy's first choice: the searcher's own play, where it no longer branches

# Adding Gumbel noise to scores and taking the highest draws from their softmax.
_GUMBEL = -np.log(-np.log((np.arange(1024) + 0.5) / 1024)).astype(np.float32)
_HEAVY_SCORE_PER_PIP = 10.0


class World(NamedTuple):
    """One guess at everything hidden: the hands, how each seat plays, and how its chance choices fall."""

    hands: Hands
    styles: int  # two bits a seat
    key: int


@shared
def rate_moves(
    game: Game, weights: Weights, hands: Hands, board: Board, clues: Clues, scores: Floats
) -> None:
    """Fill `scores`, by move, with the policy's score for each move of the seat to play."""
    situation = situation_of(game, hands, board, clues)
    moves = moves_for(board, situation.hand)
    while has_move(moves):
        move, moves = take_move(moves)
        scores[move] = network_output(weights, features_of(game, board, situation, move))


@inlined
def style_score(style: int, scores: Floats, move: int) -> float:
    """A style chooses among the moves by the softmax of these."""
    if style == HEAVY:
        return _HEAVY_SCORE_PER_PIP * pips_in(tile_bit(move))
    return 0.0 if style == CARELESS else float(scores[move])


@inlined
def choose(game: Game, weights: Weights, world: World, board: Board, clues: Clues, scores: Floats) -> int:
    """The move, or PASS, that the seat to play makes in this world. `scores` is scratch space."""
    hand = hand_of(world.hands, board, board.seat)
    moves = moves_for(board, hand)
    if count_moves(moves) <= 1:
        return take_move(moves)[0] if has_move(moves) else PASS
    style = world.styles >> 2 * board.seat & 3
    if style in (SKILLED, STEADY):
        rate_moves(game, weights, world.hands, board, clues, scores)
    best, best_score = PASS, -np.inf
    while has_move(moves):
        move, moves = take_move(moves)
        # The noise depends on the hand and the move alone, so lines that are compared share their luck.
        noise = 0.0 if style == STEADY else _GUMBEL[keyed_bits(world.key ^ hand, move) & 1023]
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
