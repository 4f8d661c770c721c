"""Several events added up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..core.errors import quoted
from ..referee.reading.words import fold, unaccented
from .entrants import EventError
from .events import Event, check_event
from .standings import RANKINGS, Row, ranked, results_in, totals_of
from .terms import check_choice


@dataclass(frozen=True, slots=True)
class SeasonRow(Row):
    """`nights` counts the events in which the entrant has a result. A shared first place is a night won."""

    nights: int
    nights_won: int


def season(events: Iterable[Event], ranking: str | None = None) -> tuple[SeasonRow, ...]:
    """Best first, by the last event's ranking unless one is given. A name is spelled as it last was."""
    if isinstance(events, str | bytes) or not isinstance(events, Iterable):
        raise EventError(f"a season is a list of events, not {quoted(events)}")
    nights = list(map(check_event, events))
    if ranking is None:
        ranking = nights[-1].ranking if nights else RANKINGS[0]
    rows = [row for event in nights for row in event.standings if row.wins or row.losses]
    keys = _keys_of(nights)
    spellings = {keys[row.name]: row.name for row in rows}
    played = Counter(keys[row.name] for row in rows)
    won = Counter(keys[row.name] for row in rows if row.place == 1 and row.wins)
    results = (
        it._replace(name=keys[it.name])
        for event in nights
        for it in results_in(event.sittings, event.rules.target)
    )
    totals = totals_of(sorted(spellings), results)
    return tuple(
        SeasonRow(row.place, spellings[row.name], *totals[row.name], played[row.name], won[row.name])
        for row in ranked(totals, check_choice("ranking", ranking, RANKINGS))
    )


def _keys_of(nights: list[Event]) -> dict[str, str]:
    """What each name is matched by. Accents count only where they tell two entrants of one night apart."""
    plain = {name: unaccented(fold(name)) for event in nights for name in event.names}
    shared = {
        key for event in nights for key, count in Counter(map(plain.get, event.names)).items() if count > 1
    }
    return {name: fold(name) if key in shared else key for name, key in plain.items()}
