"""The deals that fit a view, counted without the engine, so that what the coach says can be held to them."""

from collections.abc import Iterable
from random import Random

import numpy as np

import block_dominoes as bd
from block_dominoes.core.evidence import known_boneyard, passed_numbers, unseen_tiles


class HiddenDeals:
    """Those in which, besides, the `stuck` seats hold none of these `numbers`."""

    def __init__(self, view: bd.View, stuck: Iterable[int] = (), numbers: Iterable[int] = ()) -> None:
        self.seats = [seat for seat in range(view.rules.players) if seat != view.seat]
        self.sizes = tuple(view.hand_sizes[seat] for seat in self.seats)
        barred = {seat: set(passed_numbers(view.history, seat)) for seat in self.seats}
        for seat in stuck:
            barred[seat].update(numbers)
        self.takers = {
            tile: [at for at, seat in enumerate(self.seats) if not barred[seat] & {tile.high, tile.low}]
            for tile in unseen_tiles(view)
            if tile not in known_boneyard(view)
        }
        # By the number of tiles handed out, the ways to reach each size of each hand.
        self.ways = [np.zeros([size + 1 for size in self.sizes])]
        self.ways[0].flat[0] = 1
        for takers in self.takers.values():
            self.ways.append(self.ways[-1] + sum(_one_more(self.ways[-1], at) for at in takers))
        self.count = float(self.ways[-1][self.sizes])

    def draw(self, rng: Random) -> dict[int, int]:
        """The pips of each other seat in one deal, with all deals equally likely."""
        sizes, pips = self.sizes, dict.fromkeys(self.seats, 0)
        for step, (tile, takers) in reversed(list(enumerate(self.takers.items()))):
            before = {at: (*sizes[:at], sizes[at] - 1, *sizes[at + 1 :]) for at in takers if sizes[at]}
            options = [(None, sizes), *before.items()]
            ((taker, sizes),) = rng.choices(options, [self.ways[step][it] for _, it in options])
            if taker is not None:
                pips[self.seats[taker]] += tile.pips
        return pips


def _one_more(ways: np.ndarray, axis: int) -> np.ndarray:
    shifted = np.roll(ways, 1, axis)
    shifted[(slice(None),) * axis + (0,)] = 0
    return shifted
