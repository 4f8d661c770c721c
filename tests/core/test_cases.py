"""The library against cases from a separate, brute-force reading of the rules."""

import json

import pytest

import block_dominoes as bd
from block_dominoes.tables.export import outcome_to_dict
from tests.support import cases, position


@pytest.mark.parametrize("case", cases("rounds"))
def test_round(case):
    round = position(case)
    for turn in case["turns"]:
        assert round.to_play == turn["seat"]
        assert list(round.ends) == turn["ends"]
        assert sorted(map(str, round.legal_moves)) == turn["legal"]
        round = round.play(turn["move"])
        assert round.history[-1].false_pass == (turn["move"] not in turn["legal"])
    assert outcome_to_dict(round.outcome) == case["outcome"]
    assert (round.to_play, round.legal_moves) == (None, ())


@pytest.mark.parametrize("case", cases("matches"))
def test_match(case):
    match = bd.loads(json.dumps(case["record"]))
    assert (list(match.scores), match.winner) == (case["scores"], case["winner"])


def count_lines(round):
    return sum(count_lines(round.play(move)) for move in round.legal_moves) or 1


@pytest.mark.slow
@pytest.mark.parametrize("case", cases("solved"))
def test_number_of_move_paths(case):
    assert count_lines(position(case)) == case["lines"]
