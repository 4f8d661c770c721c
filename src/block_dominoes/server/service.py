"""Everything that one running server holds, as the routes see it."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar, cast

from .. import bots
from ..core.errors import UnknownBot, quoted, suggestion
from ..store.database import Database
from ..store.owner_keys import owner_key_digests
from ..tables.errors import OverLimit
from ..tables.secrets import digest
from ..tables.table import DEFAULT_BOT
from .limits import Allowance
from .live import Shared
from .open_tables import OpenTables
from .settings import Settings
from .workers import Engine, Workers, thread_pool
from .writer import Writer

T = TypeVar("T")

asker: ContextVar[str] = ContextVar("asker", default="")
"""Whom the present request's thinking is charged to: its table or, failing that, its address."""


class Services:
    def __init__(self, database: Database, settings: Settings) -> None:
        limits = settings.limits
        self.database = database
        self.settings = settings
        self.bots = bots.names()
        self.default_bot = DEFAULT_BOT if DEFAULT_BOT in self.bots else bots.LADDER[-1]
        self.requests = Allowance(limits, limits.requests_at_once, limits.requests_a_second, "requests")
        self.new_tables = Allowance(limits, limits.tables_at_once, limits.tables_a_second, "new tables")
        self.socket_count = 0
        self.writer = Writer(database)
        self.engine = Engine(self._publish_all)
        self._workers = Workers(self.engine, limits.waiting_jobs_a_table)
        self.tables = OpenTables(Shared(database, self.writer, self.engine, self._workers), limits)
        self._owner_keys = owner_key_digests(database)
        self._background = thread_pool("background", 1, niceness=19)
        self._sockets: Counter[str] = Counter()
        self._extras: dict[Callable[[], object], object] = {}
        self._housekeeping = asyncio.create_task(self.tables.keep_house())
        if settings.warm_up:
            self.engine.start()

    def is_owner(self, key: str | None) -> bool:
        return key is not None and digest(key) in self._owner_keys

    def check_bot(self, name: str) -> str:
        """Only an installed bot's name will do: `module:Name` would import what a client chose."""
        if name not in self.bots:
            hint = suggestion(name, [*self.bots, "human"])
            raise UnknownBot(f"there is no bot {quoted(name)}{hint}: choose from {', '.join(self.bots)}")
        return name

    async def quick(self, job: Callable[..., T], *arguments: Any) -> T:
        """Short thinking, such as a hint, in the same fair queue as the bots'."""
        return await self._workers.run(asker.get(), partial(job, *arguments))

    async def background(self, job: Callable[..., T], *arguments: Any) -> T:
        """Long thinking, one job at a time, on a thread that gives way to all others."""
        return await asyncio.get_running_loop().run_in_executor(self._background, job, *arguments)

    async def blocking(self, job: Callable[..., T], *arguments: Any) -> T:
        """Reading, writing and parsing, off the event loop."""
        return await asyncio.to_thread(job, *arguments)

    def extra(self, make: Callable[[], T]) -> T:
        """A router's own state: one for each server, made on first use and closed when the server stops."""
        if make not in self._extras:
            self._extras[make] = make()
        return cast(T, self._extras[make])

    @contextmanager
    def socket_for(self, address: str) -> Iterator[None]:
        limits = self.settings.limits
        if self.socket_count >= limits.sockets:
            raise OverLimit(f"this server has {limits.sockets:,} live connections, which is its limit")
        if self._sockets[address] >= limits.sockets_an_address * limits.factor(address):
            raise OverLimit("too many live connections from your address")
        self.socket_count += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.socket_count -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def stop_thinking(self) -> None:
        """Let the requests that wait for a bot have their answer, so that the server can stop."""
        for live in self.tables.live.values():
            live.stop()

    def close(self) -> None:
        self._housekeeping.cancel()
        self.stop_thinking()
        for extra in self._extras.values():
            if close := getattr(extra, "close", None):
                close()
        self._background.shutdown(wait=False, cancel_futures=True)
        self._workers.close()
        self.writer.close()

    def _publish_all(self) -> None:
        for live in self.tables.live.values():
            live.publish()
