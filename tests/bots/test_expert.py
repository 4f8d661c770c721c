import hashlib
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

import block_dominoes as bd
from benchmarks.variants import WithoutSearch
from block_dominoes.bots import expert
from block_dominoes.bots.analysis import analyse
from block_dominoes.bots.expert import best_move
from block_dominoes.bots.policy import weights_for
from block_dominoes.engine.convert import board_of, game_at, hands_of
from block_dominoes.engine.inference.clues import first_clues
from block_dominoes.engine.inference.ratings import policy_scores
from block_dominoes.engine.runtime.native.instructions import processor_has
from tests.support import play, random_positions, round_of, run_python

# A change that alters this must first win the arena's sequential test: see docs/contribute/expert.md.
SIGNATURE = "c6175517f13a2510"
SIGNED_GAMES = [
    bd.Rules(),
    bd.Rules.preset("classic", target=20),
    bd.Rules(3, scoring="subtract"),
    bd.Rules(4, layout="spinner", false_pass="deduct"),
    bd.Rules(4, teams=True),
    bd.Rules.preset("partners"),
    bd.Rules.preset("double-nine"),
    bd.Rules.preset("dominican"),
    bd.Rules.preset("jamaican"),
]


def signed_positions():
    """Each game's second round has some earlier ones to remember."""
    return [
        (replace(round.view(round.to_play), earlier=earlier), seed)
        for rules in SIGNED_GAMES
        for seed, earlier in enumerate([(), tuple(random_positions(rules, it)[-1] for it in (7, 8))])
        for round in random_positions(rules, seed, false_passes=0.05)[:-1]
    ]


def signature_of(moves):
    return hashlib.sha256(" ".join(map(str, moves)).encode()).hexdigest()[:16]


def test_signature():
    bot = bd.bots.load("expert")
    assert signature_of(bot.choose(view, Random(seed)) for view, seed in signed_positions()) == SIGNATURE


@pytest.mark.slow
@pytest.mark.parametrize("features", ["", "+avx,+avx2"] if processor_has("avx2") else [""])
def test_a_plainer_processor_gives_the_policy_the_same_scores(features, tmp_path):
    script = "from tests.bots.test_expert import policy_s_scores; print(policy_s_scores())"
    env = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": features, "NUMBA_CACHE_DIR": str(tmp_path)}
    done = run_python("-c", script, env=env, cwd=Path(__file__).parents[2])
    assert done.stdout.strip() == policy_s_scores(), done.stderr


def policy_s_scores():
    rounds = (round for rules in SIGNED_GAMES for round in random_positions(rules, 1)[1:-1])
    given = ((game_at(it), weights_for(it.rules), hands_of(it.dealt), board_of(it)) for it in rounds)
    return signature_of(policy_scores(*each, first_clues(0)).tolist() for each in given)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"both_ends_bonus": 25, "double_blank_bonus": 40, "opening_pass_bonus": 30, "all_pass_bonus": 15},
        {"award_from": "one", "block_tie": "opener", "layout": "line"},
    ],
)
def test_with_nothing_hidden_and_no_later_choice_it_finds_the_solved_values(fields):
    rules, checked = bd.Rules(top=3, hand_size=5, **fields), 0  # the whole set is dealt
    for seed in range(60):
        for round in random_positions(rules, seed)[1:-1]:
            seat = round.to_play
            if len(round.legal_moves) > 1 and not any(
                anybody_chooses(round.play(move)) for move in round.legal_moves
            ):
                found = analyse(round.view(seat), Random(1))
                solved = [bd.solve(round.play(move)) * (-1 if seat else 1) for move in found.moves]
                assert found.points.mean(axis=1).tolist() == solved
                assert solved[found.moves.index(best_move(round.view(seat), Random(1), closeness=0))] == max(
                    solved
                )
                checked += 1
    assert checked > 15


def anybody_chooses(round):
    return len(round.legal_moves) > 1 or any(anybody_chooses(round.play(move)) for move in round.legal_moves)


def choices(rules, count):
    rounds = (round for seed in range(count) for round in random_positions(rules, seed))
    return [round.view(round.to_play) for round in rounds if len(round.legal_moves) > 1]


@pytest.mark.slow
def test_near_the_target_it_gives_up_points_for_the_match():
    traded, losses = 0, []
    for view in choices(bd.Rules(), 25):
        near = replace(view, scores=(99, 99))
        found = analyse(near, Random(2))
        points, chances = found.points.mean(axis=1), found.chances.mean(axis=1)
        best, greedy = (found.moves.index(best_move(near, Random(1), for_match=it)) for it in (True, False))
        losses.append(chances.max() - chances[best])
        traded += points[best] < points[greedy] - 0.2 and chances[best] > chances[greedy]
    assert traded >= 3
    assert np.mean(losses) < 0.003


@pytest.mark.slow
def test_closeness_decides_how_often_the_search_overrules_the_policy():
    views = choices(bd.Rules.preset("partners"), 4)
    leanings = [WithoutSearch().choose(view, Random(1)) for view in views]

    def overruled(**options):
        return sum(
            best_move(view, Random(1), **options) != move for view, move in zip(views, leanings, strict=True)
        )

    assert overruled(closeness=0) > overruled() > overruled(closeness=1e6) == 0


def test_the_race_saves_trials_and_loses_next_to_nothing(monkeypatch):
    tried, try_moves = [], expert.try_moves

    def counted(position, moves, worlds, *others):
        tried.append(len(moves) * len(worlds))
        return try_moves(position, moves, worlds, *others)

    monkeypatch.setattr(expert, "try_moves", counted)
    losses, in_full = [], 0
    for view in choices(bd.Rules(), 8):
        found = analyse(view, Random(1))
        points = found.points.mean(axis=1)
        losses.append(points.max() - points[found.moves.index(best_move(view, Random(1)))])
        in_full += found.points.size
    assert sum(tried) < 0.6 * in_full
    assert np.mean(losses) < 0.05


def test_a_penalty_of_this_round_counts_against_the_match():
    round = round_of("6-6 6-1 5-1", "6-5 3-2 2-2", false_pass="deduct", penalty=50)
    falsely = play(round, "6-6", "pass").view(0)
    unpunished = replace(falsely, rules=replace(round.rules, penalty=1))
    assert analyse(falsely, Random(1)).chances.mean() > analyse(unpunished, Random(1)).chances.mean() + 0.1


def test_under_love_it_plays_for_the_round_whatever_the_score():
    for view in choices(bd.Rules.preset("cut-throat"), 1):
        behind = replace(view, scores=(5, 0, 3, 1))
        assert best_move(behind, Random(1)) == best_move(view, Random(1), for_match=False)
        assert (analyse(behind, Random(1)).chances == 1 / 4).all()
