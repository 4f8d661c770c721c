"""Loading the engine off the event loop, so that the server answers meanwhile."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from ..engine.runtime.startup import on_compile
from .workers import Workers

log = logging.getLogger(__name__)

EngineStatus = Literal["loading", "compiling", "ready", "failed"]


class EngineLoader:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self.status: EngineStatus = "ready"  # nothing is waited for until `start`
        self.listeners: list[Callable[[], None]] = []  # told when the status changes
        self._loop = asyncio.get_running_loop()
        self._loaded: asyncio.Event | None = None

    def start(self) -> asyncio.Event:
        if self._loaded is None:
            self._loaded = asyncio.Event()
            self.status = "loading"
            self._workers.line("engine").put(self._load)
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
        for listener in self.listeners:
            listener()
