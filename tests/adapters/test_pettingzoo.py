import random

import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.adapters import Encoding
from block_dominoes.core.rules import rules_to_dict
from tests.support import any_rules, seeds

checks = pytest.importorskip("pettingzoo.test")
env = pytest.importorskip("block_dominoes.adapters.pettingzoo").env


def play_out(game):
    for _ in game.agent_iter():
        seen, _, ended, _, _ = game.last()
        game.step(None if ended else seen["action_mask"].argmax())


# PettingZoo advises against dictionaries as observations, except in its own games that have an action mask.
@pytest.mark.filterwarnings("ignore:Observation:UserWarning")
@pytest.mark.parametrize(
    "rules", [{}, {"players": 3, "layout": "spinner"}, {"players": 4}, {"preset": "partners"}]
)
def test_pettingzoos_own_checks_pass(rules):
    checks.api_test(env(**rules), num_cycles=100)
    checks.seed_test(lambda: env(**rules), num_cycles=100)


@settings(max_examples=30)
@given(any_rules(max_hand=13), seeds)
def test_an_episode_is_the_librarys_round_in_the_shared_encoding(rules, seed):
    game, encoding, rng = env(**rules_to_dict(rules)), Encoding(rules), random.Random(seed)
    game.reset(seed=seed)
    round, rewards = bd.Round.deal(rules, seed), {}
    for agent in game.agent_iter():
        seen, rewards[agent], ended, _, _ = game.last()
        view = round.view(game.possible_agents.index(agent))
        assert game.observation_space(agent).contains(seen)
        assert np.array_equal(seen["observation"], encoding.observe(view))
        assert np.array_equal(seen["action_mask"], encoding.mask(view))
        assert ended == round.is_over
        move = None if ended else rng.choice(view.legal_moves)
        game.step(move and encoding.action(move))
        round = round.play(move) if move else round
    assert [rewards[agent] for agent in game.possible_agents] == encoding.rewards(round.outcome)


def test_the_winner_leads_the_next_episode_until_a_seed_starts_afresh():
    game = env(opening="winner")
    game.reset(seed=1)
    play_out(game)
    winner = game.unwrapped.round.outcome.winner
    game.reset()
    assert game.agent_selection == f"player_{winner}"
    assert game.last()[0]["action_mask"].sum() == 7
    play_out(game)
    game.reset(seed=1)
    assert game.last()[0]["action_mask"].sum() == 1


def test_a_rotating_lead_moves_on_with_each_episode():
    game = env(preset="venezuelan")
    game.reset(seed=1)
    opener = game.unwrapped.round.to_play
    for step in (1, 2, 3):
        play_out(game)
        game.reset()
        assert game.unwrapped.round.leader == (opener + step) % 4


def test_an_illegal_action_raises_and_the_episode_goes_on():
    game = env()
    game.reset(seed=1)
    with pytest.raises(bd.IllegalMove, match="action 56 is not legal"):
        game.step(56)
    assert game.unwrapped.round == bd.Round.deal(bd.Rules(), 1)


def test_the_rendering_shows_the_table_and_no_hand(capsys):
    game = env(render_mode="ansi")
    game.reset(seed=1)
    game.step(game.last()[0]["action_mask"].argmax())
    round, text = game.unwrapped.round, game.render()
    assert str(round.history[0].move) in text
    assert not [tile for hand in round.hands for tile in hand if str(tile) in text]
    shown = env(render_mode="human")
    shown.reset(seed=1)
    play_out(shown)
    assert f"{shown.unwrapped.round.outcome.award}\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "message"), [({"playerz": 3}, "did you mean"), ({"render_mode": "x"}, "ansi")]
)
def test_bad_options_are_named(options, message):
    with pytest.raises(bd.DominoesError, match=message):
        env(**options)
