"""Workbooks read as their CSV would, and one that would take the machine's memory is refused."""

import re

import pytest

from benchmarks.referee import as_workbook, workbook_row
from block_dominoes.referee import check
from tests.referee.sheets import notes, refusal
from tests.referee.workbooks import xlsx


def test_an_xlsx_file_gives_its_first_score_sheet_with_the_tiles_that_became_dates():
    scores = {"B2": "Zoë", "C2": "Ben", "B3": "out", "C3": (46177, 1), "B4": 14.0, "C4": 0}
    scores |= {"B5": (36678, 1), "C5": (364 / 1440, 2)}
    report = check(xlsx(Cover={"A1": "Our club"}, Friday=scores, Empty={}))
    assert (report.names, report.scores) == (("Zoë", "Ben"), (14, 14))
    assert "Line 3: the date '2026-06-04' was read as the tile 6-4." in notes(report)
    assert "The worksheet 'Cover' was passed over" in notes(report)
    assert "Empty" not in notes(report)


def test_an_ods_file_may_hold_a_grid_or_a_log():
    grid = as_workbook(map(workbook_row, [("Us", "Them"), ("23", ""), ("", "14")]))
    log = as_workbook(map(workbook_row, [["Players: Ana, Ben"], ["Ana: out"], ["Ben: 9 pips"]]))
    assert (check(grid).scores, check(log).scores) == ((23, 14), (9, 0))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: xlsx(Far={"A1": "Ana", "XFD1048576": 1}), "past the limit"),
        (lambda: as_workbook([workbook_row("1", rows=50_000, columns=1000)]), "past the limit"),
        (lambda: as_workbook(" " * 2**20 for _ in range(65)), "past the limit"),
        (lambda: as_workbook([workbook_row("AB"), workbook_row("45", rows=10_001)]), "at most 10,000 rounds"),
        (lambda: xlsx(Friday={"A1": "Ana"})[:-30], "save it as CSV"),
        (lambda: b"\xd0\xcf\x11\xe0 and no more", "save it as CSV"),
        (lambda: xlsx(Empty={}), "empty"),
    ],
)
def test_a_workbook_that_is_too_large_or_damaged_is_refused(make, cause):
    assert cause in refusal(make())


FAILED_IN_XLSX = [
    b"><f>38+25</f><v />",
    b"><f>38+25</f>",
    b' s="0" t="e"><f>Z1</f><v>#REF!</v>',
    b' t="str"><f>Z1</f>',
]
FAILED_IN_ODS = [
    '<table:table-cell table:formula="of:=38+25"/>',
    '<table:table-cell table:formula="of:=38+25" office:value-type="float"></table:table-cell>',
    '<table:table-cell table:formula="of:=1/0" office:value-type="string" office:string-value="" '
    'calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>',
]


def with_formula(xml, column):
    """A pad whose third line has this cell under `Us`, or in the column of notes."""
    if isinstance(xml, bytes):
        cells = {"A1": "Us", "B1": "Them", "C1": "Notes", "B2": 24, "B3": 5}
        return xlsx(Pad={**cells, {"Us": "A3", "Notes": "C3"}[column]: xml})
    cells = workbook_row(["@" * (column == "Us"), "5", "@" * (column == "Notes")])
    row = re.sub(r"<table:table-cell[^<]*<text:p>@</text:p></table:table-cell>", xml, cells)
    return as_workbook([workbook_row(["Us", "Them", "Notes"]), workbook_row(["", "24"]), row])


@pytest.mark.parametrize("xml", [*FAILED_IN_XLSX, *FAILED_IN_ODS])
def test_a_formula_that_failed_or_has_no_result_is_refused_where_it_bears_on_the_score(xml):
    assert refusal(with_formula(xml, "Us")).startswith("line 3: under Us: a formula here failed")
    assert check(with_formula(xml, "Notes")).scores == (0, 29)


@pytest.mark.parametrize(
    ("xml", "points"),
    [
        (b"><f>38+25</f><v>63</v>", 63),
        (b' t="str"><f>IF(Z1,1,"")</f><v></v>', 0),
        ('<table:table-cell table:formula="of:=38+25" office:value-type="float" office:value="63"/>', 63),
        ('<table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>', 0),
    ],
)
def test_a_formula_is_read_as_its_result_even_if_that_is_empty(xml, points):
    assert check(with_formula(xml, "Us")).scores == (points, 29)


def test_a_failed_formula_is_no_comment_in_a_log_and_no_title_in_a_grid():
    failed = FAILED_IN_XLSX[2]
    assert refusal(xlsx(Log={"A1": "Us 38", "A2": failed, "A3": "Them 20"})).startswith("line 2: a formula")
    assert refusal(xlsx(Pad={"A1": "Meta", "B1": failed, "A2": "Us", "B2": "Them", "A3": 5})).startswith(
        "line 1: "
    )
