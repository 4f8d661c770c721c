"""Practice: puzzles, the drill, the course and the guided round. Each is worked out afresh from its seed."""

from .views import Judged, PuzzleGame, judge_answer, legal_move

__all__ = ["Judged", "PuzzleGame", "judge_answer", "legal_move"]
