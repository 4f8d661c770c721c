"""Results as people read them."""

from ..core.phrases import MINUS
from .measures import Unit
from .statistics import Interval

TITLES = {"deals": "Points per round", "matches": "Share of matches won"}


def figure(unit: Unit, value: float) -> str:
    """`+1.31` for points, `56.2%` for a share."""
    if unit == "matches":
        return f"{value:.1%}"
    return f"{value:+.2f}".replace("-", MINUS) if round(value, 2) else "0.00"


def span(unit: Unit, interval: Interval) -> str:
    return " to ".join(figure(unit, end) for end in interval)
