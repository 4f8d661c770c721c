"""Keeping a table from waiting for ever: for a host who has gone, or a player who has walked off."""

import time
from collections.abc import Collection
from typing import NamedTuple

from ....core.language import t
from ....core.matches import Match
from ....core.refusals import WrongMoment
from ....tables import hosting, rejoining, turns
from ....tables.table import Seat, Table
from ...settings import Waits
from ..views import Waiting


class _Call(NamedTuple):
    asker: int
    bot: str
    deadline: float


class Attendance:
    """One table's clocks. They are not stored, so a restart gives everybody their full time again."""

    def __init__(self, waits: Waits) -> None:
        self._waits = waits
        self._match: Match | None = None
        self._watchers: tuple[Seat, ...] = ()
        self._awaited_since: dict[int, float] = {}
        self._calls: dict[int, _Call] = {}
        self._hostless_since: float | None = None

    @property
    def is_calling(self) -> bool:
        return bool(self._calls)

    def is_calm(self, table: Table, connected: Collection[int]) -> bool:
        """Whether it is plain that there is nothing to `settle`, and no `news`."""
        if self._calls or self._hostless_since is not None:
            return False
        is_hosted = False
        # In one pass, as this is asked of each table each second.
        for place, person in enumerate(table.people):
            if person.former_host:
                return False
            is_hosted = is_hosted or (person.host and place in connected and not person.stand_in)
        if not is_hosted:
            return False
        long_ago = time.monotonic() - self._waits.turn
        return all(since > long_ago for since in self._awaited_since.values())

    def news(self, table: Table) -> Waiting:
        """Whom the table has waited long for, and who has been asked whether they are there."""
        now = time.monotonic()
        # Between matches a watcher may be the host, or ask after them, and watchers' places shift.
        if table.match is not self._match or (table.round is None and table.watchers != self._watchers):
            self._match, self._watchers = table.match, table.watchers
            self._awaited_since, self._calls = {}, {}
        awaited = hosting.awaited_seats(table)
        self._awaited_since = {seat: self._awaited_since.get(seat, now) for seat in awaited}
        self._calls = {seat: call for seat, call in self._calls.items() if seat in awaited}
        overdue = [seat for seat in awaited if now - self._awaited_since[seat] >= self._waits.turn]
        return {"overdue": overdue, "called": sorted(self._calls), "seconds_to_answer": self._waits.answer}

    def call(self, table: Table, asker: int, seat: int, bot: str) -> Table:
        """Ask whether this person is still there. Asking again does not shorten their time."""
        if seat == asker or seat not in self.news(table)["overdue"]:
            raise WrongMoment(
                t("the table has not been waiting long for {name}", name=table.people[seat].name)
            )
        if seat in self._calls:
            return table
        self._calls[seat] = _Call(asker, bot, time.monotonic() + self._waits.answer)
        return table.changed(notices=table.notices_with("called", seat, asker=table.people[asker].name))

    def answer(self, table: Table, seat: int) -> Table:
        """This person is here, so every wait for them starts afresh."""
        self._awaited_since.pop(seat, None)
        if self._calls.pop(seat, None):
            table = table.changed(notices=table.notices_with("present", seat))
        return self.welcome(table, seat)

    def welcome(self, table: Table, seat: int) -> Table:
        """A host who returns has the powers back."""
        table = hosting.return_powers(table, seat)
        if seat == table.host:
            self._hostless_since = None
        return table

    def settle(self, table: Table, connected: Collection[int]) -> Table:
        """The table after every wait that has run out."""
        now = time.monotonic()
        self.news(table)
        for seat, call in self._calls.items():
            if now < call.deadline:
                continue
            if table.phase == "lobby":
                return hosting.lend_powers(table, call.asker)
            return turns.dealt_if_due(rejoining.hand_to_bot(table, seat, call.bot))
        present = [seat for seat in sorted(connected) if not table.people[seat].stand_in]
        owner = hosting.founder(table)
        if owner in present and owner != table.host and table.phase != "lobby":
            return hosting.return_powers(table, owner)
        if not present or table.host in present or table.rematch is not None:
            self._hostless_since = None
            return table
        if self._hostless_since is None:
            self._hostless_since = now
        if now - self._hostless_since < self._waits.host:
            return table
        return hosting.lend_powers(table, owner if owner in present else present[0])
