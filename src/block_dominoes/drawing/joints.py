"""Every way that a tile can lie at an open end, worked out once.

Each open end has a *marker*: the half-tile square straight ahead of it. Positions here are measured from
the centre of that square.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, reduce
from itertools import chain
from operator import or_
from typing import NamedTuple

from .geometry import DOWN, RIGHT, Box, Heading, Point, around
from .grid import pattern

_ORIGIN = Point(0, 0)
MARKER = pattern(_ORIGIN.square)

# Other tiles and markers stay this far off, so that only a real join reads as one.
_GAP = 1


class Edge(StrEnum):
    """The part of a tile that is open."""

    TAIL = "the far half of a tile that is not a double"
    TIP = "a short side of a double"
    FLANK = "the middle of a long side of a double"


class Bend(StrEnum):
    NONE = "straight on"
    AHEAD = "a corner, with the joined half ahead of the open one"
    BESIDE = "a corner, with the joined half beside the open one"


class Exit(NamedTuple):
    """An end that a tile opens, with the centre of its marker."""

    at: Point
    edge: Edge
    heading: Heading


@dataclass(frozen=True, slots=True, eq=False)
class Way:
    """One way for a tile to lie."""

    box: Box
    heading: Heading
    bend: Bend
    exits: tuple[Exit, ...]
    bounds: Box  # of the tile and its markers
    body: int  # the tile, as a pattern
    covers: int  # the tile and its markers, as a pattern
    needs: int  # what must be empty first, as a pattern
    onward: tuple[tuple[int, ...], ...]  # for each exit, patterns of which one must be empty for a next tile


@dataclass(frozen=True, slots=True, eq=False)
class Joint:
    """An open end's shape: how tiles can lie at it, and the ground that its arm would grow into."""

    heading: Heading
    ways: tuple[Way, ...]
    doubles: dict[int, tuple[Way, ...]]  # by how many ends it opens; a second way has the tips exchanged
    rooms: tuple[int, ...]  # while one of these patterns is empty, there is room for a tile
    ground: int  # what lies ahead of the end
    lanes: tuple[int, ...]  # straight runs that lead out: ahead, and to either side
    zone: int  # holds every pattern above: nothing outside it bears on this end


@cache
def joint(edge: Edge, heading: Heading) -> Joint:
    own = pattern(_ORIGIN.square, _tile_behind(edge, heading))
    ways = tuple(_single(*pose, own) for pose in _poses(edge, heading))
    doubles = {opens: _doubles(heading, opens, own) for opens in (1, 2, 3)}
    rooms = _rooms(Exit(_ORIGIN, edge, heading))
    ground = pattern(_ground(heading, 12, 7)) & ~own
    lanes = tuple(pattern(_ground(heading.turned(quarters), 13, 2)) & ~own for quarters in (0, 1, -1))
    patterns = [*rooms, ground, *lanes]
    for way in chain(ways, *doubles.values()):
        patterns += [way.needs, *chain(*way.onward)]
    return Joint(heading, ways, doubles, rooms, ground, lanes, zone=reduce(or_, patterns))


@cache
def opening_ways(is_double: bool, opens: int) -> tuple[Way, ...]:
    """The first tile, centred on the origin: with play running across the table, and with it running down."""
    return tuple(_opening(heading, is_double, opens) for heading in (RIGHT, DOWN))


def _opening(heading: Heading, is_double: bool, opens: int) -> Way:
    back = heading.turned(2)
    if is_double:
        exits = [_flank(back), _flank(heading), *_tips(heading)]
        return _way(_crosswise(_ORIGIN, heading), heading, Bend.NONE, exits[:opens], 0)
    exits = [Exit(_ORIGIN.towards(out, 3), Edge.TAIL, out) for out in (back, heading)]
    return _way(_lengthwise(_ORIGIN.towards(back, 1), heading), heading, Bend.NONE, exits, 0)


def _poses(edge: Edge, heading: Heading) -> list[tuple[Point, Heading, Bend]]:
    """For a tile that is not a double: where its joined half may lie, and which way it then points."""
    sides = (heading.turned(1), heading.turned(-1))
    poses = [(_ORIGIN, heading, Bend.NONE)]
    if edge is not Edge.FLANK:
        poses += [(_ORIGIN, side, Bend.AHEAD) for side in sides]
    if edge is Edge.TAIL:
        poses += [(_ORIGIN.towards(heading, -2).towards(side, 2), side, Bend.BESIDE) for side in sides]
    return poses


def _rooms(exit: Exit) -> tuple[int, ...]:
    at, edge, heading = exit
    own = pattern(at.square, _tile_behind(edge, heading).moved(*at))
    boxes = (_lengthwise(half, pointing).moved(*at) for half, pointing, _ in _poses(edge, heading))
    return tuple(pattern(box.grown(_GAP)) & ~own for box in boxes)


def _single(joined_half: Point, heading: Heading, bend: Bend, own: int) -> Way:
    tail = Exit(joined_half.towards(heading, 4), Edge.TAIL, heading)
    return _way(_lengthwise(joined_half, heading), heading, bend, [tail], own)


def _doubles(heading: Heading, opens: int, own: int) -> tuple[Way, ...]:
    flank = [_flank(heading)] if opens != 2 else []
    orders = [_tips(heading), _tips(heading)[::-1]] if opens != 1 else [[]]
    return tuple(_way(_crosswise(_ORIGIN, heading), heading, Bend.NONE, flank + tips, own) for tips in orders)


def _way(box: Box, heading: Heading, bend: Bend, exits: list[Exit], own: int) -> Way:
    boxes = [box, *(exit.at.square for exit in exits)]
    needs = pattern(*(box.grown(_GAP) for box in boxes)) & ~own
    onward = tuple(tuple(room & ~MARKER for room in _rooms(exit)) for exit in exits)
    return Way(box, heading, bend, tuple(exits), around(*boxes), pattern(box), pattern(*boxes), needs, onward)


def _flank(heading: Heading) -> Exit:
    return Exit(_ORIGIN.towards(heading, 2), Edge.FLANK, heading)


def _tips(heading: Heading) -> list[Exit]:
    return [
        Exit(_ORIGIN.towards(side, 3), Edge.TIP, side) for side in (heading.turned(-1), heading.turned(1))
    ]


def _lengthwise(first_half: Point, heading: Heading) -> Box:
    return around(first_half.square, first_half.towards(heading, 2).square)


def _crosswise(centre: Point, heading: Heading) -> Box:
    return _lengthwise(centre.towards(heading.turned(-1), 1), heading.turned(1))


def _tile_behind(edge: Edge, heading: Heading) -> Box:
    if edge is Edge.FLANK:
        return _crosswise(_ORIGIN.towards(heading, -2), heading)
    return _lengthwise(_ORIGIN.towards(heading, -4), heading)


def _ground(heading: Heading, depth: int, reach: int) -> Box:
    """The box that runs from the marker to `depth` units ahead, and `reach` units to either side."""
    first = _ORIGIN.towards(heading.turned(1), reach - 1)
    last = _ORIGIN.towards(heading, depth - 1).towards(heading.turned(-1), reach - 1)
    return around(first.square, last.square)
