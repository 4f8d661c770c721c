"""One bot against the whole ladder."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..bots import LADDER
from ..core.rules import STANDARD, Rules
from .duels import Plan, Progress, make_plan
from .entrants import Entrant, Given, enter
from .errors import Interrupted
from .losses import GradingJob, Losses, find_losses
from .measures import measure_of
from .results import Result
from .runs import FilePath, Run, check_seed, open_run
from .tournaments import play_tournament

GRADED_DEALS = 100
_FEWEST_TO_JUDGE_BY = 30  # trials. A few can be all alike, and their interval then has no width.


@dataclass(frozen=True, slots=True, kw_only=True)
class Placing:
    """`duels` go up the ladder. `losses` is `None` if Ctrl-C came before them.

    The bot `beats` another, or `loses_to` it, only if 30 trials or more put the whole interval on that side.
    """

    duels: tuple[Result, ...]
    beats: tuple[str, ...]
    loses_to: tuple[str, ...]
    losses: Losses | None
    seed: int


def place(
    bot: Given,
    *,
    deals: int | None = None,
    matches: int | None = None,
    rules: Rules = STANDARD,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    save: FilePath | None = None,
    progress: Progress | None = None,
    free_lead: bool = False,
) -> Placing:
    """A duel with each built-in bot, and the coach's grades of the first deals against `expert`."""
    plan, entrants = make_plan(deals, matches, check_seed(seed), free_lead=free_lead), with_the_ladder(bot)
    with open_run(entrants, rules, workers, scheduler, save) as run:
        return play_ladder(run, entrants, plan, progress)


def with_the_ladder(bot: Given) -> list[Entrant]:
    """The bot first. The built-in ones keep their names, even if it is one of them."""
    *ladder, own = enter((None, each) for each in (*LADDER, bot))
    return [own, *ladder]


def steps_to_place(plan: Plan) -> int:
    return plan.count * len(LADDER) + min(plan.count, GRADED_DEALS)


def play_ladder(run: Run, entrants: Sequence[Entrant], plan: Plan, progress: Progress | None) -> Placing:
    own, *ladder = entrants
    try:
        duels = play_tournament(run, [(own, rung) for rung in ladder], plan, progress).duels
    except Interrupted as interrupt:
        raise Interrupted(interrupt.result and _placing(run.rules, interrupt.result.duels, None)) from None

    def report(count: int) -> None:
        if progress is not None:
            progress(plan.count * len(ladder) + count)

    job = GradingJob((own, ladder[-1]), run.rules, duels[-1].seed, plan.free_lead)
    try:
        return _placing(run.rules, duels, find_losses(run, job, min(plan.count, GRADED_DEALS), report))
    except KeyboardInterrupt:
        raise Interrupted(_placing(run.rules, duels, None)) from None


def _placing(rules: Rules, duels: tuple[Result, ...], losses: Losses | None) -> Placing:
    even = measure_of(duels[0].unit, rules).even
    judged = [duel for duel in duels if duel.count >= _FEWEST_TO_JUDGE_BY]
    return Placing(
        duels=duels,
        beats=tuple(duel.names[1] for duel in judged if duel.ci95[0] > even),
        loses_to=tuple(duel.names[1] for duel in judged if duel.ci95[1] < even),
        losses=losses,
        seed=duels[0].seed,
    )
