"""Guesses at everything hidden from a seat, each as likely as the others' choices make it."""

from math import ceil

import numpy as np

from ..core.rounds import Round
from ..core.views import View
from ..engine.convert import board_of, code_of, game_of
from ..engine.inference.beliefs import Evidence, Weighed, draw_worlds, moves_in, weigh_deals
from ..engine.inference.choices import FALSE_PASS, Replay, replay_turns
from ..engine.inference.deals import Deals, count_deals, deals_for, draw_deals, list_deals
from ..engine.masks import Floats, Ints
from ..engine.runtime.chance import Stream
from .policy import weights_for

# How likely a stranger is to have each of the `styles`, before they have chosen anything.
OPPONENT_STYLES = (0.5, 0.12, 0.06, 0.32, 0.0)
PARTNER_STYLES = (0.68, 0.1, 0.02, 0.2, 0.0)

MOST_WORLDS = 1_000
FEWEST_WORLDS = 60
WORLDS_PER_DEAL = 30  # late in a round, few deals fit, and each needs only so many worlds
# For each world, so many deals are weighed: in effect, where a light deal counts for little, and at the most.
EFFECTIVE_DEALS, MOST_DEALS = 0.6, 6
DEALS_FOR_ANALYSIS = 4  # at the least, where the worlds' spread is to give a margin of error
WORK = 1_500_000  # worlds × moves × tiles held × tiles in a hand: what bounds the time in big games


class Worlds:
    """A view's equally likely worlds, drawn a few at a time. A search that ends early then weighs few deals.

    `count` is how many can be afforded in all, if this many moves are to be tried in each. `priors` has the
    chance of each style by seat, and without it the others are strangers.
    """

    def __init__(
        self, view: View, moves: int, effort: float, stream: Stream, priors: Floats | None = None
    ) -> None:
        self._seat, self._stream, self._deals = view.seat, stream, deals_for(view)
        affordable = WORK // (moves * sum(view.hand_sizes) * max(view.hand_sizes))
        wanted = min(MOST_WORLDS, affordable, WORLDS_PER_DEAL * count_deals(self._deals))
        self.count = max(1, int(effort * max(FEWEST_WORLDS, wanted)))
        priors = strangers(view) if priors is None else priors
        self._evidence = Evidence(game_of(view.rules), weights_for(view.rules), replay(view), priors)
        self.clues = self._evidence.replay.clues
        self._drawn, self._deals_per_world = 0, 1.0
        self._every_deal: Weighed | None = None

    def draw_all(self) -> Ints:
        return self.draw(self.count, DEALS_FOR_ANALYSIS)

    def draw(self, count: int, fewest_deals: int = 1) -> Ints:
        """So many more, each in a row."""
        self._drawn += count
        weighed = self._listed() or self._sampled(count, fewest_deals)
        return draw_worlds(weighed, self._evidence.game.players, self._seat, count, self._stream)

    def _listed(self) -> Weighed | None:
        """Every deal, once that costs little more than samples. With more seats, deals share more hands."""
        others = self._evidence.game.players - 1
        cheap = min(DEALS_FOR_ANALYSIS * self._drawn * others**2, 2 * MOST_DEALS * self.count)
        if self._every_deal is None and count_deals(self._deals) <= cheap:
            self._every_deal = self._weighed(list_deals(self._deals))
        return self._every_deal

    def _sampled(self, count: int, fewest_deals: int) -> Weighed:
        """The more the choices have told, the fewer deals carry the weight, and the more must be drawn."""
        wanted = ceil(count * max(self._deals_per_world, fewest_deals))
        weighed = self._weighed(draw_deals(self._deals, wanted, self._stream))
        if (lacking := ceil(count * _deals_needed(weighed.weights)) - wanted) > count / 2:
            more = self._weighed(draw_deals(self._deals, lacking, self._stream))
            weighed = Weighed._make(map(np.concatenate, zip(weighed, more, strict=True)))
        self._deals_per_world = _deals_needed(weighed.weights)
        return weighed

    def _weighed(self, deals: Ints) -> Weighed:
        return Weighed(deals, *weigh_deals(self._evidence, deals, self._seat))


def _deals_needed(weights: Floats) -> float:
    """For each world, by Kish's effective sample size. A running sum is the same on every machine."""
    shares = weights / weights.cumsum()[-1]
    return min(EFFECTIVE_DEALS * float((shares * shares).cumsum()[-1]) * len(weights), MOST_DEALS)


def strangers(view: View) -> Floats:
    """By seat, the chance of each style, with nothing known of who sits there."""
    own = view.rules.side_of(view.seat)
    return np.array(
        [
            PARTNER_STYLES if view.rules.side_of(seat) == own else OPPONENT_STYLES
            for seat in range(view.rules.players)
        ]
    )


def some_deals(deals: Deals, most: int, stream: Stream) -> Ints:
    """Every deal or, if they are more, `most` at random."""
    return list_deals(deals) if count_deals(deals) <= most else draw_deals(deals, most, stream)


def next_moves(view: View, worlds: Ints, key: int) -> Ints:
    """By world, the code of the move that the seat to play makes in it."""
    return moves_in(
        game_of(view.rules), weights_for(view.rules), worlds, board_of(view), replay(view).clues, key
    )


def replay(position: View | Round) -> Replay:
    history, first = position.history, position.history[0].seat if position.history else 0
    moves = np.array([FALSE_PASS if turn.false_pass else code_of(turn.move) for turn in history], np.int64)
    return replay_turns(game_of(position.rules), first, int(position.leader is None and bool(history)), moves)
