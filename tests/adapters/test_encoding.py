import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.adapters import Encoding
from tests.support import any_rules, play, random_positions, round_of, seeds


def decode(encoding, observation):
    """The seat, hand, leader, turns and seat to play, from the observation alone."""
    rules, parts = encoding.rules, encoding.split(observation)
    seat = parts["seat"].argmax()

    def absolute(flags):
        return (seat + flags.argmax()) % rules.players if flags.any() else None

    turns = []
    for index in sorted(np.flatnonzero(parts["order"]), key=lambda index: parts["order"][index]):
        tile = rules.tiles[index]
        on = None if not turns else tile.low if parts["joined_low"][index] else tile.high
        turns.append((absolute(parts["laid"][:, index]), bd.Move(tile, on)))
    hand = {rules.tiles[index] for index in np.flatnonzero(parts["hand"])}
    return seat, hand, absolute(parts["leader"]), turns, absolute(parts["to_play"])


@settings(max_examples=40)
@given(any_rules(max_hand=8), seeds)
def test_the_observation_forgets_nothing(rules, seed):
    encoding = Encoding(rules)
    for round in random_positions(rules, seed):
        view = round.view(seed % rules.players)
        turns = [(turn.seat, turn.move) for turn in view.history if turn.move.tile]
        assert decode(encoding, encoding.observe(view)) == (
            view.seat,
            set(view.hand),
            view.leader,
            turns,
            view.to_play,
        )
        moves = [encoding.move(action, view) for action in np.flatnonzero(encoding.mask(view))]
        assert sorted(moves, key=str) == sorted(view.legal_moves, key=str)


def test_the_layout_of_an_observation_is_fixed():
    round = play(round_of("2-2 2-1", "1-1 0-0", "2-0 1-0", top=2), "2-2", "pass", "2-0", "2-1")
    assert Encoding(round.rules).observe(round.view(1)).tolist() == [
        *(1, 0, 1, 0, 0, 0),  # hand
        *(1, 1, 0),  # ends
        *(2, 1, 0),  # hand_sizes
        *(0, 0, 1, 0, 0, 0, 0, 0, 0),  # passed
        *(0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1),  # laid
        *(0, 0, 0, 2, 3, 1),  # order
        *(0, 0, 0, 0, 0, 0),  # joined_low
        *(0, 1, 0, 0, 0, 0, 0, 0, 0),  # seat, to_play, leader
    ]


def test_the_numbers_of_actions_are_fixed():
    encoding = Encoding(bd.Rules())
    moves = ["0-0", "1-0 on 1", "1-0 on 0", "6-4", "6-4 on 4", "6-6 on 6", "pass"]
    assert list(map(encoding.action, moves)) == [0, 2, 3, 50, 51, 54, 56]
    assert (encoding.action_count, encoding.observation_size) == (57, 169)


def test_a_reward_is_the_change_minus_the_mean_of_the_other_sides():
    round = play(round_of("6-6", "3-1", "5-0"), "6-6")
    assert Encoding(round.rules).rewards(round.outcome) == [9, -4.5, -4.5]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda e, view: e.move(0, view), "action 0 is not legal: the mask allows 54"),
        (lambda e, view: e.move(54.0, view), "action 54.0 is not legal"),
        (lambda e, view: e.action("7-1"), "not in the set"),
        (lambda e, view: e.action(bd.Move("6-1", 3)), "has no 3"),
        (lambda e, view: e.observe(None), "needs a View"),
        (lambda e, view: Encoding(bd.Rules(3)).mask(view), "another number of players"),
        (lambda e, view: e.split(np.zeros(5)), "has 169 entries"),
        (lambda e, view: e.split([0] * 5), "has 169 entries"),
        (lambda e, view: e.rewards(view), "needs an Outcome"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(bd.DominoesError, match=message):
        call(Encoding(bd.Rules()), round_of("6-6", "3-1").view(0))
