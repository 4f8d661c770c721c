"""One night or tournament, and each change that can be made to it."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace

from ..core.errors import quoted
from ..core.language import t
from ..core.rules import STANDARD, Rules
from ..referee.reading.names import tidy_title
from ..referee.sheets import MAX_TITLE_LENGTH
from . import draws, terms
from .entrants import EventError, check_entrants, entrant, find_entrant
from .proceedings import (
    Proceedings,
    current_tables,
    most_sittings,
    names_in,
    next_to_play,
    table_at,
    why_no_draw,
)
from .sittings import Names, Sitting, Table, exchanged, forfeited, reseated, scored
from .standings import RANKINGS


class Event(Proceedings):
    """Each method gives a new event."""

    __slots__ = ()

    def __init__(
        self,
        names: Iterable[str],
        rules: Rules = STANDARD,
        format: str | None = None,
        ranking: str = "margin",
        seed: int | None = None,
        *,
        title: str = "",
        tables: int | None = None,
    ) -> None:
        rules, format = terms.check_game(rules, format)
        if not isinstance(title, str) or len(title) > MAX_TITLE_LENGTH:
            raise EventError(f"a title is text of up to {MAX_TITLE_LENGTH} characters, not {quoted(title)}")
        seed = secrets.randbits(32) if seed is None else seed
        _set(
            self,
            names=check_entrants(names),
            rules=rules,
            format=format,
            ranking=terms.check_choice("ranking", ranking, RANKINGS),
            seed=terms.check_number("seed", seed, -terms.MAX_SEED, terms.MAX_SEED),
            title=tidy_title(title),
            tables=terms.check_tables(tables, format),
            sittings=(),
            left=(),
            queue=(),
        )

    def draw(self) -> "Event":
        """With the next sitting or, under `stay_on`, the next match at each table that is free."""
        if why := why_no_draw(self):
            raise EventError(why)
        if self.format == "stay_on":
            sitting, queue = next_to_play(self)
            return changed(self, sittings=(*self.sittings, sitting), queue=queue)
        rows = [row for row in self.standings if row.name not in self.left]
        if self.format == "round_robin" and self.sittings:
            sitting = draws.round_robin(self.sittings[0], len(self.sittings), self.present)
        else:
            sitting = (draws.rotating if self.format == "rotating" else draws.swiss)(rows, self.sittings)
        return changed(self, sittings=(*self.sittings, sitting))

    def withdraw(self) -> "Event":
        """Without the latest draw, in which no table may have a result."""
        if not self.sittings:
            raise EventError(t("there is no draw to take back"))
        if any(table.is_finished for table in self.sittings[-1].tables):
            raise has_begun()
        before = changed(self, sittings=self.sittings[:-1], queue=())
        if self.format != "stay_on" or not before.sittings:
            return before
        # The last matches at those tables are the latest again, and the others go back to the queue's head.
        numbers = {
            table.number for table in (*self.sittings[-1].tables, *(it for _, it in current_tables(self)))
        }
        seated = {name for _, it in current_tables(before) if it.number in numbers for name in it.names}
        waiting = (*names_in(self.sittings[-1]), *self.queue)
        return changed(before, queue=tuple(it for it in waiting if it not in seated and it not in self.left))

    def record(self, sitting: int, table: int, scores: Sequence[int]) -> "Event":
        """With each side's score at a table, in place of any result that it had."""
        return _at_table(self, sitting, table, lambda old: scored(old, scores))

    def forfeit(self, sitting: int, table: int, names: Iterable[str]) -> "Event":
        """With the match lost by those who did not come, and won by everybody else at the table."""
        return _at_table(self, sitting, table, lambda old: forfeited(old, names))

    def clear(self, sitting: int, table: int) -> "Event":
        """Without that table's result."""
        return _at_table(self, sitting, table, lambda old: Table(old.number, old.sides))

    def join(self, name: str) -> "Event":
        """With a latecomer, or somebody who had left, from the next draw on."""
        known = find_entrant(self.left, name)
        if self.format == "round_robin" and self.sittings and known not in names_in(self.sittings[-1]):
            raise EventError(t("nobody can join a round robin once it has begun"))
        names = self.names if known else check_entrants((*self.names, name))
        name = known or names[-1]
        is_seated = any(name in table.names for _, table in current_tables(self))
        waits = self.format == "stay_on" and self.sittings and not is_seated
        queue = (*self.queue, name) if waits else self.queue
        return changed(self, names=names, left=_without(self.left, name), queue=queue)

    def leave(self, name: str) -> "Event":
        """Without this entrant from the next draw on. A match of theirs still needs its result."""
        if (name := entrant(self.names, name)) in self.left:
            raise EventError(t("{name} has left already", name=name))
        return changed(self, left=(*self.left, name), queue=_without(self.queue, name))

    def remove(self, name: str) -> "Event":
        """Without any trace of somebody who was entered by mistake, and has not been drawn."""
        name = entrant(self.names, name)
        if any(name in names_in(sitting) for sitting in self.sittings):
            raise EventError(t("{name} has been drawn already, and so can only leave", name=name))
        names = check_entrants(_without(self.names, name))
        return changed(self, names=names, left=_without(self.left, name), queue=_without(self.queue, name))

    def swap(self, one: str, other: str) -> "Event":
        """With two entrants in each other's places, at tables with no result or among those who wait."""
        one, other = entrant(self.names, one), entrant(self.names, other)
        if one == other:
            raise EventError(t("a swap needs two different entrants"))
        if self.format == "round_robin" and len(self.sittings) > 1:
            raise EventError(t("in a round robin, a swap after the first sitting would make some meet twice"))
        others, byes = {one: other, other: one}, self.sittings[-1].byes if self.sittings else ()
        tables = [(at, table) for at, table in current_tables(self) if others.keys() & set(table.names)]
        if any(table.is_finished for _, table in tables):
            raise has_begun()
        for name in others:
            if name not in (*byes, *self.queue, *(it for _, table in tables for it in table.names)):
                raise EventError(t("{name} is not in this draw", name=name))
        moved = {(at, table.number): reseated(table, others) for at, table in tables}
        queue = tuple(name for name in exchanged(self.queue, others) if name not in self.left)
        if self.format == "stay_on":
            return changed(_drawn_again(self, moved), queue=queue)
        at = len(self.sittings) - 1
        latest = tuple(moved.get((at, table.number), table) for table in self.sittings[at].tables)
        return changed(self, sittings=(*self.sittings[:at], Sitting(latest, exchanged(byes, others))))

    def rename(self, name: str, new_name: str) -> "Event":
        at = self.names.index(entrant(self.names, name))
        names = check_entrants((*self.names[:at], new_name, *self.names[at + 1 :]))
        others = {self.names[at]: names[at]}
        sittings = tuple(
            Sitting(tuple(reseated(table, others) for table in it.tables), exchanged(it.byes, others))
            for it in self.sittings
        )
        left, queue = exchanged(self.left, others), exchanged(self.queue, others)
        return changed(self, names=names, sittings=sittings, left=left, queue=queue)

    def __repr__(self) -> str:
        return f"<Event format={self.format} entrants={len(self.names)} sittings={len(self.sittings)}>"


