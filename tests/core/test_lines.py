import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.core.lines import turns_to_offer, view_after
from block_dominoes.core.turn_lists import split_turns
from tests.support import any_rules, random_positions, seeds


@settings(max_examples=40)
@given(any_rules(max_hand=10), seeds)
def test_going_back_gives_the_view_as_it_was_and_offers_the_turn_that_came(rules, seed):
    rounds = random_positions(rules, seed, false_passes=0.1)
    seat = seed % rules.players
    last = rounds[-1].view(seat)
    for at, turn in enumerate(last.history):
        assert view_after(last, at) == rounds[at].view(seat)
        assert turn.false_pass or turn.move in turns_to_offer(view_after(last, at))


@pytest.mark.parametrize(
    "text",
    [
        "6-6, 6-4 on 6, pass, 4-2",
        "66 64 on 6 knock 42",
        "1. [6|6] 2. [6|4] on 6\n3. paso\r\n4. (4,2)",
        "double six; six-four on six;pass;4 2,",
        "6 - 6   6 - 4 on 6   PASS   4 - 2",
    ],
)
def test_turns_are_split_however_they_were_pasted(text):
    assert [str(bd.Move.parse(it)) for it in split_turns(text)] == ["6-6", "6-4 on 6", "pass", "4-2"]


def test_what_is_no_turn_stays_whole_for_its_message():
    assert split_turns("6-6 false pass then a four, 4-2") == ["6-6", "false pass", "then a four", "4-2"]
    with pytest.raises(bd.NotationError, match="at most 4,000 characters"):
        split_turns("6-6 " * 2000)
