from random import Random

import pytest

import block_dominoes as bd
from block_dominoes.bots import LADDER
from block_dominoes.core.presets import PRESETS
from block_dominoes.progress.estimate import GradedRound, estimate, trend
from block_dominoes.progress.games import game_of
from block_dominoes.progress.levels import LEVELS, opponent_after
from block_dominoes.progress.mistakes import OTHER, Mistake, costliest

BOTS = (1.3, 1.0, 0.6, 0.2, 0.02)


def played(loss, decisions, bots=BOTS):
    """Rounds of four decisions, which lose half as much and half as much again by turns."""
    rounds = range(decisions // 4)
    return [GradedRound(4, 4 * loss * (0.5 + index % 2), [4 * it for it in bots]) for index in rounds]


@pytest.mark.parametrize("unit", [1, 0.05])
def test_losing_what_a_bot_would_is_its_level(unit):
    bots = [unit * loss for loss in BOTS]
    for place, (bot, loss) in enumerate(zip(LADDER, bots, strict=True)):
        level = estimate(played(loss, 80, bots))
        assert (level.bots, level.nearest, level.place) == ((bot,), bot, pytest.approx(place))


def test_a_player_can_be_between_two_bots_but_not_off_the_scale():
    medium, hard = BOTS[2:4]
    level = estimate(played(0.6 * medium + 0.4 * hard, 80))
    assert (level.bots, level.nearest, level.place) == (("counter", "sampler"), "counter", pytest.approx(2.4))
    assert (estimate(played(50, 80)).place, estimate(played(0, 80)).place) == (0, 4)


def test_a_player_is_not_put_between_two_bots_by_a_gap_that_may_be_chance():
    rounds = [GradedRound(4, 4 * loss, [4 * it for it in BOTS]) for loss in [0, 0, 0, 1.8] * 4]
    assert (estimate(rounds).bots, estimate(rounds * 7).bots) == (("counter",), ("counter", "sampler"))


def test_losing_less_never_lowers_the_level_even_where_the_bots_are_out_of_order():
    for bots in ((1.0, 1.1, 0.5, 0.6, 0.1), (1, 1, 1, 0, 0), (0,) * 5):
        places = [estimate(played(loss / 10, 80, bots)).place for loss in range(13)]
        assert places == sorted(places, reverse=True) and (places[0], places[-1]) == (4, 0)


def test_it_is_silent_on_few_decisions_and_forgets_old_ones():
    assert estimate([]) is estimate(played(1, 56)) is trend(played(1, 112)) is None
    assert estimate(played(0, 500) + played(5, 500)) == (4, 500, ("expert",))


def test_a_trend_needs_more_than_chance():
    better, worse = played(0.4, 200), played(1.2, 200)
    assert (trend(better + worse), trend(worse + better)) == ("rising", "falling")
    rng = Random(1)
    found = [
        trend([GradedRound(3, rng.expovariate(0.5), [3 * it for it in BOTS]) for _ in range(200)])
        for _ in range(200)
    ]
    assert found.count("steady") >= 180


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_a_game_and_house_rules_near_it_count_as_it(preset):
    for changes in ({}, {"target": 7, "false_pass": "deduct", "agreed_tile": "6-5"}):
        assert game_of(bd.Rules.preset(preset, **changes)).id == preset


@pytest.mark.parametrize(
    ("rules", "id", "label"),
    [
        (bd.Rules.preset("dominican", both_ends_bonus=0, block_winner="side"), "dominican", "Dominican"),
        (bd.Rules(3), "standard/players=3", "Standard (Players: 3)"),
        (bd.Rules(top=9), "standard/top=9", "Standard (Set: Double-9)"),
        (
            bd.Rules.preset("partners", award_from="one", target=3),
            "partners/award_from=one",
            "Partners (quick game)",
        ),
    ],
)
def test_another_deal_or_unit_is_another_game(rules, id, label):
    game = game_of(rules)
    assert (game.id, game.label, game_of(game.rules)) == (id, label, game)


def test_a_result_moves_the_opponent_one_step_at_most():
    assert [opponent_after("heavy", lead) for lead in (0.1, -0.2, -0.7)] == ["counter", "heavy", "random"]
    assert (opponent_after("expert", 1), opponent_after("random", -1)) == ("expert", "random")


def test_no_two_bots_share_a_nickname():
    names = [name for level in LEVELS.values() for name in level.nicknames]
    assert len(set(names)) == len(names) == 15


def test_the_costliest_idea_goes_by_cost_once_it_has_been_missed_three_times():
    def mistakes(kind, loss, times):
        return [Mistake(0, kind, loss)] * times

    ideas = ("block", "weight")
    assert costliest(mistakes("block", 9, 2) + mistakes(OTHER, 9, 9), ideas) is None
    found = costliest(mistakes("weight", 1, 6) + mistakes("block", 6, 3), ideas)
    assert found == ("block", 3, pytest.approx(0.75))
