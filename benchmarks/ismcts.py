"""`expert` against OpenSpiel's Python ISMCTS in the standard game, at equal CPU time a move.

Short duels find how many simulations take as long as `expert` does. The main duel then times both again.
"""

import argparse
import math

from block_dominoes import arena
from block_dominoes.adapters.openspiel import ISMCTSBot

_FIRST_GUESS = 20
_CALIBRATION_DEALS = (20, 100)


def equal_simulations(bot: str, seed: int, workers: int | None) -> int:
    simulations = _FIRST_GUESS
    for deals in _CALIBRATION_DEALS:
        result = arena.duel(bot, ISMCTSBot(simulations), deals=deals, seed=seed, workers=workers)
        own, other = result.seconds_per_decision
        simulations = max(2, math.ceil(simulations * own / other))
    return simulations


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2024)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--handicap", type=float, default=1, help="give ISMCTS this many times the time")
    options = parser.parse_args()
    simulations = math.ceil(
        options.handicap * equal_simulations(options.bot, options.seed + 1, options.workers)
    )
    result = arena.duel(
        options.bot, ISMCTSBot(simulations), deals=options.deals, seed=options.seed, workers=options.workers
    )
    (low, high), (own, other) = result.ci95, result.seconds_per_decision
    print(f"{options.bot} against ISMCTS with {simulations} simulations, over {result.count:,} deals")
    print(f"points per round: {result.mean:+.2f} (95% interval {low:+.2f} to {high:+.2f})")
    print(f"CPU time a decision: {options.bot} {1000 * own:.1f} ms, ISMCTS {1000 * other:.1f} ms")


if __name__ == "__main__":
    main()
