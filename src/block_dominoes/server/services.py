"""Everything that one running server holds, as the routes see it."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, TypeVar, cast

from starlette.requests import HTTPConnection, Request

from .. import bots
from ..core.errors import UnknownBot, quoted, suggestion
from ..core.language import mark
from ..store.charges import LOCAL, Payer, Room, client_name
from ..store.database import Database
from ..store.owner_keys import is_owner_key
from ..tables.table import DEFAULT_BOT
from .jobs import Asker, WorkQueue, wait_for_event
from .limits import LOCAL_ADDRESSES, Allowance, Places, client_at
from .settings import Settings
from .tables.live.open_tables import OpenTables
from .tables.live.table import Shared
from .tables.live.writer import Writer
from .thinking import Engine, Workers, thread_pool

T = TypeVar("T")

OWNER_HEADER = "X-Owner-Key"

_LIGHT_JOBS_AT_ONCE = 4


def address_of(connection: HTTPConnection) -> str:
    """Behind a reverse proxy on this machine, uvicorn has already put the forwarded address here."""
    return client_at(connection.client.host) if connection.client else ""


class Services:
    def __init__(self, database: Database, settings: Settings) -> None:
        limits = settings.limits
        self.database = database
        self.settings = settings
        self.room = Room(
            limits.stored_tables, limits.stored_sheets, limits.stored_devices, limits.stored_bytes
        )
        self.bots = bots.names()
        self.default_bot = DEFAULT_BOT if DEFAULT_BOT in self.bots else bots.LADDER[-1]
        self.requests = Allowance(
            limits,
            limits.requests_at_once,
            limits.requests_a_second,
            mark("too many requests from your address: wait a moment, and try again"),
        )
        self.new_tables = Allowance(
            limits,
            limits.tables_at_once,
            limits.tables_a_second,
            mark("too many new tables from your address: wait a moment, and try again"),
        )
        self.edits = Allowance(
            limits,
            limits.edits_at_once,
            limits.edits_a_second,
            mark("too many edits from your address: wait a moment, and try again"),
        )
        self.large_uploads = Places(
            limits.large_uploads,
            lambda _: limits.large_uploads_an_address,
            mark("this server has {limit} large uploads under way, which is its limit"),
            mark("too many large uploads under way from your address"),
        )
        self.writer = Writer(database)
        self.engine = Engine(self._publish_all)
        self._workers = Workers(self.engine)
        self.tables = OpenTables(
            Shared(database, self.writer, self.engine, self._workers, settings.waits), limits
        )
        self._heavy_threads = thread_pool("heavy", limits.heavy_jobs_at_once, niceness=10)
        self._heavy = WorkQueue(self._heavy_threads, limits.waiting_jobs)
        self._reading_thread = thread_pool("reading", 1, niceness=10)
        self._reading = WorkQueue(self._reading_thread, limits.waiting_jobs)
        self._light_threads = thread_pool("light", _LIGHT_JOBS_AT_ONCE)
        self._light = WorkQueue(self._light_threads, _LIGHT_JOBS_AT_ONCE * limits.waiting_jobs)
        self._quick = WorkQueue(self._workers.searching, limits.waiting_jobs)
        self._sockets = Places(
            limits.sockets,
            lambda at: limits.sockets_an_address * limits.factor(at),
            mark("this server has {limit} live connections, which is its limit"),
            mark("too many live connections from your address"),
        )
        self._extras: dict[Callable[[], object], object] = {}
        self._housekeeping = asyncio.create_task(self.tables.keep_house())
        if settings.warm_up:
            self.engine.start()

    def is_owner(self, key: str | None) -> bool:
        """Asked of the store each time, since a command may add or revoke a key while the server runs."""
        return key is not None and is_owner_key(self.database, key)

    def payer(self, address: str) -> Payer:
        return Payer(LOCAL if address in LOCAL_ADDRESSES else client_name(address), self.room)

    def check_bot(self, name: str) -> str:
        """Only an installed bot's name will do: `module:Name` would import what a client chose."""
        if name not in self.bots:
            hint = suggestion(name, [*self.bots, "human"])
            raise UnknownBot(f"there is no bot {quoted(name)}{hint}: choose from {', '.join(self.bots)}")
        return name

    async def heavy(self, request: Request, job: Callable[..., T], *arguments: Any) -> T:
        """Run `job(*arguments)` in the queue for searches, which a client can make as large as it likes.

        Each client has one job running at a time, on threads that give way to the bots and to live play. A
        client with too many waiting gets `OverLimit`. The request needs no token, but check any that it has
        first, and read its body first, since the queue listens to the connection from here on.

        If the caller hangs up, a job that has not begun is dropped with `ClientDisconnect`, which the route
        lets pass. A job that has begun runs to its end, unless it calls `work_queue.stop_if_abandoned()`
        between its steps. Before a job that needs the engine, await `engine_for(request)`.
        """
        return await self._heavy.run(self.asker(request), request.receive, partial(job, *arguments))

    async def light(self, request: Request, job: Callable[..., T], *arguments: Any) -> T:
        """Like `heavy`, for work that is known to be small. It has a queue and threads of its own."""
        return await self._light.run(self.asker(request), request.receive, partial(job, *arguments))

    async def by_size(self, is_small: bool, request: Request, job: Callable[..., T], *arguments: Any) -> T:
        """Reading a file, a sheet or a match, which is light work if that `is_small`.

        Long ones are read one at a time. They hold the interpreter, so two at once take longer than both do.
        """
        queue = self._light if is_small else self._reading
        return await queue.run(self.asker(request), request.receive, partial(job, *arguments))

    async def quick(self, request: Request, job: Callable[..., T], *arguments: Any) -> T:
        """Like `heavy`, for the engine's short answers in live play, which share the bots' threads."""
        await self.engine_for(request)
        return await self._quick.run(self.asker(request), request.receive, partial(job, *arguments))

    async def engine_for(self, request: Request) -> None:
        """Wait for the engine, unless the caller hangs up first. Else those who left would fill the queue."""
        await wait_for_event(self.engine.start(), request.receive)

    async def blocking(self, job: Callable[..., T], *arguments: Any) -> T:
        """A short read or write, off the event loop."""
        return await asyncio.to_thread(job, *arguments)

    def extra(self, make: Callable[[], T]) -> T:
        """A router's own state: one for each server, made on first use and closed when the server stops."""
        if make not in self._extras:
            self._extras[make] = make()
        return cast(T, self._extras[make])

    @property
    def socket_count(self) -> int:
        return self._sockets.count

    def socket_for(self, address: str) -> AbstractContextManager[None]:
        return self._sockets.held_by(address)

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
        for threads in (self._heavy_threads, self._reading_thread, self._light_threads):
            threads.shutdown(wait=False, cancel_futures=True)
        self._workers.close()
        self.writer.close()

    def asker(self, request: HTTPConnection, subject: str | None = None) -> Asker:
        """A client is an address, since anybody can make more tables and tokens.

        This machine's address may stand for everybody, as it does behind a tunnel. So there, and for the
        owner, each table or sheet counts as a client.
        """
        address, subject = address_of(request), subject or request.path_params.get("id", "")
        if self.is_owner(request.headers.get(OWNER_HEADER)):
            return Asker(f"owner {subject}")
        return Asker(f"local {subject}") if address in LOCAL_ADDRESSES else Asker(address, subject)

    def _publish_all(self) -> None:
        for live in self.tables.live.values():
            live.publish()
