"""Teaching: the count, hints, reviews and practice. All but `hindsight` go by what a seat could know.

Read in order: `inference`, `counting`, `units`, `appraisal`, `reasons`, `hinting`, `reviewing`, `puzzles`.
"""

from .counting import Count, count
from .drills import Drill, drill
from .face_up import hindsight
from .hinting import Hint, hints
from .puzzles import Puzzle, puzzle
from .reviewing import Grade, Prospect, Review, Summary, review
from .themes import THEMES
from .units import unit

__all__ = [
    "THEMES",
    "Count",
    "Drill",
    "Grade",
    "Hint",
    "Prospect",
    "Puzzle",
    "Review",
    "Summary",
    "count",
    "drill",
    "hindsight",
    "hints",
    "puzzle",
    "review",
    "unit",
]
