"""The referee of a real table, where nobody's hand is known until the round ends.

A sheet travels one road: text → `reading` → `Sheet` → `judging` → `Report` → `writing`.
"""

from .questions import may_pass
from .reports import Report, check, check_file
from .sheets import SheetError
from .writing.exports import to_csv, to_log
from .writing.records import to_match

__all__ = ["Report", "SheetError", "check", "check_file", "may_pass", "to_csv", "to_log", "to_match"]
