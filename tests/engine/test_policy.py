"""The parts that the expert's search is built from."""

import math

import numba
import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.bots.policy import weights_for
from block_dominoes.engine.convert import board_of, code_of, four, game_of, hands_of
from block_dominoes.engine.inference.clues import Clues
from block_dominoes.engine.inference.features import FEATURES, features_of, situation_of
from block_dominoes.engine.inference.network import network_output, store_features
from block_dominoes.engine.runtime.chance import new_stream
from block_dominoes.engine.runtime.maths import exponential
from block_dominoes.engine.search.match_chances import match_chance, measure_pace
from tests.support import any_rules, random_match, random_positions, seeds


@numba.njit(error_model="numpy")
def judge(game, weights, hands, board, move):
    features = features_of(game, board, situation_of(game, hands, board, Clues(0, 0, 0)), move)
    row = np.full(FEATURES + 1, np.nan, np.float32)
    store_features(row, features)
    return row, network_output(weights, features)


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_the_network_is_its_formula(rules, seed):
    weights = weights_for(rules)
    for round in random_positions(rules, seed)[:-1]:
        if (move := round.legal_moves[0]) != bd.PASS:
            row, output = judge(
                game_of(rules), weights, hands_of(round.dealt), board_of(round), code_of(move)
            )
            assert np.isnan(row).tolist() == [False] * FEATURES + [True]
            expected = np.maximum(row[:-1] @ weights[:-2] + weights[-2], 0) @ weights[-1]
            assert output == pytest.approx(expected, rel=1e-3, abs=1e-2)


def test_exponential():
    powers = np.linspace(-29, 29, 500)
    assert (np.diff([exponential(power) for power in powers]) > 0).all()
    for power in np.linspace(-5, 5, 21):
        assert exponential(power) == pytest.approx(math.exp(power), rel=0.01)


def chance(rules, scores, side=0):
    game = game_of(rules)
    return match_chance(game, measure_pace(game, new_stream(0)), four(scores), side)


@pytest.mark.parametrize(
    ("rules", "scores", "expected"),
    [
        (bd.Rules(), (100, 99), 1),
        (bd.Rules(), (100, 120), 0),
        (bd.Rules(), (104, 104), 0.5),
        (bd.Rules(4), (0, 0, 0, 0), 0.25),
        (bd.Rules(3, scoring="subtract"), (-40, -100, -41), 1),
        (bd.Rules(3, scoring="subtract"), (-42, -100, -41), 0),
    ],
)
def test_match_chances_that_are_certain(rules, scores, expected):
    assert chance(rules, scores) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [bd.Rules(target=40), bd.Rules(3, target=60), bd.Rules(scoring="subtract", target=60)]
)
def test_match_chances_come_true_in_random_matches(rules):
    game = game_of(rules)
    pace, forecasts = measure_pace(game, new_stream(0)), []
    for seed in range(400):
        match = random_match(rules, seed)
        scores = np.cumsum([round.outcome.changes for round in match.rounds[:-1]], axis=0)
        for row in scores.tolist():
            forecasts += [
                (match_chance(game, pace, four(row), s), match.winner == s) for s in range(rules.players)
            ]
    forecast, won = np.array(forecasts).T
    for low in (0, 0.25, 0.5, 0.75):
        band = (low <= forecast) & (forecast < low + 0.25)
        assert won[band].mean() == pytest.approx(forecast[band].mean(), abs=0.08)
