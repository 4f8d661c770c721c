"""What a view tells a bot beyond the position: the ends that a move leaves, and the earlier rounds."""

import pickle
from dataclasses import fields

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from tests.support import any_rules, play, random_match, random_positions, round_of, seeds


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_the_ends_after_a_move_are_those_that_playing_it_leaves(rules, seed):
    for round in random_positions(rules, seed)[:-1]:
        views = [round.view(seat) for seat in range(rules.players)]
        for move in round.legal_moves:
            assert {view.ends_after(move) for view in views} == {round.play(move).ends}


def test_a_move_may_be_given_as_a_tile_or_as_text():
    view = play(round_of("6-6 5-5 5-1", "6-5 3-2 2-2"), "6-6", "6-5").view(0)
    assert view.ends_after("5-5") == view.ends_after(bd.Tile(5, 5)) == (5, 5, 6)
    assert view.ends_after("pass") == view.ends == (5, 6)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("3-2", "fits no open end"),
        ("6-5 on 6", "laid already"),
        ("5-1 on 6", "no 6"),
        ("9-6", "9-6"),
        (7, "7"),
    ],
)
def test_a_move_that_nobody_could_make_is_refused(move, message):
    view = play(round_of("6-6 5-5 5-1", "6-5 3-2 2-2"), "6-6", "6-5").view(0)
    with pytest.raises(bd.DominoesError, match=message):
        view.ends_after(move)


def test_earlier_has_the_rounds_before_this_one_and_never_this_one():
    match = random_match(bd.Rules(target=1000), 1, max_rounds=3)
    assert match.round.is_over and match.view(1).earlier == match.rounds[:2]
    dealt = match.deal(seed=1)
    assert dealt.view(0).earlier == dealt.view(1).earlier == match.rounds
    assert bd.loads(bd.dumps(dealt)).view(0).earlier == match.rounds
    assert pickle.loads(pickle.dumps(dealt.view(0))).earlier == match.rounds
    assert dealt.round.view(0).earlier == bd.Match().deal(seed=1).view(0).earlier == ()


def test_a_position_s_text_still_gives_an_equal_view():
    view = random_match(bd.Rules(target=1000), 1, max_rounds=3).deal(seed=1).view(0)
    again = bd.load_position(bd.dump_position(view))
    assert (again, hash(again), again.earlier) == (view, hash(view), ())


def test_a_view_that_was_pickled_without_earlier_rounds_has_none():
    view, loaded = bd.Round.deal(bd.Rules(), 1).view(0), object.__new__(bd.View)
    loaded.__setstate__([getattr(view, field.name) for field in fields(view)[:-1]])
    assert (loaded, loaded.earlier) == (view, ())
