"""The size that a picture aims for, in units."""

from math import isqrt
from typing import NamedTuple

from ..core.rules import Rules
from .grid import LIMIT

_AREA_FOR_A_TILE = 25
_ROW = 20
_TEXT_WIDTHS = (20, 60)
# What an arm may still need after it has turned: a crosswise double, and the markers at its tips.
_SLACK = 9


class Frame(NamedTuple):
    """Arms turn so as to stay within `width` and `height`. They do not pass `max_width`.

    A line that `winds` keeps to the width alone, until it has grown nearly as tall.
    """

    width: int
    height: int
    max_width: int = 2 * LIMIT
    winds: bool = False


def frame_for(rules: Rules, columns: int | None) -> Frame:
    """A square for the tiles that these rules deal or, for so many columns of text, a low and wide frame."""
    area = _AREA_FOR_A_TILE * rules.players * rules.hand_size
    if columns is None and rules.layout == "line":
        return Frame(_ROW, _ROW, winds=True)
    if columns is None:
        return Frame(isqrt(area), isqrt(area))
    # A unit takes two columns, and the last tile's border one more.
    narrowest, widest = _TEXT_WIDTHS
    max_width = min(max((columns - 1) // 2, narrowest), widest)
    width = max_width - _SLACK
    return Frame(width, area // width - 1, max_width)
