"""`expert`: the strongest bot. It searches what its seat knows, and plays for the match."""

from random import Random

import numpy as np

from ..core.moves import Move
from ..core.rules import STANDARD, Rules
from ..core.views import View
from ..engine.convert import codes_of, four
from ..engine.inference.ratings import new_memo, policy_scores
from ..engine.masks import Floats, Ints
from ..engine.rules import MAX_SEATS
from ..engine.search.race import still_running
from ..engine.search.trials import CHANCE, POINTS, Position, try_moves
from .analysis import prepare
from .base import BuiltInBot
from .memory import readership, styles_recalled

# What one unit of the policy's score adds to a move, in standard deviations of the trials' results. So the
# search overrules the policy only for a gain that is worth misleading a partner for.
CLOSENESS = 0.02

_MATCH_WEIGHT = 1e6  # so large that points decide only between moves that are level for the match
_FIRST_HEAT = 125  # worlds. Each later heat doubles the number tried.


class ExpertBot(BuiltInBot):
    def _decide(self, view: View, rng: Random) -> Move:
        return best_move(view, rng)


def best_move(
    view: View,
    rng: Random,
    *,
    for_match: bool = True,
    closeness: float = CLOSENESS,
    effort: float | None = None,
) -> Move:
    """The moves race through the worlds in heats. Without `for_match`, the seat plays for points alone."""
    styles = styles_recalled(view)
    position, worlds = prepare(view, rng, effort or _effort_for(view.rules), styles)
    match_weight = _MATCH_WEIGHT * (for_match and not view.rules.love)
    closeness *= readership(view, styles)
    codes, memo = codes_of(view.legal_moves), new_memo()
    running, worths = np.arange(len(codes)), np.empty((len(codes), 0))
    while len(running) > 1 and (done := worths.shape[1]) < worlds.count:
        tried = worlds.draw(min(max(done, _FIRST_HEAT), worlds.count - done))
        if not done:
            leanings = closeness * _scores(position, tried)[codes]
        values = try_moves(position, codes[running], tried, rng.getrandbits(53), memo)
        worths = np.hstack([worths, values[POINTS] + match_weight * values[CHANCE]])
        rows = still_running(worths, leanings[running])
        running, worths = running[rows], worths[rows]
    return view.legal_moves[int(running[0])]


def _effort_for(rules: Rules) -> float:
    """With two players, more worlds gain next to nothing, and with a big set they take too long."""
    return 2.0 if rules.players > 2 and rules.top <= STANDARD.top else 1.0


def _scores(position: Position, worlds: Ints) -> Floats:
    """Any world will do for the sizes of the other hands."""
    hands = four(worlds[0, :MAX_SEATS].tolist())
    return policy_scores(position.game, position.weights, hands, position.board, position.clues)
