"""Workers on a Dask cluster. The scheduler itself plays a lost worker's chunks again elsewhere."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from ..bots.own_files import without_folders
from ..core.errors import quoted
from ..extras import needs_extra
from .dispatch import Pool, workers_keep_dying
from .entrants import Entrant
from .errors import ArenaError, WorkersLost
from .jobs import Chunk, Job, Trial, run_chunk

with needs_extra("cluster"):
    from distributed import Client, KilledWorker
    from distributed.comm.addressing import get_address_host_port

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER = 30
_CHUNKS_A_THREAD = 4
_CALLS_BETWEEN_COUNTS = 50


class Cluster(Pool):
    def __init__(self, address: str) -> None:
        self._address = address
        self._threads = self._calls = 0
        connect: Any = Client
        try:
            with suppress(NotImplementedError):  # some kinds of address have no host
                get_address_host_port(address)  # the client would take a long time over a mistyped one
            self._client = connect(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise ArenaError(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from None

    def prepare(self, job: Job[Trial]) -> Job[Trial]:
        try:
            self._client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER)
        except TimeoutError:
            raise ArenaError(f"the Dask scheduler at {quoted(self._address)} has no workers") from None
        paths = {path for entrant in job.entrants for member in entrant.members if (path := member.own_file)}
        if len({path.name for path in paths}) < len(paths):
            raise ArenaError("a cluster keeps the bots' files in one folder, so give them different names")
        for path in paths:
            try:
                self._client.upload_file(str(path))
            except Exception as error:
                raise ArenaError(f"the cluster cannot load {path}: {type(error).__name__}: {error}") from None
        return replace(job, entrants=tuple(map(_as_uploaded, job.entrants))).packed()

    def width(self) -> int:
        if self._calls % _CALLS_BETWEEN_COUNTS == 0:
            with self._connected():
                self._threads = sum(self._client.nthreads().values())
        self._calls += 1
        return _CHUNKS_A_THREAD * max(self._threads, 1)

    def submit(self, job: Job[Trial], numbers: range) -> Callable[[], Chunk[Trial]]:
        with self._connected():
            future = self._client.submit(run_chunk, job, numbers, key=f"arena-{job.key}-{numbers.start}")

        def wait() -> Chunk[Trial]:
            try:
                with self._connected():
                    chunk: Chunk[Trial] = future.result()
            except KilledWorker:
                raise workers_keep_dying(job, numbers) from None
            except ImportError as error:
                raise ArenaError(f"install this release of block-dominoes on each worker: {error}") from None
            return chunk

        return wait

    def close(self) -> None:
        # A client that has lost its scheduler logs a traceback as it closes, on top of our own message.
        log = logging.getLogger("distributed.client")
        was_disabled, log.disabled = log.disabled, True
        try:
            self._client.close()
        finally:
            log.disabled = was_disabled

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise WorkersLost(f"lost the Dask scheduler at {quoted(self._address)}") from None


def _as_uploaded(entrant: Entrant) -> Entrant:
    """A worker has the bot's file as a module, and not at its path."""
    if isinstance(entrant.source, str):
        return replace(entrant, source=without_folders(entrant.source))
    return replace(entrant, partners=tuple(map(_as_uploaded, entrant.partners)))
