"""The first release's pickles load, and equal today's values. The sample is never edited."""

import pickle
from pathlib import Path

import pytest

import block_dominoes as bd
from tests.support import play


@pytest.fixture
def old():
    return pickle.loads(Path(__file__).with_name("values-0.1.pickle").read_bytes())


@pytest.fixture
def match():
    rules = bd.Rules(hand_size=3, false_pass="deduct", penalty=7, agreed_tile="2-1", opening="winner")
    match = bd.Match(rules, ["Ana", "Ben"]).deal(hands=[["6-6", "6-1", "1-0"], ["6-4", "3-2", "5-5"]])
    return play(match, "6-6", "pass", "6-1", "6-4", "1-0").deal(seed=7).play("5-1")


def test_each_value_equals_the_same_one_made_today(old, match):
    first = match.rounds[0]
    new = {
        "rules": match.rules,
        "match": match,
        "round": first,
        "outcome": first.outcome,
        "view": match.view(1),
    }
    for name, value in new.items():
        assert (old[name], hash(old[name])) == (value, hash(value))
        assert pickle.loads(pickle.dumps(old[name])) == value
    assert (str(old["error"]), old["error"].kind) == ("6-1 fits", "false_pass")


def test_an_old_round_gains_its_items_and_an_old_match_plays_on(old, match):
    assert [(item.kind, item.points) for item in old["round"].outcome.items] == [
        ("award", 15),
        ("penalty", -7),
    ]
    assert bd.dumps(old["match"].play("2-1")) == bd.dumps(match.play("2-1"))


def test_an_error_keeps_its_kind_and_arguments():
    with pytest.raises(bd.RulesError) as refusal:
        bd.Rules(target=0)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.kind, error.arguments) == ("out_of_range", {"rule": "target", "least": 1, "most": 1000})
