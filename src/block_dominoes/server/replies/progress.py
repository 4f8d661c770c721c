"""Replies about the owner's loss per decision."""

from .coach import Choices
from .shared import Time


class Average(Choices):
    loss_per_decision: float | None


class MatchProgress(Average):
    id: str
    updated: Time


class Trend(Average):
    matches: list[MatchProgress]


class Progress(Trend):
    """The matches that are graded in points."""

    chance: Trend | None = None
    """Those that are graded by the chance to win the round. It is left out if there are none."""
    pending: int
    """How many rounds are not reviewed yet."""
