"""The expert's search: a move is tried in each world, and the round is played on from there by the policy.

No seat in a trial sees a hidden tile, the searcher included, so no trial relies on a lucky guess.
"""

from typing import NamedTuple

import numpy as np

from ..inference.beliefs import world_at
from ..inference.clues import Clues, after_turn
from ..inference.network import Weights
from ..inference.styles import ending_of, play_on
from ..masks import MOVES, FloatRows, IntRows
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
def try_move(position: Position, move: int, worlds: IntRows, key: int) -> FloatRows:
    """The POINTS, CHANCE of the match and ENDING that this move leads to, each by world.

    With the same `key`, a world has the same luck whichever move is tried.
    """
    game, weights, board, clues, scores, pace = position
    after, told = after_turn(game, board, clues, move)
    side = side_of(game, board.seat)
    values, scratch = np.empty((ENDING + 1, len(worlds))), np.empty(MOVES)
    for row in range(len(worlds)):
        world = world_at(worlds, row, key)
        result = play_on(game, weights, world, after, told, ending_of(world.hands, board, move), scratch)
        values[POINTS, row] = margin_for(game, result, side)
        values[CHANCE, row] = match_chance(game, pace, scores_after(game, scores, result), side)
        values[ENDING, row] = _ending_for(result, side)
    return values


@inlined
def _ending_for(result: Result, side: int) -> int:
    if not result.blocked:
        return OUT if result.winner == side else BEATEN
    return BLOCK_WON if result.winner == side else BLOCK_TIED if result.winner == NOBODY else BLOCK_LOST
