import pytest

import block_dominoes as bd
from block_dominoes.core.moments import moments
from block_dominoes.core.score_items import ScoreItem
from block_dominoes.core.scoring import add_changes, score_round
from block_dominoes.core.stakes import stakes_for

NAMES = ["Ana", "Ben", "Cy", "Di"]
ANA_OUT, BEN_OUT = (0, [0, 5, 6, 7]), (1, [5, 0, 6, 7])


def called(rules, before, went_out, pips, after_a_tie=False):
    outcome = score_round(rules, pips, went_out=went_out, stakes=stakes_for(rules, 9, before, after_a_tie))
    found = moments(rules, NAMES, outcome, outcome.items, add_changes(before, outcome.changes))
    return [f"{call} {detail}" for _, call, detail in found]


@pytest.mark.parametrize(
    ("game", "changes", "before", "ending", "call"),
    [
        ("jamaican", {}, (3, 0, 3, 0), ANA_OUT, None),
        ("jamaican", {}, (4, 0, 4, 0), ANA_OUT, "Five-love! Ana and Cy"),
        ("jamaican", {}, (5, 0, 5, 0), ANA_OUT, "Six-love! Ana and Cy"),
        ("jamaican", {}, (5, 0, 5, 0), BEN_OUT, "The run is broken at 5–love! Ben"),
        ("jamaican", {}, (1, 0, 1, 0), BEN_OUT, None),
        ("jamaican", {}, (0, 0, 0, 0), BEN_OUT, None),
        ("jamaican", {"target": 3}, (2, 0, 2, 0), ANA_OUT, "3–love! Ana and Cy"),
        ("jamaican", {"love": False}, (5, 0, 5, 0), ANA_OUT, "Six-love! Ana and Cy"),
        ("jamaican", {"love": False}, (5, 0, 5, 0), BEN_OUT, "The run is broken at 5–love! Ben"),
        ("jamaican", {"love": False}, (5, 1, 5, 1), ANA_OUT, None),
        ("cut-throat", {}, (5, 0, 2, 1), ANA_OUT, "Six-love! Ana"),
        ("cut-throat", {}, (5, 0, 2, 0), BEN_OUT, None),
        ("cut-throat", {}, (5, 0, 2, 1), BEN_OUT, "The run is broken at 5–love! Ben"),
        ("partners", {"award_from": "one", "target": 3}, (2, 0, 2, 0), ANA_OUT, None),
        ("partners", {"target": 6}, (0, 0, 0, 0), ANA_OUT, None),
    ],
)
def test_a_run_is_called(game, changes, before, ending, call):
    first, *others = called(bd.Rules.preset(game, **changes), before, *ending)
    assert (first, others) == (f"Domino! {NAMES[ending[0]]}", [call] if call else [])


def test_a_carry_can_jump_to_six_love_and_a_tie_calls_no_run():
    rules = bd.Rules.preset("jamaican")
    assert called(rules, (4, 0, 4, 0), *ANA_OUT, after_a_tie=True)[1] == "Six-love! Ana and Cy"
    assert called(rules, (5, 0, 5, 0), None, [3, 3, 8, 9]) == ["Blocked! Ana: 3 · Ben: 3 · Cy: 8 · Di: 9"]


def test_a_block_is_counted_as_the_rules_count_it():
    pips, before = [9, 3, 1, 8], (0,) * 4
    assert called(bd.Rules.preset("partners"), before, None, pips) == [
        "Blocked! Ana and Cy: 10 · Ben and Di: 11"
    ]
    assert called(bd.Rules.preset("cuban"), before, None, pips) == [
        "Blocked! Cy: 1 · Ben: 3 · Di: 8 · Ana: 9"
    ]


def test_bare_points_have_a_run_and_no_ending():
    found = moments(bd.Rules.preset("jamaican"), NAMES, None, (ScoreItem("written", 1, 1),), (0, 6, 0, 6))
    assert found == [("six_love", "Six-love!", "Ben and Di")]
