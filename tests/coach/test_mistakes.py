from datetime import date, timedelta
from random import Random

import pytest

import block_dominoes as bd
from benchmarks.hidden_deals import HiddenDeals
from block_dominoes import coach
from block_dominoes.bots import LADDER
from block_dominoes.coach.mistakes import grade_choices
from block_dominoes.coach.practice.puzzle_choice import daily_puzzle, kept, puzzle_near
from block_dominoes.coach.reviewing import with_scores
from block_dominoes.coach.seat_reviews import explained_grades
from block_dominoes.core.placement import ends_after
from block_dominoes.core.rounds import view_of
from block_dominoes.core.steps import completed
from block_dominoes.progress.mistakes import OTHER

PARTNERS = bd.Rules.preset("partners")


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
@pytest.mark.parametrize("game", ["standard", "jamaican"])
def test_a_bot_loses_just_what_it_is_measured_against(game):
    round, bot, totals = bd.Round.deal(bd.Rules.preset(game), 4), bd.bots.load("counter"), []
    while not round.is_over:
        round = round.play(bot.choose(round.view(round.to_play), Random(0)))
    for seat in range(round.rules.players):
        graded = completed(grade_choices(round, (0,) * round.rules.players, seat))
        assert graded.loss == pytest.approx(graded.bots[LADDER.index("counter")])
        totals.append(graded.bots)
    weakest, *_, strongest = map(sum, zip(*totals, strict=True))
    assert weakest > strongest


def test_a_mistake_is_sorted_by_the_idea_of_its_reason():
    match, kinds = careless_match(bd.Rules.preset("dominican"), 2), []
    for round, scores in with_scores(match):
        reasons = {
            it.grade.turn: it.played for it in explained_grades(view_of(round, 0, scores), match.names)
        }
        for mistake in completed(grade_choices(round, scores, 0)).mistakes:
            assert mistake.kind == (reasons[mistake.turn].idea or OTHER)
            kinds.append(mistake.kind)
    assert set(kinds) & set(coach.IDEAS)


def test_the_partners_theme_leaves_the_partner_more_to_play():
    puzzle = coach.puzzle("keep-partner-playing", 1, PARTNERS)
    view = puzzle.view
    fits = [
        1
        - HiddenDeals(view, [(view.seat + 2) % 4], ends_after(PARTNERS, view.ends, move, view.history)).count
        / puzzle.deals
        for move in puzzle.values
    ]
    assert fits[0] >= min(fits) + 0.15
    with pytest.raises(bd.DominoesError, match="there is no theme"):
        coach.puzzle("keep-partner-playing")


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
    assert completed(daily_puzzle(friday)) == first
    kept.cache_clear()
    assert completed(daily_puzzle(friday)) == first
    assert (first.view.rules, completed(daily_puzzle(friday + timedelta(1))).view.rules) == (
        bd.Rules(),
        PARTNERS,
    )
