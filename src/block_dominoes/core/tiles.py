"""Tiles, and the set that they come from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from .checks import is_whole, plain_int
from .errors import NotationError, quoted
from .limits import MAX_TOP
from .notation import read_halves


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Tile:
    """One tile. `Tile(4, 6)` and `Tile(6, 4)` are the same tile, written `6-4`."""

    high: int
    low: int

    def __post_init__(self) -> None:
        first, second = plain_int(self.high), plain_int(self.low)
        for half in (first, second):
            if not is_whole(half) or not 0 <= half <= MAX_TOP:
                raise NotationError(f"a tile's half is a number from 0 to {MAX_TOP}, not {quoted(half)}")
        object.__setattr__(self, "high", max(first, second))
        object.__setattr__(self, "low", min(first, second))

    @staticmethod
    def parse(tile: "Tile | str") -> "Tile":
        """The tile that this text names, in any accepted form. A `Tile` comes back as it is."""
        return tile if isinstance(tile, Tile) else _shared_tile(*read_halves(tile))

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other_half(self, number: int) -> int:
        """The half left showing when `number` is joined."""
        if number not in self:
            raise NotationError(f"{self} has no {quoted(number)}")
        return self.pips - number

    def __contains__(self, number: object) -> bool:
        return number == self.high or number == self.low

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"


Hand = tuple[Tile, ...]

_shared_tile = cache(Tile)  # a long record names the same few tiles over and over


@cache
def tile_set(top: int) -> tuple[Tile, ...]:
    """Every tile up to the double `top`, ascending: 0-0, 1-0, 1-1, 2-0, …"""
    return tuple(Tile(high, low) for high in range(top + 1) for low in range(high + 1))


def in_hand_order(tiles: Iterable[Tile]) -> Hand:
    """The fixed order of a hand: by high half, then low half, descending."""
    return tuple(sorted(tiles, key=lambda tile: (tile.high, tile.low), reverse=True))


def count_pips(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)
