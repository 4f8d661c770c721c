"""Laying a tile: where it fits, and which ends it opens. Nothing here needs to know the hands."""

from collections.abc import Iterable

from .errors import AmbiguousMove, IllegalMove
from .language import t
from .moves import Ends, History, Move, laid_tiles, move_text
from .phrases import listed
from .rules import Rules
from .tiles import Tile


def fitting(tiles: Iterable[Tile], numbers: Iterable[int]) -> list[Tile]:
    """The tiles that carry any of these numbers."""
    wanted = set(numbers)
    return [tile for tile in tiles if tile.high in wanted or tile.low in wanted]


def fitting_moves(tiles: Iterable[Tile], ends: Ends) -> tuple[Move, ...]:
    """Each way that these tiles join an open end. A tile that fits two different numbers is two moves."""
    numbers = sorted(set(ends), reverse=True)
    return tuple(Move(tile, number) for tile in tiles for number in numbers if number in tile)


def place(tile: Tile, on: int | None, ends: Ends) -> Move:
    """The move that lays this tile, with `on` filled in where the tile fits only one way."""
    if not ends:
        if on is not None:
            raise IllegalMove(
                t(
                    "the table is empty, so there is no {number} to join: open with just {tile}",
                    number=on,
                    tile=tile,
                )
            )
        return Move(tile)
    if on is not None:
        if on not in tile:
            raise IllegalMove(t("{tile} has no {number} to join with", tile=tile, number=on))
        if on not in ends:
            raise IllegalMove(
                t(
                    "no open end shows {number}: the ends show {ends}",
                    number=on,
                    ends=listed(sorted(set(ends))),
                )
            )
        return Move(tile, on)
    ways = fitting_moves([tile], ends)
    if not ways:
        raise IllegalMove(
            t("{tile} fits no open end: the ends show {ends}", tile=tile, ends=listed(sorted(set(ends))))
        )
    if len(ways) > 1:
        raise AmbiguousMove(
            t("{tile} fits two ways: say {ways}", tile=tile, ways=listed(map(move_text, ways), "or"))
        )
    return ways[0]


def opened_by(rules: Rules, move: Move, history: History) -> Ends:
    """The ends that a move opens, after these earlier turns."""
    tile = move.tile
    if tile is None:
        return ()
    is_spinner = (
        rules.layout == "spinner"
        and tile.is_double
        and not any(laid.is_double for laid in laid_tiles(history))
    )
    if move.on is None:
        return (tile.high,) * 4 if is_spinner else (tile.low, tile.high)
    if is_spinner:
        return (tile.high,) * 3
    if tile.is_double and rules.layout == "branch":
        return (tile.high,) * 2
    return (tile.other_half(move.on),)


def ends_after(rules: Rules, ends: Ends, move: Move, history: History) -> Ends:
    """The open ends, ascending, once this move has closed the end that it joins and opened its own."""
    left_open = list(ends)
    if move.on is not None:
        left_open.remove(move.on)
    return tuple(sorted([*left_open, *opened_by(rules, move, history)]))
