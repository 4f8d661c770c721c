"""Steps a second of `Batch`, beside OpenSpiel's `python_block_dominoes`, on one core and by CPU time.

Both sides play the same game, choose each legal action with equal chance, and make the observation and the
legal actions of the seat to play at every step. The two take turns, so that a busy machine slows both.
A batch is also timed with each kind of opponent in the second seat, whose turns are not steps.
"""

import argparse
import random
import time
from collections.abc import Callable

import pyspiel
from open_spiel.python.games import block_dominoes as _registers_the_game  # noqa: F401

import block_dominoes as bd
from block_dominoes.adapters.batch import Batch

Work = Callable[[], tuple[int, int]]
"""Does a little, and gives the players' steps that it made and the rounds that it ended."""


def ours(size: int, opponent: str | None = None) -> Work:
    opponents = {1: opponent} if opponent else None
    batch = Batch(size, bd.Rules(layout="line", award_from="opponents"), seed=1, opponents=opponents)
    batch.reset()
    return lambda: (size, int(batch.step(batch.random_actions()).done.sum()))


def theirs() -> Work:
    game, rng = pyspiel.load_game("python_block_dominoes"), random.Random(1)
    # Calling the observer directly is their fastest way: `observation_tensor` adds a trip through C++.
    observer = game.make_py_observer()

    def play_round() -> tuple[int, int]:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                observer.set_from(state, state.current_player())
                state.apply_action(rng.choice(state.legal_actions()))
                steps += 1
        state.returns()
        return steps, 1

    return play_round


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=4096, help="rounds in the batch")
    parser.add_argument("--seconds", type=float, default=4, help="CPU time for each side")
    options = parser.parse_args()
    sides = {"Batch": ours(options.size), "OpenSpiel": theirs()}
    sides |= {f"against {name}": ours(options.size, name) for name in ("random", "heavy", "policy")}
    totals = {name: [0.0, 0.0, 0.0] for name in sides}
    for work in sides.values():
        work()
    for _ in range(20):
        for name, work in sides.items():
            total, began = totals[name], time.process_time()
            while time.process_time() - began < options.seconds / 20:
                steps, rounds = work()
                total[0] += steps
                total[1] += rounds
            total[2] += time.process_time() - began
    rates = {name: (steps / seconds, rounds / seconds) for name, (steps, rounds, seconds) in totals.items()}
    for name, (step_rate, round_rate) in rates.items():
        print(f"{name:<16}{step_rate:>12,.0f} steps a second{round_rate:>12,.0f} rounds a second")
    by_steps, by_rounds = (fast / slow for fast, slow in zip(rates["Batch"], rates["OpenSpiel"], strict=True))
    print(f"Batch beside OpenSpiel: {by_steps:.0f} by steps, {by_rounds:.0f} by rounds")


if __name__ == "__main__":
    main()
