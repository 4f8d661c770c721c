"""A layout as JSON values, for the page."""

from collections.abc import Iterable
from typing import Any

from ..core.moves import Move
from .boards import End, Laid
from .geometry import Box
from .layouts import Layout


def layout_to_dict(layout: Layout) -> dict[str, Any]:
    return {
        "bounds": _box(layout.bounds),
        "relaid": layout.relaid,
        "tiles": [_laid(laid) for laid in layout.tiles],
        "ends": [_end(end) for end in layout.ends],
    }


def spots_to_list(layout: Layout, moves: Iterable[Move]) -> list[dict[str, Any]]:
    """Where each of these moves would lie, on each end that it fits."""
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


def _laid(laid: Laid) -> dict[str, Any]:
    return {
        "tile": str(laid.tile),
        "turn": laid.turn,
        **_box(laid.box),
        "halves": list(laid.halves),
        "end": laid.end_id,
        "opens": [_end(end) for end in laid.opens],
    }


def _end(end: End) -> dict[str, Any]:
    return {"id": end.id, "number": end.number, **_box(end.box), "facing": end.joint.heading.name}


def _box(box: Box) -> dict[str, int]:
    left, top, right, bottom = box
    return {"x": left, "y": top, "w": right - left, "h": bottom - top}
