"""Scoring from pip counts, the end of a match, and the words for both."""

import pytest
from hypothesis import given

import block_dominoes as bd
from block_dominoes.core.explaining import arithmetic, explain_outcome
from block_dominoes.core.rules_card import rules_card
from block_dominoes.core.score_items import penalty
from block_dominoes.core.scoring import match_winner, score_round
from tests.support import any_rules, random_positions, seeds

TEAMS = {"teams": True}
SUBTRACT = {"scoring": "subtract"}
NAMES = ["Ana", "Ben", "Cy", "Di"]


@pytest.mark.parametrize(
    ("fields", "pips", "went_out", "winner", "changes", "words"),
    [
        ({}, (4, 9, 12), None, 0, (17, 0, 0), "blocked: 9 + 12 − 4 = 17"),
        ({}, (9, 0, 12), 1, 1, (0, 21, 0), "domino: 9 + 12 = 21"),
        ({}, (0, 0), 1, 1, (0, 0), "domino: 0"),
        ({}, (4, 4, 12), None, None, (0, 0, 0), "blocked: a tie on 4 pips, so no award"),
        ({}, (9, 9, 1), None, 2, (0, 0, 17), "blocked: 9 + 9 − 1 = 17"),
        ({"award_from": "opponents"}, (4, 9), None, 0, (9, 0), "blocked: 9"),
        ({"award_from": "all"}, (4, 9), None, 0, (13, 0), "blocked: 9 + 4 = 13"),
        (SUBTRACT, (4, 9, 12), None, 0, (-4, -9, -12), "blocked: Ana −4, Ben −9, Cy −12"),
        (SUBTRACT, (9, 0), 1, 1, (-9, 0), "domino: Ana −9"),
        (SUBTRACT, (1, 1), None, None, (0, 0), "blocked: a tie on 1 pip, so no award"),
        (TEAMS, (20, 3, 0, 4), 2, 2, (7, 0, 7, 0), "domino: 3 + 4 = 7"),
        (TEAMS, (1, 6, 20, 5), None, 3, (0, 10, 0, 10), "blocked: 1 + 20 − 6 − 5 = 10"),
        (TEAMS, (1, 5, 20, 5), None, 1, (0, 11, 0, 11), "blocked: 1 + 20 − 5 − 5 = 11"),
        (TEAMS, (1, 5, 9, 5), None, None, (0, 0, 0, 0), "blocked: a tie on 10 pips, so no award"),
        ({**TEAMS, "award_from": "all"}, (20, 3, 0, 4), 2, 2, (27, 0, 27, 0), "domino: 3 + 4 + 20 = 27"),
        ({**TEAMS, **SUBTRACT}, (20, 3, 0, 4), 2, 2, (0, -7, 0, -7), "domino: Ben and Di −7"),
    ],
)
def test_scoring_a_round(fields, pips, went_out, winner, changes, words):
    rules = bd.Rules(players=len(pips), **fields)
    outcome = score_round(rules, pips, went_out)
    assert (outcome.winner, outcome.changes, arithmetic(rules, NAMES, outcome)) == (winner, changes, words)


def test_penalties_fall_on_the_side_and_apply_in_a_tie():
    rules = bd.Rules(players=4, teams=True, false_pass="deduct")
    assert score_round(rules, (1, 5, 9, 5), None, [penalty(rules, seat) for seat in (0, 2, 2)]).changes == (
        -30,
        0,
        -30,
        0,
    )


@pytest.mark.parametrize(
    ("fields", "scores", "winner"),
    [
        ({}, (99, 0), None),
        ({}, (3, 100), 1),
        ({}, (104, 104, 0), None),
        ({}, (-200, 5), None),
        ({"target": 150}, (149, 0), None),
        (SUBTRACT, (-99, -5), None),
        (SUBTRACT, (-100, -60, -5), 2),
        (SUBTRACT, (-100, -5, -5), None),
        (TEAMS, (0, 100, 0, 100), 1),
    ],
)
def test_the_winner_of_a_match(fields, scores, winner):
    assert match_winner(bd.Rules(players=len(scores), **fields), scores) == winner


def explained(rules, *ending):
    return explain_outcome(rules, NAMES, score_round(rules, *ending))


def test_a_result_says_who_scores_and_from_what():
    assert explained(bd.Rules(players=3), (7, 0, 5), 1) == [
        "Ben went out.",
        "Ben scores 12: Ana's 7 and Cy's 5.",
    ]
    assert (
        explained(bd.Rules(players=3), (4, 9, 12))[1] == "Ana scores 17: Ben's 9 and Cy's 12, less Ana's 4."
    )
    assert explained(bd.Rules(), (8, 8)) == [
        "Nobody can play, and the round is a tie.",
        "The lowest count, 8 pips, is shared, so there is no award.",
    ]
    outcome = score_round(bd.Rules(), (4, 15))
    assert explain_outcome(bd.Rules(), ["You", "Ben"], outcome)[1] == "You score 11: Ben's 15, less your 4."


def test_under_subtract_a_result_shows_the_losses_that_are_applied():
    rules = bd.Rules(players=4, teams=True, scoring="subtract", false_pass="deduct")
    assert explained(rules, (1, 6, 20, 5), None, [penalty(rules, 3)]) == [
        "Nobody can play. Ben and Di had the fewest pips.",
        "Ana and Cy: 1 + 20 = 21 pips",
        "Ben and Di: 6 + 5 = 11 pips",
        "Ana and Cy lose 21 for the pips left.",
        "Ben and Di lose 11 for the pips left.",
        "Ben and Di lose 10 for passing falsely.",
    ]


def test_a_line_of_the_sheet_names_a_penalty():
    rules = bd.Rules(false_pass="deduct")
    outcome = score_round(rules, (0, 9), 0, [penalty(rules, 1)])
    assert arithmetic(rules, NAMES, outcome) == "domino: 9; penalty: Ben −10"


@given(any_rules(), seeds)
def test_the_changes_are_the_sum_of_the_items(rules, seed):
    outcome = random_positions(rules, seed, false_passes=0.2)[-1].outcome
    for seats in rules.sides:
        total = sum(item.points for item in outcome.items if item.seat in seats)
        assert {outcome.changes[seat] for seat in seats} == {total}


@pytest.mark.parametrize(
    ("fields", "heading", "words"),
    [
        ({}, "Deal", "2 players, 7 tiles each, from the double-6 set. The boneyard of 14 tiles"),
        ({"players": 4, "hand_size": 7, **TEAMS}, "Deal", "There is no boneyard."),
        ({"agreed_tile": "2-1"}, "Opening", "With no double dealt, 2-1 does, or else the heaviest"),
        ({"opening": "winner"}, "Opening", "winner leads any tile"),
        ({"layout": "line"}, "Doubles", "stays a line"),
        ({"layout": "spinner"}, "Doubles", "all four sides"),
        ({"false_pass": "deduct", "penalty": 25}, "False pass", "costs 25 points"),
        ({"award_from": "all"}, "Scoring", "every pip left"),
        (SUBTRACT, "Match", "falls to −100"),
        ({"target": 150}, "Match", "first to 150 points"),
    ],
)
def test_the_rules_card_shows_each_house_rule(fields, heading, words):
    assert words in dict(rules_card(bd.Rules(**fields)))[heading]
