"""Replies of the analysis board."""

from .coach import ExactCount, Grade, GradedHint, InUnits
from .shared import BySeat, Position, Reply, RulesAndCard, RuleValues


class BoardState(Position, RulesAndCard):
    position: str
    """The position's text, as it goes into a link."""
    names: list[str]
    scores: BySeat
    to_play: int | None
    offered: list[str]
    """The seat's legal moves or, at another's turn, each unseen tile that fits and the passes."""


class EntryForm(Reply):
    """What there is to ask about a position under these rules."""

    rules: RuleValues
    names: list[str]
    sides: list[list[int]]
    has_free_leads: bool
    has_carry: bool
    has_round_bonuses: bool


class Draft(Reply):
    """The parts of a position, which may be unfinished or impossible."""

    rules: RuleValues
    seat: int
    hand: list[str]
    first: int | None
    """The seat that opens."""
    is_free: bool
    """Whether it may lead any tile."""
    scores: list[int] | None
    round: int | None
    carry: int
    turns: str


class Graded(InUnits):
    large_loss: float
    """A mistake that loses less is a small one."""


class Lead(Reply):
    points: float
    """What the first move gains on the second."""
    margin: float
    """A smaller gain may be the sampling's doing."""


class Analysis(Graded):
    hints: list[GradedHint]
    """The seat's moves, best first. Off turn there are none."""
    lead: Lead | None
    worlds: int
    """In how many guesses at the hidden hands each move was played out."""
    replies: dict[str, float]
    """At another seat's turn, each move that it could make and its chance, likeliest first."""
    count: ExactCount
    beliefs: dict[str, list[float]]
    """Like the count's `odds`, but going by the others' choices too."""


class ExplainedGrade(Grade):
    points: float
    """What the move that was played could expect."""
    reason: str
    """For the best move."""


class SeatReview(Graded):
    grades: list[ExplainedGrade]


class RoundPositions(Reply):
    positions: list[list[str]]
    """By seat, then by how many turns had been taken: the text of what that seat knew."""


class SeatPositions(Reply):
    positions: list[str]
    """By seat. Where a player's tiles were not all laid or shown, the hand in the text is too short."""
