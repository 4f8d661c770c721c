"""Numbers as the coach says them."""

from collections.abc import Iterable

from ..core.phrases import MINUS, listed
from .units import Unit


def suits(numbers: Iterable[int], joiner: str = "and") -> str:
    """`3s and 5s`."""
    return listed((f"{number}s" for number in sorted(set(numbers))), joiner)


def percent(chance: float) -> str:
    """Rounded, but 0% and 100% only for what is certain."""
    rounded = round(100 * chance)
    return f"{rounded if chance in (0, 1) else min(max(rounded, 1), 99)}%"


def signed_points(points: float, places: int = 1) -> str:
    """`+3.2`, `−0.4`, `0.0`."""
    return f"{points:+.{places}f}".replace("-", MINUS) if round(points, places) else f"{0:.{places}f}"


def figure(unit: Unit, value: float) -> str:
    """What a move can expect: `+3.2` points, or a chance of `64%`."""
    return signed_points(value) if unit == "points" else f"{abs(value):.0%}"
