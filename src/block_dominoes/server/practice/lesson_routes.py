"""The guided round and the course. The server keeps nothing of either: each step is worked out afresh."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from ...coach.practice.guided_round import CUES
from ...core.limits import MAX_END_IDS
from ..coach.jobs import course, study
from ..coach.routes import Seed
from ..replies.lessons import Course, LessonStep
from ..replies.shared import as_json
from ..tables.access import Service
from .lesson_views import guided_step

router = APIRouter(prefix="/api", tags=["learning"])

Ends = Annotated[
    list[Annotated[int, Field(ge=0, lt=MAX_END_IDS)]],
    Query(
        default_factory=list,
        max_length=len(CUES),
        description="For each earlier step, the id of the end that was chosen for the picture, or 0.",
    ),
]


@router.get("/guided-round/{step}", response_model=LessonStep)
async def guided_round(step: int, end: Ends, service: Service) -> Response:
    """One turn of a newcomer's first round, counted from 0."""
    return as_json(await service.blocking(guided_step, step, end))


@router.get("/lessons", response_model=Course)
async def lessons(service: Service) -> Response:
    """The course's lessons, in order."""
    await service.engine.start().wait()
    return as_json(await service.blocking(course.contents))


@router.get("/lessons/{lesson}/{step}", response_model=LessonStep)
async def lesson_step(
    lesson: str, step: int, request: Request, service: Service, seed: Seed = None
) -> Response:
    """One step of a lesson, counted from 0: a position, what is asked, and what is said to each answer."""
    return as_json(await study(request, service, course.lesson_step, lesson, step, seed))
