import numpy as np
import pytest
from hypothesis import example, given, settings

import block_dominoes as bd
from block_dominoes.adapters.batch import Batch
from block_dominoes.core.opening import next_leader
from tests.support import any_rules, seeds


@pytest.mark.slow
@settings(max_examples=60)
@given(any_rules(max_hand=13), seeds)
@example(bd.Rules.preset("partners", top=3, hand_size=2), 1)
@example(bd.Rules.preset("double-nine"), 1)
@example(bd.Rules.preset("venezuelan", top=3, hand_size=2), 1)
@example(bd.Rules.preset("dominican", top=3, hand_size=2, block_winner="blocker"), 1)
def test_every_step_is_what_the_library_and_the_encoding_give(rules, seed):
    batch = Batch(2, rules, seed=seed)
    encoding, step = batch.encoding, batch.reset()
    rounds = [batch.round(index) for index in range(2)]
    assert [round.leader for round in rounds] == [None, None]
    for _ in range(60):
        actions, before = batch.random_actions(), step
        step = batch.step(actions)
        for index, round in enumerate(rounds):
            view = round.view(round.to_play)
            assert before.to_play[index] == view.seat
            assert np.array_equal(before.observations[index], encoding.observe(view))
            assert np.array_equal(before.masks[index], encoding.mask(view))
            rounds[index] = after = round.play(encoding.move(actions[index], view))
            assert step.done[index] == after.is_over
            assert step.rewards[index].tolist() == pytest.approx(encoding.rewards(after.outcome))
            if after.is_over:
                rounds[index] = batch.round(index)
                assert rounds[index].history == ()
                assert rounds[index].leader == next_leader(rules, after.outcome, after.history[0].seat)
    assert [batch.round(index) for index in range(2)] == rounds


@pytest.mark.parametrize("opening", ["highest_double", "winner"])
def test_every_action_outside_the_mask_is_refused_and_changes_nothing(opening):
    batch = Batch(2, bd.Rules(top=3, hand_size=4, opening=opening), seed=1)
    step = batch.reset()
    for _ in range(30):
        actions, before = batch.random_actions(), batch.round(0)
        for wrong in [*np.flatnonzero(~step.masks[1]), -1, batch.encoding.action_count, 2**62]:
            with pytest.raises(bd.IllegalMove, match=f"round 1 of the batch: action {wrong} is not legal"):
                batch.step([actions[0], wrong])
        assert batch.round(0) == before
        step = batch.step(actions)


def test_a_seed_repeats_the_steps_and_earlier_steps_stay_as_they_were():
    def run(batch, seed=None):
        return np.stack(
            [
                s.observations
                for s in [batch.reset(seed), *(batch.step(batch.random_actions()) for _ in range(30))]
            ]
        )

    batch = Batch(8, seed=4)
    first = run(batch)
    assert np.array_equal(run(batch, seed=4), first)
    assert not np.array_equal(run(batch), first)
    assert not np.array_equal(run(Batch(8)), run(Batch(8)))
    assert len({row.tobytes() for row in first[:, 0]}) == len(first)


def test_random_actions_are_uniform():
    batch = Batch(2000, seed=1)
    batch.reset()
    masks = batch.step(batch.random_actions()).masks
    took_first = (batch.random_actions() == masks.argmax(axis=1)).mean()
    assert took_first == pytest.approx((1 / masks.sum(axis=1)).mean(), abs=0.03)


@pytest.mark.parametrize(
    "actions", [[1], [[1, 2]], [1.0, 2.0], [True, True], None, "12", [1, [2]], [2**80, 1]]
)
def test_actions_of_the_wrong_shape_or_kind_are_refused(actions):
    batch = Batch(2)
    batch.reset()
    with pytest.raises(bd.IllegalMove, match="needs 2 actions"):
        batch.step(actions)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Batch(0), "a batch holds 1 to"),
        (lambda: Batch(1, seed="x"), "a seed is a whole number"),
        (lambda: Batch(1).step([0]), "call reset"),
        (lambda: Batch(1).round(1), "there is no round 1"),
    ],
)
def test_other_mistakes_are_named(call, message):
    with pytest.raises(bd.DominoesError, match=message):
        call()


def test_a_step_cannot_be_unpacked_as_gymnasiums_five_values():
    with pytest.raises(TypeError):
        _observation, _reward, _terminated, _truncated, _info = Batch(2, seed=1).reset()
