"""What a match's earlier rounds say of each seat's style. Their hands were shown, so they say a lot."""

from functools import lru_cache

import numpy as np

from ..core.rounds import Round
from ..core.views import View
from ..engine.convert import game_of, hands_of
from ..engine.inference.beliefs import Evidence, weigh_deals
from ..engine.inference.styles import LOOSE, SKILLED, STYLES, THUMB
from ..engine.masks import Floats
from ..engine.rules import NOBODY
from .policy import weights_for
from .worlds import replay, strangers

ROUNDS_RECALLED = 10

# The chance that a seat starts afresh after a round. So old rounds fade, and no style is ever ruled out.
FADING = 0.1
# This style's share of a fresh start. It takes a whole hand, face up, to tell it from the others.
THUMBS = 0.15


def styles_recalled(view: View) -> Floats:
    """By seat, the chance of each style as this round began."""
    fresh = strangers(view)
    if not view.earlier:
        return fresh
    fresh *= 1 - THUMBS
    fresh[:, THUMB] = THUMBS
    believed = fresh
    for round in view.earlier[-ROUNDS_RECALLED:]:
        weighed = believed * _chances_of_choices(round)
        believed = (1 - FADING) * weighed / weighed.cumsum(axis=1)[:, -1:] + FADING * fresh
    return believed


def readership(view: View, styles: Floats) -> float:
    """From 0 to 1, how far the seat's moves are read, where strangers count as 1.

    Only those who follow the policy go by its signs. A seat that has a partner is concerned with them alone.
    """
    side = view.rules.sides[view.rules.side_of(view.seat)]
    readers = [seat for seat in (side if len(side) > 1 else range(view.rules.players)) if seat != view.seat]
    now, at_first = (max(it[readers, SKILLED] + it[readers, LOOSE]) for it in (styles, strangers(view)))
    return min(float(now / at_first), 1.0)


@lru_cache(maxsize=4096)
def _chances_of_choices(round: Round) -> Floats:
    """By seat and style."""
    rules = round.rules
    evidence = Evidence(game_of(rules), weights_for(rules), replay(round), np.ones((rules.players, STYLES)))
    chances, _ = weigh_deals(evidence, np.array([hands_of(round.hands)], np.int64), NOBODY)
    return np.asarray(chances[0, : rules.players])
