"""A round robin's standings as SVG: a dot for each bot, on the line of its 95% interval."""

import math
from collections.abc import Callable, Sequence
from html import escape

from ..core.phrases import MINUS
from .measures import Unit
from .statistics import Standing
from .wording import TITLES, figure

_INK, _FAINT, _GRID, _ACCENT, _PAPER = "#1f2933", "#5f6b76", "#e1e5e9", "#1d6b4f", "#ffffff"
_MARGIN, _TOP, _ROW, _FOOT = 20, 68, 32, 40
_PLOT_WIDTH, _FIGURE_WIDTH, _LETTER_WIDTH = 400, 80, 8.5
_MOST_STEPS = 7


def draw_chart(standings: Sequence[Standing], unit: Unit, even: float) -> str:
    """`even` is the result between equal bots."""
    ticks = _ticks([even, *(end for standing in standings for end in standing.ci95)])
    left = 2 * _MARGIN + round(_LETTER_WIDTH * max(len(standing.name) for standing in standings))
    width, bottom = left + _PLOT_WIDTH + _FIGURE_WIDTH + _MARGIN, _TOP + _ROW * len(standings)

    def x_of(value: float) -> float:
        return left + _PLOT_WIDTH * (value - ticks[0]) / (ticks[-1] - ticks[0])

    summary = ", ".join(f"{standing.name} {figure(unit, standing.mean)}" for standing in standings)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + _FOOT}" '
        f'viewBox="0 0 {width} {bottom + _FOOT}" role="img" font-family="sans-serif" font-size="14">',
        f"<title>{TITLES[unit]}: {escape(summary)}</title>",
        f'<rect width="100%" height="100%" fill="{_PAPER}"/>',
        _text(_MARGIN, 30, TITLES[unit], "start", _INK, 'font-size="17" font-weight="bold"'),
        _text(_MARGIN, 50, "The mean over all opponents, with its 95% interval", "start", _FAINT),
    ]
    for tick in ticks:
        parts.append(_line(x_of(tick), _TOP, x_of(tick), bottom, _GRID, 1))
        parts.append(
            _text(x_of(tick), bottom + 18, _tick_label(unit, tick), "middle", _FAINT, 'font-size="12"')
        )
    parts.append(_line(x_of(even), _TOP, x_of(even), bottom, _FAINT, 1))
    for row, standing in enumerate(standings):
        y = _TOP + _ROW * (row + 0.5)
        parts.append(_text(left - _MARGIN, y + 5, standing.name, "end", _INK))
        parts.append(_marker(standing, x_of, y))
        parts.append(_text(width - _MARGIN, y + 5, figure(unit, standing.mean), "end", _INK))
    return "\n".join([*parts, "</svg>\n"])


def _ticks(values: list[float]) -> list[float]:
    """Round numbers, evenly spaced, that cover these values."""
    low, high = min(values), max(values)
    if low == high:
        low, high = low - 1, high + 1
    least = (high - low) / _MOST_STEPS
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return [index * step for index in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _tick_label(unit: Unit, tick: float) -> str:
    if unit == "matches":
        return f"{100 * tick:g}%"
    return f"{tick:+g}".replace("-", MINUS) if tick else "0"


def _marker(standing: Standing, x_of: Callable[[float], float], y: float) -> str:
    low, high = map(x_of, standing.ci95)
    dot = f'<circle cx="{x_of(standing.mean):.1f}" cy="{y:.1f}" r="4" fill="{_ACCENT}"/>'
    caps = (_line(x, y - 6, x, y + 6, _ACCENT, 1.5) for x in (low, high))
    return "".join([_line(low, y, high, y, _ACCENT, 2), *caps, dot])


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}" stroke-width="{width}"/>'


def _text(x: float, y: float, words: str, anchor: str, colour: str, style: str = "") -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}" {style}>{escape(words)}</text>'
    )
