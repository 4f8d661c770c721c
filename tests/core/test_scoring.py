"""Scoring from pip counts, the end of a match, and the words for both."""

import pytest

import block_dominoes as bd
from block_dominoes.core.explaining import arithmetic, explain_outcome, rules_card
from block_dominoes.core.scoring import match_winner, score_round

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
        (SUBTRACT, (4, 9, 12), None, 0, (-4, -9, -12), "blocked: 9 + 12 − 4 = 17"),
        (SUBTRACT, (9, 0), 1, 1, (-9, 0), "domino: 9"),
        (SUBTRACT, (1, 1), None, None, (0, 0), "blocked: a tie on 1 pip, so no award"),
        (TEAMS, (20, 3, 0, 4), 2, 2, (7, 0, 7, 0), "domino: 7"),
        (TEAMS, (1, 6, 20, 5), None, 3, (0, 10, 0, 10), "blocked: 21 − 11 = 10"),
        (TEAMS, (1, 5, 20, 5), None, 1, (0, 11, 0, 11), "blocked: 21 − 10 = 11"),
        (TEAMS, (1, 5, 9, 5), None, None, (0, 0, 0, 0), "blocked: a tie on 10 pips, so no award"),
        ({**TEAMS, "award_from": "all"}, (20, 3, 0, 4), 2, 2, (27, 0, 27, 0), "domino: 7 + 20 = 27"),
        ({**TEAMS, **SUBTRACT}, (20, 3, 0, 4), 2, 2, (0, -7, 0, -7), "domino: 7"),
    ],
)
def test_scoring_a_round(fields, pips, went_out, winner, changes, words):
    rules = bd.Rules(players=len(pips), **fields)
    outcome = score_round(rules, pips, went_out)
    assert (outcome.winner, outcome.changes, arithmetic(rules, outcome)) == (winner, changes, words)


def test_penalties_fall_on_the_side_and_apply_in_a_tie():
    rules = bd.Rules(players=4, teams=True, false_pass="deduct")
    assert score_round(rules, (1, 5, 9, 5), None, (1, 0, 2, 0)).changes == (-30, 0, -30, 0)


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


def test_a_rounds_end_in_words():
    assert explained(bd.Rules(), (8, 0), 1) == ["Ben went out.", "domino: 8"]
    assert explained(bd.Rules(), (8, 8))[0] == "Nobody can play, and the round is a tie."
    rules = bd.Rules(players=4, teams=True, scoring="subtract", false_pass="deduct")
    assert explained(rules, (1, 6, 20, 5), None, (0, 0, 0, 1)) == [
        "Nobody can play. Ben and Di had the fewest pips.",
        "Ana and Cy: 1 + 20 = 21 pips",
        "Ben and Di: 6 + 5 = 11 pips",
        "blocked: 21 − 11 = 10",
        "Ana and Cy: −21 for the pips left",
        "Ben and Di: −11 for the pips left",
        "Ben and Di: −10 for passing falsely",
    ]


@pytest.mark.parametrize(
    ("fields", "heading", "words"),
    [
        ({}, "Deal", "2 players, 7 tiles each, from the double-6 set. The boneyard of 14 tiles"),
        ({"players": 4, "hand_size": 7, **TEAMS}, "Deal", "There is no boneyard."),
        ({"agreed_tile": "2-1"}, "Opening", "with no double dealt, 2-1, or else the heaviest"),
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
