"""Puzzles and a player's own mistakes as JSON. Importing this loads the engine, as `coaching` does."""

from datetime import date
from random import Random
from typing import NamedTuple

from ... import coach
from ...coach.appraisal import Appraisal
from ...coach.mistakes import grade_choices
from ...coach.practice.difficulty import band_of
from ...coach.practice.made_up_rounds import chosen_seed
from ...coach.practice.puzzle_choice import daily_puzzle, for_the_reader, known_puzzle, puzzle_near
from ...coach.practice.themes import BY_NAME
from ...coach.reviewing import views_in
from ...core.errors import IllegalMove
from ...core.language import t
from ...core.moves import Move
from ...core.position_text import dump_position
from ...core.rules import Rules
from ...core.views import View
from ...progress.mistakes import GradedChoices
from ...tables.table import Table
from ..coach.views import choice, exercise, round_and_scores
from ..jobs import stop_if_abandoned
from ..tables.views import Json


class Answer(NamedTuple):
    puzzle: str
    difficulty: int
    is_right: bool
    is_daily: bool


def puzzle(game: str, theme: str | None, seed: int | None, near: int | None) -> Json:
    rules = Rules.preset(game)
    if seed is None and near is not None:
        return _puzzle(puzzle_near(near, theme, rules, Random(), stop_if_abandoned))
    return _puzzle(known_puzzle(theme, chosen_seed(seed), rules))


def daily(day: date) -> Json:
    return {**_puzzle(daily_puzzle(day)), "date": str(day)}


def answer(game: str, theme: str, seed: int, move: str | None, day: date) -> Answer:
    found = known_puzzle(theme, seed, Rules.preset(game))
    is_right = move is not None and _legal(found.view, move) == found.answer
    return Answer(f"{game} {theme} {seed}", found.difficulty, is_right, found == daily_puzzle(day))


def grade(table: Table, number: int, seat: int) -> GradedChoices:
    return grade_choices(*round_and_scores(table, number), seat, stop_if_abandoned)


def mistake(table: Table, number: int, turn: int) -> Json:
    return {
        **choice(table, number, turn),
        "table": table.id,
        "round": number,
        "turn": turn,
        "names": table.shown_names,
        "teams": table.rules.teams,
        "played": str(table.match.rounds[number].history[turn].move),
    }


def is_sound(table: Table, number: int, turn: int, move: str) -> bool:
    view = views_in(*round_and_scores(table, number))[turn]
    return Appraisal(view).judge(_legal(view, move)).verdict != "mistake"


def _legal(view: View, text: str) -> Move:
    move = Move.parse(text)
    if move not in view.legal_moves:
        raise IllegalMove(f"the move must be one of {', '.join(map(str, view.legal_moves))}")
    return move


def _puzzle(known: coach.Puzzle) -> Json:
    found = for_the_reader(known)
    return {
        **exercise(found.view, found.names, found.seed),
        "game": "partners" if found.view.rules.teams else "standard",
        "position": dump_position(found.view),
        "theme": found.theme,
        "title": t(BY_NAME[found.theme].title),
        "lesson": t(BY_NAME[found.theme].lesson),
        "answer": str(found.answer),
        "deals": found.deals,
        "difficulty": found.difficulty,
        "band": band_of(found.difficulty),
        "hints": [
            {"move": str(move), "points": points, "rank": rank, "reason": found.reasons[move]}
            for rank, (move, points) in enumerate(found.values.items(), start=1)
        ],
    }
