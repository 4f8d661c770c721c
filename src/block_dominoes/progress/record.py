"""What is kept of a player besides their matches: the puzzle rating, and the lessons that they finished."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

FIRST_RATING = 900
PUZZLES_REMEMBERED = 200
MOST_LESSONS = 50

_LOWEST_RATING = 400
_FIRST_STEP = 160  # what the first puzzle can move a rating by, at most
_LAST_STEP = 32
_PUZZLES_TO_HALVE_THE_STEP = 5


@dataclass(frozen=True)
class PlayerRecord:
    """`answered` names the latest puzzles, and `daily` is the date of the last daily one."""

    rating: int = FIRST_RATING
    tried: int = 0
    solved: int = 0
    answered: tuple[str, ...] = ()
    daily: str = ""
    lessons: tuple[str, ...] = ()

    def after_puzzle(self, puzzle: str, difficulty: int, is_right: bool) -> "PlayerRecord":
        """Elo's rule, with long steps at first. Only a puzzle's first answer counts."""
        if puzzle in self.answered:
            return self
        expected = 1 / (1 + 10 ** ((difficulty - self.rating) / 400))
        step = max(_LAST_STEP, _FIRST_STEP / (1 + self.tried / _PUZZLES_TO_HALVE_THE_STEP))
        return replace(
            self,
            rating=max(_LOWEST_RATING, round(self.rating + step * (is_right - expected))),
            tried=self.tried + 1,
            solved=self.solved + is_right,
            answered=(*self.answered, puzzle)[-PUZZLES_REMEMBERED:],
        )

    def with_lessons(self, lessons: tuple[str, ...]) -> "PlayerRecord":
        return replace(self, lessons=tuple(dict.fromkeys((*self.lessons, *lessons)))[:MOST_LESSONS])

    def merged(self, other: "PlayerRecord") -> "PlayerRecord":
        """One person's records from two devices. The rating is the one that rests on more puzzles."""
        return PlayerRecord(
            rating=max(self, other, key=lambda record: record.tried).rating,
            tried=self.tried + other.tried,
            solved=self.solved + other.solved,
            answered=tuple(dict.fromkeys((*other.answered, *self.answered)))[-PUZZLES_REMEMBERED:],
            daily=max(self.daily, other.daily),
            lessons=self.with_lessons(other.lessons).lessons,
        )

    def with_gains(self, then: "PlayerRecord", now: "PlayerRecord") -> "PlayerRecord":
        """This record, and what a shared one has gained between `then` and `now`."""
        puzzles = (puzzle for puzzle in now.answered if puzzle not in then.answered)
        return PlayerRecord(
            rating=max(_LOWEST_RATING, self.rating + now.rating - then.rating),
            tried=self.tried + now.tried - then.tried,
            solved=self.solved + now.solved - then.solved,
            answered=(*self.answered, *puzzles)[-PUZZLES_REMEMBERED:],
            daily=self.daily if now.daily == then.daily else now.daily,
            lessons=self.with_lessons(tuple(it for it in now.lessons if it not in then.lessons)).lessons,
        )


def today() -> date:
    """In UTC, so that everybody has the same daily puzzle at any moment."""
    return datetime.now(UTC).date()
