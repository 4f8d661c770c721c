"""The fields of `Rules`, and the presets."""

import re

import pytest
from hypothesis import given

import block_dominoes as bd
from block_dominoes.core.rules import HOUSE_RULES, rules_from_dict, rules_to_dict, with_changes
from tests.support import ROOT, any_rules

STANDARD = {
    "players": 2,
    "teams": False,
    "top": 6,
    "hand_size": 7,
    "layout": "branch",
    "opening": "highest_double",
    "agreed_tile": None,
    "scoring": "add",
    "award_from": "difference",
    "target": 100,
    "false_pass": "forced_play",
    "penalty": 10,
}
PARTNERS = {"players": 4, "teams": True, "layout": "line", "opening": "winner", "award_from": "opponents"}


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("standard", {}),
        ("classic", {"layout": "line"}),
        ("partners", PARTNERS),
        ("double-nine", {**PARTNERS, "top": 9, "hand_size": 10}),
    ],
)
def test_presets(name, changes):
    assert rules_to_dict(bd.Rules.preset(name)) == {**STANDARD, **changes}
    assert rules_to_dict(bd.Rules.preset(name, target=150)) == {**STANDARD, **changes, "target": 150}


def test_the_hand_size_follows_the_players():
    assert [bd.Rules(players=players).hand_size for players in (2, 3, 4)] == [7, 5, 5]
    assert bd.Rules.preset("classic", players=3).hand_size == 5
    assert bd.Rules() == bd.Rules(hand_size=7)


def test_the_edges_of_each_range_are_allowed():
    assert bd.Rules(top=2, hand_size=3, target=1, penalty=1).tiles[-1] == bd.Tile(2, 2)
    assert len(bd.Round.deal(bd.Rules(top=9, hand_size=27, target=1000, penalty=1000)).boneyard) == 1


def test_the_agreed_tile_may_be_text():
    assert bd.Rules(agreed_tile="1|2") == bd.Rules(agreed_tile=bd.Tile(2, 1))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        *[({"players": bad}, "players must be .* 2 to 4") for bad in (1, 5, "2", 2.0, None)],
        *[({"top": bad}, "top must be .* 2 to 9") for bad in (1, 10)],
        *[({"target": bad}, "target must be .* 1 to 1000") for bad in (0, 1001, True)],
        *[({"penalty": bad}, "penalty must be .* 1 to 1000") for bad in (0, 1001)],
        *[({"hand_size": bad}, "hand_size must be .* 1 to 14") for bad in (0, 15, "7")],
        *[({"agreed_tile": bad}, "agreed_tile") for bad in ("3-3", "7-1", "nope", 21)],
        *[({name: "x"}, f"{name} must be one of") for name in ("opening", "scoring", "false_pass")],
        ({"target": 10**5000}, "not a huge number"),
        ({"top": 3}, "2 players share a set of 10 tiles"),
        ({"layout": ["line"]}, "layout must be one of branch, line, spinner"),
        ({"teams": True}, "teams needs players 4, not 2"),
        ({"teams": 1, "players": 4}, "teams must be true or false"),
        (
            {"scoring": "subtract", "award_from": "all"},
            "award_from 'all' needs scoring 'add', not 'subtract'",
        ),
        ({"opening": "winning_side"}, "opening 'winning_side' needs teams True"),
        ({"block_winner": "hand"}, "block_winner 'hand' needs award_from 'opponents', 'all' or 'one'"),
        ({"block_tie": "carry"}, "block_tie 'carry' needs award_from 'one'"),
        ({"love": True}, "love needs award_from 'one'"),
        ({"scoring": "subtract", "all_pass_bonus": 5}, "all_pass_bonus needs scoring 'add'"),
        ({"scoring": "subtract", "round_bonuses": [5]}, "round_bonuses needs scoring 'add'"),
        ({"both_ends_bonus": 1001}, "both_ends_bonus must be .* 0 to 1000"),
        *[
            ({"round_bonuses": bad}, "round_bonuses must be a list")
            for bad in (5, [1] * 21, [-1], "5,x", [True])
        ],
        ({"traget": 150}, r"no rule 'traget' \(did you mean 'target'\?\)"),
    ],
)
def test_a_bad_rule_is_refused_by_name(fields, message):
    with pytest.raises(bd.RulesError, match=message):
        rules_from_dict(fields)


def test_an_unknown_preset_lists_the_known_ones():
    with pytest.raises(bd.RulesError, match="standard, classic, partners, double-nine"):
        bd.Rules.preset("mexican")


@pytest.mark.parametrize("make", [bd.Match, bd.Round.deal])
def test_rules_must_be_a_rules_value(make):
    with pytest.raises(bd.RulesError, match="must be a Rules value"):
        make({"players": 2})


@pytest.mark.parametrize(
    ("start", "changes", "also"),
    [
        ("partners", {"players": 3}, {"teams": False}),
        ("double-nine", {"players": 2}, {"teams": False, "hand_size": 7}),
        ("double-nine", {"top": 6}, {"hand_size": 7}),
        ("partners", {"scoring": "subtract"}, {"award_from": "difference"}),
        ("standard", {"players": 4, "teams": True}, {"hand_size": 5}),
    ],
)
def test_on_a_form_other_rules_give_way_to_a_change(start, changes, also):
    assert with_changes(bd.Rules.preset(start), changes) == bd.Rules.preset(start, **changes, **also)


def test_on_a_form_the_change_itself_never_gives_way():
    with pytest.raises(bd.RulesError, match=r"hand_size must be .* 1 to 7, not 9"):
        with_changes(bd.Rules.preset("partners"), {"hand_size": 9})


@given(any_rules())
def test_any_rules_survive_a_form_and_a_record(rules):
    assert with_changes(rules, {}) == rules_from_dict(rules_to_dict(rules)) == rules


def test_the_manuals_table_gives_each_rule_its_standard_and_its_other_values():
    page = (ROOT / "docs/play/rules.md").read_text(encoding="utf-8")
    table = page.partition("\n## House rules")[2].partition("\n## ")[0]
    rows = {
        name: cells for name, *cells in re.findall(r"^\| `(\w+)` \| (.*?) \| (.*) \|$", table, re.MULTILINE)
    }
    assert list(rows) == list(HOUSE_RULES)
    for name, rule in HOUSE_RULES.items():
        standard, others = rows[name]
        if rule.kind == "choice":
            assert standard == f"`{rule.standard}`"
            assert all(f"`{it.value}`" in others for it in rule.choices if it.value != rule.standard), name
        elif rule.kind == "number" and not callable(rule.standard):
            assert standard == str(rule.standard)
            assert f"{rule.least:,} to {rule.most:,}" in others, name
        elif not callable(rule.standard):
            assert standard == ("no" if rule.kind == "switch" else "none")
        needs = [need for need in (rule.needs, *(choice.needs for choice in rule.choices)) if need]
        assert all(f"`{need.rule}" in others for need in needs), name
