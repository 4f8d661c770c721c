"""Opening, laying tiles and passing."""

import pytest

import block_dominoes as bd
from block_dominoes.core.evidence import known_boneyard, passed_numbers
from block_dominoes.core.rounds import positions
from tests.support import play, round_of


def texts(values):
    return [str(value) for value in values]


@pytest.mark.parametrize(
    ("hands", "agreed", "seat", "tile"),
    [
        (("6-5 2-2", "4-4 1-0"), None, 1, "4-4"),
        (("6-5 2-1", "0-0 1-0"), "2-1", 1, "0-0"),
        (("5-4 1-0", "6-3 2-0"), None, 1, "6-3"),
        (("5-4 1-0", "6-2 2-0"), None, 0, "5-4"),
        (("5-4 1-0", "6-3 2-0"), "1-0", 0, "1-0"),
        (("5-4 1-0", "6-3 2-0"), "2-1", 1, "6-3"),
    ],
)
def test_who_opens_and_with_what(hands, agreed, seat, tile):
    round = round_of(*hands, agreed_tile=agreed)
    assert (round.to_play, texts(round.legal_moves), round.leader) == (seat, [tile], None)


@pytest.mark.parametrize(
    ("hands", "agreed", "boneyard"),
    [
        (("2-2 1-0", "3-2 2-0"), None, "3-3"),
        (("3-1 1-0", "3-0 2-0"), None, "0-0 1-1 2-2 3-2 3-3"),
        (("3-1 1-0", "3-0 2-0"), "2-1", "0-0 1-1 2-1 2-2 3-2 3-3"),
        (("3-1 1-0", "3-0 2-0"), "1-0", "0-0 1-1 2-2 3-3"),
    ],
)
def test_what_the_opening_tells(hands, agreed, boneyard):
    round = round_of(*hands, top=3, agreed_tile=agreed)
    assert texts(known_boneyard(round.play(round.legal_moves[0]).view(1))) == boneyard.split()


def test_a_leader_leads_any_tile_and_that_tells_nothing():
    round = round_of("6-6 5-5", "3-2 1-0", leader=1, opening="winner")
    assert (round.to_play, texts(round.legal_moves)) == (1, ["3-2", "1-0"])
    assert known_boneyard(round.play("1-0").view(0)) == ()


def test_a_leader_needs_the_rule_and_a_seat():
    with pytest.raises(bd.DealError, match="only under opening='winner'"):
        round_of("6-6", "1-0", leader=1)
    with pytest.raises(bd.DominoesError, match="no seat 2"):
        round_of("6-6", "1-0", leader=2, opening="winner")


@pytest.mark.parametrize(
    ("layout", "ends"),
    [
        ("branch", ["66", "46", "446", "244", "2244"]),
        ("line", ["66", "46", "46", "24", "24"]),
        ("spinner", ["6666", "4666", "4666", "2466", "2466"]),
    ],
)
def test_the_ends_that_doubles_open(layout, ends):
    round = round_of("6-6 4-4 2-2 1-0", "6-4 6-2 3-0 5-0", layout=layout)
    steps = positions(play(round, "6-6", "6-4 on 6", "4-4 on 4", "6-2 on 6", "2-2 on 2"))[1:]
    assert ["".join(texts(step.ends)) for step in steps] == ends


def test_a_spinner_that_does_not_open_the_round_opens_three_ends():
    round = round_of("6-4 6-6 1-0", "4-4 2-0 3-0", layout="spinner", opening="winner", leader=0)
    assert play(round, "6-4", "4-4").ends == play(round, "6-4", "4-4", "6-6").ends == (4, 4, 4, 6)


SIX_AND_THREE = play(round_of("6-6 6-4 3-3 1-0", "6-3 5-5 2-0 2-1"), "6-6", "6-3")
THREE_AND_ONE = play(round_of("6-6 6-3 1-0", "6-1 5-5 3-1", "3-0 2-2 4-4"), "6-6", "6-1", "pass", "6-3")


