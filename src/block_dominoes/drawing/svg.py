"""Standalone SVG pictures of a round and of a view.

They use attributes alone, with no style sheet or ids, so that several can share a notebook's page.
"""

from collections.abc import Container, Sequence
from html import escape
from typing import NamedTuple

from ..core.explaining import explain_outcome
from ..core.matches import Match
from ..core.phrases import counted
from ..core.rounds import Round
from ..core.tiles import Tile, count_pips
from ..core.views import View
from .boards import End
from .geometry import Box
from .layouts import Layout, lay_out

_PIXELS = 14
_MARGIN = 1.5
_TILES_IN_A_ROW = 14
_HAND_PITCH = 2.4
_FONT_SIZE = 1.05
_FELT, _IVORY, _INK, _GOLD, _BACK = "#1d5b45", "#fbf6e9", "#22201c", "#ffd166", "#123a2c"

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_RING = [*_CORNERS, (-1, 0), (1, 0), (0, -1), (0, 1)]


class _Block(NamedTuple):
    """A part of a picture, drawn from its own top left corner."""

    width: float
    height: float
    markup: str


def round_svg(round: Round, names: Sequence[str] | None = None) -> str:
    """The layout, every hand face up, and how the round ended."""
    names = Match(round.rules, names).names
    blocks = [_table(lay_out(round.rules, round.history))]
    for seat, hand in enumerate(round.hands):
        label = f"{names[seat]}: {counted(count_pips(hand), 'pip') if hand else 'out'}"
        blocks.append(_hand(label, seat == round.to_play, hand))
    if round.outcome is not None:
        blocks.append(_lines(explain_outcome(round.rules, names, round.outcome)))
    return _document("A round of Block Dominoes", blocks)


def view_svg(view: View, names: Sequence[str] | None = None) -> str:
    """The layout, this seat's hand with the playable tiles outlined, and the other hands face down."""
    names = Match(view.rules, names).names
    playable = {move.tile for move in view.legal_moves if move.tile}
    blocks = [_table(lay_out(view.rules, view.history))]
    for seat, size in enumerate(view.hand_sizes):
        label = f"{names[seat]}: {counted(size, 'tile')}"
        tiles = view.hand if seat == view.seat else (None,) * size
        blocks.append(_hand(label, seat == view.to_play, tiles, playable))
    return _document(f"What {names[view.seat]} sees", blocks)


def _document(title: str, blocks: Sequence[_Block]) -> str:
    width = max(block.width for block in blocks) + 2 * _MARGIN
    parts, y = [], _MARGIN
    for index, block in enumerate(blocks):
        x = _MARGIN if index else (width - block.width) / 2
        parts.append(f'<g transform="translate({x:g} {y:g})">{block.markup}</g>')
        y += block.height + 1
    height = y - 1 + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * _PIXELS:.0f}" '
        f'height="{height * _PIXELS:.0f}" viewBox="0 0 {width:g} {height:g}" role="img" '
        f'font-family="system-ui, sans-serif" font-size="{_FONT_SIZE}"><title>{_as_text(title)}</title>'
        f'<rect width="{width:g}" height="{height:g}" rx="1" fill="{_FELT}"/>{"".join(parts)}</svg>'
    )


def _table(layout: Layout) -> _Block:
    parts = [_tile(laid.box, laid.halves, marked=laid is layout.tiles[-1]) for laid in layout.tiles]
    parts += map(_marker, layout.ends)
    bounds = layout.bounds
    markup = f'<g transform="translate({-bounds.left} {-bounds.top})">{"".join(parts)}</g>'
    return _Block(bounds.width, bounds.height, markup)


def _hand(
    label: str, to_play: bool, tiles: Sequence[Tile | None], marked: Container[Tile | None] = ()
) -> _Block:
    heading = _lines([f"{label}, to play" if to_play else label], _GOLD if to_play else _IVORY)
    parts, height = [heading.markup], heading.height
    for index, tile in enumerate(tiles):
        row, column = divmod(index, _TILES_IN_A_ROW)
        top = heading.height + 0.2 + row * 4.4
        face = _tile(Box(0, 0, 2, 4), (tile.high, tile.low) if tile else None, marked=tile in marked)
        parts.append(f'<g transform="translate({column * _HAND_PITCH:g} {top:g})">{face}</g>')
        height = top + 4
    width = min(len(tiles), _TILES_IN_A_ROW) * _HAND_PITCH
    return _Block(max(heading.width, width), height, "".join(parts))


def _lines(lines: Sequence[str], colour: str = _IVORY) -> _Block:
    markup = "".join(
        f'<text y="{1 + 1.5 * row:g}" fill="{colour}">{_as_text(line)}</text>'
        for row, line in enumerate(lines)
    )
    # The font is the viewer's, so the width is a generous guess.
    widest = max(sum(0.6 if character.isascii() else 1.0 for character in line) for line in lines)
    return _Block(round(widest * _FONT_SIZE, 1), 1.5 * len(lines), markup)


def _tile(box: Box, halves: tuple[int, int] | None, *, marked: bool) -> str:
    """A tile, or with no halves its back."""
    outline = f'stroke="{_GOLD}" stroke-width=".22"' if marked else 'stroke="#0b261c" stroke-width=".07"'
    body = (
        f'<rect x="{box.left}" y="{box.top}" width="{box.width}" height="{box.height}" rx=".28" '
        f'fill="{_IVORY if halves else _BACK}" {outline}/>'
    )
    if halves is None:
        return body
    x, y = box.left + 1, box.top + 1
    lies_flat = box.width > box.height
    divider = f"M{x + 1} {y - 0.7:g}v1.4" if lies_flat else f"M{x - 0.7:g} {y + 1}h1.4"
    pips = _pips(x, y, halves[0], lies_flat) + _pips(box.right - 1, box.bottom - 1, halves[1], lies_flat)
    return f'{body}<path d="{divider}" stroke="#9a927f" stroke-width=".07"/><g fill="{_INK}">{pips}</g>'


def _pips(x: int, y: int, number: int, lies_flat: bool) -> str:
    places = _RING[: number - number % 2] + [(0, 0)] * (number % 2)
    turned = [(-down, across) if lies_flat else (across, down) for across, down in places]
    return "".join(f'<circle cx="{x + dx / 2:g}" cy="{y + dy / 2:g}" r=".18"/>' for dx, dy in turned)


def _as_text(text: str) -> str:
    """Text for XML, which has no way at all to write the two noncharacters."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _marker(end: End) -> str:
    return (
        f'<circle cx="{end.x}" cy="{end.y}" r=".75" fill="none" stroke="{_GOLD}" stroke-width=".09"/>'
        f'<text x="{end.x}" y="{end.y + 0.37:g}" text-anchor="middle" font-weight="700" '
        f'fill="{_GOLD}">{end.number}</text>'
    )
