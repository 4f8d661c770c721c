"""The review: each choice graded by what its player could know, and the result split into skill and luck."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..core.errors import DominoesError, quoted
from ..core.lines import view_after
from ..core.matches import Match
from ..core.moves import Move
from ..core.rounds import Round, positions, view_of
from ..core.rules import Rules
from ..core.score_items import Scores, changes_of
from ..core.scoring import Outcome, add_changes
from ..core.steps import Steps, completed
from ..core.views import View, awaits_forced_opening
from ..engine.convert import penalties_in
from .appraisal import Appraisal
from .terms import Verdict
from .units import even_figure, in_units, unit


@dataclass(frozen=True, slots=True)
class Grade:
    """One tile that was laid where there was a choice. `loss` is in the game's `unit`, against `best`."""

    round: int
    turn: int
    seat: int
    played: Move
    best: Move
    loss: float
    verdict: Verdict


class GradedTurn(NamedTuple):
    """A grade, with what its player could see and the search that it came from."""

    grade: Grade
    view: View
    appraisal: Appraisal


@dataclass(frozen=True, slots=True)
class Prospect:
    """What the seat to play could expect from the round, before its move and after it."""

    round: int
    turn: int
    seat: int
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Summary:
    """One seat's choices, and its side's finished rounds, in which `result` is `skill` plus `luck`.

    Where the `unit` is chance, `result` is the rounds won beyond an even share.
    """

    decisions: int = 0
    mistakes: int = 0
    loss: float = 0.0
    result: float = 0.0
    skill: float = 0.0

    @property
    def luck(self) -> float:
        return self.result - self.skill

    @property
    def loss_per_decision(self) -> float:
        return self.loss / self.decisions if self.decisions else 0.0


@dataclass(frozen=True, slots=True)
class Review:
    """`grades` and `prospects` are in the order of play, and `summaries` go by seat."""

    grades: tuple[Grade, ...]
    prospects: tuple[Prospect, ...]
    summaries: tuple[Summary, ...]


def review(match: Match, progress: Callable[[int], None] | None = None) -> Review:
    """Every round, an unfinished one too. `progress` hears how many are done; raise in it to stop."""
    if not isinstance(match, Match):
        raise DominoesError(f"a review needs a Match, such as bd.loads(text), not {quoted(match)}")
    parts = []
    for number, (round, scores) in enumerate(with_scores(match)):
        parts.append(completed(review_round(round, number, scores)))
        if progress is not None:
            progress(number + 1)
    return Review(
        tuple(grade for part in parts for grade in part.grades),
        tuple(prospect for part in parts for prospect in part.prospects),
        tuple(_total([part.summaries[seat] for part in parts]) for seat in range(match.rules.players)),
    )


def with_scores(match: Match) -> Iterator[tuple[Round, Scores]]:
    """Each round, and the scores as they stood before it."""
    scores = (0,) * match.rules.players
    for round in match.rounds:
        yield round, scores
        scores = scores if round.outcome is None else add_changes(scores, round.outcome.changes)


def seat_views(round: Round, scores: Scores) -> list[View]:
    return [view_of(round, seat, scores) for seat in range(round.rules.players)]


def views_in(round: Round, scores: Scores) -> list[View]:
    """By turn, what the seat that took it could see."""
    return [
        view_of(position, turn.seat, scores)
        for position, turn in zip(positions(round), round.history, strict=False)
    ]


def graded_turns(views: Iterable[View], round: int = 0, *, forced: bool = False) -> Iterator[GradedTurn]:
    """The choices in one round of the seats that have these views, in the order of play.

    With `forced`, also their turns that had no choice.
    """
    own = {at: view for view in views for at, turn in enumerate(view.history) if turn.seat == view.seat}
    for at in sorted(own):
        view, turn = view_after(own[at], at), own[at].history[at]
        if turn.false_pass or awaits_forced_opening(view) or not (forced or len(view.legal_moves) > 1):
            continue
        appraisal = Appraisal(view)
        judged = appraisal.judge(turn.move)
        grade = Grade(round, at, turn.seat, turn.move, judged.best, judged.loss, judged.verdict)
        yield GradedTurn(grade, view, appraisal)


def review_round(round: Round, number: int, scores: Scores) -> Steps[Review]:
    grades, prospects = [], []
    for grade, view, appraisal in graded_turns(seat_views(round, scores), number, forced=True):
        after = appraisal.points[grade.played] - _margins(round.rules, _penalties(view))[grade.seat]
        prospects.append(Prospect(number, grade.turn, grade.seat, after + grade.loss, after))
        if len(view.legal_moves) > 1:
            grades.append(grade)
        yield
    return Review(tuple(grades), tuple(prospects), _summaries(round, grades))


def _summaries(round: Round, grades: Sequence[Grade]) -> tuple[Summary, ...]:
    """Skill is what the other sides gave away, less what this one did. Luck is the rest."""
    rules = round.rules
    by_seat = [[grade for grade in grades if grade.seat == seat] for seat in range(rules.players)]
    losses = [sum((grade.loss for grade in own), 0.0) for own in by_seat]
    results = skills = [0.0] * rules.players
    if round.outcome is not None:
        lost = [sum(losses[seat] for seat in side) for side in rules.sides]
        skills = _margins(rules, [-loss - paid for loss, paid in zip(lost, _penalties(round), strict=True)])
        results = [
            in_units(round, margin) - even_figure(rules) for margin in _outcome_margins(rules, round.outcome)
        ]
    return tuple(
        Summary(len(own), sum(grade.verdict == "mistake" for grade in own), loss, result, skill)
        for own, loss, result, skill in zip(by_seat, losses, results, skills, strict=True)
    )


def _outcome_margins(rules: Rules, outcome: Outcome) -> list[float]:
    """Without a reset, which takes away what other rounds gave. A chance knows of no penalties either."""
    left_out = ("reset", "penalty") if unit(rules) == "chance" else ("reset",)
    changes = changes_of(rules, (item for item in outcome.items if item.kind not in left_out))
    return _margins(rules, changes[: len(rules.sides)])


def _penalties(position: Round | View) -> list[int]:
    """By side, what the false passes so far will cost. They take nothing from the chance to win a round."""
    changes = penalties_in(position)[: len(position.rules.sides)]
    return [-change if unit(position.rules) == "points" else 0 for change in changes]


def _margins(rules: Rules, by_side: Sequence[float]) -> list[float]:
    """By seat, its side's value minus the mean of the other sides' values."""
    own = [by_side[rules.side_of(seat)] for seat in range(rules.players)]
    return [value - (sum(by_side) - value) / (len(by_side) - 1) for value in own]


def _total(summaries: Iterable[Summary]) -> Summary:
    rows = [(it.decisions, it.mistakes, it.loss, it.result, it.skill) for it in summaries]
    return Summary(*map(sum, zip(*rows, strict=True)))
