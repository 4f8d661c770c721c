"""Practice: puzzles, the drill, the course and the guided round. Each is worked out afresh from its seed."""

from .views import Judged, judge_answer, legal_move

__all__ = ["Judged", "judge_answer", "legal_move"]
