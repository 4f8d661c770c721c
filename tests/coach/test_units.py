"""The coach's figures under the regional rules: what they count, and what they include."""

from dataclasses import replace

import pytest

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.core.rounds import positions
from tests.coach.brute_force import even, margin, minimax
from tests.support import random_match


@pytest.mark.parametrize(
    ("rules", "unit"),
    [
        (bd.Rules(), "points"),
        (bd.Rules.preset("puerto-rican"), "points"),
        (bd.Rules.preset("cut-throat"), "chance"),
        (bd.Rules(award_from="one", round_bonuses=[2]), "chance"),
        (bd.Rules.preset("jamaican", both_ends_bonus=1), "points"),
    ],
)
def test_the_unit_follows_the_game(rules, unit):
    assert coach.unit(rules) == unit


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["dominican", "puerto-rican", "jamaican", "cut-throat"])
def test_a_round_whose_end_is_known_is_valued_as_it_ends(preset):
    """Two players share the whole set, so nothing is hidden."""
    rules, kinds = (
        bd.Rules.preset(preset, players=2, teams=False, top=3, hand_size=5, opening="winner"),
        set(),
    )
    for seed in range(6):
        match = random_match(rules, seed, max_rounds=8)
        last = {it.round: it for it in coach.review(match).prospects}
        for number, round in enumerate(match.rounds):
            assert last[number].after == pytest.approx(margin(round, last[number].seat))
            kinds |= {item.kind for item in round.outcome.items}
            for before in positions(round)[2:-1]:
                if before.legal_moves != (bd.PASS,):
                    values = {move: minimax(before.play(move), before.to_play) for move in before.legal_moves}
                    assert coach.hindsight(before) == pytest.approx(values)
    assert kinds & {"all_pass", "round_bonus", "reset"}


def test_a_chance_is_the_same_whatever_the_round_is_worth():
    view = bd.Round.deal(bd.Rules.preset("cut-throat"), 1, leader=0).view(0)
    plain, carried = (coach.hints(it) for it in (view, replace(view, carry=1, scores=(5, 1, 1, 0))))
    assert [hint.points for hint in carried] == pytest.approx([hint.points for hint in plain])
    assert all(0 < hint.points < 1 for hint in plain)


@pytest.mark.slow
def test_mistakes_are_found_where_a_round_is_worth_one():
    match = random_match(bd.Rules.preset("jamaican"), 1, max_rounds=3)
    found = coach.review(match)
    losses = [grade.loss for grade in found.grades if grade.verdict == "mistake"]
    assert len(losses) >= 3 and 0.02 <= min(losses) <= max(losses) <= 1
    won = sum(margin(round, 0) - even(match.rules) for round in match.rounds)
    assert found.summaries[0].result == pytest.approx(won)