def check_event(event: object) -> Event:
    if not isinstance(event, Event):
        raise EventError(f"this needs an Event, not {quoted(event)}")
    return event


def changed(event: Event, **fields: object) -> Event:
    """With fields that are known to be sound."""
    return _set(copy(event), **fields)


def has_begun() -> EventError:
    return EventError(t("a table has begun, so its draw stands"))


def _drawn_again(event: Event, moved: dict[tuple[int, int], Table]) -> Event:
    """These tables become a new draw, since their players may have played since the one that they were in."""
    if len(event.sittings) >= most_sittings(event):
        raise EventError(why_no_draw(event))
    sittings = (
        Sitting(tuple(table for table in sitting.tables if (at, table.number) not in moved))
        for at, sitting in enumerate(event.sittings)
    )
    return changed(event, sittings=(*sittings, *([Sitting(tuple(moved.values()))] if moved else ())))


def _at_table(event: Event, sitting: int, table: int, change: Callable[[Table], Table]) -> Event:
    old, sittings = table_at(event, sitting, table), list(event.sittings)
    tables = tuple(change(it) if it is old else it for it in sittings[sitting].tables)
    sittings[sitting] = replace(sittings[sitting], tables=tables)
    return changed(event, sittings=tuple(sittings))


def _without(names: Names, name: str) -> Names:
    return tuple(it for it in names if it != name)


def _set(event: Event, **fields: object) -> Event:
    for name, value in fields.items():
        object.__setattr__(event, name, value)
    return event
