"""The tables that are in memory. Idle ones leave, and come back from the store when they are asked for."""

import asyncio
import logging
import time
from collections import OrderedDict
from contextlib import nullcontext
from dataclasses import replace

from ....core.language import t
from ....core.phrases import grouped
from ....core.refusals import NotFound, OverLimit, StoreError
from ....store import charges
from ....store import tables as table_store
from ....tables.table import Table
from ...services import Services
from .table import NO_SUCH_TABLE, LiveTable
from .writer import Writer

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_SWEEPS = 1.0
_ROUNDS_IN_A_LONG_MATCH = 300


class OpenTables:
    def __init__(self, services: Services) -> None:
        self.live: OrderedDict[str, LiveTable] = OrderedDict()  # the longest unused comes first
        self._services, self._limits = services, services.settings.limits
        self._long_reads = asyncio.Lock()
        self._loading: dict[str, asyncio.Future[Table | None]] = {}
        services.engine.listeners.append(self._publish_all)
        services.on_stop.append(self._stop_thinking)
        services.on_close.append(asyncio.create_task(self._keep_house()).cancel)

    async def open(self, id: str, *, on_trust: bool = False) -> LiveTable:
        """A room's id opens its present table. With `on_trust`, see `LiveTable.change`."""
        if id not in self.live:
            id = table_store.table_of_room(self._services.database, id) or id
        live = self.live.get(id)
        # One restore took it away, and another may have brought it back.
        if live is not None and live.is_gone:
            self._forget(live)
            live = None
        if live is None:
            table = await self._load(id)
            if table is None:
                raise NotFound(t(NO_SUCH_TABLE))
            live = self.live.get(id) or self._admit(table)
        self.live.move_to_end(id)
        live.last_used = time.monotonic()
        if not on_trust:
            await live.refresh()
        if live.is_gone:
            self._forget(live)
            raise NotFound(t(NO_SUCH_TABLE))
        return live

    async def add(self, table: Table, payer: charges.Payer | None) -> LiveTable:
        """Store a new table. The owner's has no payer."""
        table = replace(table, made_by=self.client_with_room(payer))
        self._make_room()
        await self._services.part(Writer).save((None, table))
        return self.live.setdefault(table.id, LiveTable(table, self._services))

    async def delete(self, live: LiveTable) -> None:
        await live.delete()
        self._forget(live)

    def has(self, id: str) -> bool:
        return table_store.stored_marks(self._services.database, id)[0] is not None

    def client_with_room(self, payer: charges.Payer | None) -> str | None:
        """Whom to charge for one more table, if they may store it."""
        if payer is None:
            return None
        with self._services.database.read() as sql:
            charges.check_room(sql, payer, "tables")
        return payer.client

    async def refresh_watched(self) -> None:
        """The others catch up when they are next asked for."""
        for live in [live for live in self.live.values() if live.broadcast.sockets]:
            await live.refresh()
            live.wake()

    async def refresh_rematches(self, table: Table) -> None:
        """The same tokens work there, so what ends at this table ends on their sockets too."""
        while live := self.live.get(table.rematch or ""):
            await live.refresh()
            table = live.table

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
            try:
                await self.sweep()
            except StoreError as error:
                log.error("%s", error)

    async def sweep(self) -> None:
        """Let idle tables go, show the watched ones what other processes have done, and end long waits."""
        long_ago = time.monotonic() - self._limits.idle_seconds
        rounds = sum(live.table.match.round_count for live in self.live.values())
        for live in list(self.live.values()):
            if live.last_used > long_ago and rounds <= self._limits.live_rounds:
                break
            if live.is_idle:
                rounds -= live.table.match.round_count
                self._forget(live)
        if await asyncio.to_thread(self._services.database.written_elsewhere):
            await self.refresh_watched()
        for live in list(self.live.values()):
            await live.take_attendance()

    def _publish_all(self) -> None:
        for live in self.live.values():
            live.publish()

    def _stop_thinking(self) -> None:
        for live in self.live.values():
            live.stop()

    def _admit(self, table: Table) -> LiveTable:
        self._make_room()
        return self.live.setdefault(table.id, LiveTable(table, self._services))

    def _make_room(self) -> None:
        if len(self.live) >= self._limits.live_tables:
            # One client could keep bots waiting at every table that there is room for.
            idle = next((live for live in self.live.values() if live.is_idle), None) or next(
                (live for live in self.live.values() if live.is_unwatched), None
            )
            if idle is None:
                limit = grouped(self._limits.live_tables)
                raise OverLimit(t("{limit} tables are in play, which is this server's limit", limit=limit))
            idle.stop()
            self._forget(idle)

    def _forget(self, live: LiveTable) -> None:
        if self.live.get(live.table.id) is live:
            del self.live[live.table.id]

    async def _load(self, id: str) -> Table | None:
        """After a restart all of a table's seats come back at once, and share one reading of it."""
        if id not in self._loading:
            task = asyncio.ensure_future(self._read(id))
            self._loading[id] = task
            task.add_done_callback(lambda _: self._loading.pop(id))
        return await asyncio.shield(self._loading[id])

    async def _read(self, id: str) -> Table | None:
        """Reading replays every move. Very long matches take turns, so that they hold up no ordinary one."""
        database = self._services.database
        is_long = table_store.has_round(database, id, _ROUNDS_IN_A_LONG_MATCH)
        async with self._long_reads if is_long else nullcontext():
            return await asyncio.to_thread(table_store.load_table, database, id)
