"""The referee's way in from Python: text or a file goes in, and a report comes out."""

import os
from pathlib import Path
from typing import Any

from ..core.errors import placed
from ..core.files import read_bytes
from .judging.findings import JudgedSheet, sheet_of
from .reading.reader import read_sheet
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
    `"scored"` or `"totals"`. A `preset`, or any field of `Rules`, overrides what the sheet says.
    """
    judged = read_sheet(sheet, cells, rules)
    return Report(sheet_of(judged), judged.rounds, judged.scores, judged.winner)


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
