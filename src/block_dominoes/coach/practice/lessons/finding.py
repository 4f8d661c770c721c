"""Finding an exercise's position. The search is seeded, and bounded by the rounds that it may try."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from ....core.errors import SearchLimit
from ....core.language import t
from ....core.rounds import Round
from ....core.rules import STANDARD, Rules
from ....core.steps import Steps
from ..made_up_rounds import first_found, played_out
from .tasks import Poser, Task, sequel

MOST_ROUNDS = 4_000

_PARTNERS = Rules(players=4, teams=True)

Source = Callable[[Random], Iterator[Round]]
"""Some positions of one fresh round."""


def in_play(rng: Random) -> Iterator[Round]:
    return played_out(STANDARD, rng)


def partners_in_play(rng: Random) -> Iterator[Round]:
    return played_out(_PARTNERS, rng)


def finished(rng: Random) -> Iterator[Round]:
    return _ending(in_play(rng))


def partners_finished(rng: Random) -> Iterator[Round]:
    return _ending(partners_in_play(rng))


def just_dealt(rng: Random) -> Iterator[Round]:
    yield Round.deal(STANDARD, rng.getrandbits(64))


def dealt_no_double(rng: Random) -> Iterator[Round]:
    size = STANDARD.hand_size
    tiles = rng.sample([tile for tile in STANDARD.tiles if not tile.is_double], 2 * size)
    yield Round.from_hands(STANDARD, [tiles[:size], tiles[size:]])


def _ending(positions: Iterator[Round]) -> Iterator[Round]:
    """Any move ends the round from its last position: that is a last tile, or a last pass."""
    *_, last = positions
    yield sequel(last, last.legal_moves[0])


class Exercise(NamedTuple):
    """An exercise with `teaching` is a worked example, whose answer is pointed out.

    With a `rival`, the seed picks one of the two posers, so that the answer cannot be guessed.
    """

    poser: Poser
    teaching: str | None = None
    source: Source = in_play
    rival: Poser | None = None


def find(exercise: Exercise, seed: int) -> Steps[Task]:
    """The same exercise and seed give the same task."""
    rng = Random(f"lesson {seed:x}")
    poser = rng.choice((exercise.poser, exercise.rival)) if exercise.rival else exercise.poser
    if task := (yield from first_found(exercise.source, poser, rng, MOST_ROUNDS)):
        return task
    raise SearchLimit(t("no position for this step turned up: try again"))
