"""Each lesson's claim, held against the rules and the engine."""

import statistics

import pytest

import block_dominoes as bd
from benchmarks.lessons import CLAIMS, gains
from block_dominoes import coach
from block_dominoes.coach.practice.lessons import adding_up, deducing, finding, ideas, placing
from block_dominoes.coach.practice.lessons.course import LESSONS
from block_dominoes.coach.practice.lessons.finding import Exercise, find
from block_dominoes.coach.practice.lessons.tasks import sequel
from block_dominoes.coach.practice.lessons.weighing import CLEAR_GAP, weighed
from block_dominoes.coach.practice.made_up_rounds import names_around
from block_dominoes.core.errors import SearchLimit
from block_dominoes.core.steps import completed

STEPS = {f"{id} {at}": step for id, lesson in LESSONS.items() for at, step in enumerate(lesson.steps)}


def tasks(poser, source=finding.in_play, count=12):
    return [completed(find(Exercise(poser, source=source), seed)) for seed in range(count)]


def right(task):
    return [text for text, answer in task.answers.items() if answer.is_right]


def test_the_course_has_its_lessons_and_each_ends_in_positions_to_get_right():
    assert " ".join(LESSONS) == (
        "matching doubles passing scoring weight counting reading holding-a-double own-end blocking partner"
    )
    for lesson in LESSONS.values():
        assert lesson.steps[0].teaching
        assert not any(step.teaching for step in lesson.steps[-3:])


@pytest.mark.slow
@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_a_step_repeats_with_its_seed_and_has_a_word_for_whatever_is_tried(step):
    task = completed(find(step, 5))
    assert completed(find(step, 5)) == task
    assert right(task)
    view = task.round.view(task.seat)
    if task.options:
        assert len(right(task)) == 1 < len(task.options)
    else:
        legal, playable = set(map(str, view.legal_moves)), {move.tile for move in view.legal_moves}
        assert set(right(task)) <= legal
        assert set(task.answers) >= legal | {str(tile) for tile in view.hand if tile not in playable}


@pytest.mark.parametrize(
    ("poser", "source"),
    [
        (placing.find_the_match, finding.in_play),
        (placing.open_the_round, finding.just_dealt),
        (placing.open_the_round, finding.dealt_no_double),
        (placing.must_play, finding.in_play),
        (placing.must_pass, finding.in_play),
    ],
)
def test_matching_opening_and_passing_call_wrong_just_what_the_rules_refuse(poser, source):
    for task in tasks(poser, source):
        assert not task.aided
        for text, answer in task.answers.items():
            if answer.is_right:
                task.round.play(text)
            else:
                with pytest.raises(bd.FalsePass if text == "pass" else bd.IllegalMove):
                    task.round.play(text)


def test_the_chosen_end_leaves_the_number_that_was_asked_for():
    for task in tasks(placing.choose_the_end):
        (number,) = set(task.round.play(*right(task)).ends)
        assert f"only {number}s" in task.prompt


def test_a_double_and_nothing_else_adds_an_end():
    for task in tasks(placing.add_an_end):
        round = task.round
        assert right(task) == [
            str(it) for it in round.legal_moves if len(round.play(it).ends) > len(round.ends)
        ]
    for task in tasks(placing.ends_after_a_double):
        (double,) = (move for move in task.round.legal_moves if move.tile.is_double)
        assert right(task) == [str(len(task.round.play(double).ends))]
    for task in tasks(placing.play_on_a_tip):
        assert task.round.history[-1].move.tile.high in task.round.play(*right(task)).ends


def test_the_scores_are_the_rounds_own():
    for poser in (adding_up.points_for_going_out, adding_up.points_for_a_block):
        for task in tasks(poser, finding.finished):
            assert right(task) == [str(task.round.outcome.changes[task.seat])]
    for task in tasks(adding_up.go_out):
        assert task.round.play(*right(task)).outcome.winner == task.seat


def test_few_tiles_can_lose_a_block_to_many_light_ones():
    for task in tasks(adding_up.block_with_more_tiles, count=4):
        round = sequel(task.round, *right(task))
        assert (round.outcome.kind, round.outcome.winner) == ("block", task.seat)
        assert len(round.hands[task.seat]) > len(round.hands[1 - task.seat])


@pytest.mark.parametrize(
    ("source", "sides"),
    [(finding.finished, ("You", "Ben")), (finding.partners_finished, ("You and Cleo", "Ben and Dev"))],
)
def test_the_block_goes_to_the_side_that_scores(source, sides):
    found = tasks(adding_up.who_wins_the_block, source)
    for task in found:
        assert task.options == sides
        assert right(task) == [sides[task.round.outcome.changes[task.seat] == 0]]
    assert {right(task)[0] for task in found} == set(sides)


def test_the_unseen_tiles_of_a_number_are_those_in_the_other_hand_and_the_boneyard():
    for task in tasks(deducing.count_a_number):
        hidden = [*task.round.hands[1 - task.seat], *task.round.boneyard]
        assert right(task) == [str(sum(task.spotlight in tile for tile in hidden))]


@pytest.mark.parametrize("poser", [deducing.read_a_pass, deducing.read_the_opening])
def test_a_tile_is_ruled_out_only_if_no_deal_gives_it_to_ben(poser):
    for task in tasks(poser):
        odds = bd.odds(task.round.view(task.seat))
        assert right(task) == [text for text in task.options if not odds[bd.Tile.parse(text)][1 - task.seat]]


@pytest.mark.slow
@pytest.mark.parametrize("idea", CLAIMS, ids=lambda idea: idea.__name__)
def test_a_rule_of_thumb_is_posed_only_where_the_coach_agrees_and_a_wrong_try_gets_its_reason(idea):
    for task in tasks(weighed(idea), CLAIMS[idea], count=2):
        view = task.round.view(task.seat)
        best, *_ = found = coach.hints(view, names_around(view))
        assert str(best.move) in right(task)
        wrong = [hint for hint in found if str(hint.move) not in right(task)]
        assert wrong
        for hint in wrong:
            assert best.points - hint.points >= CLEAR_GAP
            assert task.answers[str(hint.move)].coach == hint.reason


@pytest.mark.slow
@pytest.mark.parametrize("idea", CLAIMS, ids=lambda idea: idea.__name__)
def test_a_rule_of_thumb_gains_points_even_where_the_engine_has_not_picked_the_position(idea):
    found = gains(idea, 2_500)
    assert len(found) >= 25
    assert statistics.mean(found) > 0.5


def test_every_rule_of_thumb_has_its_claim_checked():
    own = {it for name, it in vars(ideas).items() if name[0] != "_" and name.islower() and callable(it)}
    assert {it for it in own if it.__module__ == ideas.__name__} == set(CLAIMS)


def test_a_search_is_bounded_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(finding, "MOST_ROUNDS", 7)
    steps = find(Exercise(lambda *_: None), 0)
    assert [next(steps) for _ in range(7)] == [None] * 7
    with pytest.raises(SearchLimit):
        next(steps)
