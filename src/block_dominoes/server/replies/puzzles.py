"""Replies about puzzles."""

from .coach import Exercise, RankedMove


class Puzzle(Exercise):
    theme: str
    title: str
    lesson: str
    answer: str
    deals: int
    """How many deals fit what the seat has seen."""
    hints: list[RankedMove]
