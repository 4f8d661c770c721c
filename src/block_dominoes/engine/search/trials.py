"""The expert's search: a move is tried in each world, and the round is played on from there by the policy.

No seat in a trial sees a hidden tile, the searcher included, so no trial relies on a lucky guess.
"""

from typing import NamedTuple

import numpy as np

from ..inference.beliefs import world_at
from ..inference.clues import Clues, after_turn
from ..inference.network import Weights
from ..inference.ratings import Memo
from ..inference.styles import ending_of, play_on
from ..masks import MOVES, FloatBlocks, IntRows, Ints
from ..rules import NOBODY, Board, Game, side_of
from ..runtime.compiling import inlined, kernel
from ..scoring import Result, margin_for
from .match_chances import Pace, Scores, match_chance, scores_after

POINTS, CHANCE, ENDING = range(3)
OUT, BLOCK_WON, BLOCK_TIED, BLOCK_LOST, BEATEN = range(5)  # an ENDING, for the searcher's side


class Position(NamedTuple):
    """Where the searcher stands, in the round and in the match."""

    game: Game
    weights: Weights
    board: Board
    clues: Clues
    scores: Scores
    pace: Pace


@kernel
def try_moves(position: Position, moves: Ints, worlds: IntRows, key: int, memo: Memo) -> FloatBlocks:
    """The POINTS, CHANCE of the match and ENDING that each move leads to, each by move and world.

    A world has the same luck whichever move is tried.
    """
    game, weights, board, clues, scores, pace = position
    side = side_of(game, board.seat)
    values, scratch = np.empty((ENDING + 1, len(moves), len(worlds))), np.empty(MOVES)
    for place, move in enumerate(moves):
        after, told = after_turn(game, board, clues, move)
        for row in range(len(worlds)):
            world = world_at(worlds, row, key)
            ending = ending_of(world.hands, board, move)
            result = play_on(game, weights, world, after, told, ending, scratch, memo)
            values[POINTS, place, row] = margin_for(game, result, side)
            values[CHANCE, place, row] = match_chance(game, pace, scores_after(game, scores, result), side)
            values[ENDING, place, row] = _ending_for(result, side)
    return values


@inlined
def _ending_for(result: Result, side: int) -> int:
    if not result.blocked:
        return OUT if result.winner == side else BEATEN
    return BLOCK_WON if result.winner == side else BLOCK_TIED if result.winner == NOBODY else BLOCK_LOST
