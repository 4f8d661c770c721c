"""Club nights: the draw, the results, the standings and the season."""

from .entrants import EventError
from .events import Event
from .exports import to_csv
from .saved import dumps, loads
from .seasons import SeasonRow, season
from .sittings import Sitting, Table
from .standings import Row
from .wording import why_in_order

__all__ = [
    "Event",
    "EventError",
    "Row",
    "SeasonRow",
    "Sitting",
    "Table",
    "dumps",
    "loads",
    "season",
    "to_csv",
    "why_in_order",
]
