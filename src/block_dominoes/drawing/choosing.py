"""Which way a tile lies: the one that keeps the picture small and leaves every arm room to grow.

Costs are whole numbers, so that every machine draws the same picture.
"""

from collections.abc import Iterator
from functools import lru_cache

from .boards import End, Play, PlayingArea
from .frames import Frame
from .grid import LIMIT, offset
from .joints import MARKER, Bend, Joint, Way, joint

# The picture's size, for each unit: past the frame (rising with the excess), and of width plus height.
_OVERFLOW_COST = 80
_OVERFLOW_STEEPNESS = 2
_GIRTH_COST = 5
_BEND_COSTS = {Bend.NONE: 0, Bend.AHEAD: 20, Bend.BESIDE: 25}
# Each open end: by the ways that a tile could still take, by the lanes that are shut, for each unit
# square that is taken ahead of it, and where its number's double is still out and would not fit.
_FEW_WAYS_COSTS = (3000, 1200, 600, 200, 0)
_SHUT_LANES_COSTS = (0, 20, 90, 1000)
_TAKEN_GROUND_COST = 8
_NO_ROOM_FOR_DOUBLE_COST = 2000
# A line that winds: for each unit past its edge, that a double would go past it, and away from the middle.
_PAST_THE_EDGE_COST = 1000
_DOUBLE_PAST_THE_EDGE_COST = 100
_NEW_ROW_COST = 400
_TURNING_BACK_COST = 100_000
_DOUBLES_REACH = 5  # from the centre of an end's marker to the far side of the marker beyond a double
_WIDER_THAN_TALL = 3


def ways_at(shape: Joint, play: Play) -> tuple[Way, ...]:
    return shape.doubles[len(play.opens)] if play.tile.is_double else shape.ways


def priced_ways(board: PlayingArea, play: Play, end: End, frame: Frame) -> Iterator[tuple[int, Way]]:
    """Each way that fits at this end and leaves room at every open end, with its cost."""
    here = offset(end.x, end.y)
    surroundings = board.grid >> here
    others = [
        (other.number, offset(other.x, other.y), other.joint) for other in board.ends if other is not end
    ]
    ways = ways_at(end.joint, play)
    for way in ways[:1] if play.tile.is_double else ways:
        if surroundings & way.needs or not (size := _size_with(board, end, way, frame)):
            continue
        cost = _winding_cost(board, play, end, way, frame) if frame.winds else size_cost(*size, frame)
        cost += _BEND_COSTS[way.bend]
        grid = board.grid ^ MARKER << here | way.covers << here
        opened = [
            (number, offset(end.x + at.x, end.y + at.y), joint(edge, heading))
            for number, (at, edge, heading) in zip(play.opens, way.exits, strict=True)
        ]
        for number, there, shape in opened + others:
            hemmed_in = crowding(grid >> there, shape, number, play)
            if hemmed_in is None:
                break
            cost += hemmed_in
        else:
            yield cost, way


def _winding_cost(board: PlayingArea, play: Play, end: End, way: Way, frame: Frame) -> int:
    """A line runs to and fro in rows. One end works upwards and the other down, so they never meet."""
    (at, _, heading), old = way.exits[0], board.bounds
    width = max(frame.width, old.height + _WIDER_THAN_TALL)
    left = min(old.left, max(-width // 2, old.right - width))
    right = max(old.right, left + width)

    def beyond(x: int) -> int:
        return max(0, left - end.x - x, end.x + x - right)

    cost = _PAST_THE_EDGE_COST * max(beyond(way.bounds.left), beyond(way.bounds.right))
    if heading.dx and play.opens[0] not in play.doubles_down:
        cost += _DOUBLE_PAST_THE_EDGE_COST * beyond(at.x + _DOUBLES_REACH * heading.dx)
    apart = 2 * end.y - sum(each.y for each in board.ends)
    outward = 1 if (apart or at.y) > 0 else -1
    return cost + _NEW_ROW_COST * at.y * outward + _TURNING_BACK_COST * (heading.dy == -outward)


def size_cost(width: int, height: int, frame: Frame) -> int:
    overflow = max(0, width - frame.width, height - frame.height)
    return (_OVERFLOW_COST + _OVERFLOW_STEEPNESS * overflow) * overflow + _GIRTH_COST * (width + height)


def _size_with(board: PlayingArea, end: End, way: Way, frame: Frame) -> tuple[int, int] | None:
    """The picture's width and height with a tile laid this way, or `None` where it may not grow so."""
    old, new = board.bounds, way.bounds
    left, right = min(old.left, end.x + new.left), max(old.right, end.x + new.right)
    top, bottom = min(old.top, end.y + new.top), max(old.bottom, end.y + new.bottom)
    if right - left > max(frame.max_width, old.width) or max(-left, right, -top, bottom) > LIMIT:
        return None
    return right - left, bottom - top


def crowding(surroundings: int, shape: Joint, number: int, play: Play) -> int | None:
    """How hemmed in an open end is, or `None` where it has no room for a tile."""
    double_opens = None if number in play.doubles_down else play.next_double_opens
    return _crowding(surroundings & shape.zone, shape, double_opens)


# Most ends are untouched by most moves, so the same surroundings come up again and again.
@lru_cache(maxsize=4096)
def _crowding(surroundings: int, shape: Joint, double_opens: int | None) -> int | None:
    if _is_shut(surroundings, shape.rooms):
        return None
    free = sum([_takes(surroundings, way) for way in shape.ways])
    cost = _FEW_WAYS_COSTS[free] if free < len(shape.ways) else 0
    if double_opens and not _takes(surroundings, shape.doubles[double_opens][0]):
        cost += _NO_ROOM_FOR_DOUBLE_COST
    ahead, right, left = shape.lanes
    shut = bool(surroundings & ahead) + bool(surroundings & right) + bool(surroundings & left)
    cost += _SHUT_LANES_COSTS[shut]
    return cost + _TAKEN_GROUND_COST * (surroundings & shape.ground).bit_count()


def _takes(surroundings: int, way: Way) -> bool:
    """Whether a tile could lie this way, with room for one more at each end that it opens."""
    if surroundings & way.needs:
        return False
    for rooms in way.onward:  # noqa: SIM110 (these two loops are the hottest, and `all` is slower)
        if _is_shut(surroundings, rooms):
            return False
    return True


def _is_shut(surroundings: int, rooms: tuple[int, ...]) -> bool:
    for room in rooms:  # noqa: SIM110
        if not surroundings & room:
            return False
    return True
