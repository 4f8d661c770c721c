"""Numbers as the coach says them."""

from collections.abc import Iterable

from ..core.phrases import MINUS, listed


def suits(numbers: Iterable[int], joiner: str = "and") -> str:
    """`3s and 5s`."""
    return listed((f"{number}s" for number in sorted(set(numbers))), joiner)


def percent(chance: float) -> str:
    """Rounded, but 0% and 100% only for what is certain."""
    rounded = round(100 * chance)
    return f"{rounded if chance in (0, 1) else min(max(rounded, 1), 99)}%"


def signed_points(points: float) -> str:
    """`+3.2`, `−0.4`, `0.0`."""
    return f"{points:+.1f}".replace("-", MINUS) if round(points, 1) else "0.0"
