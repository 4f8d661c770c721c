"""Each lesson's claim, held against the rules and the engine."""

import statistics
from dataclasses import replace

import pytest

import block_dominoes as bd
from benchmarks.lessons import WITH_PARTNERS, exercises, faults, gains
from block_dominoes import coach
from block_dominoes.coach.ideas.vocabulary import BONUSES, lesson_on
from block_dominoes.coach.practice.lessons import adding_up, deducing, finding, placing
from block_dominoes.coach.practice.lessons.course import course_for
from block_dominoes.coach.practice.lessons.finding import Exercise, find
from block_dominoes.coach.practice.lessons.tasks import sequel
from block_dominoes.coach.practice.lessons.weighing import Weighed
from block_dominoes.coach.practice.made_up_rounds import played_out
from block_dominoes.core.errors import SearchLimit
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.steps import completed

STANDARD, DOMINICAN = bd.Rules(), bd.Rules.preset("dominican")
STEPS = {
    f"{game} {name}": (step, bd.Rules.preset(game))
    for game, lessons in {
        "standard": "",
        "dominican": "",
        "cuban": "closing",
        "jamaican": "opponents",
        "puerto-rican": "bonuses",
    }.items()
    for name, step in exercises(game).items()
    if name.startswith(lessons)
}


def lessons_in(game):
    return {lesson.id: lesson for part in course_for(bd.Rules.preset(game)) for lesson in part.lessons}


def tasks(poser, source=played_out, count=12, rules=STANDARD):
    return [completed(find(Exercise(poser, source=source), seed, rules)) for seed in range(count)]


def right(task):
    return [text for text, answer in task.answers.items() if answer.is_right]


@pytest.mark.parametrize("game", WITH_PARTNERS)
def test_the_course_has_its_lessons_and_each_ends_in_positions_to_get_right(game):
    lessons = lessons_in(game)
    assert " ".join(lessons) == (
        "matching doubles passing scoring weight counting reading holding-a-double own-end blocking "
        "partner opponents first-out closing" + " bonuses" * (game in ("dominican", "puerto-rican"))
    )
    for lesson in lessons.values():
        assert lesson.steps[0].teaching
        assert not any(step.teaching for step in lesson.steps[-3:])


@pytest.mark.parametrize("game", PRESETS)
def test_each_idea_leads_to_a_lesson_that_teaches_it(game):
    rules = bd.Rules.preset(game)
    for idea in coach.IDEAS:
        id, preset = lesson_on(idea, rules)
        posers = [
            step.poser for step in lessons_in(preset if preset in WITH_PARTNERS else "partners")[id].steps
        ]
        assert (deducing.likeliest_lead if idea == "pase-de-salida" else Weighed(idea)) in posers
        assert preset == game or (idea in BONUSES and not getattr(rules, BONUSES[idea]))


@pytest.mark.slow
@pytest.mark.parametrize(("step", "rules"), STEPS.values(), ids=STEPS)
def test_a_step_repeats_with_its_seed_and_is_true_of_whatever_is_tried(step, rules):
    task = completed(find(step, 5, rules))
    assert rules != STANDARD or completed(find(step, 5)) == task
    assert right(task) and list(faults(step, task)) == []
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
        (placing.find_the_match, played_out),
        (placing.open_the_round, finding.just_dealt),
        (placing.open_the_round, finding.dealt_no_double),
        (placing.must_play, played_out),
        (placing.must_pass, played_out),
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
    ("game", "poser", "sides"),
    [
        ("standard", adding_up.who_wins_the_block, ("You", "Ben")),
        ("partners", adding_up.which_pair_wins_the_block, ("You and Cleo", "Ben and Dev")),
        ("dominican", adding_up.which_pair_wins_the_block, ("You and Cleo", "Ben and Dev")),
    ],
)
def test_the_block_goes_to_the_side_that_scores(game, poser, sides):
    found = tasks(poser, finding.finished, rules=bd.Rules.preset(game))
    for task in found:
        assert task.options == sides
        assert right(task) == [sides[task.round.outcome.winner % 2 != task.seat]]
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


def test_the_likeliest_lead_is_the_double_of_the_longest_suit():
    for task in tasks(deducing.likeliest_lead, finding.leading, rules=DOMINICAN):
        hand = task.round.hands[task.seat]
        lengths = {text: sum(int(text[0]) in tile for tile in hand) for text in task.options}
        assert lengths.pop(*right(task)) > max(lengths.values())


def test_a_double_that_can_wait_is_not_held_by_a_block_and_only_laying_it_is_wrong():
    for task in tasks(Weighed("hold-the-double"), count=4):
        (double,) = (move for move in task.round.legal_moves if str(move) not in right(task))
        after = task.round.play(*right(task))
        assert double.tile.is_double and double in replace(after, to_play=task.seat).legal_moves


def test_the_check_notices_a_step_whose_reason_is_another_idea():
    (task,) = tasks(Weighed("weight"), count=1)
    assert "not the lesson's idea" in next(faults(Exercise(Weighed("own-end")), task))


@pytest.mark.slow
@pytest.mark.parametrize("idea", ["weight", "scarce-numbers", "force-a-pass", "shed-the-double", "own-end"])
def test_an_idea_gains_points_even_where_the_search_has_not_picked_the_position(idea):
    found = gains(Weighed(idea), STANDARD, 1_000)
    assert len(found) >= 25
    assert statistics.mean(found) > 0.5


def test_a_search_is_bounded_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr(finding, "MOST_ROUNDS", 7)
    steps = find(Exercise(lambda *_: None), 0)
    assert [next(steps) for _ in range(7)] == [None] * 7
    with pytest.raises(SearchLimit):
        next(steps)
