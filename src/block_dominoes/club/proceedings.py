"""What an event holds, and what follows from that: the standings, the tables in play, and the next draw."""

import hashlib
from dataclasses import dataclass

from ..core.checks import is_whole, plain_int
from ..core.errors import quoted
from ..core.language import t, tn
from ..core.phrases import grouped, listed
from ..core.pickling import may_gain_fields
from ..core.rules import Rules
from . import draws, terms
from .entrants import EventError
from .sittings import Names, Sitting, Table
from .standings import Row, ranked, results_in, totals_of


@may_gain_fields
@dataclass(frozen=True, slots=True, init=False, repr=False)
class Proceedings:
    """`names` has every entrant, also those who have `left`.

    Under `stay_on`, a sitting is the matches that one draw began, `queue` has those who wait, and `tables` is
    how many tables there are. Without that, there are as many as leave somebody waiting.
    """

    names: Names
    rules: Rules
    format: str
    ranking: str
    seed: int
    title: str
    tables: int | None
    sittings: tuple[Sitting, ...]
    left: Names
    queue: Names

    @property
    def present(self) -> Names:
        """Those who are in the next draw."""
        return tuple(name for name in self.names if name not in self.left)

    @property
    def standings(self) -> tuple[Row, ...]:
        """Best first. Those who share a place are listed, and so drawn, by a lot that the seed decides."""
        lots = {
            name: hashlib.sha256(f"{self.seed} {at}".encode()).digest() for at, name in enumerate(self.names)
        }
        results = results_in(self.sittings, self.rules.target)
        return ranked(totals_of(sorted(lots, key=lots.__getitem__), results), self.ranking)


def names_in(sitting: Sitting) -> Names:
    return (*(name for table in sitting.tables for name in table.names), *sitting.byes)


def table_at(event: Proceedings, sitting: int, table: int) -> Table:
    sitting, table = plain_int(sitting), plain_int(table)
    if not is_whole(sitting) or not 0 <= sitting < len(event.sittings):
        raise EventError(
            f"there is no sitting {quoted(sitting)}: they count from 0, and there are {len(event.sittings)}"
        )
    for found in event.sittings[sitting].tables:
        if is_whole(table) and found.number == table:
            return found
    raise EventError(f"sitting {sitting} has no table {quoted(table)}: tables count from 0")


def current_tables(event: Proceedings) -> list[tuple[int, Table]]:
    """The match at each table that is in use, finished or not, with its sitting."""
    sittings = list(enumerate(event.sittings))
    if event.format != "stay_on":
        return [(at, table) for at, sitting in sittings[-1:] for table in sitting.tables]
    latest = {table.number: (at, table) for at, sitting in sittings for table in sitting.tables}
    last_drawn = {name: at for at, sitting in sittings for name in names_in(sitting)}
    # A table is given up when there is nobody to go on with. Its last players then wait or play elsewhere.
    return [
        (at, table)
        for _, (at, table) in sorted(latest.items())
        if all(last_drawn[name] == at and name not in event.queue for name in table.names)
    ]


def at_a_table(event: Proceedings) -> int:
    """How many entrants sit at one."""
    return 4 if event.format == "rotating" else 2


def table_count(event: Proceedings) -> int:
    """How many the next draw could fill."""
    if event.format == "stay_on":
        return event.tables or max((len(event.present) - 1) // 2, 1)
    return len(event.present) // at_a_table(event)


def most_sittings(event: Proceedings) -> int:
    if event.format == "round_robin" and event.sittings:
        return min(draws.round_robin_length(event.sittings[0]), terms.MAX_SITTINGS)
    return terms.MAX_STAY_ON_DRAWS if event.format == "stay_on" else terms.MAX_SITTINGS


def why_no_draw(event: Proceedings) -> str | None:
    drawn = len(event.sittings)
    if event.format == "round_robin" and drawn and drawn == draws.round_robin_length(event.sittings[0]):
        return t("every sitting of the round robin has been drawn")
    if event.format == "round_robin" and not drawn and len(event.present) > terms.MAX_SITTINGS:
        return t("a round robin has at most {limit} entrants", limit=terms.MAX_SITTINGS)
    if drawn >= most_sittings(event):
        return t("this event has had {limit} draws, which is the limit", limit=grouped(drawn))
    if sum(len(it.tables) for it in event.sittings) + len(event.present) // 2 > terms.MAX_MATCHES:
        return t("an event has at most {limit} matches", limit=grouped(terms.MAX_MATCHES))
    if len(event.present) < at_a_table(event):
        return t("a draw needs at least {least} entrants", least=at_a_table(event))
    if event.format == "stay_on":
        return None if next_to_play(event)[0].tables else t("no table is free with two to play at it")
    for at, sitting in enumerate(event.sittings):
        if playing := [table.number + 1 for table in sitting.tables if not table.is_finished]:
            return tn(
                "table {tables} of sitting {sitting} has no result yet",
                "tables {tables} of sitting {sitting} have no result yet",
                len(playing),
                tables=listed([*playing[:8], "…"] if len(playing) > 9 else playing),
                sitting=at + 1,
            )
    return None


def next_to_play(event: Proceedings) -> tuple[Sitting, Names]:
    present = [row.name for row in event.standings if row.name not in event.left]
    return draws.stay_on(table_count(event), [it for _, it in current_tables(event)], event.queue, present)
