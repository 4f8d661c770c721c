"""Guessing the hidden hands: a deal that one seat could not tell from the real one."""

from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from ..core.errors import SearchLimit
from ..core.evidence import unseen_tiles
from ..core.language import t
from ..core.moves import Move, Turn, laid_tiles
from ..core.opening import ruled_out_by_opening
from ..core.placement import fitting
from ..core.rounds import as_dealt
from ..core.rule_sentences import boneyard_size
from ..core.tiles import Hand
from ..core.views import View, awaits_forced_opening
from ..engine.convert import numbers_mask
from ..engine.inference.deals import deals_for, draw_deals
from ..engine.masks import Ints, tiles_in, tiles_with
from ..engine.runtime.chance import new_stream

_DRAWS = (1, 99, 49_900)  # the first deal fits, unless a false pass rules it out
_deals_for = lru_cache(maxsize=4)(deals_for)  # a search asks for many guesses at one view


def deal_to_fit(view: View, rng: Random) -> tuple[Hand, ...]:
    """Every seat's tiles as they were dealt. Each deal that agrees with the view is equally likely."""
    if awaits_forced_opening(view):
        view = _opened(view, rng)
    deals, stream = _deals_for(view), new_stream(rng.getrandbits(64))
    for count in _DRAWS:
        if len(rows := _with_false_passes(view, draw_deals(deals, count, stream))):
            return as_dealt(map(tiles_in, rows[0, : view.rules.players].tolist()), view.history)
    raise SearchLimit(t("no deal turned up that agrees with all of these false passes"))


def opening_weights(view: View) -> dict[Move, float]:
    """A tile opens if every tile that outranks it is in the boneyard, and it is in the opener's hand."""
    unseen, spare = unseen_tiles(view), boneyard_size(view.rules)
    weights = {}
    for tile in unseen:
        before = ruled_out_by_opening(view.rules, tile)
        if len(before) <= spare and not set(before).intersection(view.hand):
            buried = np.prod([(spare - at) / (len(unseen) - at) for at in range(len(before))])
            weights[Move(tile)] = float(buried) / (len(unseen) - len(before))
    return weights


def _opened(view: View, rng: Random) -> View:
    """The view after one of the forced openings that are possible, as far as the deal goes."""
    assert view.to_play is not None  # nothing has been played
    chances = dict.fromkeys(view.legal_moves, 1.0) or opening_weights(view)
    (move,) = rng.choices(list(chances), list(chances.values()))
    return replace(
        view,
        hand=tuple(tile for tile in view.hand if tile != move.tile),
        history=(Turn(view.to_play, move, ()),),
        hand_sizes=tuple(size - (seat == view.to_play) for seat, size in enumerate(view.hand_sizes)),
    )


def _with_false_passes(view: View, rows: Ints) -> Ints:
    """The deals in which each seat that passed falsely did have a tile that fitted."""
    for at, turn in enumerate(view.history):
        later = (each for each in view.history[at:] if each.seat == turn.seat)
        if turn.false_pass and not fitting(laid_tiles(tuple(later)), turn.ends):
            rows = rows[np.flatnonzero(rows[:, turn.seat] & tiles_with(numbers_mask(turn.ends)))]
    return rows
