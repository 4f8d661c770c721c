"""A table in memory. Changes to it queue up, and each is on disk before anybody hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from .... import bots
from ....bots.failures import BotFault
from ....core.errors import DominoesError, UnknownBot
from ....core.language import mark, t
from ....core.moves import PASS
from ....core.refusals import Conflict, NotFound, StoreError
from ....store import tables as table_store
from ....tables import turns
from ....tables.table import Table
from ...services import Services
from ..views import News
from .attendance import Attendance
from .bot_turns import BotTurns
from .broadcast import Broadcast
from .writer import Writer

log = logging.getLogger(__name__)

NO_SUCH_TABLE = mark("there is no such table: it may have been deleted")

_SECONDS_BEFORE_RETRY = 0.5

TableChange = Callable[[Table], Table | tuple[Table, Table]]
"""Gives the changed table, and perhaps a new table that must be stored together with it."""


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.is_gone = False
        self.last_used = time.monotonic()
        self._services = services
        self._trouble: str | None = None
        self._client = ""  # who last set its bots going
        self._revocations: int | None = None  # the store's count, when they were last applied
        self._queue = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._at_rest = asyncio.Event()
        self._at_rest.set()
        self.attendance = Attendance(services.settings.waits)
        self.broadcast = Broadcast(table, self._news())

    @property
    def is_idle(self) -> bool:
        return self.is_unwatched and self._driver is None

    @property
    def is_unwatched(self) -> bool:
        """Whether it can be stopped at no loss, though a bot may be waiting for its turn to think."""
        return not self.broadcast.sockets and not self._queue.locked()

    async def change(self, change: TableChange, on_trust: bool = False) -> Table:
        """Apply a change to the table as it then stands, store the result, and push it.

        `on_trust` is for a caller that has not asked to `refresh`. The write itself then checks that nothing
        was changed or revoked elsewhere. Only if nothing is written is the store read, for a second try.
        """
        async with self._queue:
            if on_trust:
                if await self._is_written_on_trust(change):
                    return self.table
                await self._catch_up()
            try:
                return await self._apply(change, None)
            except Conflict:
                await self._catch_up()
                raise Conflict(t(table_store.CHANGED_ELSEWHERE)) from None

    async def refresh(self) -> None:
        """Catch up with what a terminal game or a restore has changed, and with what has been revoked."""
        marks = table_store.stored_marks(self._services.database, self.table.id)
        if marks != (self.table.revision, self._revocations):
            async with self._queue:
                await self._catch_up()

    async def take_attendance(self) -> None:
        """Stop waiting for people who have been waited for long enough, and say who is overdue."""
        if not (self.broadcast.sockets or self.attendance.is_calling):
            return
        if self.attendance.is_calm(self.table, self.broadcast.presence.playing):
            return
        if self.table.is_solo and not self.table.watchers:
            return
        with suppress(Conflict, NotFound):
            await self.change(lambda table: self.attendance.settle(table, self.broadcast.presence.playing))
            self.publish()
            self.wake()

    async def delete(self) -> None:
        async with self._queue:
            await asyncio.to_thread(table_store.delete_table, self._services.database, self.table.id)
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

    async def go_on(self, client: str, wait: bool) -> None:
        self.wake(client)
        if wait:
            await self.rest()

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
        if self.is_gone or self.table.rematch is not None:
            return False
        return turns.bot_to_play(self.table) is not None or turns.must_pass(self.table)

    async def _drive(self) -> None:
        try:
            while self._turn_is_due():
                turn = await self._next_turn(self.table)
                while not await self._stored(turn):
                    await asyncio.sleep(_SECONDS_BEFORE_RETRY)
        except Exception:
            log.exception("Table %s cannot go on", self.table.id)
        finally:
            self._driver = None
            self._at_rest.set()

    async def _next_turn(self, table: Table) -> TableChange:
        """A change that makes the turn, unless a take-back or a returning player has overtaken it."""
        bot, failed = turns.bot_to_play(table), False
        try:
            move = PASS if bot is None else await self._services.part(BotTurns).move(table, self._client)
        except Exception as error:
            # The error's own words stay out of the log, because they could name the bot's tiles.
            log.error("The bot %s failed at table %s: %s", bot, table.id, _cause_of(error))
            move, failed = bots.load("heavy").choose(turns.view_to_play(table), Random()), True

        def made(now: Table) -> Table:
            if now.match is not table.match or now.rematch or turns.bot_to_play(now) != bot:
                return now
            after = turns.play(now, move)
            if failed:
                seat = turns.view_to_play(now).seat
                return after.amended(notices=after.notices_with("bot_failed", seat, bot=bot))
            return after

        return made

    async def _stored(self, turn: TableChange) -> bool:
        try:
            await self.change(turn)
        except (Conflict, NotFound):
            pass
        except StoreError:
            self._trouble = mark("The disk is refusing moves. Play goes on as soon as it recovers.")
            self.publish()
            self._at_rest.set()
            return False
        self._at_rest.clear()
        return True

    async def _is_written_on_trust(self, change: TableChange) -> bool:
        before = self.table
        try:
            return (
                self._revocations is not None and await self._apply(change, self._revocations) is not before
            )
        except StoreError:
            raise
        except DominoesError:
            return False

    async def _apply(self, change: TableChange, revoked: int | None) -> Table:
        if self.is_gone:
            raise NotFound(t(NO_SUCH_TABLE))
        before = self.table
        result = change(before)
        after, *founded = result if isinstance(result, tuple) else (result,)
        if after is not before:
            writer = self._services.part(Writer)
            await writer.save((before, after), *((None, new) for new in founded), revoked=revoked)
            self.table, self._trouble = after, None
            is_same = after.people == before.people and after.invites is before.invites
            if not is_same and list(after.grants) != list(before.grants):
                self._revocations = None  # a new token may need something that has been revoked meanwhile
            self.publish()
        return after

    async def _catch_up(self) -> None:
        database, id = self._services.database, self.table.id
        revision, revocations = table_store.stored_marks(database, id)
        table: Table | None
        if revision == self.table.revision:
            table = table_store.without_revoked(database, self.table)
        else:
            table = await asyncio.to_thread(table_store.load_table, database, id)
        self._revocations = revocations
        if table is None:
            self._vanish()
        elif table is not self.table:
            self.table = table
            self.publish()

    def _vanish(self) -> None:
        self.is_gone = True
        self.broadcast.dismiss_all(NotFound, NO_SUCH_TABLE)

    def _news(self) -> News:
        return {
            "engine": self._services.engine.status,
            "trouble": self._trouble,
            **self.attendance.news(self.table),
        }


def _cause_of(error: Exception) -> str:
    if isinstance(error, UnknownBot):
        return "it cannot be loaded, so install it or name it with serve --bot"
    return f"it {error.summary}" if isinstance(error, BotFault) else type(error).__name__
