"""The deals that fit a view: counted exactly, listed, and drawn uniformly.

The unseen tiles are handed out one at a time, each to the boneyard or to a seat that may hold it. A table
gives the number of ways to finish from every step, so nothing is ever drawn and then rejected.
Counts are floats: exact up to 2**53, which covers every game on the double-six set, and beyond that right
to 15 digits.
"""

from typing import NamedTuple

import numpy as np

from ...core.errors import DominoesError
from ...core.evidence import known_boneyard, passed_numbers, unseen_tiles
from ...core.tiles import Tile
from ...core.views import View, awaits_forced_opening, check_view
from ..convert import four, numbers_mask
from ..masks import TILE_INDEX, FloatRows, IntRows, Ints, mask_of, tiles_with
from ..rules import Hands
from ..runtime.chance import Stream, random_fraction
from ..runtime.compiling import inlined, kernel

_BONEYARD = 4


class Deals(NamedTuple):
    """Every deal that fits a view. A `needs` value packs how many tiles each seat still lacks."""

    own_hand: Hands  # the viewer's hand at their seat, and nothing at the others
    tiles: Ints  # the unseen tiles, as masks
    may_hold: Hands
    sizes: Hands  # how many unseen tiles each seat holds
    strides: Hands  # what one tile for each seat adds to `needs`
    ways: FloatRows  # by step and `needs`: the ways to hand out the tiles from that step on


def deals_for(view: View) -> Deals:
    if awaits_forced_opening(check_view(view)):
        raise DominoesError("there are no odds before a forced opening: play the opening tile first")
    seats = range(view.rules.players)
    tiles = np.array([1 << TILE_INDEX[tile] for tile in unseen_tiles(view)], np.int64)
    in_play = ~mask_of(known_boneyard(view))
    may_hold = [in_play & ~tiles_with(numbers_mask(passed_numbers(view.history, seat))) for seat in seats]
    sizes = four([0 if seat == view.seat else view.hand_sizes[seat] for seat in seats])
    strides = [1]
    for size in sizes:
        strides.append(strides[-1] * (size + 1))
    own_hand = four([mask_of(view.hand) if seat == view.seat else 0 for seat in seats])
    deals = Deals(
        own_hand, tiles, four(may_hold), sizes, four(strides), np.zeros((len(tiles) + 1, strides[4]))
    )
    _count_ways(deals)
    if count_deals(deals) == 0:
        raise DominoesError("no deal fits this view: it cannot have come from a round played by the rules")
    return deals


def odds(view: View) -> dict[Tile, tuple[float, ...]]:
    """For each unseen tile, by seat, the exact chance that the seat holds it.

    Every deal that fits the opening and the true passes counts equally.
    """
    ways = _ways_by_holder(deals_for(view))
    chances = (ways / ways.sum(axis=1, keepdims=True))[:, : view.rules.players]
    return dict(zip(unseen_tiles(view), map(tuple, chances.tolist()), strict=True))


@inlined
def count_deals(deals: Deals) -> float:
    return float(deals.ways[0, -1])


@kernel
def draw_deals(deals: Deals, count: int, stream: Stream) -> IntRows:
    """Independent, uniform draws: a row for each, with each seat's tiles as a mask."""
    rows = np.empty((count, 4), np.int64)
    for row in range(count):
        needs = _start_row(deals, rows, row)
        for step in range(len(deals.tiles)):
            needs, _ = _hand_out(
                deals, step, needs, random_fraction(stream) * deals.ways[step, needs], rows, row
            )
    return rows


@kernel
def list_deals(deals: Deals) -> IntRows:
    """Every deal once, in rows as `draw_deals` gives them. Check `count_deals` first."""
    rows = np.empty((int(count_deals(deals)), 4), np.int64)
    for row in range(len(rows)):
        needs, rank = _start_row(deals, rows, row), float(row)
        for step in range(len(deals.tiles)):
            needs, rank = _hand_out(deals, step, needs, rank, rows, row)
    return rows


@inlined
def _start_row(deals: Deals, rows: Ints, row: int) -> int:
    for seat in range(4):
        rows[row, seat] = deals.own_hand[seat]
    return int(deals.ways.shape[1]) - 1


@inlined
def _hand_out(deals: Deals, step: int, needs: int, rank: float, rows: Ints, row: int) -> tuple[int, float]:
    """Give a tile to its holder in the deal of this rank. Returns the needs and the rank that remain."""
    to_boneyard = deals.ways[step + 1, needs]
    if rank < to_boneyard:
        return needs, rank
    rank -= to_boneyard
    holder, ways = 0, 0.0
    for seat in range(4):
        seat_ways = _ways_if_held(deals, step, needs, seat)
        # Should rounding leave some rank over, the last seat that can take the tile keeps it.
        if rank >= ways and seat_ways > 0:
            rank -= ways
            holder, ways = seat, seat_ways
    rows[row, holder] |= deals.tiles[step]
    return needs - deals.strides[holder], rank


@inlined
def _ways_if_held(deals: Deals, step: int, needs: int, seat: int) -> float:
    if deals.sizes[seat] == 0 or not deals.may_hold[seat] & deals.tiles[step]:
        return 0.0
    stride = np.uint32(deals.strides[seat])
    still_lacks = np.uint32(needs) // stride % np.uint32(deals.sizes[seat] + 1)
    return float(deals.ways[step + 1, needs - deals.strides[seat]]) if still_lacks else 0.0


@kernel
def _count_ways(deals: Deals) -> None:
    deals.ways[-1, 0] = 1
    for step in range(len(deals.tiles) - 1, -1, -1):
        for needs in range(deals.ways.shape[1]):
            ways = deals.ways[step + 1, needs]
            for seat in range(4):
                ways += _ways_if_held(deals, step, needs, seat)
            deals.ways[step, needs] = ways


@kernel
def _ways_by_holder(deals: Deals) -> FloatRows:
    """By unseen tile, the number of deals that give it to each seat, and to the boneyard."""
    found = np.zeros((len(deals.tiles), _BONEYARD + 1))
    ways_here = np.zeros(deals.ways.shape)
    ways_here[0, -1] = 1
    for step in range(len(deals.tiles)):
        for needs in range(deals.ways.shape[1]):
            before = ways_here[step, needs]
            found[step, _BONEYARD] += before * deals.ways[step + 1, needs]
            ways_here[step + 1, needs] += before
            for seat in range(4):
                after = _ways_if_held(deals, step, needs, seat)
                if after > 0:
                    found[step, seat] += before * after
                    ways_here[step + 1, needs - deals.strides[seat]] += before
    return found
