"""How strong the bots are: `python -m benchmarks.strength [GROUP ...]`.

Every row is a duel in the arena, on a seed that no bot was tuned on. A goal that is not met is only reported.
The rows that agree with an outside figure are checks: if one fails, the script exits with 1.
"""

import argparse
import sys
from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from block_dominoes import Rules, arena

from .dominoes_peer import PEER_RULES
from .goals import verdict

SEED = 20_261_225
PEER = "benchmarks.dominoes_peer:ProbabilisticAlphabeta"
FOR_POINTS = "benchmarks.variants:ForPoints"
BLIND = "benchmarks.variants:BlindToRegionalRules"
BASELINE = "benchmarks.rivals:BaselineExpert"
PARTNERS = Rules.preset("partners")
LINE = Rules(layout="line", award_from="opponents")


class Goal(NamedTuple):
    text: str
    is_met: Callable[[arena.Result], bool]
    is_a_check: bool = False


class Row(NamedTuple):
    game: str
    rules: Rules
    bot: str
    opponent: str
    length: int  # in deals, or in matches
    goal: Goal
    whole_matches: bool = False
    free_lead: bool = False


def at_least(points: float) -> Goal:
    return Goal(f"at least {points:+}", lambda result: result.mean >= points)


def above(even: float) -> Goal:
    return Goal(f"interval above {even}", lambda result: result.ci95[0] > even)


def not_below(even: float) -> Goal:
    """For a gain too small for a duel of this length to show. Meeting it is no evidence of a gain."""
    return Goal(f"no measurable loss against {even}", lambda result: result.ci95[1] >= even)


def agrees_with(points: float, interval: float) -> Goal:
    """Within three combined standard errors of a figure and 95% interval from outside this repository."""
    return Goal(
        f"agrees with {points:+} ± {interval}",
        lambda result: abs(result.mean - points) <= 3 * hypot(result.standard_error, interval / 1.96),
        is_a_check=True,
    )


GROUPS = {
    "calibration": [  # against the figures of a separate implementation of these bots
        Row("standard", Rules(), "heavy", "random", 50_000, agrees_with(1.31, 0.01)),
        Row("standard", Rules(), "sampler", "heavy", 6_000, agrees_with(2.27, 0.08)),
        Row("standard", Rules(), "sampler", "random", 6_000, agrees_with(3.73, 0.14)),
    ],
    "ladder": [
        Row("standard", Rules(), "counter", "heavy", 10_000, above(0)),
        Row("standard", Rules(), "sampler", "counter", 3_000, above(0)),
    ],
    "partners": [Row("partners", PARTNERS, "expert", BASELINE, 12_000, at_least(1))],
    "baseline": [
        Row("dominican", Rules.preset("dominican"), "expert", BASELINE, 700, at_least(1)),
        Row("standard", Rules(), "expert", BASELINE, 2_500, not_below(0)),
        Row("3 players", Rules(3), "expert", BASELINE, 800, not_below(0)),
        Row("4 players", Rules(4), "expert", BASELINE, 600, not_below(0)),
    ],
    "company": [
        Row("partners", PARTNERS, f"expert+{name}", f"{BASELINE}+{name}", 700, not_below(0))
        for name in ("counter", "heavy")
    ],
    "two": [
        Row("standard", Rules(), "expert", "sampler", 2_500, at_least(0.6)),
        Row("standard", Rules(), "expert", "heavy", 2_500, at_least(2.8)),
        Row("standard", Rules(), "expert", "random", 2_500, at_least(3.7)),
        Row("line, opponents' pips", LINE, "expert", "heavy", 2_500, at_least(3.5)),
    ],
    "more": [
        Row("3 players", Rules(3), "expert", "sampler", 2_000, at_least(0.6)),
        Row("4 players", Rules(4), "expert", "sampler", 1_500, at_least(0.6)),
        Row("partners, all pips", PEER_RULES, "expert", "heavy", 200, at_least(10)),
    ],
    "peer": [  # the first row's figure is an outside measurement of the `dominoes` package's own bot
        Row("partners, all pips", PEER_RULES, PEER, "heavy", 300, agrees_with(7.3, 2.9)),
        Row("partners, all pips", PEER_RULES, "expert", PEER, 150, above(0)),
    ],
    "regional": [
        Row(preset, Rules.preset(preset), "expert", BLIND, deals, above(0), free_lead=True)
        for preset, deals in (("dominican", 550), ("puerto-rican", 5_000), ("jamaican", 800))
    ],
    "match": [
        Row("standard, to 5", Rules(target=5), "expert", FOR_POINTS, 8_000, above(0.5), True),
        Row("standard, to 15", Rules(target=15), "expert", FOR_POINTS, 3_000, not_below(0.5), True),
    ],
}


def measure(row: Row, scale: float, workers: int | None) -> bool:
    """Whether the row passes. Only a check can fail."""
    count = max(2, round(row.length * scale))
    deals, matches = (None, count) if row.whole_matches else (count, None)
    result = arena.duel(
        row.bot,
        row.opponent,
        deals=deals,
        matches=matches,
        rules=row.rules,
        seed=SEED,
        workers=workers,
        free_lead=row.free_lead,
    )
    margin, is_met = (result.ci95[1] - result.ci95[0]) / 2, row.goal.is_met(result)
    figure = (
        f"{result.mean:.2%} ± {margin:.2%}" if row.whole_matches else f"{result.mean:+.2f} ± {margin:.2f}"
    )
    ours, theirs = (seconds * 1e3 for seconds in result.seconds_per_decision)
    check = f"check {row.goal.text}: {'passed' if is_met else 'FAILED'}"
    told = check if row.goal.is_a_check else verdict(row.goal.text, is_met)
    print(
        f"{row.game}: {row.bot} against {row.opponent}, {count:,} {result.unit}: {figure}; "
        f"{told}; {ours:.2f} against {theirs:.2f} ms a decision",
        flush=True,
    )
    return is_met or not row.goal.is_a_check


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bots' strength.")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)}; all, if left out")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the length of every duel")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(GROUPS):
        parser.error(f"there is no group {', '.join(sorted(unknown))}")
    rows = [row for group in arguments.groups or GROUPS for row in GROUPS[group]]
    passed = [measure(row, arguments.scale, arguments.workers) for row in rows]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
