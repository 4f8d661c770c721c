"""What `expert` gains by remembering a match's earlier rounds: `python -m benchmarks.memory [ROW ...]`.

A trial is a match of ten rounds, far from the target. Each round that counts is played twice from the same
point, on the same deal and with the same luck: with the memory on the rated side, and then without it there.
"""

import argparse
import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from block_dominoes import Match, Move, Rules, View, bots
from block_dominoes.arena.entrants import enter
from block_dominoes.arena.games import Player, play_round
from block_dominoes.arena.jobs import Job, seeds_of_trial
from block_dominoes.arena.measures import game_value
from block_dominoes.arena.runs import trials_of
from block_dominoes.arena.statistics import student_quantile
from block_dominoes.bots.base import BuiltInBot
from block_dominoes.core.limits import MAX_TARGET

from .goals import verdict
from .strength import LINE, PARTNERS

SEED = 20_270_101
ROUNDS = 10
FORGETFUL = "benchmarks.variants:WithoutMemory"


class Bait(BuiltInBot):
    """Plays as `heavy` for five rounds, and then as `expert`."""

    def _decide(self, view: View, rng: Random) -> Move:
        return bots.load("heavy" if len(view.earlier) < ROUNDS // 2 else "expert").choose(view, rng)


class Row(NamedTuple):
    """With no `opponent`, the side that remembers plays the one that does not, and then they swap."""

    rules: Rules
    opponent: str | None
    matches: int
    goal: str
    is_met: Callable[[float, float], bool]  # from the mean and its interval's reach
    partner: str = ""
    first_round: int = 3


def no_loss(mean: float, reach: float) -> bool:
    return mean + reach >= 0


ROWS = {
    "heavy": Row(LINE, "heavy", 2_000, "at least +0.35", lambda mean, _: mean >= 0.35),
    **{
        f"with-{name}": Row(PARTNERS, None, matches, "a gain", lambda mean, reach: mean > reach, f"+{name}")
        for name, matches in (("heavy", 250), ("counter", 400))
    },
    "itself": Row(Rules(), None, 400, "no loss", no_loss),
    "sampler": Row(Rules(), "sampler", 400, "no loss", no_loss),
    "bait": Row(LINE, "benchmarks.memory:Bait", 400, "no loss", no_loss, first_round=1),
}


@dataclass(frozen=True)
class MemoryJob(Job[float]):
    """A trial gives the memory's gain in a round. The side that has it alternates from trial to trial."""

    first_round: int

    def start(self, players: list[Player]) -> Callable[[int], float]:
        return partial(self._trial, players)

    def describe(self, numbers: range) -> str:
        return f"played matches {numbers.start + 1:,} to {numbers.stop:,} died"

    def _trial(self, players: list[Player], number: int) -> float:
        remembering, forgetful, *opponent = players
        (deal_seed, luck), side, match = (
            seeds_of_trial("matches", self.seed, number),
            number % 2,
            Match(self.rules),
        )

        def played(dealt: Match, rated: Player, other: Player) -> Match:
            other = opponent[0] if opponent else other
            return play_round(
                dealt, [rated if seat % 2 == side else other for seat in range(self.rules.players)], luck
            )

        gains = []
        for round in range(1, ROUNDS + 1):
            dealt = match.deal(seed=deal_seed)
            match = played(dealt, remembering, forgetful)
            if round >= self.first_round:
                without = played(dealt, forgetful, remembering)
                gains.append(game_value("deals", match, side) - game_value("deals", without, side))
        return statistics.fmean(gains) / (1 if opponent else 2)


def measure(name: str, scale: float, seed: int, workers: int | None) -> None:
    row = ROWS[name]
    sides = filter(None, (f"expert{row.partner}", f"{FORGETFUL}{row.partner}", row.opponent))
    rules, count = replace(row.rules, target=MAX_TARGET), max(2, round(row.matches * scale))
    job = MemoryJob(tuple(enter((None, side) for side in sides)), rules, seed, row.first_round)
    gains = [gain for trials in trials_of(job, count, workers) for gain in trials]
    mean, reach = (
        statistics.fmean(gains),
        student_quantile(count - 1) * statistics.stdev(gains) / math.sqrt(count),
    )
    print(
        f"{name}, {count:,} matches: {mean:+.2f} ± {reach:.2f}; {verdict(row.goal, row.is_met(mean, reach))}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure what expert's memory is worth, in points a round.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; all, if left out")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of matches")
    parser.add_argument("--seed", type=int, default=SEED, help="tune on any other")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {', '.join(sorted(unknown))}")
    for name in options.rows or ROWS:
        measure(name, options.scale, options.seed, options.workers)


if __name__ == "__main__":
    from benchmarks.memory import main as by_its_own_name  # so that a worker can find the job's class

    by_its_own_name()
