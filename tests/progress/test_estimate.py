from random import Random

import pytest

import block_dominoes as bd
from block_dominoes.bots import LADDER
from block_dominoes.progress.estimate import GradedRound, estimate, trend
from block_dominoes.progress.levels import LEVELS, opponent_after
from block_dominoes.progress.mistakes import OTHER, Mistake, costliest
from block_dominoes.progress.scales import GAMES, SCALES, scale_for


def played(loss, decisions, scale="standard"):
    """Rounds of four decisions, which lose half as much and half as much again by turns."""
    return [GradedRound(scale, 4, 4 * loss * (0.5 + index % 2)) for index in range(decisions // 4)]


@pytest.mark.parametrize("scale", GAMES)
def test_each_scale_falls_from_bot_to_bot_and_names_its_own_bots(scale):
    assert list(SCALES[scale]) == sorted(set(SCALES[scale]), reverse=True)
    for place, (bot, loss) in enumerate(zip(LADDER, SCALES[scale], strict=True)):
        level = estimate(played(loss, 80, scale))
        assert (level.bots, level.nearest, level.place) == ((bot,), bot, pytest.approx(place))


def test_a_player_can_be_between_two_bots_but_not_off_the_scale():
    medium, hard = SCALES["standard"][2:4]
    level = estimate(played(0.6 * medium + 0.4 * hard, 80))
    assert (level.bots, level.nearest, level.place) == (("counter", "sampler"), "counter", pytest.approx(2.4))
    assert (estimate(played(50, 80)).place, estimate(played(0, 80)).place) == (0, 4)


def test_games_with_different_units_agree_on_one_bot():
    mixed = [round for scale in GAMES for round in played(SCALES[scale][1], 40, scale)]
    assert estimate(mixed).place == pytest.approx(1)


def test_it_is_silent_on_few_decisions_and_forgets_old_ones():
    assert estimate([]) is estimate(played(1, 56)) is trend(played(1, 112)) is None
    assert estimate(played(0, 500) + played(5, 500)) == (4, 500)


def test_a_trend_needs_more_than_chance():
    better, worse = played(0.4, 200), played(1.2, 200)
    assert (trend(better + worse), trend(worse + better)) == ("rising", "falling")
    rng = Random(1)
    found = [
        trend([GradedRound("standard", 3, rng.expovariate(0.5)) for _ in range(200)]) for _ in range(200)
    ]
    assert found.count("steady") >= 180


def test_only_measured_games_have_a_scale():
    assert scale_for(bd.Rules(target=50, false_pass="deduct")) == "standard"
    assert scale_for(bd.Rules(layout="line", award_from="one", target=5)) == "quick-classic"
    others = (bd.Rules(3), bd.Rules(top=9), bd.Rules(award_from="all"), bd.Rules.preset("partners"))
    assert [scale_for(rules) for rules in others] == [None] * 4


def test_a_result_moves_the_opponent_one_step_at_most():
    assert [opponent_after("heavy", lead) for lead in (0.1, -0.2, -0.7)] == ["counter", "heavy", "random"]
    assert (opponent_after("expert", 1), opponent_after("random", -1)) == ("expert", "random")


def test_no_two_bots_share_a_nickname():
    names = [name for level in LEVELS.values() for name in level.nicknames]
    assert len(set(names)) == len(names) == 15


def test_the_costliest_kind_goes_by_cost_within_each_game():
    def mistakes(game, kind, loss, times):
        return [(game, Mistake(0, kind, loss))] * times

    assert costliest(mistakes("points", "block", 9, 2) + mistakes("points", OTHER, 9, 9)) is None
    in_points = mistakes("points", "weight", 1, 6) + mistakes("points", "block", 6, 3)
    assert costliest(in_points) == ("block", 3, pytest.approx(0.75))
    assert costliest(in_points + mistakes("rounds", "counting", 0.1, 8)).kind == "counting"
