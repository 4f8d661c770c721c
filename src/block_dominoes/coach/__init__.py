"""Teaching: the count, hints, reviews and practice. All but `hindsight` go by what a seat could know.

Read in order: `inference`, `counting`, `units`, `appraisal`, `endings`, `facts`, `reasons`, `hinting`,
`reviewing`, `studies`, `puzzles`.
"""

from .counting import Count, count
from .drills import Drill, drill
from .endings import Ending
from .face_up import hindsight
from .guessing import beliefs, replies
from .hinting import Hint, hints
from .puzzles import Puzzle, puzzle
from .reviewing import Grade, Prospect, Review, Summary, review
from .seat_reviews import grades
from .themes import THEMES
from .units import unit

__all__ = [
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
