"""A whole round that a view could have come from, for playing a position out."""

from dataclasses import replace
from random import Random

import numpy as np

from ..coach.guessing import replies
from ..core.errors import SearchLimit
from ..core.language import t
from ..core.moves import Turn, laid_tiles
from ..core.placement import fitting
from ..core.tiles import Hand, in_hand_order
from ..core.views import View, awaits_forced_opening
from ..engine.convert import numbers_mask
from ..engine.inference.deals import deals_for, draw_deals
from ..engine.masks import TILE_INDEX, Ints, tiles_with
from ..engine.runtime.chance import new_stream

_DRAWS_FOR_FALSE_PASSES = 50_000


def deal_to_fit(view: View, rng: Random) -> tuple[Hand, ...]:
    """Every seat's tiles as they were dealt. Each deal that agrees with the view is equally likely."""
    if awaits_forced_opening(view):
        view = _opened(view, rng)
    has_false_pass = any(turn.false_pass for turn in view.history)
    count = _DRAWS_FOR_FALSE_PASSES if has_false_pass else 1
    rows = _with_false_passes(view, draw_deals(deals_for(view), count, new_stream(rng.getrandbits(64))))
    if not len(rows):
        raise SearchLimit(t("no deal turned up that agrees with all of these false passes"))
    return tuple(
        in_hand_order(
            [
                *(tile for tile in view.rules.tiles if held >> TILE_INDEX[tile] & 1),
                *laid_tiles(tuple(turn for turn in view.history if turn.seat == seat)),
            ]
        )
        for seat, held in enumerate(rows[0, : view.rules.players].tolist())
    )


def _opened(view: View, rng: Random) -> View:
    """The view after one of the forced openings that are possible, as far as the deal goes."""
    assert view.to_play is not None  # nothing has been played
    chances = dict.fromkeys(view.legal_moves, 1.0) or replies(view)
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
        later = laid_tiles(tuple(each for each in view.history[at:] if each.seat == turn.seat))
        if turn.false_pass and not fitting(later, turn.ends):
            rows = rows[np.flatnonzero(rows[:, turn.seat] & tiles_with(numbers_mask(turn.ends)))]
    return rows
