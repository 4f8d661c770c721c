"""Every bot against every other."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations
from typing import TypeVar

from ..core.errors import quoted
from ..core.rules import STANDARD, Rules
from .duels import Plan, Progress, make_plan, play_duel
from .entrants import Entrant, Given, enter
from .errors import ArenaError, Interrupted
from .measures import measure_of
from .results import Result, Tournament
from .runs import FilePath, Run, check_seed, open_run
from .statistics import Standing

MAX_BOTS = 64

_T = TypeVar("_T")


def round_robin(
    bots: Iterable[Given] | Mapping[str, Given],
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
) -> Tournament:
    """A duel of `deals` or `matches` for each pair of bots. A mapping gives the bots their names."""
    plan = make_plan(deals, matches, check_seed(seed), free_lead=free_lead)
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise ArenaError(f"a round robin needs a list of bots, not {quoted(bots)}")
    entrants = enter(bots.items() if isinstance(bots, Mapping) else ((None, bot) for bot in bots))
    with open_run(entrants, rules, workers, scheduler, save) as run:
        return play_tournament(run, pairings(entrants, rules), plan, progress)


def pairings(bots: Sequence[_T], rules: Rules) -> list[tuple[_T, _T]]:
    """With more than two sides, one A among Bs is another game than one B among As, so both are played."""
    if not 2 <= len(bots) <= MAX_BOTS:
        raise ArenaError(f"the arena needs 2 to {MAX_BOTS} bots, not {len(bots)}")
    return list(combinations(bots, 2) if len(rules.sides) == 2 else permutations(bots, 2))


def play_tournament(
    run: Run, pairs: Sequence[tuple[Entrant, Entrant]], plan: Plan, progress: Progress | None
) -> Tournament:
    results: list[Result] = []

    def report(count: int) -> None:
        if progress is not None:
            progress(len(results) * plan.count + count)

    try:
        for number, (first, second) in enumerate(pairs):
            # Each duel has deals of its own, so that a standing's errors are independent.
            results.append(play_duel(run, first, second, replace(plan, seed=plan.seed + number), report))
    except KeyboardInterrupt as interrupt:
        if isinstance(interrupt, Interrupted) and interrupt.result is not None:
            results.append(interrupt.result)
        raise Interrupted(tournament_of(results, run.rules) if results else None) from None
    return tournament_of(results, run.rules)


def tournament_of(results: Sequence[Result], rules: Rules) -> Tournament:
    even = measure_of(results[0].unit, rules).even
    by_bot: dict[str, list[Result]] = {}
    for result in from_both_sides(results, rules):
        by_bot.setdefault(result.names[0], []).append(result)
    standings = sorted(map(_standing, by_bot.values()), key=lambda standing: -standing.mean)
    return Tournament(standings=tuple(standings), duels=tuple(results), even=even, seed=results[0].seed)


def from_both_sides(results: Sequence[Result], rules: Rules) -> list[Result]:
    """The results and, where there are just two sides, each as the second bot sees it."""
    if len(rules.sides) > 2:
        return list(results)
    whole = 2 * measure_of(results[0].unit, rules).even
    turned = [
        replace(r, names=r.names[::-1], mean=whole - r.mean, ci95=(whole - r.ci95[1], whole - r.ci95[0]))
        for r in results
    ]
    return [*results, *turned]


def _standing(results: list[Result]) -> Standing:
    """The mean of independent results. On each side, their intervals add as errors do."""
    count = len(results)
    mean = math.fsum(result.mean for result in results) / count
    below, above = (math.hypot(*(r.ci95[end] - r.mean for r in results)) / count for end in (0, 1))
    return Standing(name=results[0].names[0], mean=mean, ci95=(mean - below, mean + above))
