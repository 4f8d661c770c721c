"""Exact values with the tiles face up: in the deal as it was, and on average over every deal that fits."""

import numpy as np

from ..bots.worlds import some_deals
from ..core.errors import DominoesError, SearchLimit, quoted
from ..core.moves import Move
from ..core.rounds import Round
from ..core.views import View
from ..engine.convert import board_of, code_of, game_at, hands_of
from ..engine.inference.deals import count_deals, deals_for, list_deals
from ..engine.masks import Ints
from ..engine.runtime.chance import new_stream
from .units import in_units

MOST_NODES = 20_000_000
MOST_DEALS = 50_000
_SAMPLED_DEALS = 5_000


def hindsight(round: Round) -> dict[Move, float]:
    """Each legal move's figure for the seat to play, with every hand face up and all others against it.

    No grade uses this. Raises `SearchLimit` if too many tiles are left to solve.
    """
    if not isinstance(round, Round):
        raise DominoesError(f"hindsight needs a Round, with every hand in it, not {quoted(round)}")
    if not any(move.tile for move in round.legal_moves):
        raise DominoesError("hindsight needs a player with a tile to lay")
    return _mean_values(round, np.array([hands_of(round.hands)], np.int64))


def exact_values(view: View) -> dict[Move, float]:
    """The mean of `hindsight` over every deal that fits the view. Raises `SearchLimit` if they are many."""
    deals = deals_for(view)
    if count_deals(deals) > MOST_DEALS:
        raise SearchLimit(f"more than {MOST_DEALS:,} deals fit this view")
    return _mean_values(view, list_deals(deals))


def values_face_up(view: View) -> dict[Move, float]:
    """The `exact_values` or, where the deals are too many for those, the mean over a sample of them."""
    deals = deals_for(view)
    return _mean_values(view, some_deals(deals, deals_to_solve(int(count_deals(deals))), new_stream(0)))


def deals_to_solve(count: int) -> int:
    """Of so many that fit."""
    return count if count <= MOST_DEALS else _SAMPLED_DEALS


def _mean_values(position: Round | View, deals: Ints) -> dict[Move, float]:
    from ..engine.search.hindsight import (
        solve_moves,  # importing it compiles it, and most of the coach has no need
    )

    moves, nodes_left = position.legal_moves, np.array([MOST_NODES], np.int64)
    codes = np.array([code_of(move) for move in moves], np.int64)
    values = solve_moves(game_at(position), board_of(position), codes, deals, nodes_left)
    if nodes_left[0] < 0:
        raise SearchLimit("too many tiles are left to solve this position face up")
    means = in_units(position, values).cumsum(axis=1)[:, -1] / len(deals)
    return dict(zip(moves, means.tolist(), strict=True))
