"""Fit the policy by self-play, from nothing: `python -m training.fit_policy [COMPANY ...]`.

Each step plays a batch of rounds with the present policy, and plays out the other moves of their decisions.
It then follows the gradient of the expected points plus a reward for entropy. That reward keeps self-play
from circling, and leaves a policy that is unsure where the moves are close, as a model of a player should be.
"""

import argparse
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice
from pathlib import Path

import numpy as np

from block_dominoes.bots.policy import FAMILIES, WEIGHTS_FILE
from block_dominoes.engine.convert import game_of
from block_dominoes.engine.inference.network import FLAGS_AT, LARGEST_WEIGHT, WEIGHTS, Fitted, pack
from block_dominoes.engine.inference.ratings import new_memo
from block_dominoes.engine.runtime.chance import Stream, new_stream, random_below

from .games import games_of
from .learner import Learner
from .self_play import Batch, play_batch

# Steps, by company and family. A company's first family starts from nothing, and the others from that one.
STEPS = {
    "duel": {"duel branch": 16_000, "duel line": 1_500},
    "solo": {"solo branch": 3_000, "solo line": 1_200},
    "teams": {
        "teams line": 40_000,
        "teams line, bonuses": 2_500,
        "teams line, big set": 1_000,
        "teams line, rounds": 1_000,
        "teams branch": 1_200,
    },
}
ROWS_PER_GAME = 2_000
GAMES_PER_STEP = 4
LEARNING_RATE = 0.006
ENTROPY_REWARD = 0.03  # in standard deviations of a round's points

_WARM_UP_STEPS = 30
_GAMES_TO_STANDARDISE = 48


@np.errstate(over="ignore")  # the stream's arithmetic wraps round on purpose
def batches_of(family: str, fitted: Fitted, games: int, start: int, stream: Stream) -> list[Batch]:
    """Where the rules have them, half of the batches have free leads, and half have a premio."""
    batches, weights = [], pack(fitted)
    for rules in islice(games_of(family), start, start + games):
        premios = (*rules.round_bonuses, *[0] * len(rules.round_bonuses)) or (0,)
        game = game_of(rules)._replace(winner_bonus=premios[random_below(stream, len(premios))])
        free_leads = rules.opening != "highest_double" and random_below(stream, 2) == 1
        batches.append(play_batch(game, weights, free_leads, ROWS_PER_GAME, stream, new_memo()))
    return batches


def fit(company: str, seed: int, scale: float = 1.0) -> Iterator[tuple[str, Fitted]]:
    """Each of the company's families, with its weights."""
    first = next(iter(STEPS[company]))
    stream = new_stream(seed, FAMILIES.index(first))
    at_random = batches_of(first, np.zeros(WEIGHTS), _GAMES_TO_STANDARDISE, 0, stream)
    parent = Learner(np.vstack([batch.inputs for batch in at_random]), np.random.default_rng(seed))
    for family, full_steps in STEPS[company].items():
        learner, steps = parent if family == first else deepcopy(parent), round(full_steps * scale)
        for step in range(steps):
            batches = batches_of(family, learner.fitted(), GAMES_PER_STEP, GAMES_PER_STEP * step, stream)
            learner.learn(
                batches, ENTROPY_REWARD, LEARNING_RATE * min((step + 1) / _WARM_UP_STEPS, 1 - step / steps)
            )
        fitted = learner.fitted()
        fitted[:FLAGS_AT] = fitted[:FLAGS_AT].clip(-LARGEST_WEIGHT, LARGEST_WEIGHT)  # as they were played
        yield family, fitted


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the policy by self-play.")
    parser.add_argument(
        "companies", nargs="*", metavar="COMPANY", help=f"{', '.join(STEPS)}; all, if left out"
    )
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of steps")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="its other families stay as they are")
    arguments = parser.parse_args()
    if unknown := set(arguments.companies) - set(STEPS):
        parser.error(f"there is no company {', '.join(sorted(unknown))}")
    for company in arguments.companies or STEPS:
        for family, weights in fit(company, arguments.seed, arguments.scale):
            stored = (
                np.load(arguments.out) if arguments.out.exists() else np.zeros((len(FAMILIES), WEIGHTS), "f2")
            )
            stored[FAMILIES.index(family)] = weights
            np.save(arguments.out, stored)
            print(f"fitted {family}", flush=True)


if __name__ == "__main__":
    main()
