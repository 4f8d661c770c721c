"""Tiles as bits, and the tables that make questions about them one look-up.

A set of tiles is a mask with a bit for each tile of the largest set. Tiles are numbered from light to
heavy, so a mask's highest bit is its heaviest tile. A set of numbers is a mask with a bit for each number.
A move is `2 * tile`, plus 1 if it joins the high half of a tile that is not a double.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from ..core.limits import MAX_TOP
from ..core.tiles import Tile, tile_set
from .runtime.bits import count_bits
from .runtime.compiling import inlined

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
# What a kernel takes or gives must say so if it has more than one dimension.
IntRows = Annotated[Ints, 2]
FloatRows = Annotated[Floats, 2]
FloatBlocks = Annotated[Floats, 3]

TILES = tuple(sorted(tile_set(MAX_TOP), key=lambda tile: (tile.pips, tile.high)))
TILE_INDEX = {tile: index for index, tile in enumerate(TILES)}
NUMBERS = MAX_TOP + 1
ALL_NUMBERS = (1 << NUMBERS) - 1
MOVES = 2 * len(TILES)
PASS = -1
MOVE_BITS = MOVES.bit_length()
MOVE_MASK = (1 << MOVE_BITS) - 1
END_BITS = 4  # of the counter of each number's open ends
END_MASK = (1 << END_BITS) - 1

_NUMBER_BITS = MAX_TOP.bit_length()
_NUMBER_MASK = (1 << _NUMBER_BITS) - 1
_PIPS = np.array([tile.pips for tile in TILES])
_PIP_BITS = TILES[-1].pips.bit_length()
_CHUNKS = 5  # of a set of tiles, each small enough to index a table
_CHUNK = len(TILES) // _CHUNKS


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << TILE_INDEX[tile] for tile in tiles)


def tiles_in(mask: int) -> list[Tile]:
    return [tile for index, tile in enumerate(TILES) if mask >> index & 1]


def _where(test: Callable[[Tile], Any]) -> int:
    return mask_of(filter(test, TILES))


def _unions(masks: list[int]) -> Ints:
    """A table of the union of each subset of these masks, indexed by the subset's own bits."""
    table = np.zeros(1, np.int64)
    for mask in masks:
        table = np.concatenate([table, table | mask])
    return table


DOUBLES = _where(lambda tile: tile.is_double)
_PIP_PLANES = tuple(mask_of(tile for tile in TILES if tile.pips >> bit & 1) for bit in range(_PIP_BITS))
_LOW_IN = _unions([mask_of(tile for tile in TILES if tile.low == n) for n in range(NUMBERS)])
_HIGH_IN = _unions([mask_of(tile for tile in TILES if tile.low < tile.high == n) for n in range(NUMBERS)])
_EITHER_IN = _LOW_IN | _HIGH_IN
_NUMBERS_BY_CHUNK = np.array(
    [
        _unions([1 << tile.high | 1 << tile.low for tile in TILES[start : start + _CHUNK]])
        for start in range(0, len(TILES), _CHUNK)
    ],
    np.int16,
)
# By move, the number that it joins and, above that, the one that it shows.
_HALVES = np.resize(
    [
        joined | shown << _NUMBER_BITS
        for tile in TILES
        for joined, shown in ((tile.low, tile.high), (tile.high, tile.low))
    ],
    MOVE_MASK + 1,
)


@inlined
def low_half_in(numbers: int) -> int:
    """The tiles whose low half is one of these numbers."""
    return int(_LOW_IN[numbers & ALL_NUMBERS])


@inlined
def high_half_in(numbers: int) -> int:
    """The tiles whose high half is one of these numbers. A double has only a low half."""
    return int(_HIGH_IN[numbers & ALL_NUMBERS])


@inlined
def tiles_with(numbers: int) -> int:
    """The tiles that carry any of these numbers."""
    return int(_EITHER_IN[numbers & ALL_NUMBERS])


@inlined
def move_with(tile: int, by_high: int) -> int:
    return 2 * tile + by_high


@inlined
def tile_of(move: int) -> int:
    return move >> 1


@inlined
def joins_high(move: int) -> int:
    return move & 1


@inlined
def tile_bit(move: int) -> int:
    return 1 << tile_of(move)


@inlined
def joined_number(move: int) -> int:
    return int(_HALVES[move & MOVE_MASK]) & _NUMBER_MASK


@inlined
def shown_number(move: int) -> int:
    """The number that a move leaves open."""
    return int(_HALVES[move & MOVE_MASK]) >> _NUMBER_BITS & _NUMBER_MASK


@inlined
def pips_of(move: int) -> int:
    return pips_of_tile(tile_of(move))


@inlined
def pips_of_tile(tile: int) -> int:
    return int(_PIPS[np.uint64(tile)])


@inlined
def pips_in(mask: int) -> int:
    pips = 0
    for bit in range(_PIP_BITS):
        pips += count_bits(mask & _PIP_PLANES[bit]) << bit
    return pips


@inlined
def numbers_in(mask: int) -> int:
    """The numbers that any of these tiles carries."""
    numbers = 0
    for chunk in range(_CHUNKS):
        numbers |= _NUMBERS_BY_CHUNK[chunk, mask >> _CHUNK * chunk & (1 << _CHUNK) - 1]
    return numbers
