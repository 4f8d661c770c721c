"""Work that requests ask for, done off the event loop in an order that is fair to every client.

A client has at most one job with the threads at a time, and they take jobs in the order that they came. So
however much one client asks for, another shares the processor with one job of it at most.
"""

import asyncio
import math
import os
import sys
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar, copy_context
from typing import Literal, NamedTuple, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive

from ..core.language import t
from ..core.refusals import OverLimit
from .engine_loader import EngineLoader
from .limits import Limits

T = TypeVar("T")

JobKind = Literal["light", "reading", "quick", "heavy"]
"""`light` is known to be small. `reading` a long file, sheet or match holds the interpreter, so those go one
at a time. The others wait for the engine: `quick` answers in live play share the bots' threads, and `heavy`
searches, which a client can make as large as it likes, give way to all else."""

_LIGHT_AT_ONCE = 4

_abandoned: ContextVar[threading.Event] = ContextVar("abandoned")


def stop_if_abandoned() -> None:
    """A long job calls this between its steps. It raises once nobody waits for the job's result."""
    if (abandoned := _abandoned.get(None)) is not None and abandoned.is_set():
        raise ClientDisconnect


class Asker(NamedTuple):
    """Clients take turns with each other, and so do the tables and sheets that one client asks about."""

    client: str
    subject: str = ""


class Jobs:
    """The threads, and a queue for each `JobKind`. A client with too many jobs waiting gets `OverLimit`."""

    def __init__(self, limits: Limits, engine: EngineLoader) -> None:
        self._engine = engine
        self.searching = _thread_pool("search", max(2, os.cpu_count() or 1), niceness=5)
        self.simple_bots = _thread_pool("bot", 1)
        self._queues: dict[JobKind, _Queue] = {
            "light": _Queue(_thread_pool("light", _LIGHT_AT_ONCE), _LIGHT_AT_ONCE * limits.waiting_jobs),
            "reading": _Queue(_thread_pool("reading", 1, niceness=10), limits.waiting_jobs),
            "quick": _Queue(self.searching, limits.waiting_jobs),
            "heavy": _Queue(
                _thread_pool("heavy", limits.heavy_jobs_at_once, niceness=10), limits.waiting_jobs
            ),
        }

    async def run(self, kind: JobKind, asker: Asker, receive: Receive, job: Callable[[], T]) -> T:
        """Run a job in its turn, or raise `ClientDisconnect` if `receive` says first that its caller left.

        A job that has begun runs to its end, unless it calls `stop_if_abandoned()` between its steps.
        """
        if kind in ("quick", "heavy"):  # before the queue, or those who have left would fill it
            await _wait_for_event(self._engine.start(), receive)
        return await self._queues[kind].run(asker, receive, job)

    def close(self) -> None:
        for threads in (self.simple_bots, *(queue.threads for queue in self._queues.values())):
            threads.shutdown(wait=False, cancel_futures=True)


def _thread_pool(name: str, size: int, niceness: int = 0) -> Executor:
    return ThreadPoolExecutor(size, name, initializer=_give_way, initargs=(niceness,))


def _give_way(niceness: int) -> None:
    """Only on Linux does a thread have a priority of its own."""
    if sys.platform == "linux" and niceness:
        with suppress(OSError):
            os.nice(niceness)


class _Queue:
    def __init__(self, threads: Executor, most_waiting: int) -> None:
        self.threads = threads
        self._subjects, self._clients = Turns(most_waiting), Turns(most_waiting)

    async def run(self, asker: Asker, receive: Receive, job: Callable[[], T]) -> T:
        abandoned = threading.Event()
        hang_up = asyncio.create_task(_hang_up(receive))
        work = asyncio.create_task(self._in_turn(asker, job, abandoned))
        try:
            await asyncio.wait((hang_up, work), return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                abandoned.set()
                work.cancel()
                await asyncio.wait((work,))
                if work.cancelled():
                    raise ClientDisconnect
            return work.result()
        finally:
            abandoned.set()
            hang_up.cancel()
            work.cancel()

    async def _in_turn(self, asker: Asker, job: Callable[[], T], abandoned: threading.Event) -> T:
        context = copy_context()
        context.run(_abandoned.set, abandoned)
        async with self._subjects.turn(asker), self._clients.turn(asker.client):
            submitted = self.threads.submit(context.run, job)
            try:
                return await asyncio.wrap_future(submitted)
            except asyncio.CancelledError:
                if submitted.cancel():
                    raise
                # A job that has begun keeps its client's turn, or hanging up would be a way to get another.
                return await asyncio.wrap_future(submitted)


async def _wait_for_event(event: asyncio.Event, receive: Receive) -> None:
    """Raises `ClientDisconnect` if `receive` says first that the caller left."""
    if event.is_set():
        return
    either = [asyncio.ensure_future(each) for each in (event.wait(), _hang_up(receive))]
    try:
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in either:
            task.cancel()
    if not event.is_set():
        raise ClientDisconnect


async def _hang_up(receive: Receive) -> None:
    with suppress(HTTPException):  # a body that nobody asked for has stalled, or is too large
        while (await receive())["type"] != "http.disconnect":
            pass


class Turns:
    """A lock for each key, with a limit on how many may wait for it."""

    def __init__(self, most_waiting: float = math.inf) -> None:
        self._most_waiting = most_waiting
        self._locks: dict[object, asyncio.Lock] = {}
        self._waiting: Counter[object] = Counter()

    @asynccontextmanager
    async def turn(self, key: object) -> AsyncIterator[None]:
        if self._waiting[key] >= self._most_waiting:
            raise OverLimit(t("too many questions are waiting for an answer: try again in a moment"))
        self._waiting[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key], self._locks[key]
