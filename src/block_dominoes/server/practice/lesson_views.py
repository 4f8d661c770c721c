"""The steps of the guided round, which never loads the engine, and of the course, which does."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from ...coach.practice import guided_round
from ...core.errors import quoted, suggestion
from ...core.explaining import explain_outcome
from ...core.language import t
from ...core.moves import PASS, Move
from ...core.presets import PRESETS
from ...core.refusals import NotFound
from ...core.rounds import Round
from ...core.rules import Rules
from ...core.steps import Steps
from ...progress.games import game_of
from ...tables.export import OutcomeDict, outcome_to_dict
from ..views import Hands, Position, seen_position, texts

if TYPE_CHECKING:
    from ...coach.practice.lessons.course import Part
    from ...coach.practice.lessons.finding import Lesson
    from ...coach.practice.lessons.tasks import Answer as Said


class LessonCard(TypedDict):
    id: str
    title: str
    summary: str
    tile: str
    """The lesson's emblem."""
    steps: int


def _card(lesson: "Lesson") -> LessonCard:
    title, summary = t(lesson.title), t(lesson.summary)
    return {
        "id": lesson.id,
        "title": title,
        "summary": summary,
        "tile": lesson.tile,
        "steps": len(lesson.steps),
    }


class CoursePart(TypedDict):
    title: str
    game: str
    """The preset that its lessons are set in."""
    lessons: list[LessonCard]


class Course(TypedDict):
    parts: list[CoursePart]
    games: dict[str, str]
    """The label of each preset that has partners."""


def course(game: str) -> Course:
    return {
        "parts": [
            {"title": t(title), "game": game_of(rules).preset, "lessons": list(map(_card, lessons))}
            for title, rules, lessons in _parts(game)
        ],
        "games": {name: t(it.label) for name, it in PRESETS.items() if Rules.preset(name).teams},
    }


def _parts(game: str) -> tuple["Part", ...]:
    from ...coach.practice.lessons.course import course_for

    rules = Rules.preset(game)
    return course_for(rules if rules.teams else Rules.preset("partners"))


class LessonTable(Position):
    names: Sequence[str]
    hands: Hands | None
    """Every hand, where the lesson turns them face up or the round is over."""
    outcome: OutcomeDict | None
    explanation: list[str]
    """The outcome in words."""


class Sequel(TypedDict):
    """The table once a right move has been made on one end, and the turns that follow it."""

    move: str
    end: int | None
    table: LessonTable


class Scene(TypedDict):
    table: LessonTable
    sequels: list[Sequel]


def _scene(
    round: Round,
    seat: int,
    names: Sequence[str],
    right: Collection[str],
    play: Callable[[Move, int | None], Round],
    *,
    face_up: bool = False,
) -> Scene:
    """The `table` as this seat sees it, and the `sequels` that `play` gives for the `right` moves."""

    def table(round: Round, moves: Sequence[Move] = ()) -> LessonTable:
        rules, outcome = round.rules, round.outcome
        return {
            **seen_position(round.view(seat), moves),
            "names": names,
            "hands": list(map(texts, round.hands)) if face_up or outcome else None,
            "outcome": outcome_to_dict(outcome) if outcome else None,
            "explanation": explain_outcome(rules, names, outcome) if outcome else [],
        }

    legal = round.view(seat).legal_moves
    is_a_move = any(str(move) in right for move in legal)
    now = table(round, legal if is_a_move else ())
    ways = [(str(PASS), None), *((spot["move"], spot["end"]) for spot in now["spots"])]
    sequels: list[Sequel] = [
        {"move": move, "end": end, "table": table(play(Move.parse(move), end))}
        for move, end in ways
        if move in right
    ]
    return {"table": now, "sequels": sequels}


class Answer(TypedDict):
    answer: str
    """A move, a tile that cannot be played, or one of the options."""
    right: bool
    says: str
    coach: str | None
    """The reason that a hint gives for the move."""
    figures: str
    """The sentences that bear that reason out, if there is one."""


