"""The coach's answers as JSON values, for the server and for `analyse --json`.

The server reads these types at its start, so importing this must not load the engine.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from typing_extensions import TypedDict

from ..core.language import t
from ..core.rules import Rules
from .ideas.vocabulary import IDEAS, lesson_on
from .terms import EndingKind, Unit, Verdict

if TYPE_CHECKING:
    from .counting import Count
    from .hinting import Hint
    from .reviewing import Grade
    from .seat_reviews import Explained
    from .studies import Study

T = TypeVar("T")


def by_text(values: Mapping[Any, T]) -> dict[str, T]:
    """With each tile or move among the keys as its text."""
    return {str(key): value for key, value in values.items()}


class InUnits(TypedDict):
    unit: Unit
    """What the figures count: expected points, or the chance to win the round, from 0 to 1."""


class Graded(InUnits):
    large_loss: float
    """A mistake that loses less is a small one."""


def units_to_dict(rules: Rules) -> Graded:
    from .units import gaps_for, unit

    return {"unit": unit(rules), "large_loss": gaps_for(rules).large}


class OtherSeat(TypedDict):
    seat: int
    lacks: Sequence[int]
    """The numbers that this seat cannot hold."""
    why: Sequence[str]


class ExactCount(TypedDict):
    """`down`, `held` and `unseen` go by number, and count the tiles that carry it."""

    down: Sequence[int]
    held: Sequence[int]
    unseen: Sequence[int]
    others: list[OtherSeat]
    opening: str | None
    """What the opening tile gave away."""
    odds: Mapping[str, Sequence[float]]
    """For each unseen tile, the chance that each seat has it. The rest is the boneyard's."""
    pass_chances: dict[str, float]
    """For each legal move, the chance that the next player must then pass."""
    pips: Sequence[float]
    """By seat, the pips that it can be expected to hold. It is empty while there are no odds."""


def count_to_dict(found: "Count") -> ExactCount:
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
        "pips": found.pips,
    }


class EndingDict(TypedDict):
    """One way for the round to end, for the seat's side, and the mean `points` when it does."""

    kind: EndingKind
    chance: float
    points: float


class IdeaDict(TypedDict):
    kind: str
    title: str
    advice: str
    lesson: str
    game: str
    """The preset to take the lesson in."""


def idea_to_dict(name: str, rules: Rules) -> IdeaDict:
    idea, (lesson, game) = IDEAS[name], lesson_on(name, rules)
    return {"kind": name, "title": t(idea.title), "advice": t(idea.advice), "lesson": lesson, "game": game}


class ReasonDict(TypedDict):
    reason: str
    """Plain words, which can follow the move's name."""
    figures: str
    """Sentences that bear the reason out. There are none where no two moves are compared."""
    idea: IdeaDict | None


def reason_to_dict(reason: tuple[str, str, str | None], rules: Rules) -> ReasonDict:
    words, figures, idea = reason
    return {"reason": words, "figures": figures, "idea": idea_to_dict(idea, rules) if idea else None}


class RankedMove(ReasonDict):
    move: str
    points: float | None
    """What the move can expect from the round. A forced opening has none."""
    rank: int
    """Counted from 1. Moves too close to call share one."""


class HintDict(RankedMove):
    for_match: bool
    """Whether it clearly wins the match more often than the move with the most points."""
    endings: list[EndingDict]
    """Their chances times their points add up to the move's. A forced opening has none."""


def hint_to_dict(hint: "Hint", rules: Rules) -> HintDict:
    return {
        "move": str(hint.move),
        "points": hint.points,
        "rank": hint.rank,
        **reason_to_dict((hint.reason, hint.figures, hint.idea), rules),
        "for_match": hint.for_match,
        "endings": [{"kind": it.kind, "chance": it.chance, "points": it.points} for it in hint.endings],
    }


class LikelyTurnDict(TypedDict):
    seat: int
    move: str
    chance: float
    """An estimate, given the turns before it."""


class GradedHint(HintDict):
    loss: float
    verdict: Verdict
    best: str
    """The move that the loss is counted from."""
    continuation: list[LikelyTurnDict]
    """The likeliest next turn, then the likeliest after that, and so on for a few."""


def _graded_to_dict(hint: "Hint", found: "Study", rules: Rules) -> GradedHint:
    """An only move has no judgement."""
    judged, line = found.judgements.get(hint.move), found.continuations.get(hint.move, [])
    return {
        **hint_to_dict(hint, rules),
        "loss": judged.loss if judged else 0.0,
        "verdict": judged.verdict if judged else "best",
        "best": str(judged.best if judged else hint.move),
        "continuation": [{"seat": it.seat, "move": str(it.move), "chance": it.chance} for it in line],
    }


class LeadDict(TypedDict):
    """What the first move gains on the second. A gain under the `margin` may be the sampling's doing."""

    points: float
    margin: float


class StudyDict(TypedDict):
    hints: list[GradedHint]
    """The seat's moves, best first. Off turn there are none."""
    lead: LeadDict | None
    worlds: int
    """In how many guesses at the hidden hands each move was played out."""
    replies: dict[str, float]
    """At another seat's turn, each move that it could make and its chance, likeliest first."""
    count: ExactCount
    beliefs: Mapping[str, Sequence[float]]
    """Like the count's `odds`, but going by the others' choices too."""
    believed_pips: Sequence[float]
    """Like the count's `pips`, by those beliefs."""


def study_to_dict(found: "Study", rules: Rules) -> StudyDict:
    return {
        "hints": [_graded_to_dict(it, found, rules) for it in found.hints],
        "lead": {"points": found.lead.points, "margin": found.lead.margin} if found.lead else None,
        "worlds": found.worlds,
        "replies": by_text(found.replies),
        "count": count_to_dict(found.count),
        "beliefs": by_text(found.beliefs),
        "believed_pips": found.believed_pips,
    }


class GradeDict(TypedDict):
    round: int
    turn: int
    seat: int
    played: str
    best: str
    loss: float
    verdict: Verdict


def grade_to_dict(grade: "Grade") -> GradeDict:
    return {
        "round": grade.round,
        "turn": grade.turn,
        "seat": grade.seat,
        "played": str(grade.played),
        "best": str(grade.best),
        "loss": grade.loss,
        "verdict": grade.verdict,
    }


class ExplainedGrade(GradeDict):
    points: float
    """What the move that was played could expect."""
    reason: str
    """For the best move."""
    of_played: ReasonDict
    """The reason for the move that was played."""


def explained_to_dict(explained: "Explained", rules: Rules) -> ExplainedGrade:
    return {
        **grade_to_dict(explained.grade),
        "points": explained.points,
        "reason": explained.best.words,
        "of_played": reason_to_dict(explained.played, rules),
    }
