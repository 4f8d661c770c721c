"""Random rounds with random ends: every picture checked, how often one is re-laid, and how big it gets."""

import argparse
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import median

import block_dominoes as bd
from block_dominoes.drawing.export import layout_to_dict
from block_dominoes.drawing.layouts import lay_out

from .layout_checks import Json, faults

PHONE_PIXELS = (344, 340)

# Each game with its share of the rounds, in hundredths.
GAMES = {
    "standard, 2": (bd.Rules(2), 30),
    "standard, 3": (bd.Rules(3), 15),
    "standard, 4": (bd.Rules(4), 15),
    **{f"classic, {players}": (bd.Rules.preset("classic", players=players), 6) for players in (2, 3, 4)},
    **{f"spinner, {players}": (bd.Rules(players, layout="spinner"), 4) for players in (2, 3, 4)},
    "partners, 4": (bd.Rules.preset("partners"), 6),
    "double-nine, 4": (bd.Rules.preset("double-nine"), 4),
}


@dataclass
class LayoutTotals:
    relaid: int = 0
    faulty: int = 0
    sizes: list[tuple[int, int]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


def random_pictures(
    rules: bd.Rules, rng: Random, columns: int | None = None
) -> Iterator[tuple[bd.Round, Json, float]]:
    """After each tile of one random round: the round, its picture, and the CPU time that laying it took."""
    leader = rng.choice([None, *range(rules.players)]) if rules.opening == "winner" else None
    round = bd.Round.deal(rules, rng.getrandbits(48), leader)
    layout = lay_out(rules, (), columns)
    while not round.is_over:
        move = rng.choice(round.legal_moves)
        end_id = rng.choice([end.id for end in layout.ends if end.number == move.on] or [None])
        round = round.play(move, end_id=end_id)
        started = time.process_time()
        layout = lay_out(rules, round.history, columns)
        seconds = time.process_time() - started
        if move.tile:
            yield round, dict(layout_to_dict(layout)), seconds


def measure(rules: bd.Rules, rounds: int, rng: Random, columns: int | None) -> LayoutTotals:
    tally = LayoutTotals()
    for _ in range(rounds):
        before = None
        found: list[str] = []
        for round, picture, seconds in random_pictures(rules, rng, columns):
            found += faults(round, picture, before)
            if picture["tiles"][-1]["end"] != round.history[-1].end_id:
                found.append("a tile is not on the end that was chosen")
            tally.seconds.append(seconds)
            before = picture
        if found:
            print(found[0], rules, round.dealt, round.history, file=sys.stderr)
        tally.faulty += bool(found)
        tally.relaid += picture["relaid"] > 0
        tally.sizes.append((picture["bounds"]["w"], picture["bounds"]["h"]))
    return tally


def describe_sizes(sizes: list[tuple[int, int]], columns: int | None) -> str:
    if columns is None:
        halves = sorted(2 * min(PHONE_PIXELS[0] / w, PHONE_PIXELS[1] / h) for w, h in sizes)
        return f"{median(halves):.0f} / {halves[len(halves) // 100]:.0f} / {halves[0]:.0f}"
    rows = sorted(height + 1 for _, height in sizes)
    widest = max(2 * width + 1 for width, _ in sizes)
    return f"{median(rows):.0f} / {rows[-1 - len(rows) // 100]} / {rows[-1]}; {widest}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000, help="in all, shared among the games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--columns", type=int, help="lay out for this many columns of text, not for a phone")
    options = parser.parse_args()
    size = "Half tile, px" if options.columns is None else "Rows; most columns"
    print(
        f"| Game, players | Rounds | Faulty | Re-laid | {size}: median / 99% / worst | µs a tile | Most, ms |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    faulty = 0
    for name, (rules, share) in GAMES.items():
        rounds = max(1, options.rounds * share // 100)
        tally = measure(rules, rounds, Random(f"{options.seed} {name}"), options.columns)
        faulty += tally.faulty
        print(
            f"| {name} | {rounds:,} | {tally.faulty} | {tally.relaid / rounds:.2%} "
            f"| {describe_sizes(tally.sizes, options.columns)} "
            f"| {median(tally.seconds) * 1e6:.0f} | {max(tally.seconds) * 1e3:.0f} |",
            flush=True,
        )
    sys.exit(1 if faulty else 0)


if __name__ == "__main__":
    main()
