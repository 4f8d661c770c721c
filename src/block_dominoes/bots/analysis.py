"""What `expert` thinks of each move. The coach reads the same analysis that `expert` plays by."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from ..core.moves import Move
from ..core.scoring import add_changes
from ..core.views import View
from ..engine.convert import board_of, code_of, four, game_at, game_of, penalties_in
from ..engine.masks import Floats, Ints
from ..engine.rules import Game
from ..engine.runtime.chance import new_stream
from ..engine.search.lookahead import CHANCE, ENDING, POINTS, Goal, new_search, value_move
from ..engine.search.match_chances import Pace, measure_pace
from .base import moves_to_choose_from
from .policy import weights_for
from .worlds import believed_worlds, replay

_MATCH_WEIGHT = 1e6  # so large that points decide only between moves that are level for the match


@dataclass(frozen=True, eq=False)
class Analysis:
    """The legal moves, each played on in the same equally likely worlds. Arrays go by move, then world.

    `points` is the seat's change minus the mean of the other sides' changes, with every bonus but no
    penalty or reset. `chances` is the seat's chance of winning the match once the round is over. Under `love`
    the seat plays for the round, and `chances` is the same for every move.
    """

    moves: tuple[Move, ...]
    points: Floats
    chances: Floats
    best: Move
    endings: Ints  # as `lookahead` numbers them


def analyse(view: View, rng: Random, *, effort: float = 1.0, for_match: bool = True) -> Analysis:
    """`effort` scales the number of worlds. Without `for_match`, the seat plays for points alone."""
    moves = moves_to_choose_from(view)
    game, weights, stream = game_at(view), weights_for(view.rules), new_stream(rng.getrandbits(64))
    board, (clues, choices) = board_of(view), replay(view)
    worlds = believed_worlds(view, choices, len(moves), effort, stream)
    match_weight = _MATCH_WEIGHT * (for_match and not view.rules.love)
    goal = Goal(view.seat, _scores_with_penalties(view), _pace(game_of(view.rules)), match_weight)
    search = new_search(game, weights, goal, worlds, rng.getrandbits(53))
    values = np.array([value_move(search, board, clues, code_of(move), len(moves)) for move in moves])
    points, chances = values[:, :, POINTS], values[:, :, CHANCE]
    if view.rules.love:
        chances = np.full_like(chances, 1 / game.sides)
    # A running sum adds in one fixed order, so that every machine breaks near ties the same way.
    worth = (points + goal.match_weight * chances).cumsum(axis=1)[:, -1]
    return Analysis(moves, points, chances, moves[int(worth.argmax())], values[:, :, ENDING].astype(np.int64))


def _scores_with_penalties(view: View) -> tuple[int, int, int, int]:
    """By side. This round's penalties are not in the scores yet, and the engine knows nothing of them."""
    pending = penalties_in(view)
    return four(add_changes(view.scores, pending)[: len(view.rules.sides)])


@lru_cache(maxsize=256)
def _pace(game: Game) -> Pace:
    return measure_pace(game, new_stream(0))
