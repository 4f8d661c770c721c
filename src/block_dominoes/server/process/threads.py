"""A server's workers, which are threads."""

import math
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

from ..workers import Line, Priority

_NICENESS = {"high": 0, "middle": 5, "low": 10}


class Threads:
    seconds_at_a_time = math.inf  # the system shares the processor out

    def pool(self, name: str, size: int, priority: Priority) -> Executor:
        return ThreadPoolExecutor(size, name, initializer=_give_way, initargs=(_NICENESS[priority],))

    def line(self, name: str) -> Line:
        return _Thread(name)


def _give_way(niceness: int) -> None:
    """Only on Linux does a thread have a priority of its own."""
    if sys.platform == "linux" and niceness:
        with suppress(OSError):
            os.nice(niceness)


class _Thread(threading.Thread):
    def __init__(self, name: str) -> None:
        super().__init__(name=name, daemon=True)
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self.start()

    def put(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def finish(self) -> None:
        self._jobs.put(None)
        self.join()

    def run(self) -> None:
        while job := self._jobs.get():
            job()
