"""Workers on this machine.

The standard process pools do not serve here: one killed worker breaks or hangs the whole pool, and they run
the caller's script again. Each of these workers has pipes of its own, so its death costs just its chunk.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, cast

from .dispatch import Pool, workers_keep_dying
from .errors import ArenaError
from .jobs import Chunk, Job, Trial, run_chunk

_ATTEMPTS = 4
_CHUNKS_A_WORKER = 4
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

_Process = subprocess.Popen[bytes]


class Processes(Pool):
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="arena")
        self._processes: dict[int, _Process] = {}
        self._lock = threading.Lock()
        self._closed = False

    def prepare(self, job: Job[Trial]) -> Job[Trial]:
        return job.packed()

    def width(self) -> int:
        return _CHUNKS_A_WORKER * self._workers

    def submit(self, job: Job[Trial], numbers: range) -> Callable[[], Chunk[Trial]]:
        return self._threads.submit(self._run, job, numbers).result

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes.values():
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes.values():
            _end(process)

    def _run(self, job: Job[Trial], numbers: range) -> Chunk[Trial]:
        for _ in range(_ATTEMPTS):
            process = self._own_process()
            try:
                _send(cast(IO[bytes], process.stdin), (job, numbers))
                return cast(Chunk[Trial], pickle.load(cast(IO[bytes], process.stdout)))
            except (OSError, EOFError, pickle.UnpicklingError):
                _end(process)
        raise workers_keep_dying(job, numbers)

    def _own_process(self) -> _Process:
        """The calling thread's worker, started afresh if it has none alive."""
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise ArenaError("the run has ended")
            if thread not in self._processes or self._processes[thread].returncode is not None:
                # In a session of its own, a worker does not hear the Ctrl-C that is meant for the caller.
                self._processes[thread] = subprocess.Popen(
                    [sys.executable, "-c", _START, *map(str, sys.path)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,
                )
            return self._processes[thread]


def serve() -> None:
    """A worker's whole life. What a bot prints goes to standard error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    inbox: queue.SimpleQueue[tuple[Job[object], range]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                inbox.put(pickle.load(requests))
        finally:
            os._exit(0)  # the caller has gone: leave, even if a bot is stuck in a loop

    threading.Thread(target=listen, daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            _send(replies, run_chunk(*inbox.get()))


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _end(process: _Process) -> None:
    with suppress(OSError), process:
        process.kill()
    process.wait()
