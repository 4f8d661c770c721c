"""The referee's way in from Python: text or a file goes in, and a report comes out."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.errors import placed
from ..core.files import read_bytes
from ..core.language import t
from .judging.findings import JudgedSheet
from .judging.judge import judge
from .reading.advice import CELL_FLAGS
from .reading.reader import read_sheet
from .reading.titles import title_warnings
from .reading.totals import total_warnings
from .reading.workbooks import is_workbook, unreadable
from .sheets import SheetError
from .writing.report_text import report_text

_WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}


class Report(JudgedSheet):
    """A sheet, scored and checked. `str()` gives it in words."""

    __slots__ = ()

    def __str__(self) -> str:
        return report_text(self)

    def __repr__(self) -> str:
        return f"<Report names={self.names} scores={self.scores} winner={self.winner}>"


def check(sheet: str | bytes, /, *, cells: str | None = None, **rules: Any) -> Report:
    """Score a log or a grid, and find its false passes.

    `sheet` is text, or the bytes of a text file or a workbook. `cells` says what its numbers are: `"left"`,
    `"scored"` or `"totals"`. Any field of `Rules` overrides what the sheet says.
    """
    read = read_sheet(sheet, cells, rules)
    try:
        judged = judge(read.sheet)
    except SheetError as error:
        if read.is_guess:
            hint = t(
                "The numbers were taken for pips left: for points, use {scored} or {totals}", **CELL_FLAGS
            )
        elif any(note.kind == "like_totals" for note in read.sheet.warnings):
            hint = t("If the numbers are running totals, use {totals}", **CELL_FLAGS)
        else:
            raise
        raise SheetError(f"{error}. {hint}", kind=error.kind, **error.arguments) from None
    running = [(0,) * judged.rules.players, *(round.scores for round in judged.rounds)]
    found = (*title_warnings(read.sheet), *read.sheet.warnings, *total_warnings(read, running))
    warnings = sorted(found, key=lambda note: note.line or 0)
    return Report(replace(read.sheet, warnings=tuple(warnings)), judged.rounds, judged.scores, judged.winner)


def check_file(path: str | os.PathLike[str], /, *, cells: str | None = None, **rules: Any) -> Report:
    """The same for a file, whose name starts any message about it."""
    path = Path(path)
    try:
        data = read_bytes(path)
        if path.suffix.lower() in _WORKBOOK_SUFFIXES and not is_workbook(data):
            raise unreadable()
        return check(data, cells=cells, **rules)
    except SheetError as error:
        raise placed(SheetError, path, error) from None
