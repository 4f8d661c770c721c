"""The tiles that are down and the ends that are open, each in its place."""

from typing import NamedTuple

from ..core.tiles import Tile
from .geometry import DOWN, RIGHT, Box, Point, around
from .grid import offset
from .joints import MARKER, Joint, Way, joint


class End(NamedTuple):
    """An end. Ids count from 0 in the order that ends open; `x` and `y` are the centre of its marker."""

    id: int
    number: int
    x: int
    y: int
    joint: Joint

    @property
    def box(self) -> Box:
        return Point(self.x, self.y).square


class Laid(NamedTuple):
    """A tile in its place. `halves` read left to right, or top to bottom."""

    tile: Tile
    turn: int
    box: Box
    halves: tuple[int, int]
    end_id: int | None
    opens: tuple[End, ...]
    way: Way


class Play(NamedTuple):
    """What the rules say about a tile that is to be laid."""

    tile: Tile
    turn: int
    opens: tuple[int, ...]
    doubles_down: frozenset[int]  # this tile included
    next_double_opens: int


class PlayingArea(NamedTuple):
    tiles: tuple[Laid, ...] = ()
    ends: tuple[End, ...] = ()
    bounds: Box = Box(-2, -2, 2, 2)  # holds every tile and marker, and never shrinks
    grid: int = 0
    next_id: int = 0

    def placed(self, play: Play, end: End | None, way: Way) -> Laid:
        """Where one more tile would lie. The opening tile has no end."""
        x, y = (end.x, end.y) if end else (0, 0)
        opens = tuple(
            End(self.next_id + index, number, x + at.x, y + at.y, joint(edge, heading))
            for index, (number, (at, edge, heading)) in enumerate(zip(play.opens, way.exits, strict=True))
        )
        joined = end.number if end else play.tile.low
        other = play.tile.other_half(joined)
        halves = (joined, other) if way.heading in (RIGHT, DOWN) else (other, joined)
        return Laid(play.tile, play.turn, way.box.moved(x, y), halves, end.id if end else None, opens, way)

    def lay(self, play: Play, end: End | None, way: Way) -> "PlayingArea":
        x, y = (end.x, end.y) if end else (0, 0)
        laid, here = self.placed(play, end, way), offset(x, y)
        return PlayingArea(
            tiles=(*self.tiles, laid),
            ends=(*(other for other in self.ends if other is not end), *laid.opens),
            bounds=around(self.bounds, way.bounds.moved(x, y)),
            grid=self.grid & ~(MARKER << here) | way.covers << here,
            next_id=self.next_id + len(laid.opens),
        )
