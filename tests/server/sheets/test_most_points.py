"""The most that a round could be worth, beyond which the score keeper asks about a figure."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from block_dominoes.core.presets import PRESETS
from block_dominoes.core.rules import Rules, preset_values
from block_dominoes.core.stakes import stakes_for
from block_dominoes.referee.judging.needs import most_points
from tests.server.clients import ok, open_client
from tests.server.keepers import FOUR, start
from tests.support import any_rules, random_match


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_client(tmp_path_factory.mktemp("sheets")) as opened:
        yield opened


def most(keeper, **query):
    return ok(keeper.get(**query))["round"]["most_points"]


@given(any_rules(max_hand=8) | st.sampled_from([*PRESETS]).map(Rules.preset), st.integers(0, 1000))
def test_no_round_that_is_played_is_worth_more(rules, seed):
    match, after_a_tie = random_match(rules, seed, max_rounds=6), False
    for number, round in enumerate(match.rounds):
        limit = most_points(rules, stakes_for(rules, number, match.scores, after_a_tie))
        items = [item for item in round.outcome.items if item.kind != "reset"]
        for side in rules.sides:
            assert abs(sum(item.points for item in items if item.seat in side)) <= limit
        after_a_tie = round.outcome.winner is None


@pytest.mark.parametrize("preset", PRESETS)
def test_a_pad_of_two_sides_has_the_limit_of_all_its_players(client, preset):
    rules, values = Rules.preset(preset), preset_values(preset)
    named = start(client, names=FOUR[: rules.players], in_points=True, **values)
    sides = start(client, names=FOUR[: len(rules.sides)], in_points=True, **values)
    assert most(named) == most(sides) > 0


def test_the_limit_follows_the_premio_and_the_carry_and_refuses_nothing(client):
    keeper = start(client, in_points=True, round_bonuses=[100, 50], both_ends_bonus=25, target=1000)
    ok(keeper.write(0, ("scored", 0, 735)))
    assert (most(keeper, round=0), most(keeper)) == (69 + 25 + 100, 69 + 25 + 50)

    keeper = start(client, in_points=True, award_from="one", block_tie="carry")
    assert most(keeper) == 1
    ok(keeper.write(0, ("scored", 0, 0)))
    assert most(keeper) == 2
