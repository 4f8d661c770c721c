"""Whether a hint's reason explains: read as a learner reads it, over positions with one clear best move."""

import argparse
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.studies import study
from block_dominoes.core.lines import names_seen_by
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.steps import completed

# What may be claimed for the better move, and whether its figure must then be the higher.
CLAIMS = {
    "goes out more often": 1,
    "wins a block more often": 1,
    "wins the round more often": 1,
    "wins the match more often": 1,
    "scores more": 1,
    "does better": 1,
    "loses a block less often": -1,
    "lets an opponent go out less often": -1,
}
# The same for a fact that compares two figures.
COMPARISONS = {"must": 1, "it sheds": 1, "the ends that": 1, "your hand keeps": 1, "open ends": -1}
DRAWBACKS = re.compile(r"never be played|uses up|no end of|not set up|it lets|leaves you holding|fit none")
FIGURES = re.compile(r"([+−]?[\d.]+)%?[a-z ,]* against ([+−]?\d[\d.]*|none)")


def choices(seed: int) -> Iterator[bd.View]:
    """From each preset in turn, one choice of a round between quick bots."""
    bots = [bd.bots.load(name) for name in ("heavy", "counter")]
    for index in count():
        rng, rules = Random(f"{seed} {index}"), bd.Rules.preset(list(PRESETS)[index % len(PRESETS)])
        leader = None if rules.opening == "highest_double" or rng.random() < 0.2 else 0
        round, views = bd.Round.deal(rules, rng.getrandbits(64), leader), []
        while round.to_play is not None:
            views.append(round.view(round.to_play))
            round = round.play(rng.choice(bots).choose(views[-1], rng))
        if with_a_choice := [view for view in views if len(view.legal_moves) > 1]:
            yield rng.choice(with_a_choice)


def clear_positions(seed: int) -> Iterator[tuple[bd.View, tuple[coach.Hint, ...]]]:
    return ((view, hints) for view in choices(seed) if (hints := coach.hints(view))[1].rank > 1)


def speaks_against(words: str, directions: dict[str, int]) -> bool:
    """Whether these words set a figure beside one that is as good, or better."""
    sign, figures = next((it for start, it in directions.items() if start in words), 0), FIGURES.search(words)
    if not sign or figures is None:
        return False
    own, rival = (float(it.replace("−", "-").replace("none", "0")) for it in figures.groups())
    return sign * (own - rival) <= 0


def faults(hints: Sequence[coach.Hint]) -> list[str]:
    best, *worse = hints
    claim, _, fact = best.reason.partition(": ")
    rivals = [it for it in worse if f"than {it.move}" in claim] or worse
    found = {
        "no claim": not FIGURES.search(claim),
        "drawback": not claim.startswith(tuple(CLAIMS))
        or speaks_against(claim, CLAIMS)
        or speaks_against(fact, COMPARISONS)
        or DRAWBACKS.search(fact),
        "same reason": any(it.reason == best.reason for it in worse),
        "same fact": fact and any(it.reason.endswith(f": {fact}") for it in rivals),
        "breakdown": any(
            abs(sum(it.chance * it.points for it in hint.endings) - (hint.points or 0)) > 1e-9
            or abs(sum(it.chance for it in hint.endings) - 1) > 1e-9
            for hint in hints
        ),
    }
    return [name for name, is_found in found.items() if is_found]


def check_reasons(positions: int, seed: int) -> int:
    """Gives the number of faults."""
    tally: Counter[str] = Counter()
    for view, hints in islice(clear_positions(seed), positions):
        reason = hints[0].reason
        tally[
            "no single cause" if "no single" in reason else "a fact" if ": " in reason else "a cause alone"
        ] += 1
        for fault in faults(hints):
            tally["FAULT"] += 1
            print(f"{fault}: {bd.dump_position(view)}: {reason}")
    faulty = tally.pop("FAULT", 0)
    print(f"{positions:,} positions, {faulty} faults; the best move's reason gives {dict(tally)}")
    return faulty


def time_analysis(positions: int, seed: int) -> None:
    """The board's whole answer, at the seat's own turn and at the next player's, beside a hint."""
    seconds: dict[str, float] = defaultdict(float)
    for index, view in enumerate(islice(choices(seed), positions + 1)):
        names = names_seen_by(view.rules, view.seat)
        after = bd.load_position(
            bd.dump_position(view) + ("," if view.history else "/turns=") + str(view.legal_moves[0])
        )
        for name, position in (("hint", view), ("own turn", view), ("another's turn", after)):
            start = time.process_time()
            _ = coach.hints(position) if name == "hint" else completed(study(position, names))
            seconds[name] += time.process_time() - start if index else 0  # the first loads the engine
    for name, total in seconds.items():
        print(f"{name}: {1000 * total / positions:.0f} ms, {total / seconds['hint']:.2f} times a hint")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    faulty = check_reasons(options.positions, options.seed)
    time_analysis(max(options.positions // 10, 1), options.seed)
    raise SystemExit(1 if faulty else 0)


if __name__ == "__main__":
    main()
