"""What "Your play" says of a player's history."""

from itertools import groupby

from ...progress.estimate import FEWEST_DECISIONS, GradedRound, decisions_in, estimate, trend
from ...progress.levels import LEVELS, opponent_after
from ...progress.mistakes import KINDS, costliest
from ...progress.scales import essentials, scale_for
from ...store.history import History, OwnRound, StoredMistake
from ...store.tables import Summary
from ..tables.views import Json

MATCHES_CHARTED = 20


def report(history: History) -> Json:
    counted = [
        (round.table, GradedRound(scale, round.totals.decisions, round.totals.loss))
        for round in history.rounds
        if round.totals is not None and (scale := scale_for(round.rules))
    ]
    rounds = [graded for _, graded in counted]
    level = estimate(rounds)
    return {
        "level": level and {"place": round(level.place, 2), "bots": level.bots, "trend": trend(rounds)},
        "decisions": level.decisions if level else decisions_in(rounds),
        "decisions_needed": FEWEST_DECISIONS,
        "by_match": _by_match(history.matches, counted),
        "suggested_bot": level.nearest if level else _by_last_result(history.matches),
        "costliest": _costliest(history.rounds),
        "mistakes_left": len(unsolved(history)),
        "left_out": dict(+history.left_out),
        "pending": sum(round.is_pending for round in history.rounds),
    }


def unsolved(history: History) -> list[tuple[OwnRound, StoredMistake]]:
    """In the order to set them: the newest first, and last those that were just got wrong again."""
    found = [(round, stored) for round in history.rounds for stored in round.mistakes if not stored.solved]
    return sorted(found, key=lambda pair: pair[1].tried)


def _by_match(matches: list[Summary], counted: list[tuple[str, GradedRound]]) -> list[Json]:
    """The level as it stood after each of the latest matches, oldest first."""
    updated = {summary["id"]: summary["updated"] for summary in matches}
    rounds, start = [graded for _, graded in counted], 0
    found: list[Json] = []
    for id, own in groupby(table for table, _ in counted):
        if len(found) == MATCHES_CHARTED or (level := estimate(rounds[start:])) is None:
            break
        found.append({"id": id, "updated": updated[id], "place": round(level.place, 2)})
        start += len(list(own))
    return found[::-1]


def _by_last_result(matches: list[Summary]) -> str | None:
    for match in matches:
        (seat,), scores, rules = match["seats"], match["scores"], match["rules"]
        rivals = [other for other in range(len(scores)) if (other - seat) % (2 if rules["teams"] else 4)]
        bots = [match["players"][other] for other in rivals]
        if match["winner"] is not None and all(bot in LEVELS for bot in bots):
            lead = (scores[seat] - max(scores[other] for other in rivals)) / rules["target"]
            return opponent_after(max(bots, key=list(LEVELS).index), lead)
    return None


def _costliest(rounds: list[OwnRound]) -> Json | None:
    worst = costliest(
        (essentials(round.rules), stored.mistake) for round in rounds for stored in round.mistakes
    )
    return None if worst is None else {**worst._asdict(), **KINDS[worst.kind].worded()}
