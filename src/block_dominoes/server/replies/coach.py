"""Replies of the coach."""

from typing import Literal

from .shared import Hands, Position, Reply

Verdict = Literal["best", "close", "mistake"]


class InUnits(Reply):
    unit: Literal["points", "chance"]
    """What the figures count: expected points, or the chance to win the round, from 0 to 1."""


class OtherSeat(Reply):
    seat: int
    lacks: list[int]
    """The numbers that this seat cannot hold."""
    why: list[str]


class ExactCount(Reply):
    """`down`, `held` and `unseen` go by number, and count the tiles that carry it."""

    down: list[int]
    held: list[int]
    unseen: list[int]
    others: list[OtherSeat]
    opening: str | None
    """What the opening tile gave away."""
    odds: dict[str, list[float]]
    """For each unseen tile, the chance that each seat has it, and last the boneyard."""
    pass_chances: dict[str, float]
    """For each legal move, the chance that the next player must then pass."""


class Count(ExactCount):
    version: int


class Ending(Reply):
    """One way for the round to end, for the seat's side."""

    kind: Literal["out", "block_won", "block_tied", "block_lost", "beaten"]
    chance: float
    points: float
    """The mean figure when it ends so."""


class RankedMove(Reply):
    move: str
    points: float | None
    """What the move can expect from the round. A forced opening has none."""
    rank: int
    """Counted from 1. Moves too close to call share one."""
    reason: str


class Hint(RankedMove):
    for_match: bool
    """Whether it clearly wins the match more often than the move with the most points."""
    endings: list[Ending]
    """Their chances times their points add up to the move's. A forced opening has none."""


class Hints(InUnits):
    version: int
    hints: list[Hint]


class GradedHint(Hint):
    loss: float
    verdict: Verdict


class GradedChoice(Position, InUnits):
    hints: list[GradedHint]


class Hindsight(InUnits):
    hands: Hands
    values: dict[str, float] | None
    """Each legal move's figure with every hand face up."""


class Grade(Reply):
    round: int
    turn: int
    seat: int
    played: str
    best: str
    loss: float
    verdict: Verdict


class Prospect(Reply):
    """What the seat to play could expect from the round, before its move and after it."""

    round: int
    turn: int
    seat: int
    before: float
    after: float


class Choices(Reply):
    decisions: int
    mistakes: int


class SkillAndLuck(Choices):
    loss: float
    result: float
    """The side's points, or its rounds won beyond an even share. It is `skill` plus `luck`."""
    skill: float
    luck: float


class Review(InUnits):
    even: float
    """The figure among equals. The round ended on this plus the side's `result`."""
    large_loss: float
    """A mistake that loses less is a small one."""
    seat: int
    """The reader's own."""
    grades: list[Grade]
    prospects: list[Prospect]
    positions: list[list[str]]
    """By seat, then by how many turns had been taken: the text of what that seat knew."""
    summaries: list[SkillAndLuck]
    """By seat."""


class Exercise(Position):
    names: list[str]
    seed: int


class Drill(Exercise):
    kind: Literal["unseen", "lacks"]
    question: str
    answer: list[int]
    """One count for `unseen`. For `lacks`, every number that cannot be held."""
    explanation: str
