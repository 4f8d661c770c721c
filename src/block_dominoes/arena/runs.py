"""What the duels of one run share: the rules, the workers and the file of records."""

import os
import secrets
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..core.checks import is_whole, plain_int
from ..core.errors import quoted
from ..core.files import file_errors
from ..core.rules import Rules, check_rules
from ..processors import MAX_WORKERS, available_cores
from .dispatch import Pool, chunks
from .entrants import Entrant, check_no_bot_is_loading
from .errors import ArenaError
from .jobs import Job, Trial, load_ready
from .measures import Unit
from .processes import Processes

DEFAULT_DEALS = 1000
MAX_TRIALS = 10**9

FilePath = str | os.PathLike[str]


class RecordFile:
    """A `.jsonl` file. What it held before stays until there is a game to put there."""

    def __init__(self, path: FilePath) -> None:
        self._path, self._mode = Path(path), "wb"
        if self._path.suffix.lower() != ".jsonl":
            raise ArenaError(
                f"games are saved one a line, so the file's name must end in .jsonl: {self._path}"
            )

    def write(self, records: str) -> None:
        if records:
            with file_errors(self._path, "write"), self._path.open(self._mode) as file:
                self._mode = "ab"
                file.write(records.encode())


@dataclass(frozen=True, slots=True)
class Run:
    rules: Rules
    pool: Pool
    records: RecordFile | None


@contextmanager
def open_run(
    entrants: Sequence[Entrant],
    rules: Rules,
    workers: int | None,
    scheduler: str | None,
    save: FilePath | None,
) -> Iterator[Run]:
    check_no_bot_is_loading()
    check_rules(rules)
    records = None if save is None else RecordFile(save)
    for entrant in entrants:
        load_ready(entrant, rules)  # a wrong name is found now, and the engine compiles once for all workers
    with closing(_open_pool(workers, scheduler)) as pool:
        yield Run(rules, pool, records)


def trials_of(job: Job[Trial], count: int, workers: int | None) -> Generator[list[Trial], None, None]:
    """A job's trials on this machine, in order and a few at a time. A bot's failure is raised."""
    with open_run(job.entrants, job.rules, workers, None, None) as run:
        yield from trials_in(run, job, count)


def trials_in(run: Run, job: Job[Trial], count: int) -> Generator[list[Trial], None, None]:
    with closing(chunks(run.pool, job, count)) as stream:
        for chunk in stream:
            if chunk.error is not None:
                raise chunk.error
            yield chunk.trials


def check_length(deals: int | None, matches: int | None, sequential: bool = False) -> tuple[Unit, int]:
    """What to play, and how many at most."""
    if deals is not None and matches is not None:
        raise ArenaError("give deals or matches, not both")
    if matches is not None:
        return "matches", check_count("matches", matches, MAX_TRIALS)
    if deals is not None:
        return "deals", check_count("deals", deals, MAX_TRIALS)
    return "deals", MAX_TRIALS if sequential else DEFAULT_DEALS


def check_seed(seed: int | None) -> int:
    """The given seed, or a new one that JSON can hold exactly."""
    if seed is None:
        return secrets.randbits(52)
    seed = plain_int(seed)
    if not is_whole(seed) or seed.bit_length() > 256:
        raise ArenaError(f"a seed is a whole number of at most 256 bits, not {quoted(seed)}")
    return seed


def check_count(name: str, count: int, most: int, least: int = 1) -> int:
    count = plain_int(count)
    if not is_whole(count) or not least <= count <= most:
        raise ArenaError(f"{name} must be a whole number from {least} to {most:,}, not {quoted(count)}")
    return count


def _open_pool(workers: int | None, scheduler: str | None) -> Pool:
    count = available_cores() if workers is None else check_count("workers", workers, MAX_WORKERS)
    if scheduler is None:
        return Pool() if count == 1 else Processes(count)
    if not isinstance(scheduler, str) or not scheduler.strip():
        raise ArenaError(f"a scheduler is an address, such as tcp://127.0.0.1:8786, not {quoted(scheduler)}")
    from .cluster import Cluster

    return Cluster(scheduler)
