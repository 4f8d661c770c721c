"""Random matches, written out as a table would, are ruled and scored as the library played them."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.core.explaining import FEATS
from block_dominoes.core.presets import PRESETS
from block_dominoes.referee import check, to_csv, to_log, to_match
from tests.referee.sheets import accused, rule_lines, written_in_full
from tests.support import any_rules, random_match, seeds


@pytest.mark.slow
@settings(max_examples=150)
@given(any_rules(max_hand=10), seeds)
def test_the_referee_finds_exactly_the_false_passes_and_gives_the_librarys_scores(rules, seed):
    match = random_match(replace(rules, false_pass="deduct"), seed, false_passes=0.15, max_rounds=4)
    text, false_passes = written_in_full(match, random.Random(seed))
    report = check(text)
    assert accused(report) == false_passes
    assert [round.outcome for round in report.rounds] == [round.outcome for round in match.rounds]
    assert (report.scores, report.winner, report.notes) == (match.scores, match.winner, ())
    assert to_match(report) == to_match(check(to_log(report))) == match
    assert check(to_csv(report)).scores == match.scores


@settings(max_examples=60)
@given(any_rules(max_hand=10), seeds)
def test_under_forced_play_the_same_passes_are_found_and_cost_nothing(rules, seed):
    match = random_match(replace(rules, false_pass="deduct"), seed, false_passes=0.2, max_rounds=1)
    text, false_passes = written_in_full(match, random.Random(seed))
    report = check(text, false_pass="forced_play")
    assert accused(report) == false_passes
    refunds = [0] * rules.players
    for turn in match.round.history:
        for seat in rules.sides[rules.side_of(turn.seat)]:
            refunds[seat] += turn.false_pass * rules.penalty
    assert list(report.scores) == [
        score + refund for score, refund in zip(match.scores, refunds, strict=True)
    ]


@pytest.mark.slow
@settings(max_examples=60)
@given(any_rules(max_hand=10), seeds)
def test_an_honest_match_is_never_accused_wherever_its_log_stops(rules, seed):
    match, rng = random_match(rules, seed, max_rounds=3), random.Random(seed)
    lines = written_in_full(match, rng)[0].split("\n")
    for stop in rng.sample(range(len(rule_lines(rules)) + 1, len(lines) + 1), 3):
        report = check("\n".join(lines[:stop]))
        assert (report.false_passes, report.notes) == ((), ())
        assert all(
            mine.changes in (None, its.outcome.changes)
            for mine, its in zip(report.rounds, match.rounds, strict=False)
        )


# Rules under which the counts alone decide a round, so that one written in short needs nothing else.
BY_COUNTS_ALONE = {"block_winner": "side", "block_tie": "void"} | {f"{feat}_bonus": 0 for feat in FEATS}


@settings(max_examples=100)
@given(any_rules(**BY_COUNTS_ALONE), seeds)
def test_every_count_that_a_real_round_gives_is_accepted(rules, seed):
    match = random_match(rules, seed, max_rounds=3)
    lines = written_in_full(bd.Match(rules), None)[0].split("\n")
    for number, round in enumerate(match.rounds):
        lines.append("Round")
        lines += (f"{match.names[turn.seat]} {turn.move}" for turn in round.history if number % 2)
        for name, hand, pips in zip(match.names, round.hands, round.outcome.pips, strict=True):
            lines.append(f"Left {name}: {pips} pips" if hand else f"Left {name}: out")
    assert check("\n".join(lines)).scores == match.scores


@pytest.mark.parametrize("preset", PRESETS)
def test_a_match_of_each_preset_scores_the_same_in_full_and_in_short(preset):
    for seed in range(2):
        match = random_match(bd.Rules.preset(preset), seed, max_rounds=12)
        full = check(written_in_full(match, random.Random(seed))[0])
        grid = check(to_csv(full))
        for report in (full, grid, check(to_log(grid))):
            assert [round.changes for round in report.rounds] == [it.outcome.changes for it in match.rounds]
            assert (report.winner, report.notes) == (match.winner, ())
        assert to_match(full) == match
