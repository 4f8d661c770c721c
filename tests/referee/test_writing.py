"""Exports: a log and a CSV file that read back to the same scores, and a record that the library replays."""

import csv
import io
import re
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes.referee import SheetError, check, to_csv, to_log, to_match
from block_dominoes.referee.judging.findings import sheet_of
from block_dominoes.referee.judging.judge import judge
from block_dominoes.referee.reading.names import check_names, tidy_title
from block_dominoes.referee.writing.records import round_to_match
from tests.referee.sheets import log, sample

FALSE_BLOCK = "Hand size: 2 / Ana: 6-6 / Ben: pass / Ana: pass / Left Ana: 1-0 / Left Ben: 3-2, 6-1"
SHEETS = {
    "in full": sample("clean.txt"),
    "a false pass": sample("false-pass.txt"),
    "a grid": sample("grid.csv"),
    "no rounds": "Players: Ana, Ben",
    "unfinished": log("Left Ben: 9 / Round 2 / Ana: 6-6 / Shown Ben: 6-1 / Ben: pass"),
    "a false block": log(FALSE_BLOCK),
    "a false block, moved on from": log(f"False pass: deduct / {FALSE_BLOCK} / Round 2"),
    "a false block, played out": log(f"False pass: deduct / {FALSE_BLOCK} / Ben: 6-1 / Ana: 1-0"),
    "the double blank": log("Agreed tile: 6-4 / Left Ana: 0 pips / Left Ben: 23 pips / Penalty Ana"),
    "points won": "Cells,scored\nRound,Ana,Ben\n1,0,23\nPenalty,5,\n2,0,0\n3,9,0",
    "two sides": "Preset,jamaican\nUs,Them\n1,\n,1\n0,0\n,2",
    "two sides' pips": "Preset,partners\nRound,Us,Them\n1,out,90\nPenalty,5,\nBonus,,25",
    "running totals": "Cells,totals\nUs,Them\n23,\n23,14\n40,",
    "regional": log(
        "Preset: dominican / Left A: 5 / Left B: 5 / Left C: 9 / Left D: 8 / Opened D / Pase corrido A: 30 / "
        "Round 2 / B: out, capicúa / Left A: 4 / Left C: 5 / Left D: 6 / Bonus A: 25 / Bonus C: 25",
        players="A, B, C, D",
    ),
    "points lost": "Cells,scored\nScoring,subtract\nTeams,yes\nRound,A,B,C,D\n1,0,-23,,\nPenalty,5,,5",
}
AWKWARD_NAMES = [
    *(
        "=1+1",
        "+SUM(A1)",
        "-2",
        "@cmd",
        "＝1",
        "'=1",
        "a;=1",
        "a,=1",
        "a;'=1",
        "'t Hart",
        "6-4",
        "4-Jun",
        "007",
    ),
    *(
        "Round",
        "Total",
        "Notes",
        "Bonus",
        "Capicúa",
        "Diff",
        "Ana y Cy",
        "Points",
        "Ben total",
        "Penalty",
        "Left",
        "Left Ben",
        "Target",
        "out",
        "pips",
        "Players",
        "#1",
        "-",
    ),
    *(
        "Lee, Ana",
        'Ana "Ace" Lee',
        '"Ben"',
        "“Ben”",
        "Ana and Cy",
        "Ana: 6",
        "Ben 6",
        "Ben left",
        "Dominicano a 200",
        "Running totals",
        "Mano",
        "Anotó",
        "Meta",
        "sep=;",
        "李明",
    ),
]


def renamed(report, names, title=""):
    return judge(replace(sheet_of(report), names=check_names(names), title=tidy_title(title)))


def assert_reads_back(report):
    for write in (to_log, to_csv):
        again = check(write(report))
        assert (again.names, again.rules) == (report.names, report.rules), write(report)
        assert (again.scores, again.winner) == (report.scores, report.winner), write(report)


@pytest.mark.parametrize("names", [("José", "Zoë"), ("李明", "王璐"), ("Юля", "محمد"), ("Nguyễn", "Ana ❤️")])
def test_names_in_any_script_read_back_from_the_saved_bytes(names):
    report = renamed(check(sample("clean.txt")), names)
    assert [check(write(report).encode()).names for write in (to_log, to_csv)] == [names, names]


@pytest.mark.parametrize("name", SHEETS)
def test_both_exports_read_back_to_the_same_scores(name):
    report = check(SHEETS[name])
    assert_reads_back(report)
    again = check(to_log(report))
    assert [(each.player, each.tile) for each in again.false_passes] == [
        (each.player, each.tile) for each in report.false_passes
    ]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_reads_back_and_none_can_become_a_formula(name):
    report = renamed(check(sample("clean.txt")), [name, "Ben"], title=name)
    assert_reads_back(report)
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(to_csv(report)), delimiter=separator):
            assert not any(cell.lstrip(' "').startswith(("=", "+", "-", "@", "＝")) for cell in row)


