import pickle

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.core.rounds import positions
from tests.coach.brute_force import SMALL_GAMES, choices, even, lookalike, margin, minimax
from tests.support import any_rules, play, random_match, round_of, seeds


def match_of(round):
    return play(bd.Match(round.rules).deal(hands=round.dealt), *(turn.move for turn in round.history))


@settings(max_examples=15)
@given(any_rules(max_hand=5), seeds)
def test_each_choice_is_graded_under_every_rules(rules, seed):
    match = random_match(rules, seed, false_passes=0.2, max_rounds=2)
    found = coach.review(match)
    wanted = [
        (number, index, turn.seat, turn.move)
        for number, round in enumerate(match.rounds)
        for index, (before, turn) in enumerate(zip(positions(round), round.history, strict=False))
        if turn.move.tile and len(before.legal_moves) > 1
    ]
    assert [(grade.round, grade.turn, grade.seat, grade.played) for grade in found.grades] == wanted
    for grade in found.grades:
        assert grade.loss >= 0
        assert (grade.loss == 0) == (grade.best == grade.played) == (grade.verdict == "best")
    for seat, summary in enumerate(found.summaries):
        assert summary.skill + summary.luck == pytest.approx(
            sum(margin(it, seat) - even(rules) for it in match.rounds), abs=1e-9
        )
        assert summary.loss == pytest.approx(sum(grade.loss for grade in found.grades if grade.seat == seat))
    assert sum(found.summaries[side[0]].skill for side in rules.sides) == pytest.approx(0, abs=1e-9)


def test_a_stranded_double_is_a_mistake_and_costs_its_player_skill():
    puzzle = coach.puzzle("shed-the-double", 1)
    worst = list(puzzle.values)[-1]
    seat = puzzle.view.seat
    hands = [
        [turn.move.tile for turn in puzzle.view.history if turn.seat == s and turn.move.tile] for s in (0, 1)
    ]
    possible = [tile for tile, chances in bd.odds(puzzle.view).items() if chances[1 - seat]]
    hands[seat] += puzzle.view.hand
    hands[1 - seat] += possible[: puzzle.view.hand_sizes[1 - seat]]
    match = play(bd.Match().deal(hands=hands), *(turn.move for turn in puzzle.view.history), worst)
    found = coach.review(match)
    last = found.grades[-1]
    assert (last.played, last.best, last.verdict) == (worst, puzzle.answer, "mistake")
    assert found.prospects[-1].before - found.prospects[-1].after == pytest.approx(last.loss)
    assert (found.summaries[seat].result, found.summaries[seat].luck) == (0, 0)  # the round is not over
    while not match.round.is_over:
        match = match.play(match.round.legal_moves[0])
    own, other = (coach.review(match).summaries[each] for each in (seat, 1 - seat))
    assert own.skill == pytest.approx(other.loss - own.loss)


def test_hidden_tiles_never_change_a_grade():
    compared = 0
    for seed in range(4):
        round = list(choices(bd.Rules(), [seed]))[6]
        one, other = (coach.review(match_of(it)) for it in (round, lookalike(round, 0)))
        for part in ("grades", "prospects"):
            own = [entry for entry in getattr(one, part) if entry.seat == 0]
            assert own == [entry for entry in getattr(other, part) if entry.seat == 0]
        compared += one.summaries[0].decisions
    assert compared >= 4


def test_a_false_pass_is_not_graded_and_its_penalty_is_skill():
    round = play(round_of("6-6 6-1", "6-4 3-2", false_pass="deduct"), "6-6", "pass", "6-1")
    found = coach.review(match_of(round))
    assert (found.grades, [summary.skill for summary in found.summaries]) == ((), [10, -10])
    assert found.prospects[-1].after > 10


def test_progress_is_reported_and_can_stop_the_review():
    match, heard = random_match(bd.Rules(hand_size=3), 1, max_rounds=3), []
    found = coach.review(match, heard.append)
    assert heard == [1, 2, 3]
    assert pickle.loads(pickle.dumps(found)) == coach.review(bd.loads(bd.dumps(match)))
    with pytest.raises(ZeroDivisionError):
        coach.review(match, lambda done: done / 0)


def test_a_match_without_rounds_has_an_empty_review():
    assert [it.loss_per_decision for it in coach.review(bd.Match()).summaries] == [0, 0]
    with pytest.raises(bd.DominoesError, match="needs a Match"):
        coach.review("match.json")


@pytest.mark.parametrize("rules", [rules for rules in SMALL_GAMES if rules.false_pass != "deduct"])
def test_hindsight_is_minimax(rules):
    for round in choices(rules, range(4)):
        wanted = {move: minimax(round.play(move), round.to_play) for move in round.legal_moves}
        assert coach.hindsight(round) == pytest.approx(wanted)


def test_hindsight_says_when_it_has_no_answer():
    with pytest.raises(bd.SearchLimit):
        coach.hindsight(bd.Round.deal(bd.Rules(top=9, hand_size=27), 1))
    with pytest.raises(bd.DominoesError, match="a tile to lay"):
        coach.hindsight(round_of("6-6 6-1", "5-4 3-2").play("6-6"))
    with pytest.raises(bd.DominoesError, match="needs a Round"):
        coach.hindsight(round_of("6-6 6-1", "5-4 3-2").view(0))


def test_a_rule_that_is_not_in_play_changes_no_grade():
    ten, eleven = (random_match(bd.Rules(penalty=penalty), 5, max_rounds=2) for penalty in (10, 11))
    assert bd.coach.review(ten) == bd.coach.review(eleven)
