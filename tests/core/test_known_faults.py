"""Faults that dominoes programs are prone to."""

import pytest

import block_dominoes as bd
from tests.support import play, round_of


@pytest.mark.parametrize(("top", "size"), [(2, 6), (6, 28), (9, 55)])
def test_a_set_has_each_tile_once(top, size):
    tiles = bd.Rules(top=top, hand_size=1).tiles
    assert len(tiles) == len(set(tiles)) == size
    assert tiles.count(bd.Tile(0, 0)) == 1


def test_a_turned_tile_is_equal_and_hashes_alike():
    assert bd.Tile(6, 4) == bd.Tile(4, 6)
    assert len({bd.Tile(6, 4), bd.Tile(4, 6), bd.Tile.parse("4-6")}) == 1
    assert len({bd.Move(bd.Tile(6, 4), 4), bd.Move("4-6", 4)}) == 1


def test_the_opener_does_not_move_twice():
    round = round_of("5-4 3-2", "6-6 6-1", "6-2 1-0").play("6-6")
    assert (round.history[0].seat, round.to_play) == (1, 2)
    with pytest.raises(bd.IllegalMove):
        round.play("6-1")


def test_no_end_is_asked_for_on_an_empty_table():
    round = round_of("6-4 3-2", "5-1 1-0")
    assert [str(move) for move in round.legal_moves] == ["6-4"]
    assert round.play("6-4").ends == (4, 6)


def test_an_empty_hand_can_be_drawn():
    round = round_of("6-6", "1-0").play("6-6")
    assert round.view(0).hand == ()
    for picture in (round._repr_svg_(), round.view(0)._repr_svg_()):
        assert picture.startswith("<svg")


def test_going_out_against_a_lone_double_blank_is_a_win_for_nothing():
    round = play(round_of("6-6 6-1", "6-4 0-0"), "6-6", "6-4", "6-1")
    assert round.outcome == bd.Outcome("domino", 0, 0, (0, 0), (0, 0))


def test_ten_one_is_not_one_blank():
    round = play(round_of("1-1 6-5", "1-0 3-2"), "1-1")
    with pytest.raises(bd.NotationError, match="'10-1'"):
        round.play("10-1")


def test_one_tile_cannot_be_in_two_hands():
    with pytest.raises(bd.DealError, match="6-4 is in two hands, those of seats 0 and 1"):
        round_of("6-4 1-1", "4-6 2-2")
    with pytest.raises(bd.DealError, match="6-4 is twice in the hand of seat 1"):
        round_of("1-1 2-2", "6-4 4-6")
