"""The standings of an event or a season, as rows of cells and as CSV."""

from collections.abc import Sequence

from ..core.language import tc
from ..referee.reading.headings import guarded
from ..referee.writing.exports import csv_text
from .events import Event, check_event
from .seasons import season
from .standings import RANKINGS, Row
from .wording import Column, columns


def standings_of(events: Event | Sequence[Event]) -> tuple[Sequence[Row], list[Column]]:
    """A list of events is a season."""
    if not isinstance(events, list | tuple):
        event = check_event(events)
        return event.standings, columns(event.ranking)
    return season(events), columns(events[-1].ranking if events else RANKINGS[0], of_a_season=True)


def headings(shown: Sequence[Column]) -> list[str]:
    return [tc("column", "Place"), tc("column", "Name"), *(column.label for column in shown)]


def to_csv(events: Event | Sequence[Event]) -> str:
    """An event's standings, or a season's for a list of events. No name can become a formula."""
    rows, shown = standings_of(events)
    cells = ([row.place, guarded(row.name), *(getattr(row, it.key) for it in shown)] for row in rows)
    return csv_text([headings(shown), *cells])
