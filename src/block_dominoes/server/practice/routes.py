"""The exercises. The server keeps nothing of any of them."""

import asyncio
from typing import Annotated

from fastapi import Query
from pydantic import Field

from ...coach.practice.guided_round import CUES
from ...core.limits import MAX_END_IDS
from ...progress.record import today
from ..credentials import Anybody, Trusted
from ..routing import Router
from . import lesson_views, views

router = Router(prefix="/api", tags=["practice"])

Seed = Annotated[int | None, Query(ge=0, lt=2**53, description="The same seed gives the same exercise.")]
Near = Annotated[int | None, Query(ge=0, le=10_000, description="Without a seed, the difficulty to aim for.")]
Preset = Annotated[str, Query(max_length=40, description="A preset's name.")]
Ends = Annotated[
    list[Annotated[int, Field(ge=0, lt=MAX_END_IDS)]],
    Query(
        default_factory=list,
        max_length=len(CUES),
        description="For each earlier step, the id of the end that was chosen for the picture, or 0.",
    ),
]


@router.get("/practice/puzzle")
async def puzzle(
    me: Trusted,
    theme: str | None = None,
    seed: Seed = None,
    game: Preset = "standard",
    near: Near = None,
) -> views.Puzzle:
    """A position with one clearly best move, and its answer."""
    return await me.run("heavy", views.puzzle, game, theme, seed, near)


@router.get("/practice/daily")
async def daily(me: Trusted) -> views.DailyPuzzle:
    """Today's puzzle, which is the same for everybody."""
    return await me.run("heavy", views.daily, today())


@router.get("/practice/drill")
async def drill(me: Trusted, seed: Seed = None) -> views.Drill:
    """Part of a round, a question on the count, and its answer."""
    return await me.run("heavy", views.drill, seed)


@router.get("/guided-round/{step}")
async def guided_step(step: int, end: Ends) -> lesson_views.LessonStep:
    """One turn of a newcomer's first round, counted from 0."""
    return await asyncio.to_thread(lesson_views.guided_step, step, end)


@router.get("/lessons")
async def lessons(me: Anybody, game: Preset = "partners") -> lesson_views.Course:
    """The course's lessons, in order. Those on partners play are set in the `game`, if it has partners."""
    return await me.run("quick", lesson_views.course, game)


@router.get("/lessons/{lesson}/{step}")
async def lesson_step(
    lesson: str, step: int, me: Trusted, seed: Seed = None, game: Preset = "partners"
) -> lesson_views.LessonStep:
    """One step of a lesson, counted from 0: a position, what is asked, and what is said to each answer."""
    return await me.run("heavy", lesson_views.lesson_step, lesson, step, seed, game)
