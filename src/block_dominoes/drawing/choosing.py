"""Which way a tile lies: the one that keeps the picture small and leaves every arm room to grow.

Costs are whole numbers, so that every machine draws the same picture.
"""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from .boards import Board, End, Step
from .grid import LIMIT, offset
from .joints import MARKER, Bend, Joint, Way, joint


class Frame(NamedTuple):
    """The size that a picture aims to stay within, in units, and a width that it must not pass."""

    width: int
    height: int
    max_width: int = 2 * LIMIT


PHONE = Frame(18, 18)


def text_frame(columns: int) -> Frame:
    """A low, wide frame for text, where a unit takes two columns and a tile's last border one more."""
    widest = min(max((columns - 1) // 2, 20), 60)
    return Frame(widest - 9, 10, widest)


_BEND_COSTS = {Bend.NONE: 0, Bend.AHEAD: 20, Bend.BESIDE: 25}
_OVERFLOW_COST = 80
_STEEPNESS = 2
_GIRTH_COST = 5
_FEW_WAYS_COSTS = (1200, 360, 200, 45, 0)
_NO_ROOM_FOR_DOUBLE_COST = 860
_SHUT_LANES_COSTS = (0, 20, 90, 1000)
_NEAR_COST = 14
_FAR_COST = 3

_NO_DEMANDS: Mapping[int, int] = MappingProxyType({})


def ways_at(end: End, step: Step) -> tuple[Way, ...]:
    return (end.joint.doubles[len(step.opens)],) if step.tile.is_double else end.joint.ways


def priced_ways(
    board: Board, step: Step, end: End, frame: Frame, demands: Mapping[int, int] = _NO_DEMANDS
) -> Iterator[tuple[int, Way]]:
    """Each way that fits at this end and leaves room at every open end, with its cost.

    `demands` multiplies, by end id, what it costs to crowd that end.
    """
    here = offset(end.x, end.y)
    surroundings = board.grid >> here
    others = [
        (other.id, other.number, offset(other.x, other.y), other.joint)
        for other in board.ends
        if other is not end
    ]
    for way in ways_at(end, step):
        if surroundings & way.needs:
            continue
        size_cost = _size_cost(board, end, way, frame)
        if size_cost is None:
            continue
        cost = size_cost + _BEND_COSTS[way.bend]
        grid = board.grid ^ MARKER << here | way.covers << here
        opened = [
            (
                board.next_id + index,
                step.opens[index],
                offset(end.x + at.x, end.y + at.y),
                joint(edge, heading),
            )
            for index, (at, edge, heading) in enumerate(way.exits)
        ]
        for end_id, number, there, shape in opened + others:
            crowding = _crowding(grid >> there, shape, number, step)
            if crowding is None:
                break
            cost += crowding * demands.get(end_id, 1)
        else:
            yield cost, way


def _size_cost(board: Board, end: End, way: Way, frame: Frame) -> int | None:
    """What the picture's size would cost, or `None` where it may not grow so."""
    old, new = board.bounds, way.bounds
    left, right = min(old.left, end.x + new.left), max(old.right, end.x + new.right)
    top, bottom = min(old.top, end.y + new.top), max(old.bottom, end.y + new.bottom)
    width, height = right - left, bottom - top
    if width > max(frame.max_width, old.width) or max(-left, right, -top, bottom) > LIMIT:
        return None
    overflow = max(0, width - frame.width, height - frame.height)
    return (_OVERFLOW_COST + _STEEPNESS * overflow) * overflow + _GIRTH_COST * (width + height)


def _crowding(surroundings: int, shape: Joint, number: int, step: Step) -> int | None:
    """How hemmed in an open end is, or `None` where it has no room for a tile."""
    if _is_shut(surroundings, shape.rooms):
        return None
    free = sum([_takes(surroundings, way) for way in shape.ways])
    cost = _FEW_WAYS_COSTS[free] if free < len(shape.ways) else 0
    if number not in step.doubles_down and not _takes(surroundings, shape.doubles[step.next_double_opens]):
        cost += _NO_ROOM_FOR_DOUBLE_COST
    ahead, right, left = shape.lanes
    shut = bool(surroundings & ahead) + bool(surroundings & right) + bool(surroundings & left)
    cost += _SHUT_LANES_COSTS[shut]
    near, far = surroundings & shape.near, surroundings & shape.far
    return cost + _NEAR_COST * near.bit_count() + _FAR_COST * far.bit_count()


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
