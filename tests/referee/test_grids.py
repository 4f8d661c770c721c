"""A grid reads the same however a spreadsheet saves it, and an ambiguous one is refused."""

import re

import pytest

from block_dominoes import Rules, Tile
from block_dominoes.core.limits import MAX_ROUNDS
from block_dominoes.referee import check
from tests.referee.sheets import notes, refusal, sample


def each_line(pattern):
    return lambda text: re.sub(r"(?m)^.+$", lambda line: pattern.format(line[0]), text)


def without_rounds(text):
    return re.sub(r"(?m)^\w+,", "", text)


SAVINGS = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "separator declared": lambda text: "sep=;\r\n" + text.replace(",", ";"),
    "all quoted": lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text),
    "spaces": lambda text: text.replace(",", " , "),
    "capitals": str.upper,
    "decimal points": lambda text: re.sub(r"(?m)(^|,)(\d+)(?=,|$)", r"\1\2.0", text),
    "decimal commas": lambda text: re.sub(r"(?m)(^|;)(\d+)(?=;|$)", r"\1\2,00", text.replace(",", ";")),
    "exponents": lambda text: text.replace("14", "1.40E+01"),
    "units": lambda text: text.replace("14", "14 pips"),
    "tiles with a comma": lambda text: text.replace("6-5 2-1", '"6-5, 2-1"'),
    "tiles with a comma among semicolons": lambda text: text.replace(",", ";").replace(" ", ", "),
    "tiles on two lines": lambda text: text.replace("6-5 2-1", '"6-5\n2-1"'),
    "kept as text": lambda text: text.replace("6-5 2-1", "'6-5 2-1"),
    "titles": lambda text: f"Friday, at the club\nOpening night,,,\nExported,2026-06-04\n,,,\n{text}",
    "a title that names the players": lambda text: f"Players: Ana, Ben, Cy\n{text}",
    "a title about players": lambda text: f"Players night at the club\n{text}",
    "a heading over the names": lambda text: f",Players,,\n{text}",
    "a row of units": lambda text: text.replace("Cy\n", "Cy\n,pips,pips,pips\n"),
    "a title among the rounds": lambda text: text.replace("3,7", "After supper,,,\n3,7"),
    "the header again": lambda text: text.replace("3,7", "Round,Ana,Ben,Cy\n3,7"),
    "empty rows": lambda text: text.replace("\n", "\n,,,\n\n"),
    "rows kept ready": lambda text: f"{text}5,,,\n6,,,\n",
    "empty columns after": each_line("{},,,"),
    "an empty column before": each_line(",{}"),
    "a column of notes": lambda text: each_line("{},fine")(text).replace("Cy,fine", "Cy,Notes"),
    "a column of dates": lambda text: each_line("4-Jun,{}")(text).replace("4-Jun", "Date", 1),
    "a column of other words": lambda text: each_line("{},home")(text).replace("Cy,home", "Cy,Venue"),
    "a total": lambda text: f"{text}Total,22,30,55\nWinner,Ana,,\n",
    "a total with a number": lambda text: f"{text}Total after 4,22,30,50\n",
    "a total in German": lambda text: f"{text}Summe,22,30,55\n",
    "rounds last": lambda text: re.sub(r"(?m)^(\w+),(.*)$", r"\2,\1", text),
    "rounds in words": lambda text: re.sub(r"(?m)^(\d)", r"Round \1", text),
    "rounds with no heading": lambda text: text.replace("Round", ""),
    "rounds in Spanish": lambda text: text.replace("Round", "Ronda"),
    "rounds headed #": lambda text: text.replace("Round", "#"),
    "no Round column": without_rounds,
    "no Round column, with titles": lambda text: f"Friday,club\nTarget,100\n{without_rounds(text)}Total,,\n",
    "no Round column, with tabs": lambda text: (
        f"Friday, at the club\n{without_rounds(text).replace(',', chr(9))}"
    ),
    "code fence": lambda text: f"```csv\n{text}```\n",
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_the_saving_makes_no_difference(saving):
    report = check(SAVINGS[saving](sample("grid.csv")))
    assert [name.title() for name in report.names] == ["Ana", "Ben", "Cy"]
    assert (report.scores, len(report.rounds)) == ((40, 25, 0), 4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_makes_no_difference(encoding):
    report = check("Round;Zoë;Lee, Ben\r\n1;out;6–4\r\n".encode(encoding))
    assert (report.names, report.scores) == (("Zoë", "Lee, Ben"), (10, 0))


@pytest.mark.parametrize(
    ("tile", "dates"),
    [
        (
            "6-4",
            "4-Jun|6-Apr|04-JUN|Jun-04|Jun 4|4-Jun-26|04. Jun|04-juin|6-abr.|06.апр|4.VI|6月4日|06월 04일",
        ),
        ("6-4", "6/4/2026|04/06/26|04.06.2026|2026-06-04|2026-06-04 00:00:00|06/04|6:04|06:04:00|6:04:00 AM"),
        ("6-0", "Jun-00|jun.-00|Jun 2000|6/1/2000|01.06.2000|2000-06-01|6:00"),
        ("3-1", "01. Mrz|1-mars|3-ene"),
    ],
)
def test_a_date_is_read_as_its_tile_with_a_warning(tile, dates):
    for date in dates.split("|"):
        report = check(f"Round,Ana,Ben\n1,out,{date}")
        assert report.rounds[0].left[1] == (Tile.parse(tile),), date
        assert notes(report) == f"Line 2: the date '{date}' was read as the tile {tile}."


def test_a_bare_number_is_a_count_and_a_lone_zero_is_out():
    report = check("Ana,Ben,Cy\n0,23,5\n0-0,23,5")
    assert [(round.outcome.kind, round.outcome.award) for round in report.rounds] == [
        ("domino", 28),
        ("block", 28),
    ]


def test_rules_above_the_header_and_the_flags_over_them():
    grid = "Target,20,,\nFalse pass: deduct\nAgreed tile,4-Jun\nRound,Ana,Ben\n1,out,23"
    report = check(grid)
    assert (report.winner, report.rules.false_pass, report.rules.agreed_tile) == (0, "deduct", Tile(6, 4))
    assert check(grid, target=50).winner is None
    assert "'taget' is no rule (did you mean 'target'?)" in notes(check(grid.replace("Target", "Taget")))


def test_a_penalty_row_charges_the_round_above_before_the_target_is_checked():
    report = check("Target,20\nPenalty,25\nRound,Ana,Ben\n1,out,23\nPenalty,10,-3\n2,4,out")
    assert [round.scores for round in report.rounds] == [(13, -3), (13, 1)]
    assert check("Round,Ana,Ben\n1,out,23\nPenalty (round 1),0,10").scores == (23, -10)
    assert check("Ana,Ben\nout,23\nPenalty,,10").scores == (23, -10)


def test_partners_in_a_grid():
    grid = "Teams;WAHR\nRound;A;B;C;D\n1;out;5;9;7\nPenalty;;;10;"
    assert check(grid).scores == (2, 0, 2, 0)
    assert check("Teams,yes\nA,B,C,D\n12,0,12,0\n0,0,0,7", cells="scored").scores == (12, 7, 12, 7)
    assert "partners share one score" in refusal("Teams,yes\nA,B,C,D\n12,0,13,0", cells="scored")


@pytest.mark.parametrize("rows", ["1,0,23\n2,14,0", "1,0.0,23\n2,14,0\nTotal,15,23"])
def test_an_ambiguous_grid_is_refused_until_told_how_to_read_it(rows):
    grid = f"Round,Ana,Ben\n{rows}"
    assert refusal(grid) == (
        "line 2: the sheet is ambiguous: say what its numbers are, with --cells left for the pips left "
        "(Ana 23, Ben 14) or --cells scored for the points won (Ana 14, Ben 23)"
    )
    assert check(grid, cells="left").scores == (23, 14)
    assert check(grid, cells="scored").scores == check(f"Cells,scored\n{grid}").scores == (14, 23)


def test_an_empty_cell_is_out_only_on_a_pad_that_has_no_other_word_for_it():
    report = check("Ana,Ben\n,23\n14,", cells="left")
    assert (report.scores, len(report.notes)) == ((23, 14), 2)
    assert "line 3: the cell under Ben is empty" in refusal("Ana,Ben\nout,23\n14,", cells="left")


def test_the_report_opens_by_saying_how_the_cells_were_read():
    grid = "Friday\nAna,Ben\n0,23"
    assert str(check(grid, cells="left")).startswith("The cells were read as what each player had left.")
    assert str(check(grid, cells="scored")).startswith("The cells were read as points won.")


def test_points_won_may_hold_a_tie_and_end_the_match():
    report = check("Ana,Ben\n0,0\n60,\n45,0", cells="scored")
    assert (report.scores, report.winner) == ((105, 0), 0)
    assert "line 5: a round after the match" in refusal(
        "Ana,Ben\n0,0\n60,\n45,0\n0,3", cells="scored", target=100
    )
    assert check("Ana,Ben\n0,200", cells="scored").scores == (0, 200)
    assert "no round could score" in refusal("Ana,Ben\n0,-5000000", cells="scored")
    assert "'out' are not points" in refusal("Ana,Ben\nout,20", cells="scored")
    assert "write -20" in refusal("Ana,Ben\n0,20", cells="scored", scoring="subtract")


@pytest.mark.parametrize(
    ("rows", "line", "cause"),
    [
        ("1,0,0,9\n2,4,5,6", 2, "Ana and Ben cannot both be out"),
        ("1,out,0,9", 2, "writes 0-0"),
        ("1,00,5,9", 2, "out or the double blank"),
        ("1,,14,9", 2, "the cell under Ana is empty"),
        ("1,out,14", 2, "the cell under Cy is empty"),
        ("1,out,14,oops", 2, "under Cy: cannot read 'oops'"),
        ("1,oot,x,y", 2, "under Ana: cannot read 'oot'"),
        ("1,out,14,6.4", 2, "cannot read '6.4'"),
        ("1,out,14,4-Oct", 2, "cannot read '4-oct'"),
        ("1,out,14,7-Jun", 2, "7-6 is not in the set"),
        ("1,out,14,46177", 2, "turned a tile into a date"),
        ("1,out,14,53", 2, "the most for 5 tiles is 52"),
        ("1,out,6-4,4-Jun", 2, "6-4 is seen twice"),
        ("1,out,14,6-5,2-1", 2, "column 5, under no name"),
        ("1,out,14,1-0 2-0 3-0 4-0 5-0 6-0", 2, "too many tiles"),
        ("Penalty,10,,", 2, "there is none"),
        ("1,out,14,9\nPenalty,yes,,", 3, "'yes' is not a penalty"),
        ("1,out,14,9\nExtra,5,5,5", 3, "labelled 'extra'"),
        ("1,out,14,9\nTarget,150", 3, "rules go above the header"),
        ("1,out,14,9\n2,4,9,12\n,4,23,20", 4, "write a round's number, or Total"),
        ('1,out,14,9,"note\n2,4,9,12', 2, "never closed"),
    ],
)
def test_a_bad_row_is_refused_by_line_and_cause(rows, line, cause):
    message = refusal(f"Round,Ana,Ben,Cy\n{rows}")
    assert message.startswith(f"line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ("Round,Ana\n1,5", "line 1: a sheet needs 2 to 4 players, not 1"),
        ("Round,Ana,ana\n1,5,6", "two players are called"),
        ("Ana,Ben\nout,5\nPenalty,10", "line 3: the label Penalty stands in a player's cell"),
        ("Ana,Ben\noot,5\nout,6", "line 2: under Ana"),
        ("Ana,Ben\nout,5\noot,x\nout,6", "line 3: under Ana"),
        ("Layout,curvy\nAna,Ben\nout,5", "line 1: layout must be one of"),
        ("1,out,5\n2,4,6", "a header such as"),
    ],
)
def test_a_bad_header_is_refused(grid, cause):
    assert cause in refusal(grid)


