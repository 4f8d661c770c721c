"""A table in memory. Changes to it queue up, and each is on disk before anybody hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from .... import bots
from ....core.language import mark, t
from ....core.moves import PASS
from ....core.refusals import Conflict, NotFound, StoreError
from ....store import tables as table_store
from ....store.database import Database
from ....tables import turns
from ....tables.table import Table
from ...settings import Waits
from ...thinking import Engine, Workers
from ..views import Json
from .attendance import Attendance
from .broadcast import CLOSE_NO_TABLE, Broadcast
from .writer import Writer

log = logging.getLogger(__name__)

NO_SUCH_TABLE = mark("there is no such table: it may have been deleted")

_SECONDS_BEFORE_RETRY = 0.5

Step = Callable[[Table], Table | tuple[Table, Table]]
"""Gives the changed table, and perhaps a new table that must be stored together with it."""


@dataclass(frozen=True)
class Shared:
    """What all of a server's tables share."""

    database: Database
    writer: Writer
    engine: Engine
    workers: Workers
    waits: Waits


class LiveTable:
    def __init__(self, table: Table, shared: Shared) -> None:
        self.table = table
        self.is_gone = False
        self.last_used = time.monotonic()
        self._shared = shared
        self._trouble: str | None = None
        self._client = ""  # who last set its bots going
        self._revocations: int | None = None  # the store's count, when they were last applied
        self._queue = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._at_rest = asyncio.Event()
        self._at_rest.set()
        self.attendance = Attendance(shared.waits)
        self.broadcast = Broadcast(table, self._news())

    @property
    def is_idle(self) -> bool:
        return self.is_unwatched and self._driver is None

    @property
    def is_unwatched(self) -> bool:
        """Whether it can be stopped at no loss, though a bot may be waiting for its turn to think."""
        return not self.broadcast.watchers and not self._queue.locked()

    async def change(self, step: Step) -> Table:
        """Apply a step to the table as it then stands, store the result, and push it."""
        async with self._queue:
            if self.is_gone:
                raise NotFound(t(NO_SUCH_TABLE))
            before = self.table
            result = step(before)
            after, *founded = result if isinstance(result, tuple) else (result,)
            if after is not before:
                try:
                    await self._shared.writer.save((before, after), *((None, new) for new in founded))
                except Conflict:
                    await self._reload()
                    raise Conflict(t(table_store.CHANGED_ELSEWHERE)) from None
                self.table, self._trouble = after, None
                if after.seats is not before.seats or after.invites is not before.invites:
                    self._revocations = None  # a new token may need something that has been revoked meanwhile
                self.publish()
            return after

    async def refresh(self) -> None:
        """Catch up with what a terminal game or a restore has changed, and with what has been revoked."""
        database, id = self._shared.database, self.table.id
        if table_store.stored_marks(database, id) == (self.table.revision, self._revocations):
            return
        async with self._queue:
            revision, revocations = table_store.stored_marks(database, id)
            if revision != self.table.revision:
                await self._reload()
            elif (table := table_store.without_revoked(database, self.table)) is not self.table:
                self.table = table
                self.publish()
            self._revocations = revocations

    async def take_attendance(self) -> None:
        """Stop waiting for people who have been waited for long enough, and say who is overdue."""
        if self.table.is_solo or not (self.broadcast.watchers or self.attendance.is_calling):
            return
        with suppress(Conflict, NotFound):
            await self.change(lambda table: self.attendance.settle(table, self.broadcast.presence().playing))
            self.publish()
            self.wake()

    async def delete(self) -> None:
        async with self._queue:
            await asyncio.to_thread(table_store.delete_table, self._shared.database, self.table.id)
            self._vanish()

    def wake(self, client: str | None = None) -> bool:
        """Start on the turns that need no person, if any is due. Tells whether this call started them.

        The bots think in this client's turn or, with none, in that of the last one to ask.
        """
        self._client = client or self._client
        if self._driver is not None or not self._turn_is_due():
            return False
        self._at_rest.clear()
        self._driver = asyncio.create_task(self._drive())
        return True

    async def rest(self) -> None:
        """Wait until a person has a tile to play, the round is over, or the disk refuses a turn."""
        await self._at_rest.wait()

    def publish(self) -> None:
        self.broadcast.show(self.table, self._news())

    def stop(self) -> None:
        """Drop any turn that is being thought about. It is made when the table is next opened."""
        if self._driver is not None:
            self._driver.cancel()
        self._at_rest.set()

    def _turn_is_due(self) -> bool:
        return not self.is_gone and (turns.bot_to_play(self.table) is not None or turns.must_pass(self.table))

    async def _drive(self) -> None:
        try:
            while self._turn_is_due():
                step = await self._next_turn(self.table)
                while not await self._stored(step):
                    await asyncio.sleep(_SECONDS_BEFORE_RETRY)
        except Exception:
            log.exception("Table %s cannot go on", self.table.id)
        finally:
            self._driver = None
            self._at_rest.set()

    async def _next_turn(self, table: Table) -> Step:
        """A step that makes the turn, unless a take-back or a returning player has overtaken it."""
        bot, failed = turns.bot_to_play(table), False
        try:
            move = PASS if bot is None else await self._shared.workers.bot_move(table, self._client)
        except Exception as error:
            # The error's own words stay out of the log, because they could name the bot's tiles.
            log.error("The bot %s failed at table %s with %s", bot, table.id, type(error).__name__)
            move, failed = bots.load("heavy").choose(turns.view_to_play(table), Random()), True

        def step(now: Table) -> Table:
            if now.match is not table.match or turns.bot_to_play(now) != bot:
                return now
            after = turns.play(now, move)
            if failed:
                seat = turns.view_to_play(now).seat
                return after.amended(notices=after.notices_with("bot_failed", seat, bot=bot))
            return after

        return step

    async def _stored(self, step: Step) -> bool:
        try:
            await self.change(step)
        except (Conflict, NotFound):
            pass
        except StoreError:
            self._trouble = mark("The server's disk is refusing moves. Play goes on as soon as it recovers.")
            self.publish()
            self._at_rest.set()
            return False
        self._at_rest.clear()
        return True

    async def _reload(self) -> None:
        table = await asyncio.to_thread(table_store.load_table, self._shared.database, self.table.id)
        if table is None:
            self._vanish()
        else:
            self.table = table
            self.publish()

    def _vanish(self) -> None:
        self.is_gone = True
        for watcher in self.broadcast.watchers:
            watcher.dismiss(CLOSE_NO_TABLE, NO_SUCH_TABLE)

    def _news(self) -> Json:
        return {
            "engine": self._shared.engine.status,
            "trouble": self._trouble,
            **self.attendance.news(self.table),
        }
