from random import Random
from xml.etree import ElementTree

import pytest

import block_dominoes as bd
from benchmarks.layout import GAMES, random_pictures
from block_dominoes.drawing.svg import round_svg, view_svg
from block_dominoes.drawing.text import ASCII, layout_text
from tests.support import play, random_positions, round_of

SVG = "{http://www.w3.org/2000/svg}"


def texts(picture):
    return [node.text for node in ElementTree.fromstring(picture).iter(f"{SVG}text")]


def count_pips(picture):
    return sum(node.get("r") == ".18" for node in ElementTree.fromstring(picture).iter(f"{SVG}circle"))


def test_text_shows_tile_shapes_crosswise_doubles_and_open_ends():
    round = round_of("6-6 4-4 2-2", "6-4 6-2 3-0").play("6-6").play("6-4", end_id=1).play("4-4")
    text = layout_text(round.rules, round.history)
    assert text.splitlines() == [
        "                (4)",
        "   ┌───┐       ┌───┐",
        "   │ 6 ├───────┤ 4 │",
        "(6)│ · │ 6 · 4 │ · │",
        "   │ 6 ├───────┤ 4 │",
        "   └───┘       └───┘",
        "                (4)",
    ]
    assert text.translate(ASCII).splitlines()[2:4] == ["   | 6 +-------+ 4 |", "(6)| . | 6 . 4 | . |"]


def test_an_empty_table_is_empty_text():
    assert layout_text(bd.Rules(), ()) == ""


@pytest.mark.parametrize("game", GAMES)
def test_text_fits_80_columns_and_loses_no_number(game):
    rng = Random(2)
    for _ in range(10):
        *_, (round, drawn, _) = random_pictures(GAMES[game][0], rng, 79)
        text = layout_text(round.rules, round.history)
        assert max(map(len, text.splitlines())) < 80
        numbers = [*round.ends, *(half for tile in drawn["tiles"] for half in tile["halves"])]
        assert sorted(int(character) for character in text if character.isdigit()) == sorted(numbers)


@pytest.mark.parametrize("preset", ["standard", "double-nine"])
def test_a_round_shows_every_pip_that_was_dealt(preset):
    for round in random_positions(bd.Rules.preset(preset), 3)[::4]:
        assert count_pips(round_svg(round)) == sum(tile.pips for hand in round.dealt for tile in hand)


def test_a_finished_round_shows_its_arithmetic():
    round = play(round_of("6-6 6-1", "6-4 3-2"), "6-6", "6-4", "6-1")
    shown = texts(round_svg(round, ["Ana", "Ben"]))
    assert shown == ["4", "1", "Ana: out", "Ben: 5 pips", "Ana went out.", "Ana scores 5: Ben's 5."]


def test_a_view_shows_nothing_of_the_other_hand():
    one, other = (round_of("6-6 6-1", hand).play("6-6") for hand in ("6-4 3-2", "5-0 1-1"))
    assert view_svg(one.view(0)) == view_svg(other.view(0))
    assert count_pips(view_svg(one.view(0))) == 12 + 7


def test_names_stay_text():
    name, round = "<img src=x onerror=alert(1)> & \uffff", round_of("6-6", "6-4")
    for picture in (round_svg(round, [name, "Ben"]), view_svg(round.view(0), [name, "Ben"])):
        assert texts(picture)[0].startswith(name[:-1])


def test_a_notebook_gets_the_same_pictures():
    round = round_of("6-6 6-1", "6-4 3-2").play("6-6")
    assert round._repr_svg_() == round_svg(round)
    assert round.view(1)._repr_svg_() == view_svg(round.view(1))
