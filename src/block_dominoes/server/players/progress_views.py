"""What "Your play" says of a player's own play."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from typing_extensions import TypedDict

from ...coach.export import IdeaDict, idea_to_dict
from ...coach.ideas.vocabulary import IDEAS
from ...core.rules import rules_to_dict
from ...core.steps import Steps
from ...progress.estimate import FEWEST_DECISIONS, GradedRound, Trend, decisions_in, estimate, trend
from ...progress.games import Game, game_of
from ...progress.levels import LEVELS, opponent_after
from ...progress.mistakes import Mistake, costliest
from ...tables.summaries import Summary
from ...tables.table import Table
from .. import coach, tables
from ..views import RuleValues, Time
from .own_play import OwnPlay, Reason, unsolved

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


class GamePlayed(TypedDict):
    id: str
    label: str
    preset: str
    """The nearest, in which its puzzles and lessons are set."""


class Results(TypedDict):
    """Of the finished matches in which this was the strongest opponent, and every opponent a built-in bot."""

    bot: str
    won: int
    lost: int


class Costliest(IdeaDict):
    times: int
    share: float
    """Of what all the player's mistakes cost."""


class PlayerProgress(TypedDict):
    game: GamePlayed
    """All the rest is of this game."""
    games: list[GamePlayed]
    """Those in which the player has finished a round, the latest first."""
    rules: RuleValues
    """Of the player's latest match in it."""
    record: list[Results]
    level: Level | None
    """Null until `decisions` reaches `decisions_needed`."""
    decisions: int
    decisions_needed: int | None
    """Null for a game that has no choices to judge by."""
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


def chosen(games: list[OwnPlay], id: str | None) -> OwnPlay:
    """A game that is no longer in the player's history gives way to the latest."""
    return next((it for it in games if it.game.id == id), games[0] if games else OwnPlay(Game("standard")))


def progress(games: list[OwnPlay], id: str | None) -> PlayerProgress:
    played = chosen(games, id)
    rules = played.matches[0].rules if played.matches else played.game.rules
    counted = [
        (round.table, GradedRound(totals.decisions, totals.loss, totals.bots))
        for round in played.rounds
        if (totals := round.totals) and totals.bots and rules.hand_size > 1
    ]
    rounds = [graded for _, graded in counted]
    level = estimate(rounds)
    worst = costliest((stored.mistake for round in played.rounds for stored in round.mistakes), IDEAS)
    return {
        "game": _game(played.game),
        "games": [_game(it.game) for it in games],
        "rules": rules_to_dict(rules),
        "record": _record(played.matches),
        "level": Level(place=round(level.place, 2), bots=level.bots, trend=trend(rounds)) if level else None,
        "decisions": level.decisions if level else decisions_in(rounds),
        "decisions_needed": FEWEST_DECISIONS if rules.hand_size > 1 else None,
        "by_match": _by_match(played.matches, counted),
        "suggested_bot": level.nearest if level else _by_last_result(played.matches),
        "costliest": worst
        and {**idea_to_dict(worst.kind, rules), "times": worst.times, "share": worst.share},
        "mistakes_left": len(unsolved([played])),
        "left_out": dict(+played.left_out),
        "pending": sum(round.is_pending for round in played.rounds),
    }


class OwnMistake(coach.GradedChoice):
    table: str
    round: int
    turn: int
    game: GamePlayed
    teams: bool
    played: str
    cause: IdeaDict | None
    """The idea that the move played missed."""


def own_mistake(table: Table, number: int, mistake: Mistake) -> Steps[OwnMistake]:
    finished = tables.finished(table, number)
    choice = yield from coach.choice(finished, mistake.turn)
    played = str(finished.round.history[mistake.turn].move)
    return {
        **choice,
        "table": table.id,
        "round": number,
        "turn": mistake.turn,
        "game": _game(game_of(table.rules)),
        "teams": table.rules.teams,
        "played": played,
        "cause": next(hint["idea"] for hint in choice["hints"] if hint["move"] == played),
    }


def _game(game: Game) -> GamePlayed:
    return {"id": game.id, "label": game.label, "preset": game.preset}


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


class _Result(NamedTuple):
    """`lead` is over the best of the opponents, as a share of the target."""

    bot: str
    lead: float


def _result(match: Summary) -> _Result | None:
    """Of a finished match against built-in bots."""
    (seat,), scores, rules = match.own, match.standing.scores, match.rules
    rivals = [other for other in range(rules.players) if rules.side_of(other) != rules.side_of(seat)]
    bots = [match.seats[other].bot or "" for other in rivals]
    if match.standing.winner is None or not all(bot in LEVELS for bot in bots):
        return None
    lead = (scores[seat] - max(scores[other] for other in rivals)) / rules.target
    return _Result(max(bots, key=list(LEVELS).index), lead)


def _by_last_result(matches: list[Summary]) -> str | None:
    return next((opponent_after(*result) for result in map(_result, matches) if result), None)


def _record(matches: list[Summary]) -> list[Results]:
    """A take-back makes a match practice, which has no place in it."""
    results = (_result(match) for match in matches if not match.practice)
    times = Counter((result.bot, result.lead > 0) for result in results if result)
    return [{"bot": bot, "won": times[bot, True], "lost": times[bot, False]} for bot in LEVELS]
