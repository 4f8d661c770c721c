"""Replies about puzzles."""

from typing import Literal

from .coach import Exercise, RankedMove

PuzzleGame = Literal["standard", "partners"]


class Puzzle(Exercise):
    game: PuzzleGame
    position: str
    """As the analysis board takes it."""
    theme: str
    title: str
    lesson: str
    answer: str
    deals: int
    """How many deals fit what the seat has seen."""
    difficulty: int
    """On the scale of a player's rating."""
    band: Literal["easy", "medium", "hard"]
    hints: list[RankedMove]


class DailyPuzzle(Puzzle):
    date: str
    """In UTC, such as 2031-05-17."""
