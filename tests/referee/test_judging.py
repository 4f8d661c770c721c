"""The referee's rulings: false passes, false blocks, openings, hand sizes and counts."""

import json

import pytest

from block_dominoes.referee import check, check_file
from block_dominoes.referee.judging.findings import report_to_dict
from tests.referee.sheets import SAMPLES, accused, log, notes, refusal, sample

EXPECTED = json.loads(sample("expected.json"))

# Ben passes on line 5 while holding 6-1, and the table takes it for a block.
FALSE_BLOCK = "Hand size: 2 / Round 1 / Ana: 6-6 / Ben: pass / Ana: pass / Left Ana: 1-0 / Left Ben: 3-2, 6-1"


def words(report):
    return " ".join(str(report).split())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    assert report_to_dict(check_file(SAMPLES / name)) == EXPECTED[name]


def test_the_report_names_the_line_the_ends_the_tile_and_where_it_came_to_light():
    assert (
        "Line 9: Ana passed falsely. The open ends were 3 and 5, and 3-3 fitted: Ana laid it on line 15. "
        "It costs 25 points."
    ) in words(check(sample("false-pass.txt")))


def test_under_forced_play_a_round_that_went_on_stands_as_played():
    report = check(sample("false-pass.txt"), false_pass="forced_play")
    assert (report.scores, accused(report)) == ((0, 22, 0), [(9, "Ana", "3-3")])
    assert "Ana had to play 3-3. The table played on, so the round stands as played." in words(report)


def test_under_forced_play_the_player_may_be_made_to_play_at_once():
    text = log("Hand size: 2 / Ana: 6-6 / Ben: pass / Ben: 6-1 / Ana: 1-0 / Left Ben: 3-2")
    assert (check(text).scores, accused(check(text))) == ((5, 0), [(4, "Ben", "6-1")])
    assert "line 5: a turn out of order" in refusal(text, false_pass="deduct")


def test_each_false_pass_costs_the_penalty_and_a_pass_is_judged_by_the_ends_then_open():
    text = log(
        "Hand size: 3 / False pass: deduct / Ana: 6-6 / Ben: pass / Ana: 6-5 / Ben: pass / Ana: 6-4 / "
        "Left Ben: 5-0, 6-1, 4-0"
    )
    report = check(text)
    assert accused(report) == [(5, "Ben", "6-1"), (7, "Ben", "5-0")]
    assert report.scores == (16, -20)
    assert accused(check(text.replace("5-0, 6-1, 4-0", "4-0, 4-1, 4-2"))) == []


@pytest.mark.parametrize("rule", ["forced_play", "deduct"])
def test_a_block_that_rests_on_a_false_pass_is_not_scored_yet(rule):
    report = check(log(FALSE_BLOCK), false_pass=rule)
    assert (report.scores, accused(report)) == ((0, 0), [(5, "Ben", "6-1")])
    assert "Ben must play, and the round is not scored yet" in notes(report)


@pytest.mark.parametrize(("rule", "scores"), [("forced_play", (16, 0)), ("deduct", (16, -10))])
def test_if_the_table_moved_on_a_false_block_is_scored_as_written(rule, scores):
    report = check(log(f"{FALSE_BLOCK} / Round 2 / Left Ana: out / Left Ben: 5"), false_pass=rule)
    assert (report.scores, accused(report)) == (scores, [(5, "Ben", "6-1")])
    assert "The table has moved on" in notes(report)


def test_a_false_block_can_be_played_out():
    report = check(log(f"{FALSE_BLOCK} / Ben: 6-1 / Ana: 1-0"), false_pass="deduct")
    assert (report.scores, accused(report)) == ((5, -10), [(5, "Ben", "6-1")])


def test_a_block_needs_no_written_passes_but_must_be_one():
    assert check(log("Hand size: 2 / Ana: 6-6 / Left Ana: 1-0 / Left Ben: 3-2, 2-1")).scores == (7, 0)
    report = check(log("Hand size: 2 / Ana: 6-6 / Left Ana: 1-0 / Left Ben: 3-2, 6-1"))
    assert (report.scores, accused(report)) == ((0, 0), [])
    assert "this was no block, for Ben holds 6-1" in notes(report)


def test_an_unfinished_last_round_is_checked_but_not_scored():
    text = log("False pass: deduct / Left Ben: 9 / Round 2 / Ana: 6-6 / Ben: pass / Ana: 6-5 / Ben: 6-1")
    report = check(text)
    assert (report.scores, accused(report)) == ((9, 0), [(6, "Ben", "6-1")])
    assert "not scored yet: Ana is to play" in words(report)
    assert "line 4: round 2 is unfinished, yet more follow" in refusal(f"{text}Round 3\nLeft Ben: 5")


def test_a_penalty_line_is_charged_and_never_twice_for_one_pass():
    assert check(log("False pass: deduct / Left Ben: 9 / Penalty Ben / Penalty: ben")).scores == (9, -20)
    assert check(log("Left Ben: 9 / Penalty Ana 25")).scores == (-16, 0)
    assert check(sample("false-pass.txt") + "Penalty Ana").scores == (-25, 22, 0)
    report = check(log("Left Ben: 9 / Penalty Ben"))
    assert report.scores == (9, -10)
    assert "forced play has no penalty" in notes(report)


