from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import factorial

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.core.evidence import unseen_tiles
from block_dominoes.engine.convert import hands_of
from block_dominoes.engine.inference.deals import count_deals, deals_for, draw_deals, list_deals
from block_dominoes.engine.masks import tiles_in
from block_dominoes.engine.runtime.chance import new_stream
from tests.support import any_rules, cases, play, position, random_positions, round_of, seeds


def splits(tiles, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(tiles, sizes[0]):
        for rest in splits([tile for tile in tiles if tile not in hand], sizes[1:]):
            yield (hand, *rest)


def fits(view, hands):
    """Whether the library, dealt these hands, would have let the round go as it went."""
    dealt = [list(hand) for hand in hands]
    for turn in view.history:
        dealt[turn.seat] += [turn.move.tile] if turn.move.tile else []
    round = bd.Round.from_hands(view.rules, dealt, view.leader)
    try:
        return play(round, *(turn.move for turn in view.history)).view(view.seat) == view
    except bd.IllegalMove:
        return False


def brute_force(view):
    sizes = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
    every = ((*s[: view.seat], view.hand, *s[view.seat :]) for s in splits(unseen_tiles(view), sizes))
    return [hands for hands in every if fits(view, hands)]


@pytest.mark.parametrize("case", cases("odds"))
def test_case(case):
    odds = {str(tile): chances for tile, chances in bd.odds(position(case).view(case["seat"])).items()}
    assert odds == {tile: pytest.approx(chances, abs=1e-8) for tile, chances in case["odds"].items()}


@pytest.mark.slow
@settings(max_examples=60)
@given(any_rules(max_top=3, max_hand=3), seeds)
def test_the_listed_deals_are_those_that_the_library_allows(rules, seed):
    for round in random_positions(rules, seed)[1:]:
        view = round.view(seed % rules.players)
        expected = brute_force(view)
        assert sorted(map(tuple, list_deals(deals_for(view)).tolist())) == sorted(map(hands_of, expected))
        for tile, chances in bd.odds(view).items():
            held = [sum(tile in hands[seat] for hands in expected) for seat in range(rules.players)]
            assert chances == pytest.approx([count / len(expected) for count in held])


def test_a_pass_moves_the_odds():
    opened = round_of("6-6 6-5 6-4 3-3 2-1 1-0 0-0", "5-5 5-4 5-3 5-2 4-4 4-3 2-2").play("6-6")
    assert set(bd.odds(opened.view(0)).values()) == {(0, 1 / 3)}
    odds = bd.odds(opened.play("pass").view(0))
    assert Counter(chances[1] for chances in odds.values()) == {0: 4, 7 / 17: 17}


def test_a_false_pass_tells_nothing():
    opened = round_of("6-6 1-0", "6-5 2-2", false_pass="deduct").play("6-6")
    assert bd.odds(opened.play("pass").view(0)) == bd.odds(opened.view(0))


def test_draws_are_uniform_where_few_deals_fit():
    views = (
        round.view(0)
        for seed in range(99)
        for round in random_positions(bd.Rules.preset("partners"), seed)[1:]
    )
    view = next(v for v in views if sum(v.hand_sizes[1:]) >= 9 and 30 < count_deals(deals_for(v)) < 100)
    deals, each = deals_for(view), 400
    listed = list_deals(deals).tolist()
    drawn = Counter(map(tuple, draw_deals(deals, each * len(listed), new_stream(1)).tolist()))
    assert set(drawn) == set(map(tuple, listed))
    chi_squared = sum((count - each) ** 2 / each for count in drawn.values())
    assert abs(chi_squared - len(listed)) < 4 * (2 * len(listed)) ** 0.5


def test_counts_past_64_bits():
    view = bd.Round.deal(bd.Rules.preset("double-nine"), seed=1, leader=0).view(0)
    deals = deals_for(view)
    assert count_deals(deals) == pytest.approx(factorial(45) / factorial(10) ** 3 / factorial(15), rel=1e-14)
    for row in draw_deals(deals, 200, new_stream(1)).tolist():
        hands = [tiles_in(mask) for mask in row]
        assert [len(hand) for hand in hands] == [10] * 4
        assert len({tile for hand in hands for tile in hand}) == 40


def test_refusals():
    round = round_of("6-6 1-0", "6-5 2-2")
    with pytest.raises(bd.DominoesError, match="before a forced opening"):
        bd.odds(round.view(0))
    with pytest.raises(bd.DominoesError, match="needs a View"):
        bd.odds(round)
    with pytest.raises(bd.DominoesError, match="no deal fits"):
        bd.odds(replace(round.play("6-6").view(0), hand_sizes=(1, 27)))
