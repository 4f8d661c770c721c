"""Pads as people keep them. In the tables, ` / ` parts the lines, and a warning is quoted in part."""

import json

import pytest

from block_dominoes.referee import SheetError, check, check_file
from tests.referee.sheets import notes, refusal
from tests.support import CASES

EXPECTED = json.loads((CASES / "pads" / "expected.json").read_text())
FOUR = "Players: Ana, Ben, Cy, Di / "
DOMINICAN = "Preset,dominican / Round,Ana,Ben,Cy,Di / "

READ = [
    # What the cells mean
    ("They,We / 23,0 / 0,14 / 5,0", (28, 14), ""),
    ("Us,Them / 25+30,- / -,14 / 3,-", (58, 14), ""),
    ("Us,Them / out,14 / 9,out", (14, 9), ""),
    ("Pips left / Us,Them / 4,9 / 12,10", (5, 2), ""),
    ("Friday / Puntos / Ana;Beto / 23;0 / 0;14", (23, 14), ""),
    ("First to 150 points / Ana,Ben / 4,9", (5, 0), "nothing says"),
    ("Ana,Ben / 23 pts, / ,14 pts", (23, 14), ""),
    ("Ana,Ben / out,23 points", (23, 0), ""),
    ("Round,Ana (points),Ben (points) / 1,23,0 / 2,0,14", (23, 14), ""),
    ("Round,Ana,Ben / ,points,points / 1,23,0 / 2,0,14", (23, 14), ""),
    ("Teams,yes / Ana & Cy,Ben & Di / 23,0 / 0,14", (23, 14), ""),
    ("Juego;dominicano / Nosotros;Ellos / 38; / ;61", (38, 61), ""),
    ("Running totals / Ana,Ben / 23,0 / 23,14 / 40,14", (40, 14), ""),
    ("Round,Us,Them / 1,23,0 / 2,23,14 / 3,40,14 / Total,40,14", (40, 14), ""),
    ("Round,Us,Them / 1,10,0 / 2,20,0 / 3,30,0 / Total,60,0", (60, 0), ""),
    ("Us,Them / 23, / ,14 / 31, / ,40", (54, 54), "running totals"),
    ("Cells,totals / Us,Them / 23,0 / 13,14", (13, 14), "falls by 10"),
    ("Preset,jamaican / Cells,totals / Us,Them / 1,0 / 2,0 / 2,1 / 0,1 / 0,0 / 1,0", (1, 0), ""),
    ("Round,Us (Ana & Cy),Them (Ben & Di) / 1,23,x / 2,tie,tie / 3,x,14", (23, 14), ""),
    ("Round,Team 1,Team 2 / 1,23,0 / 2,0,14", (23, 14), ""),
    ("Domino points / Ana,Ben / 23,0 / 0,5", (23, 5), ""),
    ("Race for 150 points / Ana,Ben / 4,9", (5, 0), "nothing says"),
    ("Us,Them / 23 / ,14 / 5", (28, 14), ""),
    # Columns
    ("Round,Ana,Ben,Who / 1,out,14,Ana / 2,9,out,Ben", (14, 9), "'Who'"),
    ("Kolo,Ana,Ben / 7,5,6 / 8,7,8 / 9,out,4", (6, 0), "counts up"),
    ("Ana,Ben,Gain / out,14,14 / 4,9,5 / 12,out,12", (19, 12), "'Gain'"),
    ("Us,Them,Gap / 23,0,23 / 0,14,9 / 5,0,14", (28, 14), "'Gap'"),
    ("Us,A,Them,B / 23,23,0,0 / 0,23,14,14 / 5,28,0,14", (28, 14), "'A'"),
    ("Round,Us,Total,Them,Total / 1,23,23,,0 / 2,,23,14,14", (23, 14), "'Total'"),
    ("Round,Ana pips,Ana score,Ben pips,Ben score / 1,0,14,14,0 / 2,9,14,0,9", (14, 9), "'Ana score'"),
    ("Round,Ana,,Ben, / ,points,total,points,total / 1,23,23,0,0 / 2,0,23,14,14", (23, 14), "'Ana total'"),
    ("Timestamp,Ana,Ben / 12/25/2026 20:14:03,out,14 / 12/25/2026 20:21:40,9,out", (14, 9), "'Timestamp'"),
    ("At,Ana,Ben / 8:05 pm,out,14 / 8:21 pm,9,out / Total,14,9", (14, 9), "'At'"),
    (",Us,Them / 20:14,23, / 20:31,,14 / Bonus,25,", (48, 14), "column 1"),
    ("Round,Winner,Points / 1,Ana,23 / 2,Ben,14 / 3,Ana,5", (28, 14), ""),
    ("Ana,Ben / out,14 / Ben,Ana / out,20 / Ana,Ben / out,1", (15, 20), ""),
    ("Round,Us,Them / 1,23, / Second half,Them,Us / 2,14,", (23, 14), ""),
    ("Award from,one / Cells,scored / A,B,C,D / 1,0,0,0 / 1,0,0,0 / 1,0,0,0", (3, 0), ""),
    ("Award from,one / Cells,totals / A,B,C / 1,0,0 / 1,1,0 / 1,2,0", (1, 2), ""),
    ("Award from,one / A,B,C / 1,out,5 / 1,7,out / 1,out,9", (0, 2), ""),
    # Titles
    ("Friday at The Spot / Us,Them / 0,23 / 14,0", (14, 23), ""),
    ("Pip and Dot at home / Us 38 / Them 20", (38, 20), ""),
    ("Pips won / Ana,Ben / 0,23 / 14,0", (14, 23), ""),
    ("Friday's pips / Us,Them / 0,23 / 14,0", (23, 14), ""),
    ("Dominó a 200 / Nosotros,Ellos / 60, / ,40 / 55,", (115, 40), "add the rule 'Target: 200'"),
    ("Dominó a 200 / Meta,200 / Nosotros,Ellos / 60, / ,40 / 55,", (115, 40), ""),
    ("Six love / Us,Them / 1,0 / 2,0 / 0,0 / 0,1", (3, 1), "add the rule 'Preset: jamaican'"),
    ("Six love / Game,six love / Us,Them / 1,0 / 0,1", (0, 0), ""),
    # Rows
    ("Round,Us,Them / 1,23, / Supper,, / 2,,14", (23, 14), "'Supper' is no round"),
    ("Round,Us,Them / 1,23, / Total,23,0 / 2,,14 / Round 2 total,0,14", (23, 14), ""),
    ("Round,Ana,Ben / 1,out,14 / 2,4,9 / Total,4,23", (19, 0), ""),
    ("Round,Ana,Ben / 1,out,14 / 2,4,9 / Total,18,0", (19, 0), "the total says 18 and 0"),
    ("Us,Them / 23, / ,14 / 5, / 28,14", (28, 14), "read as their total"),
    ("Mano;Nosotros;Ellos / 1;38; / Bono;;25 / Castigo;10; / Suma;28;25", (28, 25), ""),
    ("Round,Us,Them / 1,23, / 2,,14 / After 2,23,14", (23, 14), "read as their total"),
    ("Round,Us,Them / 1,23, / 2,,14 / **Total**,23,14", (23, 14), ""),
    # Shapes
    ("| Round | Ana | Ben | / |---|---|---| / | 1 | out | [6|4] | / | **Total** | 10 | 0 |", (10, 0), ""),
    ("Us | Them / ---+----- / 23 | /    | 14", (23, 14), ""),
    ("Club night / Target 150 / Round   Us   Them / 1       23 / 2              14", (23, 14), ""),
    ("Us Them / 23 0 / 0 14", (23, 14), ""),
    ("Us    Them / 23 /       14", (23, 14), ""),
    ("Mano  Ana María  Beto / 1     6-5 2-1    dominó / 2     fuera      9", (9, 14), ""),
    ("Players: Ana, Ben / Round  Ana  Ben / 1      out  14", (14, 0), ""),
    ("Player,1,2,3,Total / Ana,out,9,4,19 / Ben,14,out,9,9", (19, 9), ""),
    (",Round 1,Round 2 / Us,23, / Them,,14", (23, 14), ""),
    ("Players\t1\t2 / Us\t23\t0 / Them\t0\t14", (23, 14), ""),
    ("       1    2    3 / Us     23        5 / Them        14", (28, 14), ""),
    ("Us,23,0,5 / Them,0,14,0", (28, 14), ""),
    # Logs
    ("Players: Ana, Ben / Round 1: Ana 23 points / Round 2: Ben 14 points", (23, 14), ""),
    ("Us 10 / Us 24 / Them 10 / Us 40", (74, 10), "running totals"),
    ("Us 38 / Them 20 / Us 15", (53, 20), ""),
    ("Domingo / Meta: 200 / Mano 1 / Nosotros: 38 / Ellos: 0 / Mano 2 / Ellos: 61", (38, 61), ""),
    ("Players: Ana, Ben / Ana: out / Ben: 12 points", (12, 0), ""),
    (
        "Players: Ana, Ben / Ana won 23 / Round 2 / Ben: 14 pts / Total: Ana 23, Ben 15",
        (23, 14),
        "total says",
    ),
    ("Players: Ana, Ben / Cells: totals / Round 1 / Ana: 23 / Round 2 / Ana: 40 / Ben: 0", (40, 0), ""),
    (
        "Jugadores: Ana y Beto / Fichas: 2 / Ana: 6-6 / Beto: pasa / Ana: 6-5 / Quedan Beto: 3-2 y 1-0",
        (6, 0),
        "",
    ),
    # Regional rounds in short
    (FOUR + "Preset: dominican / Capicúa: 30 / Ana: out / Ben: 9 / Cy: 7 / Di: 8 / Capicúa Ana", (54, 0), ""),
    (FOUR + "Preset: jamaican / Round 1 / Ana: out / Round 2 / Cy: domino", (2, 0), ""),
    (FOUR + "Preset: venezuelan / Ana: out / Ben: 9 / Di: 8 / Ana: capicúa", (17, 0), "scores nothing"),
    (DOMINICAN + "1,5,5,9,10 / Opened,,,,x / Pase corrido,2,,,", (50, 29), "nothing says"),
    (DOMINICAN + "1,out (capicúa),5,9,10 / Bonus,,10,,10", (49, 10), "counted once"),
    ("Preset,dominican / Ana,Ben,Cy,Di,Salida / 5,5,9,10,Ben", (0, 29), "nothing says"),
    ("Preset,cuban / Round,Ana,Ben,Cy,Di / 1,out,12,,9", (21, 0), ""),
]
AMBIGUOUS = [
    ("West Point club / Ana,Ben / 0,23 / 14,0", ["left", "scored"]),
    ("Points against / Ana,Ben / 0,23 / 14,0", ["left", "scored"]),
    ("Leftover points / Ana,Ben / 4,23 / 14,9", ["left", "scored"]),
    ("Puntos en contra / Nosotros,Ellos / 0,23 / 14,0", ["left", "scored"]),
    ("Puntos en contra / Nosotros 23 / Ellos 14", ["left", "scored"]),
    ("Ana,Ben / 23,0 / 0,14", ["left", "scored"]),
    ("Teams,yes / A,B,C,D / 23,0,23,0 / 0,14,0,14", ["left", "scored"]),
    ("Us,Them / 23,0 / 23,14 / 40,14", ["scored", "totals"]),
    ("Points won / Ana,Ben / 23,0 / 23,14 / 40,14", ["scored", "totals"]),
    ("Ana,Ben / 23,0 / 23,14 / 40,14", ["left", "totals"]),
    ("Ana,Ben / 10,0 / 20,0 / 30,0", ["left", "scored", "totals"]),
    ("Points won / Ana,Ben / 4 pips,9 pips", ["left", "scored"]),
    ("Players: Ana, Ben / Round 1 / Ana: 23 points / Ben: 0", ["left", "scored"]),
    ("Players: Ana, Ben / Round 1 / Ana: 23", ["left", "scored"]),
]
REFUSED = [
    ("Us,Them / 10, / #REF!, / ,24", "line 3: Us's cell: '#ref!'"),
    ("Us,Them / 38, / ,24 / 66, / ,51", "If the numbers are running totals"),
    ("Us,Them / 60, / ,40 / 55, / 30,", "'Target: 200'"),
    ("Nosotros,Ellos / 25-25, / ,40-40", "line 2: cannot read '25-25,' as a round"),
    ("Us,Them / IIII,II", "line 2: cannot read 'IIII,II' as a round"),
    ("Friday / [21:03] Ana: Us 38 / [21:15] Ana: Them 20", "line 2: cannot read '[21:03] Ana: Us 38'"),
    ("Players: Ana, \u3164 / Ana: out", "line 1: a name needs a character that can be seen"),
    ("Round,Ana,\u2800 / 1,out,5", "line 1: a name needs a character that can be seen"),
    ("Us: 23, 14, 30 / Them: 12", "line 1: "),
    ("Round,Us,Them / 1,23, / Round,Us,Others / 2,,14", "line 3: this header names other players"),
    ("Round,Us,Them,Bonus / 1,23,,25", "line 2: cannot tell whose '25' is"),
    ("Round  Us     Them / 1          23", "line 2: cannot tell which columns"),
    ("Player,1,2 / Ana,out,9 / Ben,14,oops", "line 3: Ben's cell"),
    ("Ana,Ben / 87,5 / 3,120", "--cells scored"),
    (DOMINICAN + "1,5,5,9,10 / 2,out,1,2,3", "who opened decides the block"),
    (DOMINICAN + "1,out,5,,10", "Cy's cell is empty"),
    ("Players: Ana, Ben / Ana: out / Ben: 23", "the tile 3-2 or a count of 23 pips"),
]


