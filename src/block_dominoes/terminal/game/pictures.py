"""The layout and a hand, as lines for the screen. Colour only repeats what the characters already say."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from ...core.moves import History
from ...core.rules import Rules
from ...core.tiles import Tile
from ...drawing.geometry import Box
from ...drawing.layouts import lay_out
from ...drawing.text import Canvas, Role, Run, layout_rows

CHOICE_STYLE = "bold green"

_STYLES: dict[Role, str] = {"plain": "", "tile": "", "last": "bold cyan", "end": "bold magenta"}
_HAND_STYLES: dict[Role, str] = {"plain": "", "tile": "dim", "last": "bold", "end": CHOICE_STYLE}
_TILE_PITCH = 5


def layout_lines(rules: Rules, history: History, width: int) -> list[Text]:
    if not history:
        return [Text("The table is empty.", style="dim")]
    lines = _styled(layout_rows(lay_out(rules, history, width)), _STYLES)
    margin = max(0, min(2, width - max(line.cell_len for line in lines)))
    return [Text(" " * margin) + line for line in lines]


def hand_lines(hand: Sequence[Tile], marks: Mapping[Tile, str], width: int) -> list[Text]:
    """A hand's tiles side by side, with a mark beneath each one that can be played."""
    in_a_row = max(1, (width + 1) // (2 * _TILE_PITCH))
    lines = []
    for start in range(0, len(hand), in_a_row):
        canvas = Canvas()
        for index, tile in enumerate(hand[start : start + in_a_row]):
            left = index * _TILE_PITCH
            canvas.tile(Box(left, 0, left + 4, 2), (tile.high, tile.low), "last" if tile in marks else "tile")
            if tile in marks:
                canvas.write(2 * left, 3, marks[tile].center(9), "end")
        lines += _styled(canvas.rows(), _HAND_STYLES)
    return lines


def _styled(rows: list[list[Run]], styles: Mapping[Role, str]) -> list[Text]:
    return [Text.assemble(*((run.text, styles[run.role]) for run in row)) for row in rows]
