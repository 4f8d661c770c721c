"""The items that a round's score is made of, and those that are earned while it is played."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .moves import History
from .pickling import may_gain_fields
from .rules import Rules

Scores = tuple[int, ...]
ItemKind = Literal["award", "loss", "penalty", "written"]


@may_gain_fields
@dataclass(frozen=True, slots=True)
class ScoreItem:
    """Points for the side of `seat`, and why. `turn` is the place in the history of a turn that caused it."""

    kind: ItemKind
    seat: int
    points: int
    turn: int | None = None


Items = tuple[ScoreItem, ...]


def items_in_play(rules: Rules, history: History) -> Items:
    """What these turns have earned and cost. It counts when the round ends, however it ends."""
    if rules.false_pass != "deduct":  # a real table may play on past a false pass that should not stand
        return ()
    return tuple(penalty(rules, turn.seat, at) for at, turn in enumerate(history) if turn.false_pass)


def penalty(rules: Rules, seat: int, turn: int | None = None) -> ScoreItem:
    return ScoreItem("penalty", seat, -rules.penalty, turn)


def changes_of(rules: Rules, items: Iterable[ScoreItem]) -> Scores:
    """By seat, the sum of its side's items."""
    by_side = [0] * len(rules.sides)
    for item in items:
        by_side[rules.side_of(item.seat)] += item.points
    return tuple(by_side[rules.side_of(seat)] for seat in range(rules.players))
