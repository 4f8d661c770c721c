from datetime import date, timedelta
from random import Random

import pytest

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.inference import Inference
from block_dominoes.coach.mistakes import grade_choices, kind_of
from block_dominoes.coach.practice.puzzle_choice import daily_puzzle, known_puzzle, puzzle_near
from block_dominoes.coach.practice.themes import PARTNER_THEME
from block_dominoes.coach.reviewing import with_scores
from block_dominoes.coach.seat_reviews import explained_grades
from block_dominoes.core.placement import ends_after
from block_dominoes.core.steps import completed
from block_dominoes.progress.scales import GAMES, SCALES

PARTNERS = bd.Rules.preset("partners")
BEN = "5-5 5-4 5-3 4-4 4-3 4-2 3-2"


def careless_match(rules, rounds):
    match, rng = bd.Match(rules), Random(3)
    while not match.is_over and match.round_count < rounds:
        match = match.deal(seed=3)
        while not match.round.is_over:
            match = match.play(rng.choice(match.round.legal_moves))
    return match


def test_one_seat_s_grades_are_the_review_s():
    match = careless_match(bd.Rules(), 4)
    graded = [completed(grade_choices(round, scores, 1)) for round, scores in with_scores(match)]
    wanted = [grade for grade in coach.review(match).grades if grade.seat == 1]
    mistakes = [(number, it.turn, it.loss) for number, own in enumerate(graded) for it in own.mistakes]
    assert mistakes == [(it.round, it.turn, it.loss) for it in wanted if it.verdict == "mistake"] != []
    assert sum(it.decisions for it in graded) == len(wanted)
    assert sum(it.loss for it in graded) == pytest.approx(sum(it.loss for it in wanted))


def test_every_kind_of_review_passes_over_a_false_pass_and_grades_the_rest_alike():
    match = bd.Match(bd.Rules(3, false_pass="deduct")).deal(seed=2)
    while not match.round.is_over:
        has_choice, is_first = (
            len(match.round.legal_moves) > 1,
            not any(t.false_pass for t in match.round.history),
        )
        match = match.play(bd.PASS if has_choice and is_first else match.round.legal_moves[0])
    whole, round = coach.review(match).grades, match.round
    (falsely,) = (at for at, turn in enumerate(round.history) if turn.false_pass)
    assert whole
    assert falsely not in [grade.turn for grade in whole]
    for seat in range(3):
        view, own = round.view(seat), [grade for grade in whole if grade.seat == seat]
        assert list(coach.grades(view)) == [it.grade for it in explained_grades(view, match.names)] == own
        assert completed(grade_choices(round, (0, 0, 0), seat)).loss == sum(grade.loss for grade in own)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["standard", "quick"])
def test_the_scales_are_in_the_coach_s_unit(game):
    match = careless_match(bd.Rules(award_from=GAMES[game].award_from, target=1000), 12)
    graded = [
        completed(grade_choices(round, scores, seat))
        for round, scores in with_scores(match)
        for seat in (0, 1)
    ]
    assert 0.6 < sum(it.loss for it in graded) / sum(it.decisions for it in graded) / SCALES[game][0] < 1.6


@pytest.mark.parametrize(
    ("ana", "ben", "moves", "played", "best", "kind"),
    [
        ("6-6 6-1 6-0 5-1 2-1 2-0 1-0", BEN, "6-6,pass,6-1,pass,1-0,pass", "2-0 on 0", "6-0 on 6", "reading"),
        ("6-6 6-5 6-0 5-1 2-1 2-0 1-0", BEN, "6-6,pass", "6-0 on 6", "6-5 on 6", "weight"),
        ("6-6 6-5 6-4 3-3 2-1 1-0 0-0", BEN, "6-6,pass,6-5,5-3", "6-4 on 6", "3-3 on 3", "own-end"),
        (
            "6-6 6-1 4-4 3-0 2-1 1-0 0-0",
            "6-4 5-5 5-4 5-3 4-3 4-2 3-2",
            "6-6,6-4",
            "6-1 on 6",
            "4-4 on 4",
            "late-double",
        ),
        ("6-6 6-5 6-1 3-3 2-1 1-0 0-0", BEN, "6-6,pass,6-5,5-3", "3-3 on 3", "6-1 on 6", "early-double"),
        ("6-6 6-5 6-4 3-3 2-1 1-0 0-0", BEN, "6-6,pass", "6-5 on 6", "6-4 on 6", "other"),
    ],
)
def test_a_mistake_is_sorted_by_what_the_better_move_does(ana, ben, moves, played, best, kind):
    round = bd.Round.from_hands(bd.Rules(), [ana.split(), ben.split()])
    for move in moves.split(","):
        round = round.play(move)
    assert kind_of(Inference(round.view(0)), bd.Move.parse(played), bd.Move.parse(best)) == kind


@pytest.mark.parametrize(
    ("theme", "rules", "kind"), [("avoid-a-block", bd.Rules(), "block"), (PARTNER_THEME, PARTNERS, "partner")]
)
def test_a_puzzle_s_wrong_answer_is_a_mistake_of_its_theme(theme, rules, kind):
    puzzle = coach.puzzle(theme, 1, rules)
    known, (answer, *wrong) = Inference(puzzle.view), puzzle.values
    assert kind in [kind_of(known, move, answer) for move in wrong]


def test_the_partners_theme_leaves_a_number_that_the_partner_can_hold():
    puzzle = coach.puzzle(PARTNER_THEME, 1, PARTNERS)
    view = puzzle.view
    lacks = set(coach.count(view).lacks[(view.seat + 2) % 4])
    shut_out = [
        move for move in puzzle.values if set(ends_after(PARTNERS, view.ends, move, view.history)) <= lacks
    ]
    assert shut_out
    assert puzzle.answer not in shut_out
    with pytest.raises(bd.DominoesError, match="there is no theme"):
        coach.puzzle(PARTNER_THEME)


@pytest.mark.slow
def test_puzzles_are_chosen_near_a_rating():
    easy, hard = (
        completed(puzzle_near(rating, None, bd.Rules(), Random(1))).difficulty for rating in (700, 1400)
    )
    assert easy < 950 < 1150 < hard


@pytest.mark.slow
def test_the_daily_puzzle_goes_by_the_date_alone():
    friday = date(2030, 1, 4)
    first = completed(daily_puzzle(friday))
    known_puzzle.cache_clear()
    assert completed(daily_puzzle(friday)) == first
    assert (first.view.rules, completed(daily_puzzle(friday + timedelta(1))).view.rules) == (
        bd.Rules(),
        PARTNERS,
    )
