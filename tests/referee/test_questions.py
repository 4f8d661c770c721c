import pytest

import block_dominoes as bd
from block_dominoes.referee import may_pass
from block_dominoes.referee.questions import common_questions
from tests.support import random_positions


def test_the_ruling_is_the_librarys():
    for seed in range(5):
        for round in random_positions(bd.Rules(), seed)[1:-1]:
            ruling = may_pass(round.ends, round.hands[round.to_play])
            assert (ruling.moves or (bd.PASS,)) == round.legal_moves
            assert ruling.allowed == (round.legal_moves == (bd.PASS,))


def test_a_double_that_alone_fits_must_be_played():
    ruling = may_pass([4, 6], ["4-4", "2-1"], bd.Rules(false_pass="deduct", penalty=25))
    assert ruling.reason == "No. 4-4 fits. You must play it, though it is a double."
    assert "never by passing" in ruling.rule
    assert "25 points" in ruling.rule
    assert "may choose which" in may_pass([4, 6], ["4-4", "6-1"]).rule


def test_nobody_may_pass_instead_of_opening():
    assert not may_pass([], ["2-1"]).allowed


@pytest.mark.parametrize(
    ("ends", "tiles"), [([7], ["2-1"]), ([4], ["9-9"]), ([4], []), ([4], "6-4"), (4, ["6-4"])]
)
def test_a_question_that_no_table_could_ask_is_refused(ends, tiles):
    with pytest.raises(bd.DominoesError):
        may_pass(ends, tiles)


def test_the_other_answers_follow_the_tables_rules():
    (_, doubles), (_, opening) = common_questions(bd.Rules())
    assert "always opens both sides" in doubles
    assert "earns nothing" in opening
    assert "opens one end" in common_questions(bd.Rules(layout="line"))[0][1]
