"""The referee's way in from Python: text or a file goes in, and a report comes out."""

import os
from pathlib import Path
from typing import Any

from ..core.files import read_bytes
from .judging import judge
from .reading import SAVE_AS_CSV, read_sheet
from .reports import Report
from .sheets import SheetError

_WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods", ".numbers"}


def check(sheet: str | bytes, /, *, cells: str | None = None, **rules: Any) -> Report:
    """Score a log or a grid, and find its false passes.

    `cells` is `"left"` or `"scored"`, for a grid. Any field of `Rules` overrides what the sheet says.
    """
    return judge(read_sheet(sheet, cells, rules))


def check_file(path: str | os.PathLike[str], /, *, cells: str | None = None, **rules: Any) -> Report:
    """The same for a file, whose name starts any message about it."""
    path = Path(path)
    try:
        if path.suffix.lower() in _WORKBOOK_SUFFIXES and path.exists():
            raise SheetError(SAVE_AS_CSV)
        return check(read_bytes(path), cells=cells, **rules)
    except SheetError as error:
        raise SheetError(f"{path}: {error}") from None
