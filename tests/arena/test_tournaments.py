import math
import signal
from xml.etree import ElementTree

import pytest

import block_dominoes as bd
from block_dominoes import arena
from tests.arena.bots import Spy

BOTS = {"heavy": "heavy", "random": "random", "<first> & only": Spy()}


def test_standings_are_the_means_of_the_duels():
    tournament = arena.round_robin(BOTS, deals=40, seed=5, workers=1)
    one, two, three = tournament.duels
    assert one == arena.duel("heavy", "random", deals=40, seed=5, workers=1)
    assert len({one.seed, two.seed, three.seed}) == 3
    standings = {standing.name: standing for standing in tournament.standings}
    assert standings["heavy"].mean == pytest.approx((one.mean + two.mean) / 2)
    middle = standings["random"]
    assert middle.mean == pytest.approx((three.mean - one.mean) / 2)
    reach = math.hypot(one.ci95[1] - one.mean, three.ci95[1] - three.mean) / 2
    assert middle.ci95 == pytest.approx((middle.mean - reach, middle.mean + reach))
    means = [standing.mean for standing in tournament.standings]
    assert means == sorted(means, reverse=True)


def test_with_three_sides_each_bot_is_the_odd_one_out_in_turn():
    tournament = arena.round_robin(["heavy", "heavy"], matches=2, rules=bd.Rules(3, target=20), workers=1)
    assert [duel.names for duel in tournament.duels] == [("heavy", "heavy (2)"), ("heavy (2)", "heavy")]
    assert [standing.mean for standing in tournament.standings] == [tournament.even] * 2 == [1 / 3] * 2


@pytest.mark.parametrize("length", [{"deals": 10}, {"deals": 1}, {"matches": 1}])
def test_the_chart_shows_each_name_as_text_and_orders_the_dots(length):
    svg = ElementTree.fromstring(arena.round_robin(BOTS, seed=1, workers=1, **length).svg())
    assert set(BOTS) <= {text.text for text in svg.iterfind("{*}text")}
    dots = [float(dot.get("cx")) for dot in svg.iterfind("{*}circle")]
    assert len(dots) == 3
    assert dots == sorted(dots, reverse=True)
    assert 0 < dots[-1] <= dots[0] < int(svg.get("width"))


def test_ctrl_c_keeps_the_finished_duels_and_the_one_under_way():
    def interrupt(count):
        if count > 20:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(arena.Interrupted) as caught:
        arena.round_robin(BOTS, deals=20, workers=1, progress=interrupt)
    assert [duel.count for duel in caught.value.result.duels] == [20, 1]


@pytest.mark.parametrize("bots", [["heavy"], [], "heavy", None])
def test_it_needs_two_bots(bots):
    with pytest.raises(arena.ArenaError, match="bots"):
        arena.round_robin(bots, workers=1)
