"""Work that requests ask for, done off the event loop in an order that is fair to every client.

A client has at most one job with the workers at a time, and they take jobs in the order that they came. So
however much one client asks for, another shares the processor with one job of it at most.
"""

import asyncio
import math
import os
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from contextvars import copy_context
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive

from ..core.language import t
from ..core.refusals import OverLimit
from ..core.steps import Steps, as_steps
from .engine_loader import EngineLoader
from .limits import Limits
from .workers import Workers

T = TypeVar("T")

JobKind = Literal["light", "reading", "quick", "heavy"]
"""`light` is known to be small. `reading` a long file, sheet or match holds the interpreter, so those go one
at a time. The others wait for the engine: `quick` answers in live play share the bots' workers, and `heavy`
searches, which a client can make as large as it likes, give way to all else."""

_LIGHT_AT_ONCE = 4


class Asker(NamedTuple):
    """Clients take turns with each other, and so do the tables and sheets that one client asks about."""

    client: str
    subject: str = ""


class Jobs:
    """A queue for each `JobKind`. A client with too many jobs waiting gets `OverLimit`."""

    def __init__(self, limits: Limits, engine: EngineLoader, workers: Workers) -> None:
        self._engine = engine
        self.searching = workers.pool("search", max(2, os.cpu_count() or 1), "middle")
        self.simple_bots = workers.pool("bot", 1, "high")
        queue, waiting = partial(_Queue, workers.seconds_at_a_time), limits.waiting_jobs
        self._queues: dict[JobKind, _Queue] = {
            "light": queue(workers.pool("light", _LIGHT_AT_ONCE, "high"), _LIGHT_AT_ONCE * waiting),
            "reading": queue(workers.pool("reading", 1, "low"), waiting),
            "quick": queue(self.searching, waiting),
            "heavy": queue(workers.pool("heavy", limits.heavy_jobs_at_once, "low"), waiting),
        }

    async def run(self, kind: JobKind, asker: Asker, receive: Receive, job: Callable[[], Steps[T] | T]) -> T:
        """Run a job in its turn, or raise `ClientDisconnect` if `receive` says first that its caller left.

        A job that has begun runs to its end, unless it is in steps.
        """
        if kind in ("quick", "heavy"):  # before the queue, or those who have left would fill it
            await _wait_for_event(self._engine.start(), receive)
        return await self._queues[kind].run(asker, receive, job)

    def close(self) -> None:
        for pool in (self.simple_bots, *(queue.pool for queue in self._queues.values())):
            pool.shutdown(wait=False, cancel_futures=True)


class _Queue:
    def __init__(self, seconds_at_a_time: float, pool: Executor, most_waiting: int) -> None:
        self.pool, self._seconds = pool, seconds_at_a_time
        self._subjects, self._clients = Turns(most_waiting), Turns(most_waiting)

    async def run(self, asker: Asker, receive: Receive, job: Callable[[], Steps[T] | T]) -> T:
        abandoned = asyncio.Event()
        hang_up = asyncio.create_task(_hang_up(receive))
        work = asyncio.create_task(self._in_turn(asker, _steps_of(job), abandoned))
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

    async def _in_turn(self, asker: Asker, steps: Steps[T], abandoned: asyncio.Event) -> T:
        advance = partial(copy_context().run, self._advance, steps, abandoned)
        async with self._subjects.turn(asker), self._clients.turn(asker.client):
            while not abandoned.is_set():
                submitted = self.pool.submit(advance)
                try:
                    done = await asyncio.wrap_future(submitted)
                except asyncio.CancelledError:
                    if submitted.cancel():
                        raise
                    # A job that has begun keeps its client's turn, or hanging up would get it another.
                    done = await asyncio.wrap_future(submitted)
                if done:
                    return done[0]
        raise ClientDisconnect

    def _advance(self, steps: Steps[T], abandoned: asyncio.Event) -> tuple[T] | None:
        """The result, or `None` if the job is to pause before it has one."""
        deadline = time.monotonic() + self._seconds
        try:
            while True:
                next(steps)
                if abandoned.is_set() or time.monotonic() > deadline:
                    return None
        except StopIteration as end:
            return (end.value,)


def _steps_of(job: Callable[[], Steps[T] | T]) -> Steps[T]:
    return (yield from as_steps(job()))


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
