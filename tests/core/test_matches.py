"""Dealing, and rounds played to a target."""

from collections import Counter

import pytest

import block_dominoes as bd
from tests.support import play, random_match

ONE_TILE = bd.Rules(hand_size=1, target=10, opening="winner")


def written(round):
    return [" ".join(map(str, hand)) for hand in round.dealt]


def test_a_seed_gives_the_same_deal_in_every_release():
    assert written(bd.Round.deal(bd.Rules(), 7)) == [
        "6-6 6-5 6-3 6-0 5-5 3-3 1-0",
        "5-4 5-2 4-3 4-2 4-0 3-2 0-0",
    ]
    assert written(bd.Round.deal(bd.Rules(players=3), -(2**70))) == [
        "6-2 4-4 2-1 2-0 1-0",
        "6-1 5-2 4-0 3-1 2-2",
        "6-3 5-3 4-1 3-0 0-0",
    ]
    assert written(bd.Round.deal(bd.Rules(top=9, hand_size=3), 0)) == ["9-8 7-3 6-6", "9-0 8-2 7-0"]
    first, second = random_match(bd.Rules(), 7, max_rounds=2).rounds
    assert first.dealt == bd.Round.deal(bd.Rules(), 7).hands
    assert written(second) == ["6-3 5-1 4-3 3-2 2-1 1-1 1-0", "6-6 6-2 5-5 5-2 3-1 3-0 0-0"]


def test_deals_without_a_seed_differ():
    assert len({bd.Match().deal().round.hands for _ in range(20)}) == 20


def test_each_tile_is_as_likely_in_each_hand():
    deals = [bd.Round.deal(bd.Rules(), seed).hands for seed in range(2000)]
    counts = Counter((seat, tile) for hands in deals for seat, hand in enumerate(hands) for tile in hand)
    assert len(counts) == 56
    assert all(abs(count - 500) < 80 for count in counts.values())  # four standard deviations


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": "7"}, "a seed is a whole number"),
        ({"seed": 1, "hands": [["6-6"], ["1-0"]]}, "not both"),
        ({"hands": [["6-6"]]}, "2 players need 2 hands, not 1"),
        ({"hands": [["6-6"], []]}, "seat 1 has 0 tiles, but hand_size is 1"),
        ({"hands": ["6-6", "1-0"]}, "seat 0 must be a list of tiles"),
        ({"hands": [["6-6"], ["7-1"]]}, "seat 1: 7-1 is not in the set"),
        ({"hands": [["6-6"], [10]]}, "seat 1: a tile is written as text"),
    ],
)
def test_a_bad_deal_is_refused(arguments, message):
    with pytest.raises(bd.DealError, match=message):
        bd.Match(ONE_TILE).deal(**arguments)


def test_scores_add_up_and_the_winner_leads_until_the_target():
    match = bd.Match(ONE_TILE).deal(hands=[["2-1"], ["4-4"]]).play("4-4")
    assert (match.scores, match.view(0).scores, match.winner) == ((0, 3), (0, 3), None)
    match = match.deal(hands=[["6-1"], ["1-0"]])
    assert (match.round.leader, match.round.to_play) == (1, 1)
    match = match.play("1-0")
    assert (match.scores, match.winner, match.is_over, len(match.rounds)) == ((0, 10), 1, True, 2)
    with pytest.raises(bd.DealError, match="the match is over"):
        match.deal()


def test_after_a_tie_the_opening_is_forced_again():
    match = bd.Match(bd.Rules(hand_size=2, opening="winner")).deal(hands=[["6-6", "3-2"], ["4-0", "1-0"]])
    match = play(match, "6-6", "pass", "pass")
    assert (match.round.outcome.winner, match.deal(seed=1).round.leader) == (None, None)


def test_a_penalty_counts_before_the_target_is_checked():
    rules = bd.Rules(hand_size=2, target=5, false_pass="deduct")
    match = bd.Match(rules).deal(hands=[["6-6", "6-1"], ["5-4", "3-2"]])
    match = play(match, "6-6", "pass", "pass", "pass", "6-1")
    assert (match.round.outcome.award, match.scores, match.is_over) == (14, (4, 0), False)


def test_things_happen_in_their_order():
    match = bd.Match()
    assert (match.rounds, match.scores, match.names) == ((), (0, 0), ("Player 1", "Player 2"))
    for too_soon in (lambda: match.round, lambda: match.view(0), lambda: match.play("6-6")):
        with pytest.raises(bd.DominoesError, match="no round has been dealt"):
            too_soon()
    with pytest.raises(bd.DealError, match="not finished"):
        match.deal().deal()


@pytest.mark.parametrize("name", ["x" * 40, "José", "李", "<b>[red]", "مريم", "👩\u200d👧"])
def test_a_name_stays_as_it_was_given(name):
    assert bd.loads(bd.dumps(bd.Match(names=[name, "Ben"]))).names == (name, "Ben")


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Ana"], "2 players need 2 names"),
        ("AB", "must be a list"),
        pytest.param({"Ana", "Ben"}, "must be a list", id="a set"),
        (["Ana", 7], "must be text"),
        (["Ana", " "], "cannot be empty"),
        (["Ana", "x" * 41], "longer than 40"),
        *[(["Ana", f"B{bad}n"], "control character") for bad in "\n\x1b\u202e\u2028\ud800"],
    ],
    ids=ascii,
)
def test_bad_names_are_refused(names, message):
    with pytest.raises(bd.DominoesError, match=message):
        bd.Match(names=names)
