"""The referee of a real table, where nobody's hand is known until the round ends.

A sheet travels one road: text → `reading` → `Sheet` → `judging` → `Report` → `wording` or `writing`.
"""

from .checking import check, check_file
from .questions import may_pass
from .replaying import to_match
from .reports import Report
from .sheets import SheetError
from .writing import to_csv, to_log

__all__ = ["Report", "SheetError", "check", "check_file", "may_pass", "to_csv", "to_log", "to_match"]
