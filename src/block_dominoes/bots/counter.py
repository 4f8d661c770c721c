"""`counter`: a good club player. It counts what is down and weighs each move by rules of thumb."""

from math import comb
from random import Random

from ..core import habits
from ..core.evidence import known_boneyard, passed_numbers, unseen_tiles
from ..core.moves import Ends, Move
from ..core.tiles import Tile
from ..core.views import View
from .base import BuiltInBot


class CounterBot(BuiltInBot):
    def _decide(self, view: View, rng: Random) -> Move:
        count = _Count(view)
        return max(view.legal_moves, key=count.worth)


class _Count:
    """What the seat has worked out: which tiles are still out, and who may hold them."""

    def __init__(self, view: View) -> None:
        self.view = view
        boneyard = known_boneyard(view)
        self.still_out = [tile for tile in unseen_tiles(view) if tile not in boneyard]
        self.numbers_out = _numbers(self.still_out)
        self.may_hold = {
            seat: _without(self.still_out, passed_numbers(view.history, seat))
            for seat in range(view.rules.players)
            if seat != view.seat
        }

    def worth(self, move: Move) -> float:
        view, tile = self.view, move.tile
        assert tile is not None  # a pass is never one of several moves
        ends = view.ends_after(move)
        kept = _numbers([other for other in view.hand if other != tile])
        playable = kept.intersection(ends)
        return (
            tile.pips
            + self._pressure(ends)
            + habits.EACH_NUMBER_KEPT * len(kept)
            + habits.EACH_NUMBER_TO_PLAY_ON * len(playable)
            + habits.AN_END_OF_ONES_OWN * bool(playable - self.numbers_out)
            + (self._double(tile) if tile.is_double else 0)
        )

    def _pressure(self, ends: Ends) -> float:
        """Leave the numbers that opponents lack, and those that the partner may have."""
        rules, seat = self.view.rules, self.view.seat
        total = 0.0
        for other, tiles in self.may_hold.items():
            size = self.view.hand_sizes[other]
            must_pass = comb(len(_without(tiles, frozenset(ends))), size) / comb(len(tiles), size)
            is_partner = rules.side_of(other) == rules.side_of(seat)
            nearness = 1 / ((other - seat) % rules.players)
            total += (
                must_pass * nearness * (habits.STRANDING_THE_PARTNER if is_partner else habits.FORCING_A_PASS)
            )
        return total

    def _double(self, double: Tile) -> float:
        """A double fits one number only, so shed it while you can, unless nobody can close its end."""
        return habits.SHEDDING_A_DOUBLE if double.high in self.numbers_out else habits.A_DOUBLE_THAT_CAN_WAIT


def _numbers(tiles: list[Tile]) -> set[int]:
    return {half for tile in tiles for half in (tile.high, tile.low)}


def _without(tiles: list[Tile], numbers: frozenset[int]) -> list[Tile]:
    return [tile for tile in tiles if tile.high not in numbers and tile.low not in numbers]