def test_a_grid_past_the_limit_is_refused_before_its_cells_are_read():
    assert (
        refusal("Round,A,B\n" + "1,5,x\n" * (MAX_ROUNDS + 1))
        == "line 10002: a sheet has at most 10,000 rounds"
    )


@pytest.mark.parametrize(
    "heading", ["Points", "Score", "Award", "Running total", "Ana total", "Ana’s score", "Total (Ana)"]
)
def test_a_column_of_the_tables_own_sums_is_no_player(heading):
    report = check(f"Round,Ana,Ben,{heading}\n1,out,23,23\n2,14,out,23")
    assert (report.names, report.scores) == (("Ana", "Ben"), (23, 14))
    assert [note.text for note in report.notes] == [
        f"the column '{heading}' is no player's, and was passed over."
    ]


def test_a_name_may_hold_a_word_for_a_sum():
    names = ("Total Eclipse", "Ben points", "Cy points")
    assert check(f"Round,{','.join(names)}\n1,out,23,5").names == names


def test_a_cell_may_give_the_sum_after_its_tiles():
    assert check("Ana,Ben\nout,6-4 3-2 (15)").scores == (15, 0)


@pytest.mark.parametrize("cells", ["left", "scored"])
def test_running_totals_that_are_read_otherwise_get_a_warning(cells):
    def is_warned(rows):
        return any("running totals" in note.text for note in check(f"Ana,Ben\n{rows}", cells=cells).notes)

    assert is_warned("0,23\n14,23\n14,40")
    assert not is_warned("0,23\n14,25\n14,40")
    assert not is_warned("0,23\n14,23\n14,20")


def test_a_preset_that_is_passed_replaces_the_game_that_the_sheet_names():
    grid = "Preset,dominican\nTarget,300\nUs,Them\n38,"
    assert check(grid, preset="cuban").rules == Rules.preset("cuban", target=300)
    assert check(grid, preset="standard").rules == Rules(target=300)
