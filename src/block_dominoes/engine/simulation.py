"""Many random rounds on many cores, in memory that does not grow with their number."""

import secrets
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from ..core.rules import Rules
from ..processors import available_cores
from .convert import game_of
from .lanes import RoundTotals, play_random_rounds
from .rules import NOBODY
from .runtime.chance import new_stream

# Each chunk has a stream of its own, so the number of workers cannot change a seeded result.
_CHUNK_ROUNDS = 100_000


def running_totals(
    rules: Rules, rounds: int, seed: int | None = None, workers: int | None = None
) -> Iterator[RoundTotals]:
    """The running sums after each chunk of rounds. Every round opens as a match's first round does."""
    seed = secrets.randbits(64) if seed is None else seed
    total = RoundTotals(0, 0, 0, 0, 0, 0)
    for totals in _play_chunks(rules, rounds, seed, workers or available_cores()):
        total = RoundTotals(*(so_far + more for so_far, more in zip(total, totals, strict=True)))
        yield total


def _play_chunks(rules: Rules, rounds: int, seed: int, workers: int) -> Iterator[RoundTotals]:
    game = game_of(rules)
    running: deque[Future[RoundTotals]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for start in range(0, rounds, _CHUNK_ROUNDS):
            count = min(_CHUNK_ROUNDS, rounds - start)
            running.append(pool.submit(play_random_rounds, game, NOBODY, count, new_stream(seed, start)))
            if len(running) > 2 * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
