import hashlib
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import block_dominoes as bd
from block_dominoes.bots.analysis import analyse
from block_dominoes.bots.policy import FAMILIES, WEIGHTS_FILE, family_of
from block_dominoes.engine.convert import game_of
from block_dominoes.engine.runtime.chance import new_stream
from tests.support import play, random_positions, round_of
from training.fit_policy import fit, games_of
from training.self_play import play_batch

# A change that alters this must first win the arena's sequential test: see docs/bots.md.
SIGNATURE = "c7ec18c546361679"
SIGNED_GAMES = [
    bd.Rules(),
    bd.Rules.preset("classic", target=20),
    bd.Rules(3, scoring="subtract"),
    bd.Rules(4, layout="spinner", false_pass="deduct"),
    bd.Rules(4, teams=True),
    bd.Rules.preset("partners"),
    bd.Rules.preset("double-nine"),
]


def test_signature():
    expert, moves = bd.bots.load("expert"), []
    for rules in SIGNED_GAMES:
        for seed in range(3):
            for round in random_positions(rules, seed, false_passes=0.05)[:-1]:
                moves.append(str(expert.choose(round.view(round.to_play), Random(seed))))
    assert hashlib.sha256(" ".join(moves).encode()).hexdigest()[:16] == SIGNATURE


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"both_ends_bonus": 25, "double_blank_bonus": 40, "opening_pass_bonus": 30, "all_pass_bonus": 15},
        {"award_from": "one", "block_tie": "opener", "layout": "line"},
    ],
)
def test_with_nothing_hidden_and_no_reply_to_choose_it_finds_the_solved_values(fields):
    rules, checked = bd.Rules(top=3, hand_size=5, **fields), 0  # the whole set is dealt
    for seed in range(60):
        for round in random_positions(rules, seed)[1:-1]:
            seat = round.to_play
            if len(round.legal_moves) > 1 and not other_seat_ever_chooses(round, seat):
                found = analyse(round.view(seat), Random(1), for_match=False)
                solved = [bd.solve(round.play(move)) * (-1 if seat else 1) for move in found.moves]
                assert found.points.mean(axis=1).tolist() == solved
                checked += 1
    assert checked > 15


def other_seat_ever_chooses(round, seat):
    if round.to_play != seat and len(round.legal_moves) > 1:
        return True
    return any(other_seat_ever_chooses(round.play(move), seat) for move in round.legal_moves)


def choices(rules, count):
    rounds = (round for seed in range(count) for round in random_positions(rules, seed))
    return [round.view(round.to_play) for round in rounds if len(round.legal_moves) > 1]


def test_near_the_target_it_gives_up_points_for_the_match():
    traded = 0
    for view in choices(bd.Rules(), 25):
        found = analyse(replace(view, scores=(99, 99)), Random(1))
        points, chances = found.points.mean(axis=1), found.chances.mean(axis=1)
        best = found.moves.index(found.best)
        assert chances[best] == pytest.approx(chances.max(), abs=1e-4)
        traded += points[best] < points.max() - 0.2
    assert traded >= 3


def test_a_penalty_of_this_round_counts_against_the_match():
    round = round_of("6-6 6-1 5-1", "6-5 3-2 2-2", false_pass="deduct", penalty=50)
    falsely = play(round, "6-6", "pass").view(0)
    unpunished = replace(falsely, rules=replace(round.rules, penalty=1))
    assert analyse(falsely, Random(1)).chances.mean() > analyse(unpunished, Random(1)).chances.mean() + 0.1


def test_under_love_it_plays_for_the_round_whatever_the_score():
    for view in choices(bd.Rules.preset("cut-throat"), 1):
        found, behind = (analyse(it, Random(1)) for it in (view, replace(view, scores=(5, 0, 3, 1))))
        assert found.best == behind.best
        assert found.points.mean(axis=1)[found.moves.index(found.best)] == pytest.approx(
            found.points.mean(axis=1).max()
        )


def test_each_family_is_fitted_on_its_own_games():
    for family in FAMILIES:
        assert {family_of(rules) for rules, _ in zip(games_of(family), range(50), strict=False)} == {family}
    assert WEIGHTS_FILE.stat().st_size < 12_000


@pytest.mark.slow
def test_fitting_is_seeded_and_learns():
    weights = fit("duel branch", steps=60, seed=1)
    assert np.array_equal(weights, fit("duel branch", steps=60, seed=1))
    assert not np.array_equal(weights, fit("duel branch", steps=60, seed=2))
    batch = play_batch(game_of(bd.Rules()), weights, False, 40_000, new_stream(9))
    scores = np.maximum(batch.features @ weights[:-2] + weights[-2], 0) @ weights[-1]
    by_decision = zip(
        np.split(scores, batch.starts[1:]), np.split(batch.points, batch.starts[1:]), strict=True
    )
    assert np.mean([points[rated.argmax()] - points.mean() for rated, points in by_decision]) > 0.5
