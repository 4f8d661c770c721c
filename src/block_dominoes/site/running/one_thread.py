"""The site's workers, which are turns of the event loop.

Work of low priority runs a slice at a time, and only when all else has come to rest. So a move, which takes
many turns of the loop, waits for one slice of a review at most.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

from ...server.workers import Line, Priority

T = TypeVar("T")

_TURNS_OF_QUIET = 25  # more than a request takes between its arrival, its jobs and its reply


class OneThread:
    seconds_at_a_time = 0.03

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._stirs = 0

    def pool(self, name: str, size: int, priority: Priority) -> Executor:
        return _Pool(self._when_quiet if priority == "low" else self.put)

    def line(self, name: str) -> Line:
        return self

    def put(self, job: Callable[[], None]) -> None:
        self._loop.call_soon(self._run, job)

    def finish(self) -> None:
        """Nothing runs between turns."""

    def stir(self) -> None:
        """Note that something has begun, such as a request."""
        self._stirs += 1

    def _run(self, job: Callable[[], None]) -> None:
        self.stir()
        job()

    def _when_quiet(self, job: Callable[[], None], stirs: int | None = None, turns: int = 0) -> None:
        turns = turns + 1 if stirs == self._stirs else 0
        if turns < _TURNS_OF_QUIET:
            self._loop.call_soon(self._when_quiet, job, self._stirs, turns)
        else:
            self._run(job)


class _Pool(Executor):
    def __init__(self, schedule: Callable[[Callable[[], None]], None]) -> None:
        self._schedule = schedule

    def submit(self, job: Callable[..., T], /, *arguments: Any, **keywords: Any) -> Future[T]:
        future: Future[T] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job(*arguments, **keywords))
                except Exception as error:
                    future.set_exception(error)

        self._schedule(run)
        return future
