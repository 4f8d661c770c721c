"""The network as it is fitted: its gradient in NumPy, and the steps that follow that gradient."""

import numpy as np
from numpy.typing import NDArray

from block_dominoes.engine.inference.network import FIRST_UNITS, INPUTS, SECOND_UNITS, Fitted

from .self_play import Batch

Matrix = NDArray[np.float32]

_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_PER_BASIS = 20
_LEAST_SPREAD = 0.3  # of an input, so that a rare one is not blown up


class Climber:
    """Adam for one matrix, in the eigenbases of its gradients' covariances (Vyas et al., "SOAP")."""

    def __init__(self, values: Matrix) -> None:
        self.values, self.steps = values, 0
        self.mean, self.square = np.zeros_like(values), np.zeros_like(values)
        self.covariances = [np.zeros((size, size), np.float32) for size in values.shape]
        self.left, self.right = (np.eye(size, dtype=np.float32) for size in values.shape)

    def climb(self, gradient: Matrix, rate: float) -> None:
        for covariance, latest in zip(
            self.covariances, (gradient @ gradient.T, gradient.T @ gradient), strict=True
        ):
            covariance += (1 - _MEMORY) * (latest - covariance)
        if self.steps % _STEPS_PER_BASIS == 0:
            left, right = (np.linalg.eigh(covariance)[1] for covariance in self.covariances)
            self.square = (left.T @ self.left) ** 2 @ self.square @ (self.right.T @ right) ** 2
            self.left, self.right = left, right
        self.steps += 1
        self.mean += (1 - _MOMENTUM) * (gradient - self.mean)
        self.square += (1 - _MEMORY) * ((self.left.T @ gradient @ self.right) ** 2 - self.square)
        mean = self.left.T @ self.mean @ self.right / (1 - _MOMENTUM**self.steps)
        spread = np.sqrt(self.square / (1 - _MEMORY**self.steps))
        self.values += rate * self.left @ (mean / (spread + 1e-3 * spread.mean() + 1e-12)) @ self.right.T


class Learner:
    """The first layer is fitted on standardised inputs, and given to the engine for raw ones."""

    def __init__(self, sample: Matrix, rng: np.random.Generator) -> None:
        spread = sample.std(axis=0)
        scale = 1 / np.maximum(spread, _LEAST_SPREAD)
        self.standardise = np.diag(scale).astype(np.float32)
        self.standardise[INPUTS] = -sample.mean(axis=0) * scale
        self.standardise[INPUTS, INPUTS] = 1
        shapes = ((INPUTS + 1, FIRST_UNITS), (FIRST_UNITS + 1, SECOND_UNITS), (SECOND_UNITS, 1))
        self.layers = [
            Climber(rng.normal(0, rows**-0.5, (rows, units)).astype(np.float32)) for rows, units in shapes
        ]
        self.layers[0].values[spread == 0] = 0  # an input that these games never vary starts with no say

    def matrices(self) -> tuple[Matrix, Matrix, Matrix]:
        first, second, output = (layer.values for layer in self.layers)
        return self.standardise @ first, second, output

    def fitted(self) -> Fitted:
        return np.concatenate([layer.ravel() for layer in self.matrices()])

    def gradients(self, batch: Batch, entropy_reward: float) -> list[Matrix]:
        """Of the expected points, in standard deviations, plus the reward for entropy."""
        first, second, output = self.matrices()
        hidden = np.maximum(batch.inputs @ first, 0)
        deeper = np.maximum(hidden @ second[:-1] + second[-1], 0)
        by_score = _gradient_by_score((deeper @ output)[:, 0], batch, entropy_reward)[:, None]
        by_deeper = (deeper > 0) * (by_score * output.T)
        by_hidden = by_deeper @ second[:-1].T
        by_hidden *= hidden > 0
        return [
            self.standardise.T @ (batch.inputs.T @ by_hidden),
            np.vstack([hidden.T @ by_deeper, by_deeper.sum(axis=0)]),
            deeper.T @ by_score,
        ]

    def learn(self, batches: list[Batch], entropy_reward: float, rate: float) -> None:
        gradients = [self.gradients(batch, entropy_reward) for batch in batches]
        for layer, *parts in zip(self.layers, *gradients, strict=True):
            layer.climb(np.sum(parts, axis=0), rate)


def _gradient_by_score(scores: Matrix, batch: Batch, entropy_reward: float) -> Matrix:
    counts = np.diff(batch.starts, append=len(scores))

    def per_decision(reduce: np.ufunc, values: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.repeat(reduce.reduceat(values, batch.starts), counts)

    scores = scores - per_decision(np.maximum, scores)
    chances = np.exp(np.maximum(scores, -30))
    chances /= per_decision(np.add, chances)
    worth = batch.points / batch.points.std() - entropy_reward * scores
    gradient = batch.counts_for * chances * (worth - per_decision(np.add, chances * worth))
    return np.asarray(gradient / len(counts), np.float32)
