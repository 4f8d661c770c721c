import copy
import pickle
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given, settings

import block_dominoes as bd
from block_dominoes import arena
from block_dominoes.adapters import Encoding
from tests.support import any_rules, random_positions, seeds

pyspiel = pytest.importorskip("pyspiel")
adapter = pytest.importorskip("block_dominoes.adapters.openspiel")
cfr = pytest.importorskip("open_spiel.python.algorithms.cfr")
ismcts = pytest.importorskip("open_spiel.python.algorithms.ismcts")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")


def states_of(round):
    """OpenSpiel's state after each tile dealt, and after each turn."""
    rules, encoding = round.rules, Encoding(round.rules)
    states = [adapter.load_game(rules, round.leader).new_initial_state()]
    dealt = [rules.tiles.index(tile) for hand in round.dealt for tile in hand]
    for action in dealt + [encoding.action(turn.move) for turn in round.history]:
        states.append(states[-1].child(action))
    return states


@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"players": 3, "top": 3, "hand_size": 2, "agreed_tile": "2-1", "scoring": "subtract"},
        {"players": 4, "teams": True, "top": 4, "hand_size": 3, "opening": "winner", "leader": 2},
        {
            "top": 3,
            "hand_size": 4,
            "opening": "rotate",
            "leader": 1,
            "all_pass_bonus": 99,
            "round_bonuses": "7x",
        },
        {"top": 3, "hand_size": 3, "award_from": "one", "love": True, "block_winner": "blocker"},
    ],
)
def test_openspiels_own_simulation_test_passes(parameters):
    game = pyspiel.load_game("block_dominoes", parameters)
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
    assert pyspiel.load_game(str(game)).rules == game.rules


@settings(max_examples=40)
@given(any_rules())
@example(bd.Rules.preset("puerto-rican"))
def test_any_rules_survive_a_games_text(rules):
    assert pyspiel.load_game(str(adapter.load_game(rules))).rules == rules


@pytest.mark.parametrize("again", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_copied_game_can_be_played(again):
    rules = bd.Rules(top=3, hand_size=2, opening="winner", agreed_tile="2-1")
    state = again(adapter.load_game(rules, leader=1)).new_initial_state()
    for tile in range(4):
        state.apply_action(tile)
    assert (state.round.rules, state.round.leader) == (rules, 1)


def test_a_solver_goes_on_from_a_checkpoint():
    solver = cfr.CFRSolver(adapter.load_game(bd.Rules(top=2, hand_size=1)))
    solver.evaluate_and_update_policy()
    restored = pickle.loads(pickle.dumps(solver))
    for each in (solver, restored):
        each.evaluate_and_update_policy()
    assert restored.average_policy().to_dict() == solver.average_policy().to_dict()


@settings(max_examples=25)
@given(any_rules(max_hand=6), seeds)
def test_a_state_is_the_librarys_round_in_the_shared_encoding(rules, seed):
    rounds, encoding = random_positions(rules, seed), Encoding(rules)
    states = states_of(rounds[-1])
    assert all(state.is_chance_node() for state in states[: -len(rounds)])
    for round, state in zip(rounds, states[-len(rounds) :], strict=True):
        view = round.view(round.to_play or 0)
        assert state.round == round
        assert np.array_equal(state.information_state_tensor(view.seat), encoding.observe(view))
        assert state.legal_actions() == np.flatnonzero(encoding.mask(view)).tolist()
        assert {state.action_to_string(a) for a in state.legal_actions()} == set(map(str, round.legal_moves))
        assert state.returns() == encoding.rewards(round.outcome)
        assert max(map(abs, state.returns())) <= state.get_game().max_utility()


@settings(max_examples=25)
@given(any_rules(max_hand=5), seeds)
def test_a_resampled_state_looks_the_same_to_the_player(rules, seed):
    rng = random.Random(seed)
    for state in states_of(random_positions(rules, seed)[-1]):
        player = rng.randrange(rules.players)
        other = state.resample_from_infostate(player, rng.random)
        assert other.information_state_string(player) == state.information_state_string(player)
        assert other.information_state_tensor(player) == state.information_state_tensor(player)
        assert len(other.history()) == len(state.history())


@pytest.mark.parametrize("turns", [0, 1])
@pytest.mark.parametrize("player", [0, 1])
def test_resampling_draws_every_deal_that_fits_equally_often(player, turns):
    rules = bd.Rules(top=3, hand_size=2)
    hands = [["1-1", "3-0"], ["0-0", "2-1"]]
    real = states_of(bd.Round.from_hands(rules, hands).play("1-1"))[4 + turns]
    fitting = set()
    for first in rules.tiles:
        for second in rules.tiles:
            hands[1 - player] = [first, second]
            try:
                round = bd.Round.from_hands(rules, hands)
                round = round.play("1-1") if turns else round
            except bd.DominoesError:
                continue
            if round.view(player) == real.round.view(player):
                fitting.add(round.hands)
    rng = random.Random(1)
    drawn = Counter(
        real.resample_from_infostate(player, rng.random).round.hands for _ in range(60 * len(fitting))
    )
    assert set(drawn) == fitting
    assert 30 < min(drawn.values()) <= max(drawn.values()) < 95


@pytest.mark.slow
def test_cfr_converges_on_a_tiny_set():
    game = adapter.load_game(bd.Rules(top=2, hand_size=2, opening="winner"), leader=0)
    game = pyspiel.load_game("cached_tree", {"game": {"name": "block_dominoes", **game.get_parameters()}})
    solver = pyspiel.CFRPlusSolver(game)
    at_first = pyspiel.nash_conv(game, solver.tabular_average_policy())
    for _ in range(30):
        solver.evaluate_and_update_policy()
    assert at_first > 0.5
    assert pyspiel.nash_conv(game, solver.tabular_average_policy()) < at_first / 50


def test_ismcts_runs_on_the_game_as_it_comes():
    state = states_of(random_positions(bd.Rules(), seed=1)[1])[-1]
    assert len(state.legal_actions()) > 1
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(), uct_c=20, max_simulations=10)
    assert bot.step(state) in state.legal_actions()


@settings(max_examples=30)
@given(any_rules(max_top=5, max_hand=4), seeds)
def test_ismcts_finds_a_move_under_any_rules_and_after_false_passes(rules, seed):
    for round in random_positions(rules, seed, false_passes=0.4)[:-1]:
        assert (
            adapter.ISMCTSBot(3).choose(round.view(round.to_play), random.Random(seed)) in round.legal_moves
        )


@pytest.mark.slow
def test_ismcts_plays_in_the_arena_repeatably_and_beats_random():
    bot, rules = adapter.ISMCTSBot(20), bd.Rules(top=4, hand_size=4)
    assert arena.duel(bot, "random", rules=rules, deals=120, seed=1, workers=1).ci95[0] > 0
    assert arena.duel(bot, bot, rules=bd.Rules(3, top=4), deals=3, workers=2).ci95 == (0, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pyspiel.load_game("block_dominoes(players=5)"), "players must be"),
        (lambda: pyspiel.load_game("block_dominoes(leader=0)"), "only under opening='winner'"),
        (
            lambda: adapter.load_game(bd.Rules()).new_initial_state().child(3).child(3),
            "action 3 is not legal",
        ),
        (lambda: pyspiel.load_game("block_dominoes(round_bonuses=ten)"), "like 100x75x50"),
        (lambda: adapter.ISMCTSBot(1), "simulations must be"),
        (lambda: adapter.ISMCTSBot(exploration="2"), "exploration must be"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(bd.DominoesError, match=message):
        call()
