"""`expert` with one idea taken out, to see what each is worth: `python -m benchmarks.variants`.

Each is an ordinary bot too: `block-dominoes arena expert benchmarks.variants:ForPoints`.
"""

import argparse
from dataclasses import replace
from random import Random
from typing import Any
from unittest.mock import patch

from block_dominoes import Move, Rules, View, arena
from block_dominoes.bots import analysis, worlds
from block_dominoes.bots.base import BuiltInBot
from block_dominoes.engine.inference.beliefs import weigh_deals
from block_dominoes.engine.search.lookahead import WIDEST, value_move

SEED = 7

_SEEN_BY_THE_BLIND = ("teams", "top", "hand_size", "layout", "agreed_tile", "scoring")


class ForPoints(BuiltInBot):
    """Plays for the round's points, whatever the match's score."""

    def _decide(self, view: View, rng: Random) -> Move:
        return analysis.analyse(view, rng, for_match=False).best


class BlindToRegionalRules(BuiltInBot):
    """Plays the nearest game without them: no bonuses, a block to the lower side, and pips for the award."""

    def _decide(self, view: View, rng: Random) -> Move:
        rules = view.rules
        plain = Rules(rules.players, **{name: getattr(rules, name) for name in _SEEN_BY_THE_BLIND})
        if rules.award_from == "one":
            plain = replace(plain, award_from="opponents")
        else:
            plain = replace(plain, award_from=rules.award_from, target=rules.target)
        return analysis.analyse(replace(view, rules=plain, carry=0, round_bonus=0), rng).best


class WithoutBeliefs(BuiltInBot):
    """Learns from the opening and the passes, but not from which tiles the others chose."""

    def _decide(self, view: View, rng: Random) -> Move:
        def weigh_by_no_choices(*arguments: Any) -> Any:
            game, weights, deals, laid, choices, priors = arguments
            return weigh_deals(game, weights, deals, laid, choices[:0], priors)

        with patch.object(worlds, "weigh_deals", weigh_by_no_choices):
            return analysis.analyse(view, rng).best


class WithoutBranching(BuiltInBot):
    """Searches its present move alone, and leaves its later ones to the policy."""

    def _decide(self, view: View, rng: Random) -> Move:
        def value_at_full_width(*arguments: Any) -> Any:
            search, table, clues, move, _ = arguments
            return value_move(search, table, clues, move, WIDEST)

        with patch.object(analysis, "value_move", value_at_full_width):
            return analysis.analyse(view, rng).best


def main() -> None:
    parser = argparse.ArgumentParser(description="The sequential test of expert against each variant.")
    parser.add_argument("--deals", type=int, default=10_000, help="the most, if the test is still open")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    for variant in ("WithoutBeliefs", "WithoutBranching"):
        name = f"benchmarks.variants:{variant}"
        result = arena.duel(
            "expert", name, deals=options.deals, sequential=True, seed=SEED, workers=options.workers
        )
        low, high = result.ci95
        print(
            f"expert against {variant}: {result.verdict or 'still open'} after {result.count:,} deals, ",
            end="",
        )
        print(f"{result.mean:+.2f} ({low:+.2f} to {high:+.2f})", flush=True)


if __name__ == "__main__":
    main()
