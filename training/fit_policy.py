"""Fit the policy by self-play, from nothing: `python -m training.fit_policy`.

Each step plays a batch of rounds with the present policy and plays out every move of every decision. It
then follows the gradient of the expected points plus a reward for entropy. That reward keeps self-play from
circling, and leaves a policy that is unsure where the moves are close, as a model of a player should be.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from block_dominoes import Rules
from block_dominoes.bots.policy import FAMILIES, WEIGHTS_FILE
from block_dominoes.engine.convert import game_of
from block_dominoes.engine.inference.features import FEATURES
from block_dominoes.engine.inference.network import HIDDEN, Weights
from block_dominoes.engine.runtime.chance import new_stream

from .self_play import Batch, play_batch

ROWS_PER_GAME = 2_000
GAMES_PER_STEP = 4
LEARNING_RATE = 0.02
ENTROPY_REWARD = 0.1  # in standard deviations of a round's points

_SEATINGS = {
    "duel": [{"players": 2}],
    "solo": [{"players": 3}, {"players": 4}],
    "teams": [{"players": 4, "teams": True, "hand_size": 7}],
}


def games_of(family: str) -> Iterator[Rules]:
    """The family's games, over and over: mostly the common ones, and some of each other kind."""
    company, layout = family.split()
    usual = "opponents" if family == "teams line" else "difference"
    changes: list[dict[str, object]] = [{"award_from": usual} for _ in range(4)]
    changes += [
        {"award_from": "difference", "opening": "winner"},
        {"award_from": "opponents"},
        {"award_from": "opponents", "opening": "winner"},
        {"award_from": "all"},
        {"award_from": "all", "opening": "winner"},
        {"scoring": "subtract", "layout": "spinner" if layout == "line" else layout},
        {"award_from": usual, "hand_size": 5 if company == "teams" else 7},
        {"award_from": usual, "top": 9, "hand_size": 10},
    ]
    return cycle(
        Rules.preset("standard", **{**seating, "layout": layout, **change})
        for change in changes
        for seating in _SEATINGS[company]
    )


class Learner:
    """The network on standardised features, and Adam's running moments."""

    def __init__(self, sample: NDArray[np.float32], rng: np.random.Generator) -> None:
        spread = sample.std(axis=0)
        self.mean, self.scale = sample.mean(axis=0), (spread > 0) / np.maximum(spread, 1e-9)
        self.values = rng.normal(0, FEATURES**-0.5, (FEATURES + 2, HIDDEN)).astype(np.float32)
        self.moments = np.zeros((2, *self.values.shape), np.float32)

    def weights(self) -> Weights:
        """The same network on raw features, as the engine takes it."""
        raw = self.values.copy()
        raw[:FEATURES] *= self.scale[:, None]
        raw[FEATURES] -= self.mean @ raw[:FEATURES]
        return raw

    def gradient(self, batch: Batch) -> Weights:
        raw = self.weights()
        hidden = np.maximum(batch.features @ raw[:FEATURES] + raw[FEATURES], 0)
        by_score = _gradient_by_score(hidden @ raw[-1], batch)
        by_hidden = (hidden > 0) * by_score[:, None] * raw[-1]
        by_bias = by_hidden.sum(axis=0)
        by_input = (batch.features.T @ by_hidden - np.outer(self.mean, by_bias)) * self.scale[:, None]
        return np.vstack([by_input, by_bias, by_score @ hidden])

    def climb(self, gradient: Weights, rate: float, step: int) -> None:
        self.moments[0] += 0.1 * (gradient - self.moments[0])
        self.moments[1] += 0.01 * (gradient**2 - self.moments[1])
        first, second = self.moments[0] / (1 - 0.9**step), self.moments[1] / (1 - 0.99**step)
        self.values += rate * first / (np.sqrt(second) + 1e-9)


def _gradient_by_score(scores: NDArray[np.float32], batch: Batch) -> NDArray[np.float32]:
    counts = np.diff(batch.starts, append=len(scores))

    def per_decision(reduce: np.ufunc, values: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.repeat(reduce.reduceat(values, batch.starts), counts)

    scores = scores - per_decision(np.maximum, scores)
    chances = np.exp(scores)
    chances /= per_decision(np.add, chances)
    worth = batch.points / batch.points.std() - ENTROPY_REWARD * scores
    return np.asarray(chances * (worth - per_decision(np.add, chances * worth)) / len(counts), np.float32)


def fit(family: str, steps: int, seed: int) -> Weights:
    games, stream = games_of(family), new_stream(seed, FAMILIES.index(family))

    def play(weights: Weights, count: int) -> Iterator[Batch]:
        for _, rules in zip(range(count), games, strict=False):
            yield play_batch(game_of(rules), weights, rules.opening == "winner", ROWS_PER_GAME, stream)

    at_random = play(np.zeros((FEATURES + 2, HIDDEN), np.float32), 48)
    learner = Learner(np.vstack([batch.features for batch in at_random]), np.random.default_rng(seed))
    for step in range(1, steps + 1):
        gradient = np.sum(
            [learner.gradient(batch) for batch in play(learner.weights(), GAMES_PER_STEP)], axis=0
        )
        learner.climb(gradient, LEARNING_RATE * (1 - step / (steps + 1)), step)
    return learner.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the policy by self-play.")
    parser.add_argument("--steps", type=int, default=4_000, help="for each family of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    fitted = []
    for family in FAMILIES:
        fitted.append(fit(family, arguments.steps, arguments.seed))
        print(f"fitted {family}", flush=True)
    np.save(arguments.out, np.array(fitted, np.float16))


if __name__ == "__main__":
    main()
