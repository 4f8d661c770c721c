"""The script that fits the policy, and the weights that it left."""

from itertools import islice

import numpy as np
import pytest

import block_dominoes as bd
from block_dominoes.bots.policy import FAMILIES, WEIGHTS_FILE, family_of
from block_dominoes.engine.convert import game_of
from block_dominoes.engine.inference.network import INPUTS, WEIGHTS, pack
from block_dominoes.engine.inference.ratings import new_memo
from block_dominoes.engine.runtime.chance import new_stream
from tests.engine.test_policy import by_formula
from training.fit_policy import STEPS, fit
from training.games import games_of
from training.learner import Learner
from training.self_play import Batch, play_batch


def test_each_family_is_fitted_on_its_own_games():
    assert sorted(family for families in STEPS.values() for family in families) == sorted(FAMILIES)
    for family in FAMILIES:
        assert {family_of(rules) for rules in islice(games_of(family), 60)} == {family}


def test_every_family_has_weights_and_they_stay_under_a_megabyte():
    stored = np.load(WEIGHTS_FILE)
    assert stored.shape == (len(FAMILIES), WEIGHTS)
    assert np.isfinite(stored).all() and stored.any(axis=1).all()
    assert WEIGHTS_FILE.stat().st_size < 1_000_000


def test_no_weight_is_too_large_for_16_bits():
    assert max(abs(pack(row).astype(int)).max() for row in np.load(WEIGHTS_FILE)) < 2**15 - 1


def test_the_gradient_is_that_of_the_points_plus_the_entropy():
    rng, reward = np.random.default_rng(1), 0.3
    inputs = np.hstack([rng.integers(0, 4, (60, INPUTS)), np.ones((60, 1))]).astype(np.float32)
    batch = Batch(inputs, rng.normal(0, 9, 60), np.repeat(rng.uniform(1, 3, 20), 3), np.arange(0, 60, 3))
    learner = Learner(inputs, rng)

    def worth():
        chances = np.exp(by_formula(learner.fitted(), inputs[:, :-1])).reshape(-1, 3)
        chances = (chances / chances.sum(axis=1, keepdims=True)).ravel()
        return (
            batch.counts_for * chances @ (batch.points / batch.points.std() - reward * np.log(chances)) / 20
        )

    for layer, gradient in zip(learner.layers, learner.gradients(batch, reward), strict=True):
        step, before = 1e-3 * gradient / np.linalg.norm(gradient), worth()
        layer.values += step
        assert worth() - before == pytest.approx((step * gradient).sum(), rel=0.05)
        layer.values -= step


@pytest.mark.slow
def test_fitting_is_seeded_and_learns():
    weights, again, other = (next(fit("duel", seed, scale=0.0025))[1] for seed in (1, 1, 2))
    assert np.array_equal(weights, again)
    assert not np.array_equal(weights, other)
    batch = play_batch(game_of(bd.Rules()), pack(weights), False, 40_000, new_stream(9), new_memo())
    scores = by_formula(weights, batch.inputs[:, :-1])
    by_decision = zip(
        np.split(scores, batch.starts[1:]), np.split(batch.points, batch.starts[1:]), strict=True
    )
    assert np.mean([points[rated.argmax()] - points.mean() for rated, points in by_decision]) > 0.5