def _answer(text: str, said: "Said") -> Answer:
    coach, figures = (said.coach.words, said.coach.figures) if said.coach else (None, "")
    return {"answer": text, "right": said.is_right, "says": said.says, "coach": coach, "figures": figures}


class LessonStep(Scene):
    title: str
    game: str | None
    """The game that a lesson is set in, in words."""
    moral: str
    """What to take away from the whole lesson."""
    next_lesson: LessonCard | None
    steps: int
    seed: int | None
    teaching: str | None
    """A step that has this is a worked example."""
    prompt: str
    options: Sequence[str]
    """A question's options. With none, the learner is to move."""
    aided: bool
    """Whether the tiles that fit may stand out."""
    spotlight: int | None
    """A number whose tiles are to be counted."""
    answers: list[Answer]


def guided_step(step: int, end_ids: Sequence[int]) -> LessonStep:
    round, cue = guided_round.round_at(step, end_ids), guided_round.CUES[step]
    playable = {move.tile for move in round.legal_moves}
    said = {
        **{
            str(tile): t("{tile} cannot be played now.", tile=tile)
            for tile in round.hands[0]
            if tile not in playable
        },
        **{
            str(move): t("{tile} fits too, but save it for your next turn.", tile=move.tile)
            for move in round.legal_moves
        },
        cue.move: t(cue.praise),
    }
    return {
        "title": t(guided_round.TITLE),
        "game": None,
        "moral": t(guided_round.MORAL),
        "next_lesson": None,
        "steps": len(guided_round.CUES),
        "seed": None,
        "teaching": t(cue.teaching),
        "prompt": t(cue.prompt),
        "options": [],
        "aided": True,
        "spotlight": None,
        "answers": [
            {"answer": answer, "right": answer == cue.move, "says": says, "coach": None, "figures": ""}
            for answer, says in said.items()
        ],
        **_scene(round, 0, guided_round.NAMES, [cue.move], lambda _, end: cue.played(round, end)),
    }


def lesson_step(id: str, number: int, seed: int | None, game: str) -> Steps[LessonStep]:
    """Without a seed, a worked example is the same for everybody, and any other step is new."""
    from ...coach.practice.lessons.finding import find
    from ...coach.practice.lessons.tasks import sequel
    from ...coach.practice.made_up_rounds import chosen_seed, names_around

    lessons = {it.id: (it, part.rules) for part in _parts(game) for it in part.lessons}
    if id == "bonuses" and id not in lessons:  # which this game lacks
        return (yield from lesson_step(id, number, seed, "dominican"))
    if id not in lessons:
        raise NotFound(t("there is no lesson {lesson}", lesson=quoted(id)) + suggestion(id, list(lessons)))
    (lesson, rules), order = lessons[id], list(lessons)
    if not 0 <= number < len(lesson.steps):
        raise NotFound(f"that lesson has steps 0 to {len(lesson.steps) - 1}")
    step, later = lesson.steps[number], order[order.index(id) + 1 :]
    seed = number if step.teaching and seed is None else chosen_seed(seed)
    task = yield from find(step, seed, rules)
    right = [text for text, answer in task.answers.items() if answer.is_right and not task.options]
    names = names_around(task.round.view(task.seat))
    return {
        "title": t(lesson.title),
        "game": game_of(rules).label if rules.teams else t("The standard game, for two"),
        "moral": t(lesson.moral),
        "next_lesson": _card(lessons[later[0]][0]) if later else None,
        "steps": len(lesson.steps),
        "seed": seed,
        "teaching": step.teaching and t(step.teaching),
        "prompt": task.prompt,
        "options": task.options,
        "aided": task.aided,
        "spotlight": task.spotlight,
        "answers": [_answer(text, said) for text, said in task.answers.items()],
        **_scene(task.round, task.seat, names, right, partial(sequel, task.round), face_up=task.face_up),
    }
