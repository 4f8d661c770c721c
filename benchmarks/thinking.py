"""How long `expert` thinks, and in how much memory, in the biggest games: `python -m benchmarks.thinking`."""

import resource
import statistics
import sys
import time
from random import Random

import block_dominoes as bd
from block_dominoes.bots.warmup import warm_up

ROUNDS = 6
GAMES = {
    "standard": bd.Rules(),
    "partners": bd.Rules.preset("partners"),
    "double-nine": bd.Rules.preset("double-nine"),
    "2 players, double-nine set, 10 tiles": bd.Rules(top=9, hand_size=10, opening="winner"),
    "2 players, double-nine set, 27 tiles": bd.Rules(top=9, hand_size=27, opening="winner"),
    "3 players, double-nine set, 18 tiles, spinner": bd.Rules(3, top=9, hand_size=18, layout="spinner"),
    "4 players, double-nine set, 13 tiles": bd.Rules(4, top=9, hand_size=13, opening="winner"),
}


def decision_times(rules: bd.Rules) -> list[float]:
    expert, rng, times = bd.bots.load("expert"), Random(1), []
    for seed in range(ROUNDS):
        round = bd.Round.deal(rules, seed, leader=0 if rules.opening == "winner" else None)
        while round.to_play is not None:
            start = time.process_time()
            move = expert.choose(round.view(round.to_play), rng)
            if len(round.legal_moves) > 1:
                times.append(time.process_time() - start)
            round = round.play(move)
    return times


def main() -> None:
    warm_up()
    for name, rules in GAMES.items():
        times = decision_times(rules)
        print(
            f"{name}: mean {statistics.mean(times) * 1e3:.0f} ms, longest {max(times) * 1e3:.0f} ms",
            flush=True,
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"Peak memory of the process: {peak / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
