"""What the course's rules of thumb are worth, and how long a lesson's position takes to find."""

import statistics
import time
from functools import cache
from random import Random

from block_dominoes.coach import hindsight
from block_dominoes.coach.practice.lessons import ideas
from block_dominoes.coach.practice.lessons.course import LESSONS
from block_dominoes.coach.practice.lessons.finding import (
    MOST_ROUNDS,
    Exercise,
    Source,
    find,
    in_play,
    partners_in_play,
)
from block_dominoes.coach.practice.lessons.ideas import Idea
from block_dominoes.coach.practice.lessons.weighing import advice_in
from block_dominoes.coach.practice.made_up_rounds import MOST_TILES
from block_dominoes.core.rounds import Round

ROUNDS = 10_000
SEEDS = 20

CLAIMS: dict[Idea, Source] = {
    ideas.shed_weight: in_play,
    ideas.leave_scarce_numbers: in_play,
    ideas.repeat_a_pass: in_play,
    ideas.shed_the_double: in_play,
    ideas.hold_the_double: in_play,
    ideas.keep_your_end: in_play,
    ideas.block_when_lower: in_play,
    ideas.stay_open_when_higher: in_play,
    ideas.skip_to_partner: partners_in_play,
}


@cache
def _late_positions(source: Source, rounds: int) -> list[Round]:
    rng = Random(1)
    return [it for _ in range(rounds) for it in source(rng) if max(map(len, it.hands)) <= MOST_TILES]


def gains(idea: Idea, rounds: int) -> list[float]:
    """What following the idea gains in the deal as it is, in every position where it applies."""
    found = []
    for round in _late_positions(CLAIMS[idea], rounds):
        if advice := advice_in(idea, round):
            values = hindsight(round)
            following = statistics.mean(values.pop(move) for move in advice.moves)
            found.append(following - statistics.mean(values.values()))
    return found


def effort(step: Exercise, seed: int) -> tuple[float, int]:
    """The CPU seconds and the rounds that one search takes."""
    started = time.process_time()
    rounds = sum(1 for _ in find(step, seed))
    return time.process_time() - started, rounds


def main() -> None:
    for idea in CLAIMS:
        found = gains(idea, ROUNDS)
        error = 1.96 * statistics.stdev(found) / len(found) ** 0.5
        print(f"{idea.__name__:24}{len(found):6,} positions {statistics.mean(found):+6.1f} ± {error:.1f}")
    steps = [step for lesson in LESSONS.values() for step in lesson.steps if not step.teaching]
    efforts = [effort(step, at * SEEDS + seed) for at, step in enumerate(steps) for seed in range(SEEDS)]
    seconds, rounds = zip(*efforts, strict=True)
    print(
        f"{len(efforts)} searches: median {statistics.median(seconds) * 1000:.0f} ms, "
        f"longest {max(seconds):.2f} s, and at most {max(rounds):,} of the {MOST_ROUNDS:,} rounds allowed"
    )


if __name__ == "__main__":
    main()
