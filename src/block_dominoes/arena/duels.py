"""One bot against another."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from ..core.errors import quoted
from ..core.rules import STANDARD, Rules
from . import sequential as test
from .dispatch import chunks
from .entrants import Entrant, Given, enter
from .errors import ArenaError, Interrupted, WorkersLost
from .games import Effort
from .jobs import Chunk, DuelJob
from .measures import Unit, measure_of
from .results import Result
from .runs import FilePath, Run, check_length, check_seed, open_run
from .statistics import Tally, fixed_interval
from .wording import TITLES, estimate

Progress = Callable[[int], None]


@dataclass(frozen=True, slots=True)
class Plan:
    """How long a duel goes on. With a `margin` it is a sequential test, and `count` is only its limit."""

    unit: Unit
    count: int
    seed: int
    margin: float | None = None
    free_lead: bool = False


def duel(
    a: Given,
    b: Given,
    *,
    deals: int | None = None,
    matches: int | None = None,
    rules: Rules = STANDARD,
    seed: int | None = None,
    sequential: bool = False,
    margin: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    save: FilePath | None = None,
    progress: Progress | None = None,
    free_lead: bool = False,
) -> Result:
    """Rate `a` against `b`: `a` plays each deal, or each match, once as each side, and `b` fills the rest.

    A bot is a name for `bots.load`, or an object. Two partners are `"first+second"`, or a tuple. With
    `sequential`, play stops once `a` is shown to be better, worse, or within `margin` of equal. `progress` is
    called with the count so far.
    With `free_lead`, each deal opens as a match's later rounds do, and not with the forced opening.
    """
    plan = make_plan(deals, matches, check_seed(seed), sequential, margin, free_lead)
    entrants = enter([(None, a), (None, b)])
    with open_run(entrants, rules, workers, scheduler, save) as run:
        return play_duel(run, entrants[0], entrants[1], plan, progress)


def make_plan(
    deals: int | None,
    matches: int | None,
    seed: int,
    sequential: bool = False,
    margin: float | None = None,
    free_lead: bool = False,
) -> Plan:
    unit, count = check_length(deals, matches, sequential)
    if not isinstance(free_lead, bool):
        raise ArenaError(f"free_lead must be True or False, not {quoted(free_lead)}")
    if free_lead and unit == "matches":
        raise ArenaError("a free lead is for single deals: whole matches already open as their rules say")
    if margin is None:
        return Plan(unit, count, seed, test.DEFAULT_MARGINS[unit] if sequential else None, free_lead)
    if not sequential:
        raise ArenaError("a margin belongs to the sequential test: ask for that too")
    most = 0.25 if unit == "matches" else 100
    if not isinstance(margin, int | float) or not 0 <= margin <= most:
        raise ArenaError(f"for {unit}, the margin must be a number from 0 to {most}, not {quoted(margin)}")
    return Plan(unit, count, seed, margin, free_lead)


def play_duel(run: Run, first: Entrant, second: Entrant, plan: Plan, progress: Progress | None) -> Result:
    job = DuelJob((first, second), run.rules, plan.seed, plan.unit, run.records is not None, plan.free_lead)
    score = _Score(job, plan.margin)
    try:
        with closing(chunks(run.pool, job, plan.count)) as stream:
            for chunk in stream:
                with _interrupts_held():  # the file must hold just the games that were counted
                    records = score.take(chunk)
                    if run.records is not None:
                        run.records.write(records)
                if progress is not None:
                    progress(score.tally.count)
                if score.verdict is not None:
                    break
                if chunk.error is not None:
                    raise chunk.error
    except KeyboardInterrupt:
        raise Interrupted(score.result() if score.tally.count else None) from None
    except WorkersLost as error:
        raise WorkersLost(f"{error}{_so_far(score.result()) if score.tally.count else ''}") from None
    return score.result()


def _so_far(result: Result) -> str:
    unit = result.unit
    return (
        f"\n{TITLES[unit]} so far, over {result.count:,} {unit}: {estimate(unit, result.mean, result.ci95)}"
    )


class _Score:
    """A duel's trials so far."""

    def __init__(self, job: DuelJob, margin: float | None) -> None:
        self.tally = Tally(measure_of(job.unit, job.rules))
        self.verdict: test.Verdict | None = None
        self._job, self._margin = job, margin
        self._efforts = (Effort(), Effort())
        self._next_look = test.next_look(0)

    def take(self, chunk: Chunk[tuple[int, str]]) -> str:
        """Count a chunk's trials until there is a verdict, and give their records."""
        for total, effort in zip(self._efforts, chunk.efforts, strict=True):
            total.add(effort)
        kept = []
        for value, records in chunk.trials:
            self.tally.add(value)
            kept.append(records)
            if self._margin is not None and self.tally.count == self._next_look:
                self._next_look = test.next_look(self.tally.count)
                self.verdict = test.verdict(self.tally, self._margin)
                if self.verdict is not None:
                    break
        return "".join(kept)

    def result(self) -> Result:
        job, tally, margin = self._job, self.tally, self._margin
        first, second = (effort.seconds / max(effort.decisions, 1) for effort in self._efforts)
        return Result(
            names=(job.entrants[0].label, job.entrants[1].label),
            unit=job.unit,
            count=tally.count,
            mean=tally.mean,
            ci95=fixed_interval(tally) if margin is None else test.anytime_interval(tally),
            standard_error=tally.standard_error,
            verdict=None if margin is None else test.verdict(tally, margin),
            seed=job.seed,
            seconds_per_decision=(first, second),
        )


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off a Ctrl-C until the block has ended."""
    if threading.current_thread() is not threading.main_thread() or not callable(
        signal.getsignal(signal.SIGINT)
    ):
        yield
        return
    held: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if held:
        signal.raise_signal(signal.SIGINT)
