"""Tiles drawn with characters. A unit is two columns wide and one row high, which looks about square."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from ..core.moves import History
from ..core.rules import Rules
from .geometry import Box
from .layouts import Layout, lay_out

Role = Literal["plain", "tile", "last", "end"]
"""What a character belongs to, so that a terminal can colour it."""

_EAST, _SOUTH, _WEST, _NORTH = 1, 2, 4, 8
_LINES = " ─│┌──┐┬│└│├┘┴┤┼"  # by the directions that a line leaves the cell in
_DIVIDER = "·"
ASCII = str.maketrans({"─": "-", "│": "|", _DIVIDER: ".", **dict.fromkeys("┌┐└┘├┤┬┴┼", "+")})
"""For `str.translate`, where the output cannot show lines."""


class Run(NamedTuple):
    text: str
    role: Role


class Canvas:
    """A sheet of characters. Tiles that touch share their border."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], Run] = {}
        self._lines: dict[tuple[int, int], int] = {}

    def write(self, column: int, row: int, text: str, role: Role) -> None:
        for index, character in enumerate(text):
            self._cells[column + index, row] = Run(character, role)

    def tile(self, box: Box, halves: tuple[int, int], role: Role) -> None:
        left, top, right, bottom = 2 * box.left, box.top, 2 * box.right, box.bottom
        for row in (top, bottom):
            for column in range(left, right):
                self._line(column, row, _EAST, role)
                self._line(column + 1, row, _WEST, role)
        for column in (left, right):
            for row in range(top, bottom):
                self._line(column, row, _SOUTH, role)
                self._line(column, row + 1, _NORTH, role)
        if box.width > box.height:
            self.write(left + 1, top + 1, f" {halves[0]} {_DIVIDER} {halves[1]} ", role)
        else:
            for row, face in enumerate((halves[0], _DIVIDER, halves[1]), start=top + 1):
                self.write(left + 1, row, f" {face} ", role)

    def rows(self) -> list[list[Run]]:
        """The sheet, trimmed to what is on it, as runs of characters with the same role."""
        if not self._cells:
            return []
        first_column = min(column for column, _ in self._cells)
        last_columns: dict[int, int] = {}
        for column, row in self._cells:
            last_columns[row] = max(column, last_columns.get(row, column))
        blank = Run(" ", "plain")
        return [
            _runs(
                self._cells.get((column, row), blank)
                for column in range(first_column, last_columns.get(row, first_column - 1) + 1)
            )
            for row in range(min(last_columns), max(last_columns) + 1)
        ]

    def _line(self, column: int, row: int, direction: int, role: Role) -> None:
        directions = self._lines[column, row] = self._lines.get((column, row), 0) | direction
        self._cells[column, row] = Run(_LINES[directions], role)


def layout_rows(layout: Layout) -> list[list[Run]]:
    """The layout, with each open end's number in brackets beside it."""
    canvas = Canvas()
    for laid in layout.tiles:
        canvas.tile(laid.box, laid.halves, "last" if laid is layout.tiles[-1] else "tile")
    for end in layout.ends:
        canvas.write(2 * end.x - 1, end.y, f"({end.number})", "end")
    return canvas.rows()


def layout_text(rules: Rules, history: History) -> str:
    """The layout after these turns as plain text, arranged for 80 columns."""
    rows = layout_rows(lay_out(rules, history, columns=79))
    return "\n".join("".join(run.text for run in row) for row in rows)


def _runs(cells: Iterable[Run]) -> list[Run]:
    return [
        Run("".join(cell.text for cell in same), role)
        for role, same in groupby(cells, lambda cell: cell.role)
    ]
