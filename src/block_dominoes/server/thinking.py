"""The engine's start, and the bots' thinking, off the event loop.

A client's tables have one bot thinking at a time, and the threads take jobs in the order that they came. So
however many tables one client has, another waits for one of their moves at most.
"""

import asyncio
import logging
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Literal

from ..core.moves import Move
from ..engine.runtime.startup import on_compile
from ..tables import turns
from ..tables.table import Table
from .jobs import Turns

log = logging.getLogger(__name__)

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


class Workers:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.searching = thread_pool("search", max(2, os.cpu_count() or 1), niceness=5)
        self._simple = thread_pool("bot", 1)
        self._turns = Turns()

    async def bot_move(self, table: Table, client: str) -> Move:
        moves = table.match.round.legal_moves
        if len(moves) == 1:
            return moves[0]
        threads = self._simple
        if turns.bot_to_play(table) not in _WITHOUT_ENGINE:
            await self._engine.start().wait()
            threads = self.searching
        async with self._turns.turn((client, threads)):
            return await asyncio.get_running_loop().run_in_executor(threads, turns.bot_move, table)

    def close(self) -> None:
        for pool in (self.searching, self._simple):
            pool.shutdown(wait=False, cancel_futures=True)
