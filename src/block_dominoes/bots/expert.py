"""`expert`: the strongest bot. It searches what its seat knows, and plays for the match."""

from random import Random

import numpy as np

from ..core.moves import Move
from ..core.views import View
from ..engine.convert import code_of, four
from ..engine.inference.beliefs import policy_scores
from ..engine.masks import Floats, Ints
from ..engine.rules import MAX_SEATS
from ..engine.search.trials import CHANCE, POINTS, Position, try_move
from .analysis import means, prepare
from .base import BuiltInBot

# What one unit of the policy's score adds to a move, in standard deviations of the trials' results. So the
# search overrules the policy only for a gain that is worth misleading a partner for.
CLOSENESS = 0.02

_MATCH_WEIGHT = 1e6  # so large that points decide only between moves that are level for the match
_STANDARD_ERRORS = 2.0  # a move that trails by more is tried no further
_FEWEST_TO_DROP_BY = 50  # worlds
# Neighbouring worlds are alike, so a heat takes them at even steps. Each heat doubles the number tried.
_HEATS = (slice(0, None, 8), slice(4, None, 8), slice(2, None, 4), slice(1, None, 2))


class ExpertBot(BuiltInBot):
    def _decide(self, view: View, rng: Random) -> Move:
        return best_move(view, rng)


def best_move(view: View, rng: Random, *, for_match: bool = True, closeness: float = CLOSENESS) -> Move:
    """The moves race through the worlds in heats. Without `for_match`, the seat plays for points alone."""
    position, worlds = prepare(view, rng, effort=1.0)
    match_weight = _MATCH_WEIGHT * (for_match and not view.rules.love)
    codes = np.array([code_of(move) for move in view.legal_moves])
    leanings = closeness * _scores(position, worlds)[codes]
    running, worths = np.arange(len(codes)), np.empty((len(codes), 0))
    for heat in _HEATS:
        tried, key = np.ascontiguousarray(worlds[heat]), rng.getrandbits(53)
        values = np.array([try_move(position, code, tried, key) for code in codes[running].tolist()])
        worths = np.hstack([worths, values[:, POINTS] + match_weight * values[:, CHANCE]])
        merits = means(worths) + leanings[running] * _spreads(worths.ravel())
        leader = int(merits.argmax())
        best = view.legal_moves[int(running[leader])]
        if worths.shape[1] >= _FEWEST_TO_DROP_BY:
            errors = _spreads(worths - worths[leader]) / np.sqrt(worths.shape[1])
            stays = merits[leader] - merits <= _STANDARD_ERRORS * errors
            running, worths = running[stays], worths[stays]
        if len(running) == 1:
            break
    return best


def _scores(position: Position, worlds: Ints) -> Floats:
    """Any world will do for the sizes of the other hands."""
    hands = four(worlds[0, :MAX_SEATS].tolist())
    return policy_scores(position.game, position.weights, hands, position.board, position.clues)


def _spreads(values: Floats) -> Floats:
    return np.sqrt(means((values - means(values)[..., None]) ** 2))
