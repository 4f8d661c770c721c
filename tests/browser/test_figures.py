"""The page and the server round a figure alike, and as people do."""

import random

import pytest

from block_dominoes.coach.wording import figure, percent, signed_points
from block_dominoes.core.language import current_language, speaking
from block_dominoes.languages.catalogues import language_for

FIGURES = """async ([chances, points]) => {
  const { percent, UNITS } = await import("/static/ui/coach/units.js");
  return [
    chances.map((it) => [percent(it), UNITS.chance.figure(it)]),
    points.map((it) => [UNITS.points.figure(it), UNITS.chance.total(it), UNITS.points.mean(Math.abs(it))]),
  ];
}"""


def servers_figures(chances, points):
    number = current_language().number
    return [
        [[percent(it), figure("chance", it)] for it in chances],
        [[figure("points", it), signed_points(it, 2), number(abs(it), 2)] for it in points],
    ]


def test_halves_round_away_from_zero():
    chances = {0.125: "13%", 0.135: "14%", 0.145: "15%", 0.1249: "12%", 0.004: "1%", 0.995: "99%", 1: "100%"}
    assert {chance: percent(chance) for chance in chances} == chances
    tenths = {0.25: "+0.3", -0.25: "−0.3", 0.35: "+0.4", 0.05: "+0.1", -0.04: "0.0", 3: "+3.0"}
    assert {points: signed_points(points) for points in tenths} == tenths
    assert [signed_points(points, 2) for points in (0.125, 1.005, -2.675)] == ["+0.13", "+1.01", "−2.68"]
    assert [language_for("es").number(*figure) for figure in [(0.25, 1), (2.5, 0)]] == ["0,3", "3"]


@pytest.mark.parametrize("locale", ["en-US", "es-DO", "es-ES"])
def test_the_page_gives_the_servers_figures(visit, locale):
    rng = random.Random(0)
    chances = [part / whole for whole in (*range(1, 41), 200, 1000) for part in range(whole + 1)]
    points = [part / 200 for part in range(-1000, 1001)] + [rng.uniform(-200, 200) for _ in range(500)]
    shown = visit("/referee", locale=locale).evaluate(FIGURES, [chances, points])
    with speaking(language_for(locale)):
        assert shown == servers_figures(chances, points)
