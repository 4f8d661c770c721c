"""A layout as JSON values, for the page."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from ..core.moves import Move
from .boards import End, Laid
from .geometry import Box
from .layouts import Layout


class BoxDict(TypedDict):
    x: int
    y: int
    w: int
    h: int


def _box(box: Box) -> BoxDict:
    left, top, right, bottom = box
    return {"x": left, "y": top, "w": right - left, "h": bottom - top}


class OpenEnd(BoxDict):
    id: int
    number: int
    facing: str


def _end(end: End) -> OpenEnd:
    return {"id": end.id, "number": end.number, **_box(end.box), "facing": end.joint.heading.name}


class LaidTile(BoxDict):
    tile: str
    turn: int
    halves: list[int]
    """The numbers from left to right, or from top to bottom."""
    end: int | None
    """The id of the end that it joins."""
    opens: list[OpenEnd]


def _laid(laid: Laid) -> LaidTile:
    return {
        "tile": str(laid.tile),
        "turn": laid.turn,
        **_box(laid.box),
        "halves": list(laid.halves),
        "end": laid.end_id,
        "opens": [_end(end) for end in laid.opens],
    }


class LayoutDict(TypedDict):
    bounds: BoxDict
    relaid: int
    """How many times the tiles have been laid out afresh to make room."""
    tiles: list[LaidTile]
    ends: list[OpenEnd]


def layout_to_dict(layout: Layout, earlier: LayoutDict | None = None) -> LayoutDict:
    """`earlier` may be that of the same round some turns ago, whose tiles then need not be written again."""
    kept = earlier["tiles"] if earlier and earlier["relaid"] == layout.relaid else []
    return {
        "bounds": _box(layout.bounds),
        "relaid": layout.relaid,
        "tiles": [*kept, *map(_laid, layout.tiles[len(kept) :])],
        "ends": [_end(end) for end in layout.ends],
    }


class SpotDict(TypedDict):
    """Where a legal move would lie on one end."""

    move: str
    end: int | None
    best: bool
    """Whether this end is taken when the move names none."""
    relays: bool
    """Whether the other tiles would be laid out afresh."""
    tile: LaidTile


def spots_to_list(layout: Layout, moves: Iterable[Move]) -> list[SpotDict]:
    return [
        {
            "move": str(move),
            "end": spot.laid.end_id,
            "best": spot.is_best,
            "relays": spot.relays,
            "tile": _laid(spot.laid),
        }
        for move in moves
        for spot in layout.spots(move)
    ]
