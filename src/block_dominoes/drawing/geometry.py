"""Boxes on the table. A tile's half is 2 × 2 units; x runs right and y runs down."""

from typing import NamedTuple


class Heading(NamedTuple):
    dx: int
    dy: int

    def turned(self, quarters: int) -> "Heading":
        """The heading after this many quarter turns clockwise."""
        return HEADINGS[(HEADINGS.index(self) + quarters) % 4]

    @property
    def name(self) -> str:
        return ("right", "down", "left", "up")[HEADINGS.index(self)]


HEADINGS = RIGHT, DOWN, LEFT, UP = Heading(1, 0), Heading(0, 1), Heading(-1, 0), Heading(0, -1)


class Point(NamedTuple):
    x: int
    y: int

    def towards(self, heading: Heading, distance: int) -> "Point":
        return Point(self.x + heading.dx * distance, self.y + heading.dy * distance)

    @property
    def square(self) -> "Box":
        """The half tile that is centred here."""
        return Box(self.x - 1, self.y - 1, self.x + 1, self.y + 1)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


def around(*boxes: Box) -> Box:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
