"""The chance of winning the match from given scores.

The gap between two sides is taken for a random walk, which has as many rounds left to run as the target is
away. That needs only two figures about a game, and so serves every `Rules`.
"""

import math
from typing import NamedTuple

import numpy as np

from ..masks import Ints
from ..playouts import deal, fill_deck, play_out
from ..rules import Game, empty_board, forced_opening
from ..runtime.bits import count_bits
from ..runtime.chance import Stream
from ..runtime.compiling import inlined, kernel
from ..runtime.maths import exponential
from ..scoring import Result, change_for

_LOGISTIC_AS_NORMAL = 1.7
_PACE_ROUNDS = 2_000

Scores = tuple[int, int, int, int]


class Pace(NamedTuple):
    drift: float  # how far a side's score moves in a round, on average
    swing: float  # the standard deviation of a round's change in the gap between two sides


@kernel
def measure_pace(game: Game, stream: Stream) -> Pace:
    """From rounds of random play."""
    deck: Ints = np.empty(count_bits(game.tiles), np.int64)
    fill_deck(game, deck)
    moved = squared = 1  # not 0, which some tiny game might leave them at
    for _ in range(_PACE_ROUNDS):
        hands = deal(game, deck, stream)
        opener, move = forced_opening(game, hands)
        result = play_out(game, hands, empty_board(opener), move, stream)
        first, second = change_for(game, result, 0), change_for(game, result, 1)
        moved += abs(first + second)
        squared += (first - second) * (first - second)
    return Pace(moved / (2 * _PACE_ROUNDS), math.sqrt(squared / _PACE_ROUNDS))


@inlined
def scores_after(game: Game, scores: Scores, result: Result) -> Scores:
    return (
        scores[0] + change_for(game, result, 0),
        scores[1] + change_for(game, result, 1),
        scores[2] + change_for(game, result, 2),
        scores[3] + change_for(game, result, 3),
    )


@inlined
def match_chance(game: Game, pace: Pace, scores: Scores, side: int) -> float:
    """The chance that this side wins, with these scores by side at the end of a round."""
    highest = lowest = scores[0]
    leaders = 0
    for other in range(game.sides):
        highest, lowest = max(highest, scores[other]), min(lowest, scores[other])
    for other in range(game.sides):
        leaders += scores[other] == highest
    own = scores[side]
    if (-lowest if game.subtracts else highest) >= game.target and leaders == 1:
        return 1.0 if own == highest else 0.0
    odds_against = 0.0
    for other in range(game.sides):
        if other != side:
            to_go = game.target + lowest if game.subtracts else game.target - (own + scores[other]) / 2
            spread = pace.swing * math.sqrt(0.5 + max(to_go, 0) / pace.drift)
            odds_against += exponential(_LOGISTIC_AS_NORMAL * (scores[other] - own) / spread)
    return 1 / (1 + odds_against)
