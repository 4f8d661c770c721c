"""What the others' choices say about their hands, and about their styles.

A deal is weighted by the chance that each other seat, holding those tiles, would have chosen as it did.
How a seat plays is unknown too, so each style is tried, and its weight follows the evidence in the same way.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..masks import MOVES, FloatBlocks, FloatRows, Floats, IntRows, Ints
from ..rules import (
    MAX_SEATS,
    Board,
    Game,
    Hands,
    count_moves,
    hand_of,
    hands_at,
    moves_for,
)
from ..runtime.bits import highest_bit
from ..runtime.chance import Stream, keyed_bits, random_fraction
from ..runtime.compiling import inlined, kernel, shared
from .choices import CHOOSER, Replay, choice_at
from .clues import Clues
from .network import Weights
from .ratings import rate_moves
from .styles import STEADY, STYLE_BITS, STYLES, THUMB, World, chance_of, choose
from .thumb import rate_by_thumb

STYLES_COLUMN = MAX_SEATS  # a row of worlds has each seat's hand, and then this

# Good players often overrule the policy, so a choice is weaker evidence than the policy's own scores say.
_SURENESS = 0.65
_NO_ROW = -1


class Evidence(NamedTuple):
    """What a seat has seen the others do in a round, and what it thought of them before."""

    game: Game
    weights: Weights
    replay: Replay
    priors: FloatRows  # by seat and style


class Weighed(NamedTuple):
    """Deals, and how well each explains the evidence."""

    deals: IntRows
    chances: FloatBlocks  # by deal, seat and style: the style's prior times the chance of the seat's choices
    weights: Floats  # by deal


@kernel
def weigh_deals(evidence: Evidence, deals: IntRows, viewer: int) -> tuple[FloatBlocks, Floats]:
    """The rest of a `Weighed`, which leaves out the viewer's own choices.

    A seat's choices depend on its own hand alone, so a hand that comes up again is not weighed again.
    """
    chances, weights = np.zeros((len(deals), MAX_SEATS, STYLES)), np.ones(len(deals))
    scores, firsts = np.empty(MOVES), np.empty(4 << highest_bit(len(deals)), np.int32)
    for seat in range(evidence.game.players):
        if seat != viewer:
            for slot in range(len(firsts)):
                firsts[slot] = _NO_ROW
            for row in range(len(deals)):
                first = _first_with_hand(firsts, deals, row, seat)
                if first == row:
                    _weigh(evidence, hands_at(deals, row), seat, scores, chances[row, seat])
                for style in range(STYLES):
                    chances[row, seat, style] = chances[first, seat, style]
                weights[row] *= _over_styles(chances, row, seat)
    return chances, weights


@kernel
def draw_worlds(weighed: Weighed, players: int, viewer: int, count: int, stream: Stream) -> IntRows:
    """Equally likely worlds.

    Deals are taken at even steps through their summed weights, which adds less noise than separate draws.
    """
    deals, chances, weights = weighed
    total = 0.0
    for weight in weights:
        total += weight
    worlds = np.zeros((count, STYLES_COLUMN + 1), np.int64)
    offset, row, summed = random_fraction(stream), 0, weights[0]
    for world in range(count):
        while row < len(deals) - 1 and summed < (world + offset) * total / count:
            row += 1
            summed += weights[row]
        for seat in range(players):
            worlds[world, seat] = deals[row, seat]
            style = STEADY if seat == viewer else _draw_style(chances, row, seat, stream)
            worlds[world, STYLES_COLUMN] |= style << STYLE_BITS * seat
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


@inlined
def _first_with_hand(firsts: NDArray[np.int32], deals: Ints, row: int, seat: int) -> int:
    """The first row that gives this seat the same hand, by a hash table of the rows so far."""
    slot = keyed_bits(deals[row, seat], 0) & len(firsts) - 1
    while firsts[slot] != _NO_ROW and deals[firsts[slot], seat] != deals[row, seat]:
        slot = slot + 1 & len(firsts) - 1
    if firsts[slot] == _NO_ROW:
        firsts[slot] = row
    return int(firsts[slot])


@shared
def _weigh(evidence: Evidence, held: Hands, seat: int, scores: Floats, chances: Floats) -> None:
    game, weights, (_, laid, choices), priors = evidence
    hands = (held[0] | laid[0], held[1] | laid[1], held[2] | laid[2], held[3] | laid[3])
    for style in range(STYLES):
        chances[style] = priors[seat, style]
    for index in range(len(choices)):
        if choices[index, CHOOSER] == seat:
            board, clues, move = choice_at(choices, index)
            if count_moves(moves_for(board, hand_of(hands, board, seat))) > 1:
                rate_moves(game, weights, hands, board, clues, scores)
                for style in range(STYLES):
                    if chances[style] > 0:
                        if style == THUMB:  # the last, so the policy's scores have served
                            rate_by_thumb(game, hands, board, clues, scores)
                        chances[style] *= chance_of(move, style, _SURENESS, hands, board, scores)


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
