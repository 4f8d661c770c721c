"""Workbooks read as their CSV would, and one that would take the machine's memory is refused."""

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


@pytest.mark.parametrize(
    ("xml", "points"),
    [
        (b"><f>38+25</f><v />", 0),
        (b' s="0" t="e"><f>Z1</f><v>#REF!</v>', 0),
        (b"><f>38+25</f><v>63</v>", 63),
    ],
)
def test_a_formula_with_no_result_is_not_dropped_in_silence(xml, points):
    report = check(xlsx(Pad={"A1": "Us", "B1": "Them", "B2": 24, "A3": xml}))
    assert report.scores == (points, 24)
    assert ("no result, as in cell A3" in notes(report)) == (points == 0)
