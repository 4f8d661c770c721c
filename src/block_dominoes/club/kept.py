"""An event that a server keeps, with its tables' score sheets and its clock.

Only the organiser's own results are written into the event. A sheet's result is read from the sheet each
time, so it can never count twice, or differ from what the sheet says.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..core.language import t
from ..core.refusals import Conflict, WrongMoment
from ..core.rules import rules_to_dict
from ..referee.editing.edits import new_sheet
from ..referee.sheets import Sheet
from ..referee.sides import seat_names
from .events import Event, changed, has_begun
from .proceedings import current_tables
from .sittings import Names, Table, counted_scores, why_level

MAX_MINUTES = 600

Place = tuple[int, int]
"""A sitting, and the number of a table in it."""


class TableSheet(NamedTuple):
    """How a table's sheet stands. `changed` is the event's version when that last changed."""

    id: str
    names: Names
    scores: tuple[int, int]
    is_won: bool
    has_begun: bool
    ended_at_time: bool
    changed: int

    @property
    def result(self) -> tuple[int, int] | None:
        return counted_scores(self.scores) if self.is_won or self.ended_at_time else None


@dataclass(frozen=True)
class KeptEvent:
    """`version` rises with every change. `changed` is that of the organiser's latest, which had this `key`.

    `ends` is when the latest sitting's time is up, if its clock has been started, for so many `minutes`.
    """

    id: str
    made: float
    version: int
    changed: int
    key: str | None
    minutes: int | None
    ends: float | None
    entered: Event
    sheets: Mapping[Place, TableSheet]

    @cached_property
    def event(self) -> Event:
        """With each sheet's result, unless the organiser has entered one for that table."""

        def settled(at: int, table: Table) -> Table:
            sheet = self.sheets.get((at, table.number))
            return replace(table, scores=sheet.result) if sheet and not table.is_finished else table

        sittings = enumerate(self.entered.sittings)
        return changed(
            self.entered,
            sittings=tuple(
                replace(it, tables=tuple(settled(at, each) for each in it.tables)) for at, it in sittings
            ),
        )

    def check_seen(self, version: int, place: Place | None = None) -> None:
        """Other tables play on meanwhile, so only the organiser's changes and this table's make it stale."""
        self._check_version(version, self.changed)
        if place and place in self.sheets:
            self.check_sheet_seen(version, place)

    def check_sheet_seen(self, version: int, place: Place) -> None:
        self._check_version(version, self.sheets[place].changed)

    def ends_at(self, sitting: int) -> float | None:
        return self.ends if sitting == len(self.entered.sittings) - 1 else None

    def with_terms(self, event: Event) -> "KeptEvent":
        if self.entered.sittings:
            raise WrongMoment(t("the names and rules stand once there is a draw: take that back first"))
        return replace(self, entered=event)

    def drawn(self) -> "KeptEvent":
        new = self.event.draw()
        entered = changed(self.entered, sittings=(*self.entered.sittings, new.sittings[-1]), queue=new.queue)
        return replace(self, entered=entered, ends=None)

    def withdrawn(self) -> "KeptEvent":
        entered = self.entered.withdraw()
        if any(sheet.has_begun for (at, _), sheet in self.sheets.items() if at == len(entered.sittings)):
            raise has_begun()
        return replace(self, entered=entered, ends=None)

    def swapped(self, one: str, other: str) -> "KeptEvent":
        entered = self.entered.swap(one, other)
        for at, table in set(current_tables(self.entered)) - set(current_tables(entered)):
            if (sheet := self.sheets.get((at, table.number))) and sheet.has_begun:
                raise has_begun()
        return replace(self, entered=entered)

    def timed(self, minutes: int | None, now: float) -> "KeptEvent":
        """With the clock started afresh, or without one."""
        if not self.entered.sittings or self.entered.format == "stay_on":
            raise WrongMoment(t("there is no sitting to time"))
        return replace(self, minutes=minutes or self.minutes, ends=minutes and now + 60 * minutes)

    def check_may_end(self, place: Place, now: float) -> None:
        """For a table that ends its own match short of the target."""
        if (ends := self.ends_at(place[0])) is None or now < ends:
            raise WrongMoment(t("the time is not up yet"))
        if counted_scores(self.sheets[place].scores) is None:
            raise WrongMoment(why_level(self.sheets[place].scores))

    def _check_version(self, version: int, least: int) -> None:
        if not least <= version <= self.version:
            raise Conflict(t("something has changed meanwhile, so nothing was done: look at it again"))


def names_by_seat(event: Event, table: Table) -> Names:
    """Partners sit opposite."""
    return seat_names(event.rules, tuple(name for seats in zip(*table.sides, strict=True) for name in seats))


def sheet_for(event: Event, table: Table) -> Sheet:
    """A pair has one name and so no hands to count, and writes the points won."""
    cells = "scored" if len(table.names) < event.rules.players else None
    return new_sheet(list(names_by_seat(event, table)), rules_to_dict(event.rules), cells)
