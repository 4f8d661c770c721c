"""What the club's page is told of an event: one sitting's tables, the standings, and the season."""

import time
from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from ...club.events import Event
from ...club.exports import standings_of
from ...club.kept import KeptEvent, Place
from ...club.proceedings import current_tables, most_sittings, table_at, table_count, why_no_draw
from ...club.seasons import SeasonRow
from ...club.sittings import Table
from ...club.standings import Row, results_in
from ...club.wording import FORMAT_NAMES, how_ranked, result_in_words, why_in_order
from ...core.language import t
from ...core.refusals import NotFound
from ..views import RulesAndCard, RuleValues, Time, described
from .access import Holder, Role

_MOST_REOPENED = 10


class EventSummary(TypedDict):
    id: str
    season: str
    """The same for all the nights of one season."""
    made: Time
    title: str
    entrants: int


class ClubTable(TypedDict):
    sitting: int
    number: int
    sides: Sequence[Sequence[str]]
    scores: Sequence[int] | None
    """The result, by side."""
    forfeited: Sequence[str]
    winners: Sequence[str]
    is_entered: bool
    """Whether the result is the organiser's own, which counts in place of the sheet's."""
    on_sheet: Sequence[int] | None
    """The scores on the table's sheet, once anything is written there."""
    may_swap: bool


class StandingsColumn(TypedDict):
    key: str
    label: str
    meaning: str


class StandingsRow(TypedDict):
    place: int
    name: str
    wins: int
    losses: int
    margin: int
    difference: int
    points_for: int
    points_against: int
    nights: NotRequired[int]
    nights_won: NotRequired[int]


class Standings(TypedDict):
    rows: list[StandingsRow]
    columns: list[StandingsColumn]
    how_ranked: str


class Season(Standings):
    nights: int


class SharedState(RulesAndCard):
    id: str
    version: int
    title: str
    made: Time
    format: str
    format_name: str
    ranking: str
    present: Sequence[str]
    left: Sequence[str]
    sittings: int
    """How many have been drawn."""
    last_sitting: int | None
    """Of a round robin that has begun."""
    sitting: int | None
    """Whose `tables` and `byes` these are. It is null before the first draw, and for `stay_on`'s latest."""
    tables: list[ClubTable]
    reopened: list[ClubTable]
    """The first few earlier matches whose result has been taken back."""
    byes: Sequence[str]
    queue: Sequence[str]
    table_count: int
    """How many tables the next draw could fill."""
    set_tables: int | None
    no_draw: str | None
    """Why the next draw cannot be made now."""
    minutes: int | None
    """The time that a sitting was last given."""
    standings: Standings


class EventState(SharedState):
    role: Role
    own_table: int | None
    """The table whose link was shown."""
    seconds_left: float | None
    """On the latest sitting's clock. It is 0 once the time is up."""


class EntrantResult(TypedDict):
    sitting: int
    text: str


class EntrantDetail(TypedDict):
    results: list[EntrantResult]
    why: list[str]
    """Why the entrant stands above or below the other one or, without that, their neighbours."""


class SheetAtEvent(TypedDict):
    id: str
    version: int
    title: str
    sitting: int | None
    """It is null under `stay_on`."""
    number: int
    seconds_left: float | None
    ended_at_time: bool
    is_past: bool
    """Whether a later draw has been made for the table."""
    is_entered: bool
    """Whether the organiser has entered a result, which counts in place of the sheet's."""


class SavedTable(TypedDict):
    number: int
    sides: list[list[int]]
    scores: NotRequired[list[int]]
    forfeited: NotRequired[list[int]]


class SavedSitting(TypedDict):
    tables: list[SavedTable]
    byes: list[int]


class SavedEvent(TypedDict):
    """As `club.dumps` writes it. After `names`, an entrant is their place in that list."""

    event_version: int
    title: str
    rules: RuleValues
    format: str
    ranking: str
    seed: int
    tables: int | None
    names: list[str]
    left: list[int]
    queue: list[int]
    sittings: list[SavedSitting]


def for_holder(holder: Holder, state: SharedState, ends: float | None) -> EventState:
    return {**state, "role": holder.role, "own_table": holder.table, "seconds_left": _seconds_to(ends)}


