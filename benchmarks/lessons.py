"""Whether each step of each lesson is true of its position, and what the lessons' ideas are worth."""

import argparse
import statistics
import time
from collections.abc import Iterator
from functools import cache
from random import Random

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.practice.lessons.course import course_for
from block_dominoes.coach.practice.lessons.finding import Exercise, find
from block_dominoes.coach.practice.lessons.tasks import Task
from block_dominoes.coach.practice.lessons.weighing import Weighed
from block_dominoes.coach.practice.made_up_rounds import names_around, played_out
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.steps import completed

from .fact_check import untruths

WITH_PARTNERS = [name for name in PRESETS if bd.Rules.preset(name).teams]


def exercises(game: str) -> dict[str, Exercise]:
    """Those that are set in this preset, by lesson and step. One that repeats another is left out."""
    rules = bd.Rules.preset(game)
    found: dict[Exercise, str] = {}
    for part in course_for(rules if rules.teams else bd.Rules.preset("partners")):
        for lesson in part.lessons if part.rules == rules else ():
            for at, step in enumerate(lesson.steps):
                found.setdefault(step._replace(teaching=None), f"{lesson.id}/{at}")
    return {name: step for step, name in found.items()}


def faults(step: Exercise, task: Task) -> Iterator[str]:
    """Every try has an answer. On an idea, that is the hint's reason, which must name it and be true."""
    view = task.round.view(task.seat)
    tries = task.options or map(str, view.legal_moves)
    yield from (f"nothing is said to {it}" for it in tries if it not in task.answers)
    if not isinstance(step.poser, Weighed):
        return
    hints = coach.hints(view, names := names_around(view))
    yield from untruths(view, names, hints)
    ideas = {it.idea for it in (step.poser, step.rival) if isinstance(it, Weighed)}
    for hint in hints:
        answer = task.answers[str(hint.move)]
        if answer.coach != (hint.reason, hint.figures, hint.idea) or answer.is_right != (hint.rank == 1):
            yield f"a hint says otherwise of {hint.move}"
        if hint.idea not in ideas or hint.idea != hints[0].idea:
            yield f"{hint.move} {hint.reason}, which is not the lesson's idea"


def check(game: str, seeds: range) -> int:
    """Gives the number of faults."""
    rules, seconds, found = bd.Rules.preset(game), [], 0
    for name, step in exercises(game).items():
        for seed in seeds:
            started = time.process_time()
            task = completed(find(step, seed, rules))
            seconds.append(time.process_time() - started)
            for fault in faults(step, task):
                found += 1
                print(f"{game} {name} seed {seed}: {fault}")
    print(
        f"{game}: {len(seconds):,} positions, {found} faults; a search takes "
        f"{statistics.median(seconds):.2f} s, and at most {max(seconds):.1f} s",
        flush=True,
    )
    return found


@cache
def _positions(rules: bd.Rules, rounds: int) -> list[bd.Round]:
    rng = Random(1)
    return [it for _ in range(rounds) for it in played_out(rules, rng)]


def gains(poser: Weighed, rules: bd.Rules, rounds: int) -> list[float]:
    """What following the idea gains in the deal as it is, wherever it applies. The search picks nothing."""
    found = []
    for round in _positions(rules, rounds):
        if following := poser.candidates(round):
            values = coach.hindsight(round)
            found.append(values.pop(following[0]) - statistics.mean(values.values()))
    return found


def print_gains(game: str, rounds: int) -> None:
    for poser in dict.fromkeys(step.poser for step in exercises(game).values()):
        if isinstance(poser, Weighed):
            found = gains(poser, bd.Rules.preset(game), rounds)
            error = 1.96 * statistics.stdev(found) / len(found) ** 0.5
            print(
                f"{game:10}{poser.idea:24}{len(found):6,} times {statistics.mean(found):+6.1f} ± {error:.1f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["standard", *WITH_PARTNERS])
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--worth", type=int, metavar="ROUNDS", help="measure the ideas' worth instead")
    options = parser.parse_args()
    if options.worth:
        for game in options.games:
            print_gains(game, options.worth)
    elif sum(check(game, range(1, options.seeds + 1)) for game in options.games):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
