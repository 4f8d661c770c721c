"""What the others' choices say about their hands.

A deal is weighted by the chance that each other seat, holding those tiles, would have chosen as it did.
How a seat plays is unknown too, so each style is tried, and its weight follows the evidence in the same way.
"""

from typing import NamedTuple

import numpy as np

from ..masks import MOVES, Floats, Ints
from ..rules import Board, Game, Hands, count_moves, hand_of, has_move, moves_for, take_move
from ..runtime.chance import Stream, keyed_bits, random_fraction
from ..runtime.compiling import inlined, kernel
from ..runtime.maths import exponential
from .clues import Clues
from .deals import hands_at
from .network import Weights
from .styles import STEADY, STYLES, World, choose, rate_moves, style_score

CHOICE_FIELDS = 9


class Choice(NamedTuple):
    """A tile that another seat chose to lay, and how things stood."""

    board: Board
    clues: Clues
    move: int


@kernel
def weigh_deals(
    game: Game, weights: Weights, deals: Ints, laid: Hands, choices: Ints, priors: Floats
) -> Floats:
    """By deal, seat and style: the style's prior times the chance of that seat's choices.

    `laid` has the tiles that each seat has laid, and `choices` a `Choice` in each row, flattened.
    """
    chances = np.empty((len(deals), 4, STYLES))
    scores = np.empty(MOVES)
    for row in range(len(deals)):
        held = hands_at(deals, row)
        hands = (held[0] | laid[0], held[1] | laid[1], held[2] | laid[2], held[3] | laid[3])
        for seat in range(4):
            for style in range(STYLES):
                chances[row, seat, style] = priors[seat, style]
        for index in range(len(choices)):
            board, clues, move = _choice_at(choices, index)
            if count_moves(moves_for(board, hand_of(hands, board, board.seat))) > 1:
                rate_moves(game, weights, hands, board, clues, scores)
                for style in range(STYLES):
                    chances[row, board.seat, style] *= _chance_of(move, style, hands, board, scores)
    return chances


@kernel
def draw_worlds(deals: Ints, chances: Floats, viewer: int, count: int, stream: Stream) -> Ints:
    """Equally likely worlds: rows of four hands and the seats' styles.

    Deals are taken at even steps through their summed weights, which adds less noise than separate draws.
    """
    summed = np.empty(len(deals))
    total = 0.0
    for row in range(len(deals)):
        weight = 1.0
        for seat in range(4):
            weight *= _over_styles(chances, row, seat)
        total += weight
        summed[row] = total
    worlds = np.empty((count, 5), np.int64)
    offset, row = random_fraction(stream), 0
    for world in range(count):
        while row < len(deals) - 1 and summed[row] < (world + offset) * total / count:
            row += 1
        styles = 0
        for seat in range(4):
            worlds[world, seat] = deals[row, seat]
            styles |= (STEADY if seat == viewer else _draw_style(chances, row, seat, stream)) << 2 * seat
        worlds[world, 4] = styles
    return worlds


@kernel
def moves_in(game: Game, weights: Weights, worlds: Ints, board: Board, clues: Clues, key: int) -> Ints:
    """By world, the move or PASS that the seat to play makes in it."""
    moves, scores = np.empty(len(worlds), np.int64), np.empty(MOVES)
    for row in range(len(worlds)):
        world = World(hands_at(worlds, row), worlds[row, 4], keyed_bits(key, row))
        moves[row] = choose(game, weights, world, board, clues, scores)
    return moves


@inlined
def _choice_at(choices: Ints, row: int) -> Choice:
    board = Board(choices[row, 0], choices[row, 1], choices[row, 2], choices[row, 3], choices[row, 4])
    return Choice(board, Clues(choices[row, 5], choices[row, 6], choices[row, 7]), choices[row, 8])


@inlined
def _chance_of(chosen: int, style: int, hands: Hands, board: Board, scores: Floats) -> float:
    moves = moves_for(board, hand_of(hands, board, board.seat))
    total = 0.0
    while has_move(moves):
        move, moves = take_move(moves)
        total += exponential(style_score(style, scores, move) - style_score(style, scores, chosen))
    return 1 / total


@inlined
def _over_styles(chances: Floats, row: int, seat: int) -> float:
    total = 0.0
    for style in range(STYLES):
        total += chances[row, seat, style]
    return total


@inlined
def _draw_style(chances: Floats, row: int, seat: int, stream: Stream) -> int:
    left = random_fraction(stream) * _over_styles(chances, row, seat)
    style = 0
    while style < STYLES - 1 and left >= chances[row, seat, style]:
        left -= chances[row, seat, style]
        style += 1
    return style
