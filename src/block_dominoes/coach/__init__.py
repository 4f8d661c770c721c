"""Teaching: the count, hints, reviews and practice. All but `hindsight` go by what a seat could know.

Read in this order: `inference`, `counting`, `appraisal`, `reasons`, `hinting`, `reviewing`, `puzzles`.
"""

from .counting import Count, count
from .drills import Drill, drill
from .face_up import hindsight
from .hinting import Hint, hints
from .puzzles import Puzzle, puzzle
from .reviewing import Grade, Prospect, Review, Summary, review
from .themes import THEMES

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
]