def test_a_tile_that_fits_two_numbers_is_two_moves_and_is_never_picked_for():
    assert texts(THREE_AND_ONE.legal_moves) == ["3-1 on 3", "3-1 on 1"]
    with pytest.raises(bd.AmbiguousMove, match="say 3-1 on 3 or 3-1 on 1"):
        THREE_AND_ONE.play("3-1")


def test_the_number_is_filled_in_where_a_tile_fits_one_way():
    assert (
        SIX_AND_THREE.play(bd.Tile(6, 4))
        == SIX_AND_THREE.play("6-4 on 6")
        == SIX_AND_THREE.play(bd.Move("6-4", 6))
    )


@pytest.mark.parametrize(
    ("round", "move", "message"),
    [
        (SIX_AND_THREE, "1-0", "1-0 fits no open end: the ends show 3 and 6"),
        (SIX_AND_THREE, "6-4 on 4", "no open end shows 4"),
        (SIX_AND_THREE, "6-4 on 3", "6-4 has no 3"),
        (round_of("6-6 6-4", "2-1 1-0"), "6-4", "must open with 6-6"),
        (round_of("6-6 6-4", "2-1 1-0"), "6-6 on 6", "the table is empty"),
        (round_of("6-6", "2-1").play("6-6"), "pass", "the round is over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(round, move, message):
    with pytest.raises(bd.IllegalMove, match=message):
        round.play(move)


def test_a_refusal_does_not_tell_where_a_tile_is():
    for held_by_the_other_or_nobody in ("5-5", "6-5"):
        with pytest.raises(bd.IllegalMove, match=r"^the player does not hold that tile$"):
            SIX_AND_THREE.play(held_by_the_other_or_nobody)


def test_a_false_pass_does_not_stand_under_forced_play():
    with pytest.raises(bd.FalsePass, match="6-4 and 3-3 fit, and a player with a tile that fits must play"):
        SIX_AND_THREE.play("pass")


@pytest.mark.parametrize("false_pass", ["forced_play", "deduct"])
def test_nobody_passes_instead_of_opening(false_pass):
    with pytest.raises(bd.FalsePass, match="instead of opening"):
        round_of("6-6", "2-1", false_pass=false_pass).play("pass")


def test_a_false_pass_stands_once_under_deduct_and_blocks_nothing():
    round = play(round_of("6-6 1-0", "6-4 6-2", false_pass="deduct", penalty=7), "6-6", "pass", "pass")
    assert [turn.false_pass for turn in round.history] == [False, True, False]
    assert [passed_numbers(round.history, seat) for seat in (0, 1)] == [{6}, set()]
    assert texts(round.legal_moves) == ["6-4 on 6", "6-2 on 6"]
    with pytest.raises(bd.FalsePass, match="until another tile has been laid"):
        round.play("pass")
    ended = play(round, "6-4", "pass", "pass", "pass", "6-2")
    assert ended.outcome == bd.Outcome("domino", 1, 1, (1, 0), (0, 1 - 2 * 7))


def test_a_block_needs_a_pass_from_everyone():
    round = play(round_of("6-6 3-1", "5-4 0-0", "5-5 2-0"), "6-6", "pass", "pass")
    assert (round.is_over, round.legal_moves) == (False, (bd.PASS,))
    assert round.play("pass").outcome == bd.Outcome("block", 0, 17, (4, 9, 12), (17, 0, 0))


def test_going_out_wins_even_if_it_leaves_nobody_a_move():
    assert round_of("6-6", "1-0").play("6-6").outcome.kind == "domino"


def test_a_view_has_moves_only_on_its_turn():
    mine, theirs = SIX_AND_THREE.view(0), SIX_AND_THREE.view(1)
    assert (texts(mine.legal_moves), theirs.legal_moves) == (["6-4 on 6", "3-3 on 3"], ())
    assert (texts(theirs.hand), theirs.hand_sizes, theirs.to_play) == (["5-5", "2-1", "2-0"], (3, 3), 0)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", None])
def test_a_view_needs_a_real_seat(seat):
    with pytest.raises(bd.DominoesError, match="the seats are 0 to 1"):
        SIX_AND_THREE.view(seat)
