"""Handing trials to workers, and taking their results back in order."""

from collections import deque
from collections.abc import Callable, Generator
from functools import partial

from .errors import WorkersLost
from .jobs import Chunk, Job, Trial, run_chunk

_SECONDS_A_CHUNK = 0.1
_MAX_CHUNK = 500


class Pool:
    """The pool of one worker: the caller. `Processes` and `Cluster` send the work elsewhere."""

    def prepare(self, job: Job[Trial]) -> Job[Trial]:
        """Make the workers ready for this job, and give it in the form that they take."""
        return job

    def width(self) -> int:
        """How many chunks to keep under way."""
        return 1

    def submit(self, job: Job[Trial], numbers: range) -> Callable[[], Chunk[Trial]]:
        """Start on these trials. The function that comes back waits for them."""
        return partial(run_chunk, job, numbers)

    def close(self) -> None:
        """Stop, without waiting for work that is under way."""


def chunks(pool: Pool, job: Job[Trial], count: int) -> Generator[Chunk[Trial], None, None]:
    """Trials 0 to `count`, in order. Only a few chunks exist at a time, however many trials there are.

    Chunks are sized by the clock, which is safe because no trial depends on the chunk that it is in.
    """
    job = pool.prepare(job)
    under_way: deque[Callable[[], Chunk[Trial]]] = deque()
    started, size = 0, 1
    while started < count or under_way:
        width = pool.width()
        while started < count and len(under_way) < width:
            stop = started + max(1, min(size, (count - started) // width))
            under_way.append(pool.submit(job, range(started, stop)))
            started = stop
        chunk = under_way.popleft()()
        yield chunk
        affordable = len(chunk.trials) * _SECONDS_A_CHUNK / max(chunk.seconds, 1e-6)
        size = min(int(affordable) + 1, 2 * size, _MAX_CHUNK)


def workers_keep_dying(job: Job[Trial], numbers: range) -> WorkersLost:
    return WorkersLost(
        f"every worker that {job.describe(numbers)} of seed {job.seed}: "
        "a bot probably crashes Python, or uses up the memory"
    )
