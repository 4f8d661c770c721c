"""Tiles and moves: their values, and every way of typing them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes.core.tiles import tile_set

SIX_FOUR = [
    *["6-4", "4-6", "6|4", "[6|4]", "(6,4)", "(6, 4)", "[ 6 | 4 ]", "6:4", "6/4", "6x4", "6X4", "6×4", "6 4"],
    *[
        "64",
        "46",
        "  6-4\r\n",
        "6 - 4",
        "6\t4",
        "6\u00a04",
        "６－４",
        "\u200b6-4\ufeff",
        "six-four",
        "Four Six",
    ],
    *[f"6{dash}4" for dash in "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63"],
    "\N{DOMINO TILE HORIZONTAL-06-04}",
    "\N{DOMINO TILE HORIZONTAL-04-06}\ufe0e",
    "\N{DOMINO TILE VERTICAL-06-04}",
]
NOT_TILES = [
    *[
        "",
        " ",
        "6",
        "6-",
        "-4",
        "-6-4",
        "6--4",
        "6-4-2",
        "644",
        "6.4",
        "[6|4)",
        "[]",
        "six",
        "double",
        "ten-one",
    ],
    *["10-1", "1-10", "12-12", "double 10", "06-04", "6-4 5-5", "\N{DOMINO TILE HORIZONTAL BACK}"],
]


@pytest.mark.parametrize("text", SIX_FOUR)
def test_every_form_of_a_tile_reads_the_same(text):
    assert bd.Tile.parse(text) == bd.Tile(6, 4)
    assert bd.Move.parse(text) == bd.Move(bd.Tile(6, 4))
    assert str(bd.Move.parse(f"{text} ON 4")) == "6-4 on 4"


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("six-blank", "6-0"),
        ("BLANK-blank", "0-0"),
        ("double six", "6-6"),
        ("Double-Blank", "0-0"),
        ("double 9", "9-9"),
        ("10", "1-0"),
        ("one-one on one", "1-1 on 1"),
        ("six-one on six", "6-1 on 6"),
        ("6-0 on blank", "6-0 on 0"),
        ("64on4", "6-4 on 4"),
        ("\N{DOMINO TILE HORIZONTAL-00-00}", "0-0"),
        ("\N{DOMINO TILE VERTICAL-06-06}", "6-6"),
        *[(word, "pass") for word in ("pass", " PASS ", "Knock", "paso", "Pasó")],
        *[(f"6-4 {words} 4", "6-4 on 4") for words in ("por el", "por", "en el", "en", "al")],
        ("seis blanco por el seis", "6-0 on 6"),
        ("Doble cinco", "5-5"),
        ("seven 4", "7-4"),
    ],
)
def test_words_and_pictures(text, written):
    assert str(bd.Move.parse(text)) == written


@pytest.mark.parametrize("text", NOT_TILES)
def test_what_is_not_a_tile_is_refused_with_an_example(text):
    for parse in (bd.Tile.parse, bd.Move.parse):
        with pytest.raises(bd.NotationError, match="such as 6-4"):
            parse(text)


@pytest.mark.parametrize(
    "value", ["6-4 on", "6-4 on 10", "on 4", "pass on 4", "6-4 on 4 on 4", 64, None, b"64"]
)
def test_what_is_not_a_move_is_refused(value):
    with pytest.raises(bd.NotationError):
        bd.Move.parse(value)


def test_a_message_shows_bad_text_short_and_escaped():
    with pytest.raises(bd.NotationError) as long:
        bd.Move.parse("(" * 1_000_000)
    assert len(str(long.value)) < 100
    with pytest.raises(bd.NotationError, match=r"'\\x1b\[2J'"):
        bd.Move.parse("\x1b[2J")


def test_every_move_reads_back_from_its_text():
    moves = [bd.Move(tile, on) for tile in tile_set(9) for on in (None, tile.high, tile.low)]
    assert [bd.Move.parse(str(move)) for move in moves] == moves
    assert bd.Move.parse(str(bd.PASS)) is bd.PASS


@given(st.text("0123456789 -|[](),xonesixdubl\u2014\U0001f05f", max_size=12) | st.text(max_size=8))
def test_any_text_is_a_move_or_a_notation_error(text):
    try:
        move = bd.Move.parse(text)
    except bd.NotationError as error:
        assert "is not a move" in str(error)
    else:
        assert bd.Move.parse(str(move)) == move


@pytest.mark.parametrize("halves", [(10, 1), (-1, 0), (6.0, 4), (True, 0), ("6", "4"), (None, 1)])
def test_a_half_is_a_whole_number_up_to_nine(halves):
    with pytest.raises(bd.NotationError, match="from 0 to 9"):
        bd.Tile(*halves)


@pytest.mark.parametrize("arguments", [("6-4", 10), ("6-4", "4"), ("6-4", True), (None, 4)])
def test_a_move_joins_a_number_or_nothing(arguments):
    with pytest.raises(bd.NotationError):
        bd.Move(*arguments)


def test_numpy_integers_become_plain_ones():
    assert repr(bd.Move(bd.Tile(np.int8(4), np.int64(6)), np.uint8(4))) == "Move(Tile(6, 4), 4)"
    assert type(bd.Tile(np.int8(4), 6).low) is int
    rules = bd.Rules(players=np.int64(3), hand_size=np.int64(4), opening="winner")
    round = bd.Round.deal(rules, np.uint64(7), np.int64(1))
    assert repr(round) == repr(bd.Round.deal(bd.Rules(players=3, hand_size=4, opening="winner"), 7, 1))
    assert repr(round.view(np.int64(1))) == repr(round.view(1))


def test_what_a_tile_knows():
    tile = bd.Tile(4, 6)
    assert (tile.high, tile.low, tile.pips, tile.is_double) == (6, 4, 10, False)
    assert (tile.other_half(6), tile.other_half(4), 4 in tile, 5 in tile) == (4, 6, True, False)
    with pytest.raises(bd.NotationError, match="6-4 has no 5"):
        tile.other_half(5)
