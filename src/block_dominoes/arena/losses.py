"""Where a bot loses to `expert`: the coach's grades of its choices in their duel."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import fsum
from typing import NamedTuple

from ..coach.terms import Unit
from ..core.moves import Move
from ..core.position_text import dump_position
from .duels import Progress
from .games import Player
from .jobs import Job, Seatings, play_deal, seatings_of
from .runs import Run, trials_in

STAGES = ("early", "middle", "late")
COSTLIEST = 3


class StageLoss(NamedTuple):
    """The choices that the bot made while it held so many tiles, and what they lost in a round."""

    stage: str
    most_tiles: int
    fewest_tiles: int
    decisions: int
    mistakes: int
    loss_per_round: float


class CostlyPosition(NamedTuple):
    """`position` is the text that `analyse` and `load_position` take."""

    position: str
    played: Move
    best: Move
    loss: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Losses:
    """Over `deals` from each side. A loss is in the coach's `unit`: points, or the chance to win."""

    deals: int
    unit: Unit
    stages: tuple[StageLoss, ...]
    costliest: tuple[CostlyPosition, ...]


class _Choice(NamedTuple):
    held: int
    loss: float
    mistake: CostlyPosition | None


@dataclass(frozen=True)
class GradingJob(Job[list[_Choice]]):
    """A trial plays a duel's deal again, and gives the first bot's choices in it."""

    free_lead: bool

    def start(self, players: list[Player]) -> Callable[[int], list[_Choice]]:
        return partial(self._trial, seatings_of(self.rules, *players))

    def describe(self, numbers: range) -> str:
        return f"graded {self.entrants[0].label} died, in deals {numbers.start + 1:,} to {numbers.stop:,}"

    def _trial(self, seatings: Seatings, number: int) -> list[_Choice]:
        from ..coach.reviewing import graded_turns, seat_views, with_scores  # these load the engine

        choices = []
        for side, game in zip(
            self.rules.sides, play_deal(seatings, self.seed, number, self.free_lead), strict=True
        ):
            *_, (round, scores) = with_scores(game)
            for grade, view, _ in graded_turns(it for it in seat_views(round, scores) if it.seat in side):
                mistake = None
                if grade.verdict == "mistake":
                    mistake = CostlyPosition(dump_position(view), grade.played, grade.best, grade.loss)
                choices.append(_Choice(len(view.hand), grade.loss, mistake))
        return choices


def find_losses(run: Run, job: GradingJob, deals: int, progress: Progress) -> Losses:
    from ..coach.units import unit

    trials: list[list[_Choice]] = []
    with closing(trials_in(run, job, deals)) as stream:
        for graded in stream:
            trials += graded
            progress(len(trials))
    choices, size = [choice for trial in trials for choice in trial], run.rules.hand_size
    stages = []
    for place, stage in enumerate(STAGES):
        if held := [count for count in range(1, size + 1) if (size - count) * len(STAGES) // size == place]:
            own = [choice for choice in choices if choice.held in held]
            loss = fsum(choice.loss for choice in own) / (deals * len(run.rules.sides))
            stages.append(
                StageLoss(stage, max(held), min(held), len(own), sum(bool(it.mistake) for it in own), loss)
            )
    mistakes = dict.fromkeys(choice.mistake for choice in choices if choice.mistake)
    costliest = sorted(mistakes, key=lambda it: -it.loss)[:COSTLIEST]
    return Losses(deals=deals, unit=unit(run.rules), stages=tuple(stages), costliest=tuple(costliest))
