"""What a trial is worth to the first bot. A trial is one deal, or one match, played once from each side.

A trial's value is a whole number of `1 / scale` units, so that sums are exact in any order.
"""

from dataclasses import dataclass
from typing import Literal

from ..core.matches import Match
from ..core.rules import Rules
from ..core.score_items import changes_of
from ..core.scoring import Outcome, largest_lead

Unit = Literal["deals", "matches"]


@dataclass(frozen=True, slots=True)
class Measure:
    """`low` and `high` bound any trial's result, and `even` is the mean between equal bots."""

    unit: Unit
    scale: int
    low: float
    even: float
    high: float


def measure_of(unit: Unit, rules: Rules) -> Measure:
    sides = len(rules.sides)
    if unit == "matches":
        return Measure(unit, sides, 0, 1 / sides, 1)
    most = largest_lead(rules)
    return Measure(unit, sides * (sides - 1), -most, 0, most)


def game_value(unit: Unit, game: Match, side: int) -> int:
    """What one game adds to its trial, where the first bot played this side."""
    if unit == "matches":
        return int(game.winner == side)
    assert game.round.outcome is not None
    return outcome_value(game.rules, game.round.outcome, side)


def outcome_value(rules: Rules, outcome: Outcome, side: int) -> int:
    """This side's leads over the other sides, added up. A reset is left out."""
    changes = changes_of(rules, (item for item in outcome.items if item.kind != "reset"))[: len(rules.sides)]
    return len(changes) * changes[side] - sum(changes)