def test_the_wrong_opening_is_reported_and_the_round_stands():
    report = check(log("Hand size: 1 / Ana: 5-5 / Left Ben: 6-6"))
    assert report.scores == (12, 0)
    assert "Line 3: the wrong tile opened: Ben held 6-6, which opens before 5-5" in notes(report)
    agreed = log("Hand size: 1 / Agreed tile: 1-0 / Ana: 1-0 / Left Ben: 6-5")
    assert notes(check(agreed)) == ""


def test_the_winner_leads_any_tile_except_after_a_tie():
    won = "Hand size: 1 / Opening: winner / Left Ana: 3 / Left Ben: 2 / Round 2"
    assert notes(check(log(f"{won} / Ben: 1-0 / Left Ana: 6-6"))) == ""
    assert "line 7: a turn out of order: winning the round before gives the lead to Ben" in refusal(
        log(f"{won} / Ana: 6-6")
    )
    tied = won.replace("Ana: 3", "Ana: 2")
    assert "the wrong tile opened" in notes(check(log(f"{tied} / Ben: 1-0 / Left Ana: 6-6")))


def test_with_partners_going_out_differs_from_holding_the_double_blank():
    text = log("Teams: yes / Left A: {} / Left B: 5 / Left C: 9 / Left D: 7", players="A, B, C, D")
    assert check(text.format("out")).scores == check(text.format("0")).scores == (12, 0, 12, 0)
    assert check(text.format("0-0")).scores == check(text.format("0 pips")).scores == (3, 0, 3, 0)


def test_a_shared_lead_plays_on_past_the_target():
    text = log("Target: 5 / Scoring: subtract / Left A: 9 / Left B: 2 / Left C: 2", players="A, B, C")
    assert check(text).scores == (0, 0, 0)
    report = check(f"{text}Penalty A")
    assert (report.scores, report.winner) == ((-10, 0, 0), None)
    assert "another round is played" in str(report)


def test_headings_kept_ready_after_the_win_do_no_harm():
    assert check(sample("clean.txt") + "Round 4\nRound 5\n").winner == 0


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Ana: 6-6 / Ana: 6-4", 3, "a turn out of order: it is Ben's turn"),
        ("Ana: pass", 2, "nobody may pass instead of opening"),
        ("Ana: 6-6 / Ben: 5-4", 3, "5-4 fits no open end"),
        ("Ana: 6-6 / Ben: 6-4 on 4", 3, "no open end shows 4"),
        ("Ana: 6-6 / Ben: 6-4 / Ana: 4-6", 4, "6-4 is seen twice: Ben laid it on line 3"),
        ("Ana: 6-6 / Ben: 6-4 / Ana: 4-3 / Ben: 6-3", 5, "fits two ways: say 6-3 on 6 or 6-3 on 3"),
        ("Left Ana: 6-4 / Left Ben: 1-0, 4-6", 3, "6-4 is seen twice: Ana held it on line 2"),
        ("Left Ana: 6-4, 6-4", 2, "6-4 is seen twice"),
        ("Hand size: 1 / Ana: 6-6 / Left Ben: 6-6", 4, "6-6 is seen twice"),
        ("Hand size: 1 / Ana: 6-6 / Ben: 6-4", 4, "the round is over"),
        ("Hand size: 1 / Ana: 6-6 / Left Ben: 1-0, 2-0", 4, "too many tiles: Ben laid 0 and has 2 left"),
        ("Hand size: 1 / Ana: 6-6 / Left Ana: 5 pips", 4, "laid every tile"),
        ("Hand size: 1 / Left Ben: 1-0, 2-0", 3, "too many tiles"),
        ("Ana: 6-6 / Left Ana: out", 3, "too few tiles: Ana laid 1 and has 0 left"),
        ("Left Ana: out / Left Ben: 70 pips", 3, "the most for 7 tiles is 69"),
        ("Left Ana: 1-0 / Left Ben: 1 pip", 3, "no hand could have the count of 1 pip for Ben"),
        ("Hand size: 1 / Ana: 6-6 / Left Ben: 12 pips", 4, "the most for 1 tile is 11"),
        ("Hand size: 2 / Ana: 6-6 / Left Ben: 0 pips", 4, "no hand could have"),
        ("Left Ana: 69 pips / Left Ben: 69 pips", 3, "69 and 69 at once"),
        ("Left Ana: out / Left Ben: out", 3, "cannot both be out"),
        ("Left Ana: 5 / Left Ben: 6 / Left Ana: 7", 4, "start each round with a Round line"),
        ("Left Ana: 5 / Left Ben: 6 / Ana: 6-6", 4, "start each round with a Round line"),
        ("Ana: 6-6" + " / Ben: pass / Ana: pass" * 3, 7, "the round is blocked"),
        ("Left Ana: 5" + " / Penalty Ana: 600000" * 2, 2, "at most 1,000,000 points"),
        ("Left Ana: 5 / Scored Ben: 6", 2, "either the points scored or the tiles"),
        ("Target: 5 / Left Ben: 9 / Round 2 / Left Ben: 9", 4, "a round after the match was won"),
    ],
)
def test_what_is_impossible_is_refused_by_line_and_cause(text, line, cause):
    message = refusal(log(text))
    assert message.startswith(f"line {line}: ")
    assert cause in message
