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
    ("Ana,Ben / 23 pts, / ,14 pts", (23, 14), ""),
    ("Ana,Ben / out,23 points", (23, 0), ""),
    ("Round,Ana (points),Ben (points) / 1,23,0 / 2,0,14", (23, 14), ""),
    ("Round,Ana,Ben / ,points,points / 1,23,0 / 2,0,14", (23, 14), ""),
    ("Teams,yes / Ana & Cy,Ben & Di / 23,0 / 0,14", (23, 14), ""),
    ("Juego;dominicano / Nosotros;Ellos / 38; / ;61", (38, 61), ""),
    ("Running totals / Ana,Ben / 23,0 / 23,14 / 40,14", (40, 14), ""),
    ("Round,Us,Them / 1,23,0 / 2,23,14 / 3,40,14 / Total,40,14", (40, 14), ""),
    ("Round,Us,Them / 1,10,0 / 2,20,0 / 3,30,0 / Total,60,0", (60, 0), ""),
    ("Cells,totals / Us,Them / 23,0 / 13,14", (13, 14), "goes back by 10"),
    ("Preset,jamaican / Cells,totals / Us,Them / 1,0 / 2,0 / 2,1 / 0,1 / 0,0 / 1,0", (1, 0), ""),
    ("Round,Us (Ana & Cy),Them (Ben & Di) / 1,23,x / 2,tie,tie / 3,x,14", (23, 14), ""),
    ("Round,Team 1,Team 2 / 1,23,0 / 2,0,14", (23, 14), ""),
    ("Domino points / Ana,Ben / 23,0 / 0,5", (23, 5), ""),
    ("Us,Them / 23 / ,14 / 5", (28, 14), ""),
    ("Ana,Ben / ,23 / 14,", (14, 23), ""),
    ("Round,Ana,Ben / 1,0,23 / 2,14,0 / Total,14,23", (14, 23), ""),
    ("Round,Ana,Ben / 1,0,23 / 2,14,0 / Total,23,14", (23, 14), ""),
    ("Teams,yes / A,B,C,D / 23,0,23,0 / 0,14,0,14", (23, 14), ""),
    ("Tigres,Águilas / 87,0 / 0,61 / 12,0", (99, 61), ""),
    ("Ana,Ben / 23,0 / 23,14 / 40,14", (40, 14), ""),
    ("Puntos / Nosotros,Ellos / 23,0 / 23,14 / 40,14", (40, 14), ""),
    ("Points won / Ana,Ben / 23,0 / 23,14 / 40,14", (86, 28), "look like running totals"),
    ("Round,Us,Them / 1,10,5 / 2,20,15 / 3,30,25", (60, 45), "more than one side"),
    ("Us,Them / 38 (+38),0 / 38,45 (+45) / 92 (+54),45", (92, 45), ""),
    ("Us,Them / 92,71 / 92,45 / 38,45 / 38,0", (92, 71), ""),
    ("Ana,Ben / 10,0 / 10,5 / 20,5 / 20,25", (20, 25), ""),
    ("Round,Us,Them / 1,23,0 / 2,23,14 / 3,13,14 / Penalty,10, / 4,30,14", (30, 14), ""),
    ("Preset,dominican / Round,Us,Them / 1,38 +25 capicúa, / 2,,20", (63, 20), ""),
    # Columns
    ("Round,Ana,Ben,Who / 1,out,14,Ana / 2,9,out,Ben", (14, 9), "'Who'"),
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
    ("Kolo,Ana,Ben / 3,out,4 / 2,7,8 / 1,5,6", (6, 0), "counts up"),
    ("Kolo,Us,Them / 1,20,", (20, 0), "counts up"),
    ("Players,2 / Kolo,Ana,Ben / 1,out,5 / 2,7,out", (5, 7), "counts up"),
    ("Players,3 / Kolo,Ana,Ben / 1,out,5 / 2,7,out", (0, 6), ""),
    ("Round,Us,Them / First,20, / Second,,5", (20, 5), ""),
    ("Mano,Ganador,Puntos,Total / 1,Nosotros,23,23 / 2,Ellos,14,14", (23, 14), "'Total'"),
    ("Preset,partners / Ana,Ben,Cy,Di / 28,0,28,0 / 28,0,28,0 / 21,0,21,0", (77, 0), ""),
    ("Round,Ana,Ana total,Ben,Ben total / 1,10,10,0,0 / 2,0,10,20,20", (10, 20), "'Ana total'"),
    ("Round,Ana,Ana total,Ben,Ben total / 2,0,20,20,10 / 1,10,0,0,10", (20, 10), "'Ana total'"),
    ("Mano,Salió,Nosotros,Ellos / 1,Pepe,38, / 2,Luis,,20", (38, 20), "'Salió'"),
    ("Game,Hand,Us,Them / 1,1,45, / 1,2,,20", (45, 20), "'Game'"),
    ("Round,Winner,Points / 1,José,23 / 2,Ben,14 / 3,Jose,5", (28, 14), ""),
    ("Players,3 / Round,Winner,Points / 1,Carol,20 / 2,Ben,14 / 3,Carole,5", (20, 14), ""),
    ("Us,Them / 20,n/a / n/a,14", (20, 14), ""),
    # Titles
    ("Pips and Pints / Us,Them / 38, / ,45 / 20,", (58, 45), ""),
    ("Friday at The Spot / Us,Them / 0,23 / 14,0", (14, 23), ""),
    ("Pip and Dot at home / Us 38 / Them 20", (38, 20), ""),
    ("Pips won / Ana,Ben / 0,23 / 14,0", (14, 23), ""),
    ("Friday's pips / Us,Them / 0,23 / 14,0", (23, 14), ""),
    ("Dominó a 200 / Meta,200 / Nosotros,Ellos / 60, / ,40 / 55,", (115, 40), ""),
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
    ("Ana,Ben / out,5 / 4,9 / 4,14", (10, 0), "read as their total"),
    ("Ana,Ben / out,5 / 4,9 / 4,15", (21, 0), ""),
    ("Us,Them / 58,45 / 38, / ,45 / 20,", (58, 45), "Line 2: this adds up"),
    ("Us,Them / 38, / 20, / 58,0", (58, 0), "Line 4: this adds up"),
    ("Us,Them / 38, / ,45 / 38,45 / 20, / 58,45", (58, 45), "Line 4: this adds up"),
    ("Mano,Nosotros,Ellos / 1,38,0 / ,38,0 / 2,0,45 / ,38,45", (38, 45), "Line 3: this adds up"),
    ("Mano,Nosotros,Ellos / Total,38,45 / Faltan,162,155 / 1,38, / 2,,45", (38, 45), "'Faltan, 162, 155'"),
    ("Round,Us,Them / 1,38, / 2,,45 / Total,38,45 / To 200,162,155 / ,1,1", (38, 45), "'To 200, 162, 155'"),
    ("Us,Them / 38, / ,45 / Total,38,45 / 162,155", (38, 45), "'162, 155' is no round"),
    ("Us,Them / 38, / ,45 / Total,38,45 / 20,", (58, 45), ""),
    ("Us,Them / 20,30 / 20,30 / 5,", (45, 60), ""),
    ("Us,Them / 25,52 / 40,14 / 18,66 / 83,", (83, 66), "this adds up"),
    ("Us 25 / Us 40 / Us 18 / Us 83 / Them 52 / Them 14 / Them 66", (83, 66), "this adds up"),
    # Shapes
    ("Us vs Them / 25-0 / 0-40 / 35-0", (60, 40), ""),
    ("Nosotros - Ellos / 1. 25 - 0 / 2. 0 - 40 / 3. 5 - 0 / Total: 30 - 40", (30, 40), ""),
    ("Friday / Nosotros / 35 / 20 / 44 /  / Ellos / 48 / 12", (99, 60), ""),
    ("Us: / 35 / 20 / 44 / --- / 99 / Them: / 48 / 12 / --- / 60", (99, 60), "this adds up"),
    ("Us    Them / 35 /       4 / tie   tie / 20", (55, 4), ""),
    ("Us: 25 + 40 + 18 = 83 / Them: 52 + 14 = 66", (83, 66), ""),
    ("Nosotros  Ellos / 35-35     22-22 / 18-53     41-63 / 27-80", (80, 63), ""),
    ("Hand,Us,Them / 1,25,0 / 2,0,4 (4) / 3,35 (60),0", (60, 4), ""),
    ("Hand,Us,Them / 3,35 (60),0 / 2,0,40 (40) / 1,25 (25),0", (60, 40), ""),
    ("Ana,Ben / 3-3,out / 2-5,out", (0, 13), ""),
    ("Ronda  Ellos  Nosotros / 1  35  0 / 2  0  48 / 3  20  0 / Ganaron ellos 55 a 48", (55, 48), "'Ganaron"),
    ("Points won / Round,Ron,Aunt Dot,Pip / 1,23,, / 2,,41, / 3,,,17", (23, 41), ""),
    ("Points won / Hand,Ana,Ben,Mins / 1,35,0,8 / 2,0,48,11", (35, 48), "'Mins'"),
    ("Nosotros Ellos / 25 20 / 12 48 / 33", (70, 68), ""),
    ("Nosotros Ellos / 1. 38 0 / 2. 0 41", (38, 41), ""),
    ("Nosotros: 42, 15, 21 / Ellos: 12, 20", (78, 32), ""),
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
    ("Players: Ana, Ben / Round 1 / Ana: 23 points / Ben: 0", (23, 0), ""),
    ("Us +10 / Us +35", (45, 0), ""),
    ("Us 10 / Them 0 / Us 10 / Them 45 / Us 30 / Them 45", (30, 45), ""),
    ("Friday 13 / [21:03] Ana: Us 38 🔥 / [21:15] Ana: *Them* 20", (38, 20), ""),
    ("Team A 50 / Team B 30 points / Team A 25", (75, 30), ""),
    ("1. Nosotros +30 (30-0) / 2. Ellos +21 (30-21) / 3. +15 Nosotros", (45, 21), ""),
    (
        "Nosotros 45 - 21 Ellos / #1 Nosotros +30 / #2 Ellos +21 / #3 Nosotros +15",
        (45, 21),
        "Line 1: this adds",
    ),
    (
        "Ana y Luis: 45 / Pepe y Rosa: 21 / 3) Ana y Luis 15 / 2) Pepe y Rosa 21 / 1) Ana y Luis 30",
        (45, 21),
        "adds",
    ),
    ("Mano 1: Nosotros 30 - Ellos 0 / Mano 2: Nosotros 30 - Ellos 21 / Mano 3: 45-21", (45, 21), ""),
    ("Us 30 / Them 21 / Us 15 / Total / Us 46 / Them 21", (45, 21), "the total says 46"),
    ("Us 30 / Them 21 / Us 15 / Us win! / Sent from my phone", (45, 21), "'Sent from my phone' is no round"),
    ("Ana won 20 points / Dee gets 23 points / Ana won 5 points", (25, 23), ""),
    ("Ana ganó 20 puntos / Beto anota 23 puntos / Ana ganó 5 puntos", (25, 23), ""),
    ("Ana +30 / Beto +20 / Ana capicúa +25", (55, 20), ""),
    ("José +30 / Beto +20 / Jose +5", (35, 20), ""),
    ("March 14 / Ana +30 / Ben +20 / Ana +5", (35, 20), ""),
    ("Ana +30 / Ben +20 / Cy +9 / Ben +4", (30, 24), ""),
    ("Ellas 38 / Ellos 20 / Ellas 3", (41, 20), ""),
    ("Us 20 / ~Them 14~ / Them 41 / Us 5", (25, 41), "'~Them 14~' is no round"),
    ("Us 20 / Them ~~14~~ 41 / Us 5", (25, 41), "'~~14~~' is no round"),
    ("Us: 45 / Them: 21 / History / 3. Us +15 / 2. Them +21 / 1. Us +30", (45, 21), "'History' is no round"),
    ("[21:10] Ana: Us 38 / [21:12] Ben: so lucky / [21:20] Ana: Them 20", (38, 20), "so lucky' is no round"),
    ("Us: 60 / Them: 40 / 9:22 PM Us +35 (60) / 9:15 PM Them +40 / 9:05 PM Us +25", (60, 40), "this adds up"),
    ("Us +25 (21:05) / Them +40, 9:15 pm", (25, 40), ""),
    ("Mano 1: 35 para nosotros / Mano 2: 48 para ellos / Mano 3: 20 para nosotros", (55, 48), ""),
    ("Us 25 / Them 40 / Us 5 / Games won: Us 2, Them 1", (30, 40), "'Games won: Us 2, Them 1' is no round"),
    ("Us 45 / Them 20 / Us 6 / Rematch?", (51, 20), "'Rematch?' is no round"),
    # Regional rounds in short
    ("Preset,dominican / Us,Them / 38 + capicúa, / ,20", (63, 20), ""),
    (FOUR + "Preset: dominican / Capicúa: 30 / Ana: out / Ben: 9 / Cy: 7 / Di: 8 / Capicúa Ana", (54, 0), ""),
    (FOUR + "Preset: jamaican / Round 1 / Ana: out / Round 2 / Cy: domino", (2, 0), ""),
    (FOUR + "Preset: venezuelan / Ana: out / Ben: 9 / Di: 8 / Ana: capicúa", (17, 0), "scores nothing"),
    (DOMINICAN + "1,5,5,9,10 / Opened,,,,x / Pase corrido,2,,,", (50, 29), ""),
    (DOMINICAN + "1,out (capicúa),5,9,10 / Bonus,,10,,10", (49, 10), "counted once"),
    ("Preset,dominican / Ana,Ben,Cy,Di,Salida / 5,5,9,10,Ben", (0, 29), ""),
    ("Preset,cuban / Round,Ana,Ben,Cy,Di / 1,out,12,,9", (21, 0), ""),
]
AMBIGUOUS = [
    ("West Point club / Ana,Ben / 0,23 / 14,0", ["left", "scored"]),
    ("Points against / Ana,Ben / 0,23 / 14,0", ["left", "scored"]),
    ("Leftover points / Ana,Ben / 4,23 / 14,9", ["left", "scored"]),
    ("Puntos en contra / Nosotros,Ellos / 0,23 / 14,0", ["left", "scored"]),
    ("Puntos en contra / Nosotros 23 / Ellos 14", ["left", "scored"]),
    ("Ana,Ben / 23,0 / 0,14", ["left", "scored"]),
    ("Ana,Ben / 10,0 / 20,0 / 40,0", ["left", "scored", "totals"]),
    ("Players: Ana, Ben / Round 1 / Ana: 23", ["left", "scored", "totals"]),
    ("Ana,Ben / 4,9", ["left", "scored", "totals"]),
    ("Us,Them / 23, / ,14 / 31, / ,40", ["scored", "totals"]),
    ("Us,Them / 38, / ,24 / 96, / ,51", ["scored", "totals"]),
    ("Us,Them / 10,0 / 20,0 / 40,0", ["scored", "totals"]),
    ("Nosotros,Ellos / 38,45 / 92,71 / 131,118 / 164,", ["scored", "totals"]),
    ("Us 10 / Us 35", ["scored", "totals"]),
    ("Ana 30 / Ben 21 / Ana 15", ["left", "scored"]),
    ("Pips and Pints / Us,Them / 38,0 / 0,45", ["left", "scored"]),
]
# What a pad is played to, who won it, and what the report says of that.
TARGETS = [
    ("Us,Them / 60, / ,40 / 55,", 100, 0, ""),
    ("Us,Them / 60, / 55, / ,40", 150, None, "taken to be played to 150"),
    ("Us,Them / 90, / 80, / 70, / 60, / 50,", 500, None, "taken to be played to 500"),
    ("Preset,dominican / Us,Them / 138, / ,45 / 70, / 60,", 250, 0, "taken to be played to 250"),
    ("Preset,dominican / Us,Them / 138, / 20,", 200, None, ""),
    ("Round,Us,Them / 1,60,0 / 2,0,10 / 3,50,0 / 4,0,0 / 5,-,-", 100, 0, ""),
    ("Dominó a 200 / Nosotros,Ellos / 60, / ,40 / 55,", 200, None, "set the target to 200"),
    ("Dominó 200 / Nosotros,Ellos / 60,", 200, None, "set the target to 200"),
    ("Race for 150 points / Us,Them / 20,", 150, None, "set the target to 150"),
    ("Dominó a 200 / Meta,150 / Nosotros,Ellos / 60,", 150, None, ""),
    ("Dominoes to 300 / Preset,dominican / Us,Them / 60,", 300, None, "set the target to 300"),
    ("Mano,Nosotros,Ellos / Meta,200 / 1,38,", 200, None, ""),
    ("Mano,Nosotros,Ellos,,Meta,200 / 1,38,", 200, None, ""),
    ("Round,Ana,Ben,Target 150 / 1,out,38", 150, None, ""),
    ("Meta,revisado,200 / Nosotros,Ellos / 38,", 200, None, "'revisado' is no rule"),
    ("200,Meta / Nosotros,Ellos / 38,", 200, None, ""),
    ("A 200,Nosotros,Ellos / 1,38,", 200, None, "set the target to 200"),
    ("Six love / Us,Them / 1,0 / 0,1 / 1,0", 6, None, "set the game to jamaican"),
    ("Dominicano / Round,Ana,Ben,Cy / 1,out,5,9", 100, None, "names a game for four"),
    ("From 8 to 10, won 200 to 150 last time / Us,Them / 20,", 100, None, ""),
    ("Nosotros: 150 puntos / Mano,Nosotros,Ellos / 1,90, / 2,60,", 100, 0, ""),
    ("Target,150 / Us,Them / 12,62 / 20,45 / 9,51 / 31,", 150, 1, ""),
    ("Target: 100 / Us +50 / Us +60 / Them +20", 100, 0, ""),
]
REFUSED = [
    ("Target,100 / Us,Them / 60, / ,40 / 55, / 30,", "line 6: a round after the match was won"),
    ("Dominoes to 100 / Us,Them / 60, / 55, / 30,", "set the target to 100"),
    (
        "Round,Us,Them / 1,38,0 / 2,38,45 / 3,92,45 / 4,29,71 / 5,131,71 / 6,131,99",
        "line 5: the total under Us",
    ),
    ("Us,Them / 900,0 / 0,20", "line 2: no round could be worth 900 points"),
    ("Round,Us,Them / 1,60, / 2,,10 / 1,,20", "line 4: the rounds start again from 1"),
    ("Round,Us,Them / 1,38, / 2,,45 / ,54,", "line 4: this is not the sum of the rounds"),
    ("Us,Them / 30,0 / 15,0 / 45,0", "line 4: the sheet is ambiguous, for this adds up"),
    ("Kolo,Ana,Ben / 1,out,5 / 2,7,out", "the column 'Kolo' may be a player's or not"),
    ("Ana,Ben,Gain / out,14,14 / 9,out,9", "the column 'Gain' may be a player's or not"),
    ("Points won / Ana,Ben / 4 pips,9 pips", "line 3: tiles, pips and 'out' are not points"),
    ("Preset,dominican / Us,Them / out,30", "line 3: the pips of the partner"),
    ("Preset,dominican / Us,Them / 38 capicúa,", "write 38 if it does, or 38+25"),
    ("Us Them / 45 20 / 12 14 / 30 8 / 88 42", "line 5: the sheet is ambiguous, for this is nearly the sum"),
    (
        "Us 45 / Them 20 / Us 12 / Them 14 / Us 58 - Them 34",
        "nearly the sum of the other rounds (Us 57, Them",
    ),
    ("Us,Them / 45, / ,20 / 12, / ,14 / 75,34", "line 6: the sheet is ambiguous, for this is nearly the sum"),
    ("Us,Them / 45, / 60, / Game 2, / ,14", "line 4: 'Game 2' starts another match"),
    ("Us 45 / Them 20 / Revancha / Them 14", "line 3: 'Revancha' starts another match"),
    ("Game,Hand,Us,Them / 1,1,45, / 1,2,60, / 2,3,,20", "line 4: 'Game 2' starts another match"),
    ("Round,Winner,Points / 1,Carol,20 / 2,Ben,14 / 3,Carole,5 / 4,Carol,9", "may be a player or not"),
    ("Ana +20 / Beto +14 / Betto +9 / Beto +3", "line 3: the sheet is ambiguous, for 'Betto' may be"),
    ("Ana +20 / Beto +14 / Ana again +9", "line 3: the sheet is ambiguous, for 'Ana again' may be"),
    ("Friday 13 / Ana 30 / Ben 20 / Ana 5", "line 1: the sheet is ambiguous, for 'Friday' may be"),
    ("Ana wins by 20 points / Ben wins by 14 points", "line 1: 'by 20 points' is not a whole number"),
    ("Gana el que menos tenga / Ana,Beto,Cy / 0,23,9 / 14,0,8", "line 1: this says that the lowest score"),
    ("Lowest score wins / Ana 23 points / Ben 4 points", "line 1: this says that the lowest score"),
    ("Nosotros,Ellos / 12 + capicúa, / ,20", "cannot tell what '12 + capicúa' adds"),
    ("Us,Them / 20,0 / 0,n/a / 5,0", "line 3: under Them: cannot read 'n/a'"),
    ("Us 30 / Them 2o / Us 15", "line 2: cannot read 'Them 2o': write a name and its points"),
    ("Us 30 / fifteen for them / Us 15", "line 2: cannot read"),
    ("Us 38 / Thme 20 / Us 15", "line 2: there is no player 'Thme'"),
    ("Us 38 / Them 20 / Us fifteen", "line 3: "),
    ("Us 3B / Them 20 / Us 15", "line 1: "),
    ("Us,Them / 5, / ,II", "line 3: under Them"),
    ("Us,Them / 10, / #REF!, / ,24", "line 3: under Us: a formula here failed"),
    ("Nosotros,Ellos / 25-25, / ,40-40 / 10-45,", "line 2: under Nosotros: cannot read '25-25'"),
    ("Us: 25 + 40 + 18 = 84 / Them: 52 + 14 + 1 = 67", "line "),
    ("Us vs Them / 25-0 / 0-4O / 35-0", "line 3: "),
    ('Ana\tBen / 8\t"out / at last" / 7\tout', "line 2: under Ben"),
    ("Us,Them / IIII,II", "line 2: under Us: cannot read 'iiii'"),
    ("Players: Ana, \u3164 / Ana: out", "line 1: a name needs a character that can be seen"),
    ("Round,Ana,\u2800 / 1,out,5", "line 1: a name needs a character that can be seen"),
    ("Round,Us,Them / 1,23, / Round,Us,Others / 2,,14", "line 3: this header names other players"),
    ("Round,Us,Them,Bonus / 1,23,,25", "line 2: cannot tell whose '25' is"),
    ("Round  Us     Them / 1          23", "line 2: cannot tell which columns"),
    ("Player,1,2 / Ana,out,9 / Ben,14,oops", "line 3: under Ben"),
    ("Ana,Ben / 87,5 / 3,120", "--cells scored"),
    (DOMINICAN + "1,5,5,9,10 / 2,out,1,2,3", "who opened decides the block"),
    (DOMINICAN + "1,out,5,,10", "the cell under Cy is empty"),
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
    assert list(report.names) == expected.get("names", list(report.names))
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
        assert raised.value.arguments["scores"][cells] == list(check(pad(text), cells=cells).scores)


@pytest.mark.parametrize(("text", "target", "winner", "warning"), TARGETS)
def test_the_target_is_what_the_pad_says_or_else_the_lowest_that_fits(text, target, winner, warning):
    report = check(pad(text))
    assert (report.rules.target, report.winner) == (target, winner)
    assert warning in notes(report) if warning else notes(report) == ""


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
