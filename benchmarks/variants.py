"""`expert` with one idea taken out, to see what each is worth: `python -m benchmarks.variants`.

Each is an ordinary bot too: `block-dominoes arena expert benchmarks.variants:ForPoints`.
"""

import argparse
from dataclasses import replace
from random import Random
from typing import Any
from unittest.mock import patch

from block_dominoes import Move, Rules, View, arena
from block_dominoes.bots import worlds
from block_dominoes.bots.base import BuiltInBot
from block_dominoes.bots.expert import best_move
from block_dominoes.bots.policy import weights_for
from block_dominoes.engine.convert import board_of, code_of, four, game_at
from block_dominoes.engine.inference.beliefs import Evidence, weigh_deals
from block_dominoes.engine.inference.deals import deals_for, draw_deals
from block_dominoes.engine.inference.ratings import policy_scores
from block_dominoes.engine.runtime.chance import new_stream

SEED = 7

_SEEN_BY_THE_BLIND = ("teams", "top", "hand_size", "layout", "agreed_tile", "scoring")


class ForPoints(BuiltInBot):
    """Plays for the round's points, whatever the match's score."""

    def _decide(self, view: View, rng: Random) -> Move:
        return best_move(view, rng, for_match=False)


class BlindToRegionalRules(BuiltInBot):
    """Plays the nearest game without them: no bonuses, a block to the lower side, and pips for the award."""

    def _decide(self, view: View, rng: Random) -> Move:
        rules = view.rules
        plain = Rules(rules.players, **{name: getattr(rules, name) for name in _SEEN_BY_THE_BLIND})
        if rules.award_from == "one":
            plain = replace(plain, award_from="opponents")
        else:
            plain = replace(plain, award_from=rules.award_from, target=rules.target)
        return best_move(replace(view, rules=plain, carry=0, round_bonus=0), rng)


class WithoutBeliefs(BuiltInBot):
    """Learns from the opening and the passes, but not from which tiles the others chose."""

    def _decide(self, view: View, rng: Random) -> Move:
        def weigh_by_no_choices(evidence: Evidence, *others: Any) -> Any:
            replay = evidence.replay._replace(choices=evidence.replay.choices[:0])
            return weigh_deals(evidence._replace(replay=replay), *others)

        with patch.object(worlds, "weigh_deals", weigh_by_no_choices):
            return best_move(view, rng)


class WithoutMemory(BuiltInBot):
    """Meets the others as strangers in every round."""

    def _decide(self, view: View, rng: Random) -> Move:
        return best_move(replace(view, earlier=()), rng)


class WithoutSearch(BuiltInBot):
    """Plays the policy's first choice."""

    def _decide(self, view: View, rng: Random) -> Move:
        hands = four(draw_deals(deals_for(view), 1, new_stream(0))[0].tolist())  # for their sizes alone
        scores = policy_scores(
            game_at(view), weights_for(view.rules), hands, board_of(view), worlds.replay(view).clues
        )
        return max(view.legal_moves, key=lambda move: scores[code_of(move)])


def main() -> None:
    parser = argparse.ArgumentParser(
        description="The sequential test of expert against variants, as partners."
    )
    parser.add_argument("--deals", type=int, default=10_000, help="the most, if the test is still open")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    for variant in ("WithoutBeliefs", "WithoutSearch"):
        name = f"benchmarks.variants:{variant}"
        result = arena.duel(
            "expert",
            name,
            rules=Rules.preset("partners"),
            deals=options.deals,
            sequential=True,
            seed=SEED,
            workers=options.workers,
        )
        low, high = result.ci95
        print(
            f"expert against {variant}: {result.verdict or 'still open'} after {result.count:,} deals, ",
            end="",
        )
        print(f"{result.mean:+.2f} ({low:+.2f} to {high:+.2f})", flush=True)


if __name__ == "__main__":
    main()
