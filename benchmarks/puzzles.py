"""Whether every preset has puzzles, and whether their difficulty means anything to the bots."""

import argparse
import time
from collections import defaultdict
from itertools import product
from random import Random
from statistics import fmean

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.bots import LADDER
from block_dominoes.coach.practice.difficulty import band_of
from block_dominoes.coach.practice.themes import themes_for
from block_dominoes.core.presets import PRESETS
from block_dominoes.progress.record import PlayerRecord

PUZZLES = {"standard": 400, "partners": 90}


def measure(game: str, count: int, first_seed: int) -> None:
    rules, rng = bd.Rules.preset(game), Random(first_seed)
    themes, bots = themes_for(rules), {name: bd.bots.load(name) for name in LADDER}
    solved: dict[str, list[list[bool]]] = defaultdict(list)
    records = dict.fromkeys(LADDER, PlayerRecord())
    for seed in range(first_seed, first_seed + count):
        puzzle = coach.puzzle(themes[seed % len(themes)], seed, rules)
        answers = {name: bot.choose(puzzle.view, rng) == puzzle.answer for name, bot in bots.items()}
        solved[band_of(puzzle.difficulty)].append(list(answers.values()))
        for name, is_right in answers.items():
            records[name] = records[name].after_puzzle(str(seed), puzzle.difficulty, is_right)
    print(f"{game:16}", *(f"{name:>8}" for name in LADDER))
    for band in ("easy", "medium", "hard"):
        shares = (f"{fmean(column):8.0%}" for column in zip(*solved[band], strict=True))
        print(f"{band:8}{len(solved[band]):8}", *shares)
    print(f"{'final rating':16}", *(f"{record.rating:8}" for record in records.values()))


def time_searches(game: str, seeds: range) -> None:
    """A search that finds nothing ends the run."""
    rules, seconds = bd.Rules.preset(game), []
    for theme, seed in product(themes_for(rules), seeds):
        started = time.process_time()
        coach.puzzle(theme, seed, rules)
        seconds.append(time.process_time() - started)
    print(
        f"{game:16}{len(seconds)} puzzles: mean {fmean(seconds):.2f} s, longest {max(seconds):.1f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="set this many times as many puzzles")
    parser.add_argument("--seed", type=int, default=30_000)
    options = parser.parse_args()
    for game, count in PUZZLES.items():
        measure(game, round(count * options.scale), options.seed)
    for game in PRESETS:
        time_searches(game, range(options.seed, options.seed + 5))


if __name__ == "__main__":
    main()
