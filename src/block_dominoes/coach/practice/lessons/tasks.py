"""What a lesson asks of the learner: one move or one question, and what is said to each answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ....core.moves import PASS, Move
from ....core.rounds import Round
from ....core.views import View
from ...inference import double_moves
from ...reasons import Reason


class Answer(NamedTuple):
    """`coach` is the reason that a hint gives for the move."""

    is_right: bool
    says: str
    coach: Reason | None = None


@dataclass(frozen=True, slots=True)
class Task:
    """`answers` go by a move, by a tile that cannot be played, or by one of a question's `options`.

    Unless the task is `aided`, the tiles that fit do not stand out. `spotlight` is a number to be counted.
    """

    round: Round
    seat: int
    prompt: str
    answers: Mapping[str, Answer]
    options: tuple[str, ...] = ()
    aided: bool = True
    face_up: bool = False
    spotlight: int | None = None


Poser = Callable[[Round, Random], Task | None]
"""Makes a task of a round as it stands, if the round suits."""


def question(
    round: Round,
    seat: int,
    prompt: str,
    answers: Mapping[str, Answer],
    *,
    face_up: bool = False,
    spotlight: int | None = None,
) -> Task:
    return Task(round, seat, prompt, answers, tuple(answers), face_up=face_up, spotlight=spotlight)


def view_on_turn(round: Round, *, least_turns: int = 1) -> View | None:
    """The learner takes the seat that is to play."""
    if round.to_play is None or len(round.history) < least_turns:
        return None
    return round.view(round.to_play)


def sequel(round: Round, move: Move, end_id: int | None = None) -> Round:
    """The round after this move and the passes that it forces."""
    round = round.play(move, end_id=end_id)
    while round.legal_moves == (PASS,):
        round = round.play(PASS)
    return round


def only_double(view: View) -> Move | None:
    doubles = double_moves(view)
    return doubles[0] if len(doubles) == 1 else None
