"""What "Your play" says of a player's own play."""

from collections.abc import Sequence
from itertools import groupby

from typing_extensions import TypedDict

from ...core.language import t
from ...progress.estimate import FEWEST_DECISIONS, GradedRound, Trend, decisions_in, estimate, trend
from ...progress.levels import LEVELS, opponent_after
from ...progress.mistakes import KINDS, Mistake, costliest
from ...progress.scales import essentials, scale_for
from ...tables.summaries import Summary
from ...tables.table import Table
from .. import coach, tables
from ..views import Time
from .own_play import OwnPlay, OwnRound, Reason

MATCHES_CHARTED = 20


class Level(TypedDict):
    place: float
    """From 0, the weakest built-in bot, to 4, the strongest."""
    bots: Sequence[str]
    """The bot that the player plays like, or the two that they are between."""
    trend: Trend | None
    """Null until there are decisions enough to compare."""


class LevelAfterMatch(TypedDict):
    id: str
    updated: Time
    place: float


class MistakeKind(TypedDict):
    kind: str
    title: str
    advice: str
    lesson: str


class Costliest(MistakeKind):
    times: int
    share: float
    """Of what all the player's mistakes cost."""


class PlayerProgress(TypedDict):
    level: Level | None
    """Null until `decisions` reaches `decisions_needed`."""
    decisions: int
    decisions_needed: int
    by_match: list[LevelAfterMatch]
    """Oldest first."""
    suggested_bot: str | None
    """The opponent that should make a close match."""
    costliest: Costliest | None
    mistakes_left: int
    left_out: dict[Reason, int]
    """How many rounds the level does not count, and why."""
    pending: int
    """How many rounds are not graded yet."""


def progress(played: OwnPlay) -> PlayerProgress:
    counted = [
        (round.table, GradedRound(scale, round.totals.decisions, round.totals.loss))
        for round in played.rounds
        if round.totals is not None and (scale := scale_for(round.rules))
    ]
    rounds = [graded for _, graded in counted]
    level = estimate(rounds)
    return {
        "level": Level(place=round(level.place, 2), bots=level.bots, trend=trend(rounds)) if level else None,
        "decisions": level.decisions if level else decisions_in(rounds),
        "decisions_needed": FEWEST_DECISIONS,
        "by_match": _by_match(played.matches, counted),
        "suggested_bot": level.nearest if level else _by_last_result(played.matches),
        "costliest": _costliest(played.rounds),
        "mistakes_left": len(played.unsolved()),
        "left_out": dict(+played.left_out),
        "pending": sum(round.is_pending for round in played.rounds),
    }


class OwnMistake(coach.GradedChoice):
    table: str
    round: int
    turn: int
    names: list[str]
    teams: bool
    played: str
    cause: MistakeKind | None


def own_mistake(table: Table, number: int, mistake: Mistake) -> OwnMistake:
    finished = tables.finished(table, number)
    return {
        **coach.choice(finished, mistake.turn),
        "table": table.id,
        "round": number,
        "turn": mistake.turn,
        "names": table.shown_names,
        "teams": table.rules.teams,
        "played": str(finished.round.history[mistake.turn].move),
        "cause": _kind(mistake.kind) if mistake.kind in KINDS else None,
    }


def _kind(name: str) -> MistakeKind:
    kind = KINDS[name]
    return {"kind": name, "title": t(kind.title), "advice": t(kind.advice), "lesson": kind.lesson}


def _by_match(matches: list[Summary], counted: list[tuple[str, GradedRound]]) -> list[LevelAfterMatch]:
    """The level as it stood after each of the latest matches, oldest first."""
    updated = {summary.id: summary.updated for summary in matches}
    rounds, start = [graded for _, graded in counted], 0
    found: list[LevelAfterMatch] = []
    for id, own in groupby(table for table, _ in counted):
        if len(found) == MATCHES_CHARTED or (level := estimate(rounds[start:])) is None:
            break
        found.append({"id": id, "updated": updated[id], "place": round(level.place, 2)})
        start += len(list(own))
    return found[::-1]


def _by_last_result(matches: list[Summary]) -> str | None:
    for match in matches:
        (seat,), scores, rules = match.own, match.standing.scores, match.rules
        rivals = [other for other in range(rules.players) if rules.side_of(other) != rules.side_of(seat)]
        bots = [match.seats[other].bot or "" for other in rivals]
        if match.standing.winner is not None and all(bot in LEVELS for bot in bots):
            lead = (scores[seat] - max(scores[other] for other in rivals)) / rules.target
            return opponent_after(max(bots, key=list(LEVELS).index), lead)
    return None


def _costliest(rounds: list[OwnRound]) -> Costliest | None:
    worst = costliest(
        (essentials(round.rules), stored.mistake) for round in rounds for stored in round.mistakes
    )
    return None if worst is None else {**_kind(worst.kind), "times": worst.times, "share": worst.share}
