"""The speed of random play: `python -m benchmarks.random_play`.

The plain games are timed beside the `baseline` commit, and each regional preset beside the plain game on its
set. Each pair is timed in turns, in CPU time.
"""

import importlib
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from .baseline import BASELINE, unpack_baseline
from .goals import verdict

ROUNDS = 200_000
TURNS = 25

PLAIN = [
    ("standard", 2),
    ("standard", 3),
    ("standard", 4),
    ("classic", 2),
    ("partners", 4),
    ("double-nine", 4),
]
REGIONAL = {
    "dominican": "partners",
    "puerto-rican": "partners",
    "cuban": "double-nine",
    "venezuelan": "partners",
    "jamaican": "partners",
    "cut-throat": "partners",
}

Timer = Callable[[], float]


def timer(package: str, preset: str, players: int = 4) -> Timer:
    rules = importlib.import_module(package).Rules.preset(preset, players=players)
    simulation = importlib.import_module(f"{package}.engine.simulation")
    game, stream = simulation.game_of(rules), simulation.new_stream(1)

    def seconds() -> float:
        start = time.process_time()
        simulation.play_random_rounds(game, simulation.NOBODY, ROUNDS, stream)
        return time.process_time() - start

    seconds()  # compiles it
    return seconds


def compare(label: str, ours: Timer, theirs: Timer, goal: float) -> None:
    turns = [(ours(), theirs()) for _ in range(TURNS)]
    ratio = median(their_time / our_time for our_time, their_time in turns)
    rate = ROUNDS / median(our_time for our_time, _ in turns)
    told = verdict(f"at least {goal}", ratio >= goal)
    print(f"{label}: {rate:,.0f} rounds a second, {ratio:.2f} of its speed; {told}", flush=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        unpack_baseline(Path(folder))
        for preset, players in PLAIN:
            ours, theirs = (timer(package, preset, players) for package in ("block_dominoes", "baseline"))
            compare(f"{preset} for {players}, beside {BASELINE}", ours, theirs, 1.4)
    for preset, plain in REGIONAL.items():
        ours, theirs = (timer("block_dominoes", name) for name in (preset, plain))
        compare(f"{preset}, beside {plain}", ours, theirs, 0.6)


if __name__ == "__main__":
    main()
