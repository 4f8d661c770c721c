"""Train a small policy by self-play on the batch interface, with NumPy alone, until it beats `heavy`.

The policy is a softmax over the legal moves, linear in a few features, and it learns by REINFORCE.
"""

from itertools import count
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

import block_dominoes as bd
from block_dominoes import arena
from block_dominoes.adapters import Encoding
from block_dominoes.adapters.batch import Batch

Array = NDArray[Any]

RULES = bd.Rules()
ENCODING = Encoding(RULES)
ROUNDS, STEPS, RATE, FEATURES = 4096, 400, 0.5, 21
# By tile, the numbers that it carries. By action, the number joined; the one left open is at action ^ 1.
CARRIES = np.array([[number in tile for number in range(RULES.top + 1)] for tile in RULES.tiles], np.float32)
JOINS = np.array([(tile.high, tile.low) for tile in RULES.tiles]).ravel()


def features(observations: Array, rows: Array, actions: Array) -> Array:
    """For each action in its row: facts about the number that it joins, and the one that it leaves open."""
    parts = ENCODING.split(observations)
    held, laid = parts["hand"] @ CARRIES, parts["laid"].sum(axis=1, dtype=np.int8) @ CARRIES
    size = np.broadcast_to(np.linspace(0, 2, RULES.top + 1), held.shape)
    facts = [
        np.ones_like(held),
        size,
        held / 2,
        held == 1,
        laid / 3,
        parts["ends"] > 0,
        parts["passed"][:, 1],
    ]
    by_number = np.stack(facts, axis=-1, dtype=np.float32)
    joined, opened = by_number[rows, JOINS[actions]], by_number[rows, JOINS[actions ^ 1]]
    is_double = JOINS[actions] == JOINS[actions ^ 1]
    return np.hstack([joined, opened, joined * is_double[:, None]])


def train(weights: Array, seed: int) -> None:
    batch, rng = Batch(ROUNDS, RULES, seed=seed), np.random.default_rng(seed)
    traces = np.zeros((ROUNDS, RULES.players, FEATURES))  # each seat's gradient of log chance, this round
    step = batch.reset()
    for _ in range(STEPS):
        actions = step.masks.argmax(axis=1)  # right wherever the move is forced
        free = np.flatnonzero(step.masks.sum(axis=1) > 1)
        if free.size:
            rows, options = np.nonzero(step.masks[free])
            starts = np.searchsorted(rows, np.arange(free.size))
            seen = features(step.observations[free], rows, options)
            odds = np.exp(seen @ weights)
            chances = odds / np.add.reduceat(odds, starts)[rows]
            # Each row's chances add up to 1, so row r owns the stretch from r to r + 1 of their running sum.
            picks = np.searchsorted(
                chances.cumsum(), np.arange(free.size) + rng.uniform(1e-6, 1 - 1e-6, free.size)
            )
            actions[free] = options[picks]
            traces[free, step.to_play[free]] += seen[picks] - np.add.reduceat(chances[:, None] * seen, starts)
        step = batch.step(actions)
        weights += RATE / ROUNDS * np.einsum("rs,rsf->f", step.rewards[step.done], traces[step.done])
        traces[step.done] = 0


class Learner:
    def __init__(self, weights: Array) -> None:
        self.weights = weights

    def choose(self, view: bd.View, rng: Random) -> bd.Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        options = np.flatnonzero(ENCODING.mask(view))
        scores = features(ENCODING.observe(view)[None], np.zeros_like(options), options) @ self.weights
        return ENCODING.move(options[scores.argmax()], view)


if __name__ == "__main__":
    learner = Learner(np.zeros(FEATURES))
    for stage in count(1):
        train(learner.weights, seed=stage)
        result = arena.duel(learner, "heavy", deals=2000, seed=stage)
        low, high = result.ci95
        print(f"Stage {stage}: {result.mean:+.2f} points per round over heavy ({low:+.2f} to {high:+.2f})")
        if low > 0:
            break
