"""Damaged sheets, moves and records raise nothing but our own errors. `FUZZ_RUNS` makes the run longer."""

import os
import random
from contextlib import suppress

import pytest

import block_dominoes as bd
from block_dominoes.referee import check, to_csv, to_log, to_match
from tests.referee.sheets import sample
from tests.support import random_match

RUNS = int(os.environ.get("FUZZ_RUNS", "500"))
PIECES = [
    *"\n\r\t ,;:#\"'-|[]()=.{}0169\x00\x1b\ufeff\u200b²٣½İ🁣",
    *("pass", "out", "Left ", "Ana", "Ben", " on 3", "Round", "Total", "Penalty", "Players", "pips", "4-Jun"),
    *("9" * 5000, "1e99", "-1", "nan", "null", "true", "sep=;\n", "\nShown Ana: 5-3\n", "\nScored Ben: 4\n"),
    *("\nPenalty Ben\n", "\nAna: pass\nBen: pass\n", "\nOpening: winner\n", "\nRound\n", "Cells,scored\n"),
]


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 5])):
        lines, at = text.split("\n"), rng.randrange(len(text) + 1)
        one, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        text = rng.choice(
            [
                text[:at] + rng.choice(PIECES) + text[at + rng.randrange(3) :],
                text[:at] + text[at + rng.choice([1, 3, 20, 1000]) :],
                "\n".join([*lines[:one], *lines[one + 1 :]]),
                "\n".join([*lines[:one], lines[other], *lines[one:]]),
            ]
        )
    if rng.random() < 0.8:
        return text
    data = bytearray(text.encode(rng.choice(["utf-8", "utf-16", "cp1252"]), errors="replace") or b" ")
    data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["clean.txt", "false-pass.txt", "grid.csv", "../pads/typed-in-columns.txt", "../pads/bonus.txt"]
)
def test_a_damaged_sheet_is_refused_or_else_exports_faithfully(name):
    rng, text, read = random.Random(name), sample(name), 0
    for _ in range(RUNS):
        sheet = damaged(text, rng)
        try:
            report = check(sheet, cells=rng.choice([None, None, "left", "scored", "totals"]))
        except bd.DominoesError:
            continue
        read += 1
        assert str(report).replace("\n", "").count("\x1b") == 0
        assert check(to_log(report)).scores == check(to_csv(report)).scores == report.scores, sheet
        with suppress(bd.DominoesError):
            to_match(report)
    assert 0 < read < RUNS


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (bd.Tile.parse, "[6|4]"),
        (bd.Move.parse, "six-four on 4"),
        (bd.loads, bd.dumps(random_match(bd.Rules(hand_size=3), 1, max_rounds=2))),
    ],
    ids=["tile", "move", "record"],
)
def test_damaged_notation_and_records_raise_only_our_errors(read, text):
    rng, refused = random.Random(1), 0
    for _ in range(RUNS):
        try:
            read(damaged(text, rng))
        except bd.DominoesError:
            refused += 1
    assert 0 < refused < RUNS
