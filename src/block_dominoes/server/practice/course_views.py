"""The course as JSON. Importing this loads the engine, so the routes do it on first use."""

from functools import partial

from ...coach.practice.lessons.course import LESSONS, PARTS, Lesson
from ...coach.practice.lessons.finding import find
from ...coach.practice.lessons.tasks import sequel
from ...coach.practice.made_up_rounds import chosen_seed, names_around
from ...core.errors import quoted, suggestion
from ...core.language import t
from ...core.refusals import NotFound
from ..jobs import stop_if_abandoned
from ..tables.views import Json
from .lesson_views import scene


def contents() -> Json:
    return {
        "parts": [{"title": t(title), "lessons": list(map(_card, part))} for title, part in PARTS.items()]
    }


def lesson_step(id: str, number: int, seed: int | None) -> Json:
    """Without a seed, a worked example is the same for everybody, and any other step is new."""
    if id not in LESSONS:
        raise NotFound(t("there is no lesson {lesson}", lesson=quoted(id)) + suggestion(id, list(LESSONS)))
    lesson, order = LESSONS[id], list(LESSONS)
    if not 0 <= number < len(lesson.steps):
        raise NotFound(f"that lesson has steps 0 to {len(lesson.steps) - 1}")
    step, later = lesson.steps[number], order[order.index(id) + 1 :]
    seed = number if step.teaching and seed is None else chosen_seed(seed)
    task = find(step, seed, stop_if_abandoned)
    right = [text for text, answer in task.answers.items() if answer.is_right and not task.options]
    names = names_around(task.round.view(task.seat))
    return {
        "title": t(lesson.title),
        "moral": t(lesson.moral),
        "next_lesson": _card(LESSONS[later[0]]) if later else None,
        "steps": len(lesson.steps),
        "seed": seed,
        "teaching": step.teaching and t(step.teaching),
        "prompt": task.prompt,
        "options": task.options,
        "aided": task.aided,
        "spotlight": task.spotlight,
        "answers": [
            {"answer": text, "right": answer.is_right, "says": answer.says, "coach": answer.coach}
            for text, answer in task.answers.items()
        ],
        **scene(task.round, task.seat, names, right, partial(sequel, task.round), face_up=task.face_up),
    }


def _card(lesson: Lesson) -> Json:
    told = {"title": t(lesson.title), "summary": t(lesson.summary)}
    return {"id": lesson.id, **told, "tile": lesson.tile, "steps": len(lesson.steps)}
