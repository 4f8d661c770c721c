"""Teaching: the count, hints, reviews and practice. All but `hindsight` go by what a seat could know.

Read in order: `inference`, `counting`, `units`, `appraisal`, `endings`, `ideas`, `reasons`, `hinting`,
`reviewing`, `studies`, `practice`. The names below load the engine, and so are fetched on first use.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

__all__ = [
    "IDEAS",
    "THEMES",
    "Count",
    "Drill",
    "Ending",
    "Grade",
    "Hint",
    "Prospect",
    "Puzzle",
    "Review",
    "Summary",
    "beliefs",
    "count",
    "drill",
    "grades",
    "hindsight",
    "hints",
    "puzzle",
    "replies",
    "review",
    "unit",
]

_MODULES = (
    *("counting", "endings", "face_up", "guessing", "hinting", "reviewing", "seat_reviews", "units"),
    *("ideas.vocabulary", "practice.drills", "practice.puzzles", "practice.themes"),
)

if _TYPE_CHECKING:
    from .counting import Count, count
    from .endings import Ending
    from .face_up import hindsight
    from .guessing import beliefs, replies
    from .hinting import Hint, hints
    from .ideas.vocabulary import IDEAS
    from .practice.drills import Drill, drill
    from .practice.puzzles import Puzzle, puzzle
    from .practice.themes import THEMES
    from .reviewing import Grade, Prospect, Review, Summary, review
    from .seat_reviews import grades
    from .units import unit
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        modules = (_import_module(f".{module}", __name__) for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))


def __dir__() -> list[str]:
    return __all__
