import numpy as np
import pytest
from hypothesis import assume, example, given, settings

import block_dominoes as bd
from block_dominoes.adapters.batch import Batch
from block_dominoes.bots.worlds import replay
from block_dominoes.core.opening import next_leader
from tests.support import any_rules, run_python, seeds

NAMES = ("random", "heavy", "policy")


def follow(batch, index, round):
    """The batch's round, which must have come from this one."""
    later = batch.round(index)
    assert (later.dealt, later.leader) == (round.dealt, round.leader)
    assert later.history[: len(round.history)] == round.history
    return later


def endings(round, opponents):
    """Every way for the opponents to finish the round before a learner's turn."""
    if round.is_over:
        return [round]
    if round.to_play not in opponents:
        return []
    return [ending for move in round.legal_moves for ending in endings(round.play(move), opponents)]


@pytest.mark.slow
@settings(max_examples=40)
@given(any_rules(max_hand=9), seeds)
@example(bd.Rules.preset("partners", top=3, hand_size=2), 1)
@example(bd.Rules.preset("dominican"), 2)
@example(bd.Rules.preset("venezuelan", top=3, hand_size=2), 3)
def test_every_step_is_a_learners_turn_as_the_library_gives_it(rules, seed):
    assume(rules.hand_size > 1)
    rng = np.random.default_rng(abs(seed))
    seats = rng.permutation(rules.players)[: rng.integers(1, rules.players)]
    opponents = {seat: NAMES[rng.integers(len(NAMES))] for seat in seats}
    batch = Batch(2, rules, seed=seed, opponents=opponents)
    encoding, step = batch.encoding, batch.reset()
    assert not step.done.any()
    round, unseen = batch.round(1), 0
    for _ in range(30):
        view = round.view(round.to_play)
        assert step.to_play[1] == view.seat
        assert view.seat not in opponents
        assert all(turn.seat in opponents for turn in round.history[unseen:])
        assert np.array_equal(step.observations[1], encoding.observe(view))
        assert np.array_equal(step.masks[1], encoding.mask(view))
        if round.history:  # the opponents know just what a bot would learn from the view
            assert tuple(batch._opponents.clues[1]) == replay(view)[0]
        actions = batch.random_actions()
        step, played = batch.step(actions), round.play(encoding.move(actions[1], view))
        if step.done[1]:
            round, unseen = batch.round(1), 0
            assert any(
                step.rewards[1].tolist() == pytest.approx(encoding.rewards(ended.outcome))
                and round.leader == next_leader(rules, ended.outcome, ended.history[0].seat)
                for ended in endings(played, opponents)
            )
        else:
            round, unseen = follow(batch, 1, played), len(played.history)
            assert not step.rewards[1].any()


def first_replies(name, size=500):
    """Seat 1's legal moves and its choice, wherever it has had a choice after the opening."""
    batch = Batch(size, bd.Rules(hand_size=12), seed=1, opponents={1: name})
    batch.reset()
    for _ in range(5):
        batch.step(batch.random_actions())
    for index in range(size):
        later = batch.round(index)
        round = bd.Round.from_hands(later.rules, later.dealt)
        for turn in later.history:
            if turn.seat == 1 and len(round.legal_moves) > 1:
                yield round.legal_moves, turn.move
            round = round.play(turn.move)


def assert_even(choices):
    """The first of the moves is chosen as often as chance would have it."""
    chances = np.array([1 / len(moves) for moves, _ in choices])
    found = sum(move == moves[0] for moves, move in choices)
    assert len(choices) > 100
    assert abs(found - chances.sum()) < 4 * (chances * (1 - chances)).sum() ** 0.5


def test_random_plays_each_move_equally_often():
    assert_even(list(first_replies("random")))


def test_heavy_plays_a_heaviest_tile_and_breaks_ties_at_random():
    ties = []
    for moves, move in first_replies("heavy"):
        heaviest = [one for one in moves if one.tile.pips == max(other.tile.pips for other in moves)]
        assert move in heaviest
        ties += [(heaviest, move)] * (len(heaviest) > 1)
    assert_even(ties)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [bd.Rules(), bd.Rules.preset("partners")])
def test_each_opponent_takes_more_from_random_play_than_the_one_before(rules):
    def gain(name):
        batch = Batch(4000, rules, seed=1, opponents=dict.fromkeys(range(1, rules.players, 2), name))
        batch.reset()
        steps = [batch.step(batch.random_actions()) for _ in range(100)]
        return np.concatenate([step.rewards[step.done, 1] for step in steps]).mean()

    random, heavy, policy = map(gain, NAMES)
    assert abs(random) < 0.5
    assert random + 1 < heavy < policy - 1


def test_a_seed_repeats_the_steps_and_a_refused_step_changes_nothing():
    def run(batch, seed=None, stumbles=False):
        steps = [batch.reset(seed)]
        for _ in range(30):
            actions = batch.random_actions()
            if stumbles:
                with pytest.raises(bd.IllegalMove, match="round 7 of the batch"):
                    batch.step([*actions[:-1], -1])
            steps.append(batch.step(actions))
        return np.stack([step.observations for step in steps])

    batch = Batch(8, bd.Rules(4), seed=4, opponents=dict(enumerate(NAMES)))
    first = run(batch)
    assert np.array_equal(run(batch, seed=4, stumbles=True), first)
    assert not np.array_equal(run(batch), first)


@pytest.mark.parametrize(
    ("opponents", "message"),
    [
        ("heavy", "opponents maps seats to names"),
        ([], "opponents maps seats to names"),
        ({2: "heavy"}, "there is no seat 2: the game has 0 to 1"),
        ({-1: "heavy"}, "there is no seat -1"),
        ({"1": "heavy"}, "there is no seat '1'"),
        ({True: "heavy"}, "there is no seat True"),
        ({1: "expert"}, "cannot play 'expert'.*choose from random, heavy, policy"),
        ({1: ["heavy"]}, "a batch cannot play"),
        ({0: "heavy", 1: "heavy"}, "at least one seat"),
    ],
)
def test_mistakes_are_named(opponents, message):
    with pytest.raises(bd.DominoesError, match=message):
        Batch(1, opponents=opponents)


def test_one_tile_each_is_refused_because_the_opener_goes_out_at_once():
    with pytest.raises(bd.DominoesError, match="hand_size of 2 or more"):
        Batch(1, bd.Rules(hand_size=1), opponents={1: "random"})


@pytest.mark.slow
def test_a_batch_without_opponents_compiles_only_its_own_kernels():
    script = """
import gc, numba
from block_dominoes.adapters.batch import Batch
batch = Batch(1, opponents={})
batch.reset()
batch.step(batch.random_actions())
kernels = [one for one in gc.get_objects() if numba.extending.is_jitted(one) and one.signatures]
print(*{one.py_func.__module__ for one in kernels if one.py_func.__module__.startswith("block_dominoes")})
"""
    assert run_python("-c", script).stdout.split() == ["block_dominoes.engine.batch"]
