from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.appraisal import Appraisal, seed_of
from block_dominoes.coach.wording import percent
from tests.coach.brute_force import choices, lookalike, minimax, worlds
from tests.support import any_rules, play, random_positions, round_of, seeds


def test_a_reason_names_the_player_who_passed():
    round = play(round_of("5-5 5-3 3-3 3-1", "6-4 4-2 2-0 6-0"), "5-5", "pass", "5-3 on 5", "pass")
    reasons = {str(hint.move): hint.reason for hint in coach.hints(round.view(0), ["Ana", "Ben"])}
    assert reasons["3-3 on 3"] == "leaves only 3s and 5s open, which Ben has passed on"


def test_going_out_either_way_is_equal():
    round = play(round_of("6-6 6-1 4-1", "6-4 3-2 5-0"), "6-6", "6-4 on 6", "6-1 on 6", "pass")
    hints = coach.hints(round.view(0))
    assert [(hint.rank, hint.reason) for hint in hints] == [
        (1, "lays your last tile, and wins the round")
    ] * 2


def test_a_clearly_worse_move_ranks_lower():
    found = coach.puzzle("shed-the-double", 1)
    first, second, *_ = coach.hints(found.view)
    assert (first.move, first.rank, second.rank) == (found.answer, 1, 2)


def test_turns_without_a_choice():
    round = round_of("6-6 6-1", "5-4 3-2")
    assert coach.hints(round.view(0)) == (
        coach.Hint(bd.Move("6-6"), None, 1, "the rules make you open with it"),
    )
    assert [hint.reason for hint in coach.hints(round.play("6-6").view(1))] == ["none of your tiles fits"]
    with pytest.raises(bd.DominoesError, match="not that seat's turn"):
        coach.hints(round.view(1))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [bd.Rules(), bd.Rules(3), bd.Rules.preset("partners")])
def test_hidden_tiles_never_change_a_hint(rules):
    pairs = [(round, lookalike(round, round.to_play)) for round in list(choices(rules, [1]))[:5]]
    assert all(other for _, other in pairs[:3])
    for round, other in pairs:
        assert coach.hints(round.view(round.to_play)) == coach.hints((other or round).view(round.to_play))


def test_the_seed_is_fixed_by_the_view_and_not_by_the_picture():
    round = play(round_of("6-6 6-1 4-1", "6-4 3-2 5-0"), "6-6")
    assert {seed_of(round.play("6-4", end_id=end).view(0)) for end in (None, 0, 1)} == {13911020508310402405}


@settings(max_examples=25)
@given(any_rules(max_hand=10), seeds)
def test_hints_and_the_count_work_under_every_rules(rules, seed):
    rounds = random_positions(rules, seed, false_passes=0.2)
    for round in (rounds[0], rounds[len(rounds) // 2 - 1], rounds[-2]):
        hints = coach.hints(round.view(round.to_play))
        assert sorted(str(hint.move) for hint in hints) == sorted(map(str, round.legal_moves))
        assert [hint.points for hint in hints] == sorted((hint.points for hint in hints), reverse=True)
    for round in (rounds[0], rounds[-1]):
        assert all(
            len(coach.count(round.view(seat)).why) == rules.players - 1 for seat in range(rules.players)
        )


@pytest.mark.slow
def test_a_move_that_wins_the_match_more_often_is_never_a_mistake():
    """Both are a point from the target. The opener has one tile left, so neither has another choice."""

    def match_chance(rounds, move):
        margins = [minimax(round.play(move), round.to_play) for round in rounds]
        return fmean(1 if margin > 0 else 0 if margin else 0.5 for margin in margins)

    safer_moves = 0
    for round in choices(bd.Rules(top=4, hand_size=2, target=30), range(1500)):
        if len(round.history) > 1 or len(round.legal_moves) < 2:
            continue
        view = replace(round.view(round.to_play), scores=(29, 29))
        chances = {move: match_chance(worlds(round, view.seat), move) for move in round.legal_moves}
        hints, appraisal = coach.hints(view), Appraisal(view)
        for hint in hints:
            assert chances[appraisal.judge(hint.move).best] >= chances[hint.move]
            assert not hint.for_match or chances[hint.move] > chances[hints[0].move]
            safer_moves += hint.for_match
    assert safer_moves >= 3


def test_only_what_is_certain_is_said_to_be():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]
