"""Results as people read them."""

from ..core.phrases import MINUS
from .measures import Unit
from .statistics import Interval

TITLES = {"deals": "Points per round", "matches": "Share of matches won"}


def figure(unit: Unit, value: float, places: int = 2) -> str:
    """`+1.31` for points, `56.2%` for a share."""
    if unit == "matches":
        return f"{value:.1%}"
    return f"{value:+.{places}f}".replace("-", MINUS) if round(value, places) else f"{0:.{places}f}"


def span(unit: Unit, interval: Interval, places: int = 2) -> str:
    return " to ".join(figure(unit, end, places) for end in interval)


def estimate(unit: Unit, mean: float, ci95: Interval | None, places: int = 2) -> str:
    return figure(unit, mean, places) + (f" (95% interval {span(unit, ci95, places)})" if ci95 else "")