def pad(text):
    return text.replace(" / ", "\n")


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    expected, path = EXPECTED[name], CASES / "pads" / name
    if "refused" in expected:
        assert expected["refused"] in refusal(path.read_bytes())
        return
    report = check_file(path)
    assert list(report.scores[: 2 if "sides" in expected else 4]) == expected.get(
        "scores", expected.get("sides")
    )
    assert report.winner == expected.get("winner", report.winner)
    assert report.notes or not expected.get("warns")


@pytest.mark.parametrize(("text", "scores", "warning"), READ)
def test_an_ordinary_pad_reads_rightly(text, scores, warning):
    report = check(pad(text))
    assert report.scores[:2] == scores
    assert warning in notes(report) if warning else notes(report) == ""


@pytest.mark.parametrize(("text", "readings"), AMBIGUOUS)
def test_an_ambiguous_pad_is_refused_with_its_readings(text, readings):
    with pytest.raises(SheetError) as raised:
        check(pad(text))
    assert (raised.value.kind, raised.value.arguments["readings"]) == ("ambiguous_cells", readings)
    for cells in readings:
        assert f"--cells {cells}" in str(raised.value)


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_a_pad_that_cannot_be_scored_says_why(text, cause):
    assert cause in refusal(pad(text))


@pytest.mark.parametrize(
    "rules", ["Teams,yes", "Preset,partners / Opening,winner", "Teams,yes / Scoring,subtract"]
)
def test_a_block_on_a_two_sided_pad_goes_to_a_side_that_it_names(rules):
    report = check(pad(f"{rules} / Pips left / Round,Us,Them / 1,9,14 / 2,20,3 / Opened,x,"))
    assert [round.outcome.winner for round in report.rounds] == [0, 1]
    assert str(report).count("locked") == 2
    assert notes(report) == ""
