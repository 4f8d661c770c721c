"""All that the coach has to say of one position, for the analysis board and for `analyse`."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ..core.moves import Move
from ..core.rules import Rules
from ..core.tiles import Tile
from ..core.views import View
from .appraisal import Appraisal, Judgement
from .counting import Count, count
from .guessing import beliefs, replies
from .hinting import Hint, hints, hints_from
from .inference import Names, awaits_forced_opening
from .reviewing import Grade
from .seat_reviews import Explained
from .units import gaps_for, unit

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Lead:
    """What the first move gains on the second, give or take the `margin` of the sampling."""

    points: float
    margin: float


@dataclass(frozen=True, slots=True)
class Study:
    """At the seat's own turn there are `hints`, and at another's there are `replies`."""

    count: Count
    beliefs: Mapping[Tile, tuple[float, ...]]
    replies: Mapping[Move, float]
    hints: tuple[Hint, ...]
    judgements: Mapping[Move, Judgement]
    lead: Lead | None
    worlds: int


def study(view: View, names: Names, effort: int = 1, between: Callable[[], None] = lambda: None) -> Study:
    """`effort` counts in hints' worth of work. `between` is called after each; raise in it to stop."""
    known = count(view), beliefs(view)
    if not view.legal_moves:
        return Study(*known, {} if view.to_play is None else replies(view), (), {}, None, 0)
    if awaits_forced_opening(view):
        return Study(*known, {}, hints(view, names), {}, None, 0)
    appraisal = Appraisal(view, effort, between)
    first, *others = appraisal.ranked
    lead = Lead(*appraisal.gap(first, others[0])) if others else None
    judgements = {move: appraisal.judge(move) for move in appraisal.ranked if others}
    return Study(*known, {}, hints_from(appraisal, view, names), judgements, lead, appraisal.worlds)


def units_to_dict(rules: Rules) -> Json:
    return {"unit": unit(rules), "large_loss": gaps_for(rules).large}


def study_to_dict(found: Study) -> Json:
    judged = {move: {"loss": it.loss, "verdict": it.verdict} for move, it in found.judgements.items()}
    return {
        "hints": [
            {**hint_to_dict(hint), **judged.get(hint.move, {"loss": 0.0, "verdict": "best"})}
            for hint in found.hints
        ],
        "lead": found.lead and asdict(found.lead),
        "worlds": found.worlds,
        "replies": by_text(found.replies),
        "count": count_to_dict(found.count),
        "beliefs": by_text(found.beliefs),
    }


def hint_to_dict(hint: Hint) -> Json:
    return {**asdict(hint), "move": str(hint.move)}


def grade_to_dict(grade: Grade) -> Json:
    return {**asdict(grade), "played": str(grade.played), "best": str(grade.best)}


def explained_to_dict(explained: Explained) -> Json:
    return {**grade_to_dict(explained.grade), "points": explained.points, "reason": explained.reason}


def count_to_dict(found: Count) -> Json:
    return {
        "down": found.down,
        "held": found.held,
        "unseen": found.unseen,
        "others": [
            {"seat": seat, "lacks": lacks, "why": found.why[seat]} for seat, lacks in found.lacks.items()
        ],
        "opening": found.opening,
        "odds": by_text(found.odds),
        "pass_chances": by_text(found.pass_chances),
    }


def by_text(values: Mapping[Any, Any]) -> Json:
    """With each tile or move among the keys as its text."""
    return {str(key): value for key, value in values.items()}
