"""What `expert` thinks of each move. The coach reads the same trials that `expert` plays by."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from ..core.moves import Move
from ..core.scoring import add_changes
from ..core.views import View
from ..engine.convert import board_of, codes_of, four, game_at, game_of, penalties_in
from ..engine.inference.ratings import new_memo
from ..engine.masks import Floats, Ints
from ..engine.rules import Game
from ..engine.runtime.chance import new_stream
from ..engine.search.match_chances import Pace, measure_pace
from ..engine.search.trials import CHANCE, ENDING, POINTS, Position, try_moves
from .base import moves_to_choose_from
from .policy import weights_for
from .worlds import Worlds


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
    endings: Ints  # as `trials` numbers them
    worlds: Ints  # a row for each, which starts with each seat's tiles as a mask


def analyse(view: View, rng: Random, *, effort: float = 1.0) -> Analysis:
    """`effort` scales the number of worlds. The others are strangers, whatever the earlier rounds showed."""
    position, guesses = prepare(view, rng, effort)
    worlds = guesses.draw_all()
    values = try_moves(position, codes_of(view.legal_moves), worlds, rng.getrandbits(53), new_memo())
    points, chances = values[POINTS], values[CHANCE]
    if view.rules.love:
        chances = np.full_like(chances, 1 / position.game.sides)
    return Analysis(view.legal_moves, points, chances, values[ENDING].astype(np.int64), worlds)


def prepare(view: View, rng: Random, effort: float, priors: Floats | None = None) -> tuple[Position, Worlds]:
    """The view as the search takes it, and the worlds to try its moves in."""
    moves, rules = moves_to_choose_from(view), view.rules
    worlds = Worlds(view, len(moves), effort, new_stream(rng.getrandbits(64)), priors)
    scores, pace = _scores_with_penalties(view), _pace(game_of(rules))
    return Position(game_at(view), weights_for(rules), board_of(view), worlds.clues, scores, pace), worlds


def means(values: Floats) -> Floats:
    """Along the last axis. A running sum adds in one fixed order, so every machine gets the same result."""
    return np.asarray(values.cumsum(axis=-1)[..., -1] / values.shape[-1])


def _scores_with_penalties(view: View) -> tuple[int, int, int, int]:
    """By side. This round's penalties are not in the scores yet, and the engine knows nothing of them."""
    pending = penalties_in(view)
    return four(add_changes(view.scores, pending)[: len(view.rules.sides)])


@lru_cache(maxsize=256)
def _pace(game: Game) -> Pace:
    return measure_pace(game, new_stream(0))
