"""What the others' choices say about their hands.

A deal is weighted by the chance that each other seat, holding those tiles, would have chosen as it did.
How a seat plays is unknown too, so each style is tried, and its weight follows the evidence in the same way.
"""

from typing import NamedTuple

import numpy as np

from ..masks import MOVES, FloatBlocks, FloatRows, Floats, IntRows, Ints
from ..rules import MAX_SEATS, Board, Game, Hands, count_moves, hand_of, hands_at, moves_for
from ..runtime.chance import Stream, keyed_bits, random_fraction
from ..runtime.compiling import as_tuple, inlined, kernel
from .clues import CLUE_FIELDS, Clues, clues_in
from .network import Weights
from .styles import STEADY, STYLE_BITS, STYLES, World, chance_of, choose, rate_moves

STYLES_COLUMN = MAX_SEATS  # a row of worlds has each seat's hand, and then this

# Good players often overrule the policy, so a choice is weaker evidence than the policy's own scores say.
_SURENESS = 0.65

# A `Choice` in a row: the board's fields, then the clues', then the move.
_CLUES = len(Board._fields)
_MOVE = _CLUES + CLUE_FIELDS
CHOICE_FIELDS = _MOVE + 1


class Choice(NamedTuple):
    """A tile that another seat chose to lay, and how things stood."""

    board: Board
    clues: Clues
    move: int


@kernel
def weigh_choices(game: Game, weights: Weights, deals: IntRows, laid: Hands, choices: IntRows) -> FloatRows:
    """By deal and style, the chance of all these choices, which are one seat's.

    `laid` has the tiles that each seat has laid, and `choices` a `Choice` in each row.
    """
    chances, scores = np.empty((len(deals), STYLES)), np.empty(MOVES)
    for row in range(len(deals)):
        held = hands_at(deals, row)
        hands = (held[0] | laid[0], held[1] | laid[1], held[2] | laid[2], held[3] | laid[3])
        for style in range(STYLES):
            chances[row, style] = 1.0
        for index in range(len(choices)):
            board, clues, move = _choice_at(choices, index)
            if count_moves(moves_for(board, hand_of(hands, board, board.seat))) > 1:
                rate_moves(game, weights, hands, board, clues, scores)
                for style in range(STYLES):
                    chances[row, style] *= chance_of(move, style, _SURENESS, hands, board, scores)
    return chances


@kernel
def draw_worlds(deals: IntRows, chances: FloatBlocks, viewer: int, count: int, stream: Stream) -> IntRows:
    """Equally likely worlds, from the weight of each deal, seat and style.

    Deals are taken at even steps through their summed weights, which adds less noise than separate draws.
    """
    summed = np.empty(len(deals))
    total = 0.0
    for row in range(len(deals)):
        weight = 1.0
        for seat in range(MAX_SEATS):
            weight *= _over_styles(chances, row, seat)
        total += weight
        summed[row] = total
    worlds = np.empty((count, STYLES_COLUMN + 1), np.int64)
    offset, row = random_fraction(stream), 0
    for world in range(count):
        while row < len(deals) - 1 and summed[row] < (world + offset) * total / count:
            row += 1
        styles = 0
        for seat in range(MAX_SEATS):
            worlds[world, seat] = deals[row, seat]
            style = STEADY if seat == viewer else _draw_style(chances, row, seat, stream)
            styles |= style << STYLE_BITS * seat
        worlds[world, STYLES_COLUMN] = styles
    return worlds


@inlined
def world_at(worlds: Ints, row: int, key: int) -> World:
    return World(hands_at(worlds, row), worlds[row, STYLES_COLUMN], keyed_bits(key, row))


@kernel
def moves_in(game: Game, weights: Weights, worlds: IntRows, board: Board, clues: Clues, key: int) -> Ints:
    """By world, the move or PASS that the seat to play makes in it."""
    moves, scores = np.empty(len(worlds), np.int64), np.empty(MOVES)
    for row in range(len(worlds)):
        moves[row] = choose(game, weights, world_at(worlds, row, key), board, clues, scores)
    return moves


@kernel
def policy_scores(game: Game, weights: Weights, hands: Hands, board: Board, clues: Clues) -> Floats:
    """By move, the policy's score, or 0 if it is not legal. Of the other hands it reads only the sizes."""
    scores = np.zeros(MOVES)
    rate_moves(game, weights, hands, board, clues, scores)
    return scores


@inlined
def _choice_at(choices: Ints, row: int) -> Choice:
    fields = choices[row]
    return Choice(Board(*as_tuple(fields, _CLUES)), clues_in(fields[_CLUES:]), fields[_MOVE])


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