@pytest.mark.slow
@settings(max_examples=200)
@given(
    st.lists(
        st.text("ab1-=,;:#'\"“ ´é[|]&/\u200b", min_size=1, max_size=5) | st.text(), min_size=3, max_size=3
    )
)
def test_random_names_and_titles_read_back(texts):
    try:
        report = renamed(check(sample("clean.txt")), texts[:2], title=texts[2])
    except bd.DominoesError:
        assume(False)
    assert_reads_back(report)


def test_no_tile_in_the_csv_can_become_a_date():
    text = to_csv(check(log("Agreed tile: 6-4 / Left Ana: 6-4 / Left Ben: 2-1, 0-0")))
    assert "1,[6|4],[2|1] [0|0]" in text
    assert not re.search(r"\d[-/:]\d", text)


def test_a_sheet_that_a_correction_upset_still_reads_back():
    text = log(
        "Hand size: 1 / Opening: winner / Left Ben: 9 / "
        "Round 2 / Ana: 1-0 / Left Ben: 6-6 / Round 3 / Left Ben: 2"
    )
    sheet = sheet_of(check(text))
    other_winner = sheet_of(check(log("Left Ana: 9"))).rounds
    unfinished = sheet_of(check(log("Ana: 6-6"))).rounds[0]
    for upset, scores in [
        (replace(sheet, rounds=(*other_winner, *sheet.rounds[1:])), (14, 9)),
        (replace(sheet, rules=replace(sheet.rules, target=9)), (9, 0)),
        (replace(sheet, rounds=(*other_winner, unfinished, *sheet.rounds[1:])), (14, 9)),
    ]:
        report = judge(upset, in_progress=True)
        assert report.scores == scores
        assert_reads_back(report)


def test_the_record_holds_the_rounds_that_were_followed():
    match = bd.loads(bd.dumps(to_match(check(sample("clean.txt")))))
    assert (match.names, match.scores, len(match.rounds)) == (("Ana", "Ben"), (18, 0), 1)
    assert to_match(check(sample("false-pass.txt"))).scores == (-25, 22, 0)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (
            "Hand size: 2 / Ana: 6-6 / Ben: pass / Ben: 6-1 / Ana: 1-0 / Left Ben: 3-2",
            "6-6|6-1 on 6|1-0 on 1",
        ),
        (f"{FALSE_BLOCK} / Ben: 6-1 / Ana: 1-0", "6-6|6-1 on 6|1-0 on 1"),
        (f"False pass: deduct / {FALSE_BLOCK} / Ben: 6-1 / Ana: 1-0", "6-6|pass|pass|6-1 on 6|1-0 on 1"),
        ("Hand size: 2 / Ana: 6-6 / Left Ana: 1-0 / Left Ben: 3-2, 2-1", "6-6|pass|pass"),
    ],
)
def test_a_record_has_the_turns_that_stood(text, moves):
    report = check(log(text))
    match = to_match(report)
    assert "|".join(str(turn.move) for turn in match.round.history) == moves
    assert match.scores == report.scores


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("grid.csv"), "no round was followed in full"),
        (sample("false-pass.txt").replace("deduct", "forced play"), "must play"),
        (log("Hand size: 1 / Ana: 5-5 / Left Ben: 6-6"), "the wrong player opened"),
        (log("Hand size: 1 / Ana: 6-6 / Left Ben: 5 pips"), "not every tile is known"),
        (log(f"False pass: deduct / {FALSE_BLOCK} / Round 2"), "no block"),
    ],
)
def test_a_round_that_broke_the_rules_is_no_record(text, cause):
    with pytest.raises(SheetError, match=cause):
        to_match(check(text))


def test_a_round_that_a_winner_led_needs_the_round_before():
    led = "Round 2 / Ana: 1-0 / Left Ben: 6-6"
    followed = check(log(f"Hand size: 1 / Opening: winner / Ana: 6-6 / Left Ben: 1-0 / {led}"))
    assert round_to_match(followed, 1).scores == (13, 0)
    with pytest.raises(SheetError, match="its lead depends on round 1"):
        round_to_match(check(log(f"Hand size: 1 / Opening: winner / Left Ben: 1-0 / {led}")), 1)


@pytest.mark.parametrize("export", [to_log, to_csv])
@pytest.mark.parametrize("sides", ["Us,Them", "Ana,Ben"])
def test_a_pad_keeps_a_bonus_apart_from_its_points_and_names_its_players_once(export, sides):
    report = check(f"Preset,dominican\nCells,scored\nRound,{sides}\n1,20,\nCapicúa,x,\nBonus,,10")
    text = export(report)
    again = check(text)
    assert [(it.kind, it.points) for it in again.rounds[0].items] == [
        ("written", 20),
        ("both_ends", 25),
        ("agreed", 10),
    ]
    assert (again.rules, again.names, again.notes) == (report.rules, report.names, ())
    assert text.count("Players") == (export is to_log)
