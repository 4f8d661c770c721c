"""The regional games: leads, blocks, bonuses, carries and resets."""

import json

import pytest
from hypothesis import given

import block_dominoes as bd
from block_dominoes.core.explaining import arithmetic, call_out, explain_outcome
from block_dominoes.core.matches import hand_over_lead, partner_to_lead
from block_dominoes.core.rules import rules_to_dict
from block_dominoes.core.rules_card import rules_card
from block_dominoes.core.scoring import largest_lead, score_round
from block_dominoes.core.stakes import Stakes
from block_dominoes.tables.export import outcome_to_dict
from tests.support import any_rules, cases, play, random_match, round_of, seeds

NAMES = ["Ana", "Ben", "Cy", "Di"]
CASES = cases("regional_matches")
JAMAICAN = bd.Rules.preset("jamaican")


@pytest.mark.parametrize("case", CASES)
def test_match(case):
    match = bd.loads(json.dumps(case["record"]))
    assert [outcome_to_dict(round.outcome) for round in match.rounds] == case["outcomes"]
    assert (list(match.scores), match.winner) == (case["scores"], case["winner"])
    assert bd.loads(bd.dumps(match)) == match


@pytest.mark.parametrize(
    "name", ["dominican", "puerto-rican", "cuban", "venezuelan", "jamaican", "cut-throat"]
)
def test_each_preset_is_the_game_of_some_case(name):
    assert bd.Rules.preset(name) in [bd.Rules(**case["record"]["rules"]) for case in CASES]


def test_a_record_names_a_later_rule_only_where_it_is_not_standard():
    assert len(rules_to_dict(bd.Rules())) == 12
    later = dict(list(rules_to_dict(bd.Rules(round_bonuses="100, 75", love=False)).items())[12:])
    assert later == {"round_bonuses": [100, 75]}


def after_a_won_round(rules):
    return next(
        m
        for seed in range(9)
        if (m := random_match(rules, seed, max_rounds=1)).round.outcome.winner is not None
    )


def test_the_winner_may_hand_the_lead_to_the_partner_once():
    match = after_a_won_round(JAMAICAN)
    winner, dealt = match.round.outcome.winner, match.deal(seed=1)
    partner = (winner + 2) % 4
    assert (dealt.round.to_play, partner_to_lead(dealt)) == (winner, partner)
    assert hand_over_lead(dealt) == match.deal(seed=1, leader=partner)
    for too_late in (hand_over_lead(dealt), dealt.play(dealt.round.legal_moves[0])):
        with pytest.raises(bd.IllegalMove, match="before the first tile"):
            hand_over_lead(too_late)


def test_nobody_else_may_be_given_the_lead():
    with pytest.raises(bd.DealError, match="the opening is forced"):
        bd.Match(JAMAICAN).deal(leader=0)
    for rules, step in ((JAMAICAN, 1), (bd.Rules.preset("dominican"), 2)):
        match = after_a_won_round(rules)
        with pytest.raises(bd.DealError, match=r"cannot lead: seat \d"):
            match.deal(leader=(match.round.outcome.winner + step) % 4)


def test_a_view_holds_what_the_match_adds_and_a_round_on_its_own_has_none_of_it():
    rules = bd.Rules(hand_size=2, award_from="one", block_tie="carry", round_bonuses=(9, 4), target=20)
    hands = [["6-6", "3-1"], ["2-2", "0-0"]]
    match = play(bd.Match(rules).deal(hands=hands), "6-6", "pass", "pass").deal(hands=hands)
    assert (match.scores, match.view(0).carry, match.view(1).round_bonus) == ((0, 0), 1, 4)
    alone = bd.Round.from_hands(rules, hands).view(0)
    assert (alone.carry, alone.round_bonus) == (0, 0)


def test_a_bonus_is_told_under_its_own_name():
    round = round_of("6-6 6-1", "6-4 3-2", both_ends_bonus=25, layout="line")
    assert play(round, "6-6", "6-4", "6-1").outcome.changes == (5, 0)
    round = round_of("6-6 4-1 6-1", "6-4 3-2 5-0", both_ends_bonus=25, all_pass_bonus=7, layout="line")
    outcome = play(round, "6-6", "6-4", "4-1", "pass", "6-1 on 1").outcome
    assert explain_outcome(round.rules, NAMES, outcome) == [
        "Ana went out.",
        "Ana scores 10: Ben's 10.",
        "¡Pase corrido! Ana scores 7 for making everyone else pass.",
        "¡Capicúa! Ana scores 25 for going out on both ends.",
    ]
    assert [call_out(item) for item in outcome.items] == [None, "¡Pase corrido! +7", "¡Capicúa! +25"]
    assert arithmetic(round.rules, NAMES, outcome) == "domino: 10; pase corrido: Ana +7; capicúa: Ana +25"


def test_blocks_carries_and_resets_in_words():
    def told(rules, *ending, **more):
        return explain_outcome(rules, NAMES, score_round(rules, *ending, **more))

    assert told(JAMAICAN, (9, 3, 9, 20), stakes=Stakes(1, 0, (2, 0, 2, 0))) == [
        "Nobody can play. Ben had the lowest hand.",
        "Ben and Di score 1 for the round.",
        "Ben and Di score 1 more, carried over from the tie.",
        "Every side has scored, so all scores go back to 0.",
    ]
    assert told(JAMAICAN, (3, 3, 9, 20))[-1] == "The next round is worth 2."
    assert told(bd.Rules.preset("dominican"), (3, 3, 9, 20), opener=3)[:2] == [
        "Nobody can play. Ben and Di won the block.",
        "The lowest count, 3 pips, is shared, so the side that opened wins.",
    ]
    rules = bd.Rules.preset("dominican", block_winner="blocker")
    assert (
        told(rules, (1, 8, 9, 20), blocker=1)[1] == "Ben laid the last tile, and had 8 pips against Cy's 9."
    )


def test_the_card_describes_the_game():
    card = dict(rules_card(bd.Rules.preset("puerto-rican")))
    assert card["Bonuses"].count("scores 100") == 2
    assert "first 4 rounds get 100, 75, 50 and 25 more" in card["Bonuses"]
    assert "Bonuses" not in dict(rules_card(JAMAICAN))
    assert "back to 0" in dict(rules_card(JAMAICAN))["Match"]


@given(any_rules(max_hand=8), seeds)
def test_any_match_adds_up_and_can_be_told(rules, seed):
    match = random_match(rules, seed, NAMES[: rules.players], max_rounds=4)
    outcomes = [round.outcome for round in match.rounds]
    assert match.scores == tuple(map(sum, zip(*(outcome.changes for outcome in outcomes), strict=True)))
    assert max(outcomes[0].changes) - min(outcomes[0].changes) <= largest_lead(rules)
    for outcome in outcomes:
        assert all(line[-1] in ".sp" for line in explain_outcome(rules, match.names, outcome))
        assert arithmetic(rules, match.names, outcome).startswith(outcome.kind[:5])
