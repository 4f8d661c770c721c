"""Thinking off the event loop, in an order that is fair to every table.

A table has at most one job with the workers at a time, and they take jobs in the order that they came. So
however much one table asks for, every other waits for one job of it at most.
"""

import asyncio
import logging
import os
import sys
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Literal, TypeVar

from ..core.moves import Move
from ..engine.runtime.startup import on_compile
from ..tables import turns
from ..tables.errors import OverLimit
from ..tables.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
EngineStatus = Literal["loading", "compiling", "ready", "failed"]

_WITHOUT_ENGINE = ("random", "heavy", "counter")


def thread_pool(name: str, size: int, niceness: int = 0) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(size, name, initializer=_give_way, initargs=(niceness,))


def _give_way(niceness: int) -> None:
    """Only on Linux does a thread have a priority of its own."""
    if sys.platform == "linux" and niceness:
        with suppress(OSError):
            os.nice(niceness)


class Engine:
    """Loads the engine in a thread of its own, and says how far it is."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.status: EngineStatus = "ready"  # nothing is waited for until `start`
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._loaded: asyncio.Event | None = None

    def start(self) -> asyncio.Event:
        if self._loaded is None:
            self._loaded = asyncio.Event()
            self.status = "loading"
            threading.Thread(target=self._load, name="engine", daemon=True).start()
        return self._loaded

    def _load(self) -> None:
        on_compile(lambda: self._tell("compiling"))
        try:
            from ..bots.warmup import warm_up

            warm_up()
        except Exception:
            log.exception("The engine cannot start")
            self._tell("failed")
        else:
            self._tell("ready")

    def _tell(self, status: EngineStatus) -> None:
        with suppress(RuntimeError):  # the server has stopped meanwhile
            self._loop.call_soon_threadsafe(self._become, status)

    def _become(self, status: EngineStatus) -> None:
        if status != "compiling":
            self.start().set()
        elif self.start().is_set():
            return
        else:
            log.warning("Compiling the engine. This happens once, and takes up to a minute")
        self.status = status
        self._on_change()


class FairQueue:
    """Lets one job of each asker through to the workers at a time."""

    def __init__(self) -> None:
        self._turns: dict[str, asyncio.Lock] = {}
        self._waiting: Counter[str] = Counter()

    @asynccontextmanager
    async def turn(self, asker: str, most_waiting: int) -> AsyncIterator[None]:
        if self._waiting[asker] >= most_waiting:
            raise OverLimit("too many questions are waiting for an answer: try again in a moment")
        self._waiting[asker] += 1
        try:
            async with self._turns.setdefault(asker, asyncio.Lock()):
                yield
        finally:
            self._waiting[asker] -= 1
            if not self._waiting[asker]:
                del self._waiting[asker], self._turns[asker]


class Workers:
    def __init__(self, engine: Engine, most_waiting: int) -> None:
        self._engine = engine
        self._most_waiting = most_waiting
        self._searching = thread_pool("search", max(2, os.cpu_count() or 1), niceness=5)
        self._simple = thread_pool("bot", 1)
        self._queue = FairQueue()

    async def bot_move(self, table: Table) -> Move:
        """A table's bots move one after another by nature, so they need no lock to wait their turn."""
        moves = table.match.round.legal_moves
        if len(moves) == 1:
            return moves[0]
        if turns.bot_to_play(table) in _WITHOUT_ENGINE:
            return await asyncio.get_running_loop().run_in_executor(self._simple, turns.bot_move, table)
        return await self._search(lambda: turns.bot_move(table))

    async def run(self, asker: str, job: Callable[[], T]) -> T:
        """Run a job after this asker's earlier ones."""
        async with self._queue.turn(asker, self._most_waiting):
            return await self._search(job)

    def close(self) -> None:
        for pool in (self._searching, self._simple):
            pool.shutdown(wait=False, cancel_futures=True)

    async def _search(self, job: Callable[[], T]) -> T:
        await self._engine.start().wait()
        return await asyncio.get_running_loop().run_in_executor(self._searching, job)
