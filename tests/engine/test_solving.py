import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes.core.rounds import positions
from tests.support import any_rules, cases, play, position, random_match, random_positions, round_of, seeds


def minimax(round):
    if round.is_over:
        return round.outcome.changes[0] - round.outcome.changes[1]
    best = min if round.to_play % 2 else max
    return best(minimax(round.play(move)) for move in round.legal_moves)


@pytest.mark.parametrize("case", cases("solved") + cases("regional_solved"))
def test_case(case):
    assert bd.solve(position(case)) == case["value"]


@pytest.mark.slow
@settings(max_examples=150)
@given(any_rules(max_top=6, max_hand=4, players=(2, 4)), seeds)
def test_agrees_with_plain_minimax_on_the_library(rules, seed):
    assume(len(rules.sides) == 2)
    for round in random_positions(rules, seed, false_passes=0.15):
        if sum(map(len, round.hands)) <= 9:
            assert bd.solve(round) == minimax(round)


@pytest.mark.parametrize("fixed", [{}, {"scoring": "add", "award_from": "one", "love": True}])
@settings(max_examples=60)
@given(data=st.data(), seed=seeds)
def test_agrees_with_plain_minimax_on_the_rounds_of_a_match(fixed, data, seed):
    rules = data.draw(any_rules(max_top=4, max_hand=4, players=(2, 4), teams=True, **fixed))
    for played in random_match(rules, seed, false_passes=0.1, max_rounds=5).rounds:
        for round in positions(played):
            if sum(map(len, round.hands)) <= 8:
                assert bd.solve(round) == minimax(round)


def test_a_reset_counts():
    match = bd.Match(bd.Rules(hand_size=1, award_from="one", love=True))
    for _ in range(3):
        match = match.deal(hands=[["6-6"], ["1-0"]]).play("6-6")
    assert bd.solve(match.deal(hands=[["1-0"], ["6-6"]]).round) == -3


def test_the_largest_bonuses_stay_within_the_bounds():
    ana = "9-9 9-8 8-8 8-7 7-7 7-6 6-6 6-5 5-5 9-5 9-7 7-5 8-5"
    ben = "0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1 3-2 3-3 4-0 4-1 4-2"
    round = round_of(ana, ben, top=9, layout="line", all_pass_bonus=1000, opening_pass_bonus=1000)
    assert bd.solve(round) == 13 * 1000 + 45


def test_a_false_pass_already_made_counts():
    round = play(round_of("6-6 1-0", "6-5 2-2", false_pass="deduct", penalty=25), "6-6", "pass")
    # Seat 1 must still lay 6-5. The round then blocks on 1 against 4.
    assert bd.solve(round) == 3 + 25


def test_a_big_set_stops_at_the_node_limit():
    round = bd.Round.deal(bd.Rules.preset("double-nine"), seed=1)
    with pytest.raises(bd.SearchLimit, match="more than 1,000 nodes"):
        bd.solve(round, max_nodes=1000)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((bd.Round.deal(bd.Rules(3), 1),), "two sides"),
        ((bd.Round.deal(bd.Rules(), 1).view(0),), "needs a Round"),
        ((bd.Round.deal(bd.Rules(), 1), 0), "max_nodes"),
        ((bd.Round.deal(bd.Rules(), 1), "many"), "max_nodes"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(bd.DominoesError, match=message):
        bd.solve(*arguments)
