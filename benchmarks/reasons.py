"""How many mistakes get a named idea, whether all that is said of them is true, and what a reason costs."""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.appraisal import Appraisal
from block_dominoes.coach.hinting import hints_from
from block_dominoes.coach.studies import study
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.steps import completed

from .fact_check import untruths

NAMES = ("Ana", "Ben", "Cleo", "Dev")


def choices(rules: bd.Rules, seed: int) -> Iterator[tuple[bd.View, bd.Move]]:
    """Each choice in rounds between the three quick bots, which stand in for people, and what was played."""
    bots, rng = [bd.bots.load(name) for name in ("random", "heavy", "counter")], Random(f"reasons {seed}")
    while True:
        leader = None if rules.opening == "highest_double" or rng.random() < 0.2 else 0
        round = bd.Round.deal(rules, rng.getrandbits(64), leader)
        while round.to_play is not None:
            move = rng.choice(bots).choose(view := round.view(round.to_play), rng)
            if len(view.legal_moves) > 1:
                yield view, move
            round = round.play(move)


def mistakes(rules: bd.Rules, seed: int) -> Iterator[tuple[str | None, list[str]]]:
    """For each, its idea, and whatever is untrue in the reason of any move of its position."""
    names = NAMES[: rules.players]
    for view, move in choices(rules, seed):
        if (appraisal := Appraisal(view)).judge(move).verdict == "mistake":
            hints = hints_from(appraisal, view, names)
            faults = [f"{bd.dump_position(view)}: {it}" for it in untruths(view, names, hints)]
            yield next(hint.idea for hint in hints if hint.move == move), faults


def check_reasons(game: str, count: int, seed: int) -> int:
    """Gives the number of untruths."""
    found = list(islice(mistakes(bd.Rules.preset(game), seed), count))
    ideas, faults = Counter(idea for idea, _ in found), [fault for _, own in found for fault in own]
    named = 1 - ideas.pop(None, 0) / count
    print(f"{game}: {named:.1%} of {count} have an idea, {len(faults)} untrue; {dict(ideas.most_common())}")
    print(*faults, sep="\n", end="\n" * bool(faults), flush=True)
    return len(faults)


def time_answers(games: list[str], count: int, seed: int) -> None:
    """Beside the search alone: a hint, and the board's answer at the seat's turn and at the next player's."""
    seconds: dict[str, float] = defaultdict(float)
    for game in games:
        for index, (view, move) in enumerate(islice(choices(bd.Rules.preset(game), seed), count + 1)):
            after = bd.load_position(
                bd.dump_position(view) + ("," if view.history else "/turns=") + str(move)
            )
            names = NAMES[: view.rules.players]
            works: dict[str, Callable[[], object]] = {
                "the search": partial(Appraisal, view),
                "a hint": partial(coach.hints, view),
                "own turn": partial(completed, study(view, names)),
                "another's turn": partial(completed, study(after, names)),
            }
            for name, work in works.items():
                start = time.process_time()
                work()
                seconds[name] += time.process_time() - start if index else 0  # the first loads the engine
    for name, total in seconds.items():
        print(
            f"{name}: {1000 * total / count / len(games):.0f} ms, {total / seconds['the search']:.2f} times"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PRESETS))
    parser.add_argument("--mistakes", type=int, default=300, help="in each game")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    untrue = sum(check_reasons(game, options.mistakes, options.seed) for game in options.games)
    time_answers(options.games, max(options.mistakes // 15, 1), options.seed)
    raise SystemExit(1 if untrue else 0)


if __name__ == "__main__":
    main()
