"""Where work is done that must not hold up the event loop. A server has threads for it, and the site none."""

from collections.abc import Callable
from concurrent.futures import Executor
from typing import Literal, Protocol

Priority = Literal["high", "middle", "low"]


class Line(Protocol):
    """Does jobs in order, and keeps no results, which makes it cheaper than a pool."""

    def put(self, job: Callable[[], None]) -> None: ...

    def finish(self) -> None:
        """Wait for the jobs in hand. A line that is never finished does not keep the process alive."""


class Workers(Protocol):
    seconds_at_a_time: float
    """For how long a job in steps may run before other work gets a turn."""

    def pool(self, name: str, size: int, priority: Priority) -> Executor: ...

    def line(self, name: str) -> Line: ...
