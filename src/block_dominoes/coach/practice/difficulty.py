"""How hard a puzzle is, from what would lead a person astray in it. No bot is asked."""

import math
from collections.abc import Mapping
from typing import Literal

from ...core.moves import Move
from ..face_up import MOST_DEALS
from ..inference import Inference, replies_after
from ..units import gaps_for

_EASIEST = 600
_EACH_FURTHER_MOVE = 130
_EACH_TENFOLD_OF_DEALS = 50
_EACH_LURE = 220
_NARROWEST_GAP = 120  # for the least gap to the next move that makes a puzzle; a wider one adds less
_PARTNERS = 100

_MEDIUM_FROM = 950
_HARD_FROM = 1_250

Band = Literal["easy", "medium", "hard"]


def difficulty_of(known: Inference, values: Mapping[Move, float]) -> int:
    """`values` has the answer first. A lure is a good habit that points to a wrong move."""
    view, (answer, second, *further) = known.view, values

    def pips(move: Move) -> float:
        return move.tile.pips if move.tile else 0

    def replies(move: Move) -> float:
        return len(replies_after(view, move))

    habits = (pips, known.pass_chance, replies)
    lures = sum(max(map(habit, values)) > habit(answer) for habit in habits)
    difficulty = (
        _EASIEST
        + _EACH_FURTHER_MOVE * len(further)
        + _EACH_TENFOLD_OF_DEALS * math.log10(min(known.deal_count, MOST_DEALS))
        + _EACH_LURE * lures
        + _NARROWEST_GAP * min(1, gaps_for(view.rules).puzzle / (values[answer] - values[second]))
        + _PARTNERS * view.rules.teams
    )
    return 10 * round(difficulty / 10)


def band_of(difficulty: int) -> Band:
    return "easy" if difficulty < _MEDIUM_FROM else "medium" if difficulty < _HARD_FROM else "hard"
