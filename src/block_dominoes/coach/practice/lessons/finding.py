"""A lesson's exercises, and finding their positions. The search is seeded and bounded."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from ....core.errors import SearchLimit
from ....core.language import t
from ....core.rounds import Round
from ....core.rules import STANDARD, Rules
from ....core.steps import Steps
from ..made_up_rounds import first_found, played_out
from .tasks import Poser, Task, sequel

MOST_ROUNDS = 12_000

Source = Callable[[Rules, Random], Iterator[Round]]
"""Some positions of one fresh round."""


def finished(rules: Rules, rng: Random) -> Iterator[Round]:
    """Any move ends the round from its last position: that is a last tile, or a last pass."""
    *_, last = played_out(rules, rng)
    yield sequel(last, last.legal_moves[0])


def just_dealt(rules: Rules, rng: Random) -> Iterator[Round]:
    yield Round.deal(rules, rng.getrandbits(64))


def leading(rules: Rules, rng: Random) -> Iterator[Round]:
    yield Round.deal(rules, rng.getrandbits(64), leader=0)


def dealt_no_double(rules: Rules, rng: Random) -> Iterator[Round]:
    size = rules.hand_size
    tiles = rng.sample([tile for tile in rules.tiles if not tile.is_double], 2 * size)
    yield Round.from_hands(rules, [tiles[:size], tiles[size:]])


class Exercise(NamedTuple):
    """An exercise with `teaching` is a worked example, whose answer is pointed out.

    With a `rival`, the seed picks one of the two posers, so that the answer cannot be guessed.
    """

    poser: Poser
    teaching: str | None = None
    source: Source = played_out
    rival: Poser | None = None


class Lesson(NamedTuple):
    """`tile` is the lesson's emblem, and `moral` the sentence to take away."""

    id: str
    title: str
    summary: str
    tile: str
    moral: str
    steps: tuple[Exercise, ...]


def find(exercise: Exercise, seed: int, rules: Rules = STANDARD) -> Steps[Task]:
    """The same exercise, seed and rules give the same task."""
    rng = Random(f"lesson {seed:x}")
    poser = rng.choice((exercise.poser, exercise.rival)) if exercise.rival else exercise.poser
    if task := (yield from first_found(partial(exercise.source, rules), poser, rng, MOST_ROUNDS)):
        return task
    raise SearchLimit(t("no position for this step turned up: try again"))
