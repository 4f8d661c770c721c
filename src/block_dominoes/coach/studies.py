"""All that the coach has to say of one position, for the analysis board and for `analyse`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..core.moves import Move
from ..core.steps import Steps, gathered
from ..core.tiles import Tile
from ..core.views import View, awaits_forced_opening
from .appraisal import Appraisal, Judgement, searches
from .counting import Count, count
from .guessing import LikelyTurn, beliefs, continuation, replies
from .hinting import Hint, hints, hints_from
from .inference import Names, expected_pips


@dataclass(frozen=True, slots=True)
class Lead:
    """What the first move gains on the second, give or take the `margin` of the sampling."""

    points: float
    margin: float


@dataclass(frozen=True, slots=True)
class Study:
    """At the seat's own turn there are `hints` and their `continuations`, and at another's `replies`."""

    count: Count
    beliefs: Mapping[Tile, tuple[float, ...]]
    believed_pips: tuple[float, ...]
    replies: Mapping[Move, float]
    hints: tuple[Hint, ...]
    judgements: Mapping[Move, Judgement]
    lead: Lead | None
    worlds: int
    continuations: Mapping[Move, list[LikelyTurn]] = field(default_factory=dict)


def study(view: View, names: Names, effort: int = 1) -> Steps[Study]:
    """`effort` counts in hints' worth of work."""
    believed = beliefs(view)
    known = count(view), believed, expected_pips(view, believed)
    if not view.legal_moves:
        return Study(*known, {} if view.to_play is None else replies(view), (), {}, None, 0)
    if awaits_forced_opening(view):
        return Study(*known, {}, hints(view, names), {}, None, 0)
    appraisal = Appraisal(view, (yield from gathered(searches(view, effort))))
    first, *others = appraisal.ranked
    lead = Lead(*appraisal.gap(first, others[0])) if others else None
    judgements = {move: appraisal.judge(move) for move in appraisal.ranked if others}
    lines = {move: continuation(view, move, appraisal.deals) for move in appraisal.ranked}
    return Study(
        *known, {}, hints_from(appraisal, view, names), judgements, lead, len(appraisal.deals), lines
    )
