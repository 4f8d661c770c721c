"""Replies of the course and the guided round."""

from .shared import Hands, Outcome, Position, Reply


class LessonCard(Reply):
    id: str
    title: str
    summary: str
    tile: str
    """The lesson's emblem."""
    steps: int


class CoursePart(Reply):
    title: str
    lessons: list[LessonCard]


class Course(Reply):
    parts: list[CoursePart]


class LessonTable(Position):
    names: list[str]
    partner: int | None
    hands: Hands | None
    """Every hand, where the lesson turns them face up or the round is over."""
    outcome: Outcome | None
    explanation: list[str]
    """The outcome in words."""


class Answer(Reply):
    answer: str
    """A move, a tile that cannot be played, or one of the options."""
    right: bool
    says: str
    coach: str | None
    """The reason that a hint gives for the move."""


class Sequel(Reply):
    """The table once a right move has been made on one end, and the turns that follow it."""

    move: str
    end: int | None
    table: LessonTable


class LessonStep(Reply):
    title: str
    moral: str
    """What to take away from the whole lesson."""
    next_lesson: LessonCard | None
    steps: int
    seed: int | None
    teaching: str | None
    """A step that has this is a worked example."""
    prompt: str
    options: list[str]
    """A question's options. With none, the learner is to move."""
    aided: bool
    """Whether the tiles that fit may stand out."""
    spotlight: int | None
    """A number whose tiles are to be counted."""
    table: LessonTable
    answers: list[Answer]
    sequels: list[Sequel]
