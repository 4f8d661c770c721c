"""What the coach's figures count, and how large a gap must be to matter. Both follow the game."""

from typing import NamedTuple, TypeVar

from ..core.rounds import Round
from ..core.rules import Rules, check_rules
from ..core.scoring import only_winning_counts
from ..core.views import View
from ..engine.convert import winner_bonus
from ..engine.masks import Floats
from .terms import Unit

_Margins = TypeVar("_Margins", float, Floats)


class Gaps(NamedTuple):
    least: float  # a smaller gap between two moves is not worth a learner's attention
    large: float  # a smaller mistake is a small one
    puzzle: float  # from a puzzle's answer to the next move


_IN_PIPS = Gaps(0.5, 2.0, 3.0)
_IN_CHANCE = Gaps(0.02, 0.1, 0.15)
_IN_ROUNDS_AND_BONUSES = Gaps(0.1, 0.3, 0.5)


def unit(rules: Rules) -> Unit:
    """What figures count under these rules: expected `"points"`, or the `"chance"` to win the round."""
    return "chance" if only_winning_counts(check_rules(rules)) else "points"


def gaps_for(rules: Rules) -> Gaps:
    if rules.award_from != "one":
        return _IN_PIPS
    return _IN_CHANCE if unit(rules) == "chance" else _IN_ROUNDS_AND_BONUSES


def even_figure(rules: Rules) -> float:
    """What each side can expect among equals, which is also what a tie gives."""
    return 1 / len(rules.sides) if unit(rules) == "chance" else 0.0


def in_units(position: Round | View, margins: _Margins) -> _Margins:
    """From a side's change minus the mean of the others'. As a chance, a win is 1 and a loss 0."""
    if unit(position.rules) == "points":
        return margins
    sides = len(position.rules.sides)
    return (1 + (sides - 1) * (margins / (1 + winner_bonus(position)))) / sides
