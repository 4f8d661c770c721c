"""What one seat may know."""

from dataclasses import dataclass

from .moves import Ends, History, Move
from .pickling import may_gain_fields
from .rules import Rules
from .score_items import Scores
from .tiles import Hand


@may_gain_fields
@dataclass(frozen=True, slots=True)
class View:
    """A round as one seat sees it. It is built from what is allowed, and holds nothing hidden.

    `carry` and `round_bonus` are what the match adds for this round's winner.
    """

    seat: int
    rules: Rules
    hand: Hand
    ends: Ends
    history: History
    leader: int | None
    hand_sizes: tuple[int, ...]
    scores: Scores
    to_play: int | None
    legal_moves: tuple[Move, ...]
    carry: int = 0
    round_bonus: int = 0

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from ..drawing.svg import view_svg

        return view_svg(self)
