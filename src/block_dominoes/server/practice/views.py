"""Puzzles and the drill. What loads the engine is imported inside them, and so off the event loop."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from ... import coach
from ...coach.export import InUnits, RankedMove, reason_to_dict
from ...coach.ideas.vocabulary import IDEAS
from ...core.errors import IllegalMove
from ...core.language import t
from ...core.moves import Move
from ...core.position_text import dump_position
from ...core.rules import Rules
from ...core.steps import Steps
from ...core.views import View
from ...progress.games import game_of
from ..views import Position, seen_position


class Exercise(Position):
    names: Sequence[str]
    seed: int


class Drill(Exercise):
    kind: Literal["unseen", "lacks"]
    question: str
    answer: Sequence[int]
    """One count for `unseen`. For `lacks`, every number that cannot be held."""
    explanation: str


def drill(seed: int | None) -> Drill:
    found = coach.drill(seed)
    return {
        **_exercise(found),
        "kind": found.kind,
        "question": found.question,
        "answer": found.answer,
        "explanation": found.explanation,
    }


class Puzzle(Exercise, InUnits):
    game: str
    """The preset."""
    position: str
    """As the analysis board takes it."""
    theme: str
    title: str
    lesson: str
    answer: str
    deals: int
    """How many deals fit what the seat has seen."""
    solved: int
    """How many of them were solved: all, or a sample if they are too many."""
    difficulty: int
    """On the scale of a player's rating."""
    band: Literal["easy", "medium", "hard"]
    hints: list[RankedMove]


def puzzle(game: str, theme: str | None, seed: int | None, near: int | None) -> Steps[Puzzle]:
    from ...coach.practice.made_up_rounds import chosen_seed
    from ...coach.practice.puzzle_choice import known_puzzle, puzzle_near

    rules = Rules.preset(game)
    if seed is None and near is not None:
        return _puzzle((yield from puzzle_near(near, theme, rules, Random())))
    return _puzzle((yield from known_puzzle(theme, chosen_seed(seed), rules)))


class DailyPuzzle(Puzzle):
    date: str
    """In UTC, such as 2031-05-17."""


def daily(day: date) -> Steps[DailyPuzzle]:
    from ...coach.practice.puzzle_choice import daily_puzzle

    return {**_puzzle((yield from daily_puzzle(day))), "date": str(day)}


class Judged(NamedTuple):
    puzzle: str
    difficulty: int
    is_right: bool
    is_daily: bool


def judge_answer(game: str, theme: str, seed: int, move: str | None, day: date) -> Steps[Judged]:
    from ...coach.practice.puzzle_choice import daily_puzzle, known_puzzle

    found = yield from known_puzzle(theme, seed, Rules.preset(game))
    is_right = move is not None and legal_move(found.view, move) == found.answer
    return Judged(
        f"{game} {theme} {seed}", found.difficulty, is_right, found == (yield from daily_puzzle(day))
    )


def legal_move(view: View, text: str) -> Move:
    move = Move.parse(text)
    if move not in view.legal_moves:
        raise IllegalMove(f"the move must be one of {', '.join(map(str, view.legal_moves))}")
    return move


def _exercise(found: "coach.Puzzle | coach.Drill") -> Exercise:
    return {**seen_position(found.view), "names": found.names, "seed": found.seed}


def _puzzle(known: "coach.Puzzle") -> Puzzle:
    from ...coach.face_up import deals_to_solve
    from ...coach.practice.difficulty import band_of
    from ...coach.practice.puzzle_choice import for_the_reader

    found, rules = for_the_reader(known), known.view.rules
    return {
        **_exercise(found),
        "game": game_of(rules).preset,
        "unit": coach.unit(rules),
        "position": dump_position(found.view),
        "theme": found.theme,
        "title": t(IDEAS[found.theme].title),
        "lesson": t(IDEAS[found.theme].advice),
        "answer": str(found.answer),
        "deals": found.deals,
        "solved": deals_to_solve(found.deals),
        "difficulty": found.difficulty,
        "band": band_of(found.difficulty),
        "hints": [
            {"move": str(move), "points": points, "rank": rank, **reason_to_dict(found.reasons[move], rules)}
            for rank, (move, points) in enumerate(found.values.items(), start=1)
        ],
    }
