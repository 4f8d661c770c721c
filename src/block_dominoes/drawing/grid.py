"""The table as one integer with a bit for each unit square, so that a test for room is a single AND.

A *pattern* is such an integer for the neighbourhood of one point. `grid >> offset(x, y)` lines the
table up with patterns about that point, and `pattern << offset(x, y)` puts one on the table.
"""

from .geometry import Box

# Wide enough for the longest arm that cannot turn: ten doubles in a line, with one tile between each two.
_STRIDE = 160
_PATTERN_RADIUS = 13
LIMIT = _STRIDE // 2 - _PATTERN_RADIUS - 1
"""Everything lies within this many units of the opening tile, along either axis."""


def offset(x: int, y: int) -> int:
    return (y + LIMIT) * _STRIDE + x + LIMIT


def pattern(*boxes: Box) -> int:
    """The unit squares that these boxes cover, where the boxes are given about the origin."""
    bits = 0
    for box in boxes:
        row = ((1 << box.width) - 1) << (box.left + _PATTERN_RADIUS)
        for y in range(box.top, box.bottom):
            bits |= row << ((y + _PATTERN_RADIUS) * _STRIDE)
    return bits