def shared_state(kept: KeptEvent, sitting: int | None = None) -> SharedState:
    event, latest = kept.event, len(kept.event.sittings) - 1
    if sitting is None:
        tables, sitting = (
            current_tables(event),
            None if latest < 0 or event.format == "stay_on" else latest,
        )
    elif sitting <= latest:
        tables = [(sitting, table) for table in event.sittings[sitting].tables]
    else:
        raise NotFound(t("sitting {number} has not been drawn", number=sitting + 1))
    return {
        "id": kept.id,
        "version": kept.version,
        "title": event.title,
        "made": kept.made,
        **described(event.rules),
        "format": event.format,
        "format_name": t(FORMAT_NAMES[event.format]),
        "ranking": event.ranking,
        "present": event.present,
        "left": event.left,
        "sittings": latest + 1,
        "last_sitting": most_sittings(event) - 1 if event.format == "round_robin" and latest >= 0 else None,
        "sitting": sitting,
        "tables": [_table(kept, at, table) for at, table in tables],
        "reopened": [_table(kept, at, table) for at, table in _reopened(event)[:_MOST_REOPENED]],
        "byes": () if sitting is None else event.sittings[sitting].byes,
        "queue": event.queue,
        "table_count": table_count(event),
        "set_tables": event.tables,
        "no_draw": why_no_draw(event),
        "minutes": kept.minutes,
        "standings": standings(event, event.ranking),
    }


def standings(of: Event | list[Event], ranking: str) -> Standings:
    rows, columns = standings_of(of)
    return {
        "rows": list(map(_row, rows)),
        "columns": [{"key": it.key, "label": it.label, "meaning": it.meaning} for it in columns],
        "how_ranked": how_ranked(ranking),
    }


def entrant_detail(event: Event, name: str, other: str | None) -> EntrantDetail:
    order, target = [row.name for row in event.standings], event.rules.target
    at = order.index(name)
    others = [other] if other else [it for it in order[max(at - 1, 0) : at + 2] if it != name]
    own = (it for it in results_in(event.sittings, target) if it.name == name)
    return {
        "results": [{"sitting": it.sitting, "text": result_in_words(it, target)} for it in own],
        "why": [why_in_order(event, name, it) for it in others],
    }


def sheet_at_event(kept: KeptEvent, place: Place) -> SheetAtEvent:
    return {
        "id": kept.id,
        "version": kept.version,
        "title": kept.entered.title,
        "sitting": None if kept.entered.format == "stay_on" else place[0],
        "number": place[1],
        "seconds_left": _seconds_to(kept.ends_at(place[0])),
        "is_past": place not in ((at, table.number) for at, table in current_tables(kept.entered)),
        "ended_at_time": kept.sheets[place].ended_at_time,
        "is_entered": table_at(kept.entered, *place).is_finished,
    }


def _reopened(event: Event) -> list[tuple[int, Table]]:
    unfinished = [
        (at, it) for at, each in enumerate(event.sittings) for it in each.tables if not it.is_finished
    ]
    current = set(current_tables(event))
    return [it for it in unfinished if it not in current]


def _table(kept: KeptEvent, sitting: int, table: Table) -> ClubTable:
    sheet = kept.sheets.get((sitting, table.number))
    on_sheet = sheet.scores if sheet and sheet.has_begun else None
    return {
        "sitting": sitting,
        "number": table.number,
        "sides": table.sides,
        "scores": table.scores,
        "forfeited": table.forfeited,
        "winners": table.winners,
        "is_entered": table_at(kept.entered, sitting, table.number).is_finished,
        "on_sheet": on_sheet,
        "may_swap": not table.is_finished and on_sheet is None,
    }


def _row(row: Row) -> StandingsRow:
    found: StandingsRow = {
        "place": row.place,
        "name": row.name,
        "wins": row.wins,
        "losses": row.losses,
        "margin": row.margin,
        "difference": row.difference,
        "points_for": row.points_for,
        "points_against": row.points_against,
    }
    return (
        {**found, "nights": row.nights, "nights_won": row.nights_won} if isinstance(row, SeasonRow) else found
    )


def _seconds_to(ends: float | None) -> float | None:
    return None if ends is None else max(ends - time.time(), 0)
