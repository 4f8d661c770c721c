"""Which rounds show a player's own play, and what has been graded of them. The level counts no others."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...progress.games import Game, game_of
from ...progress.stored import bots_by_scale
from ...store.database import Database
from ...store.match_lists import list_matches
from ...store.reviews import ChoiceTotals, StoredMistake, load_gradings
from ...tables.summaries import Summary

LATEST_MATCHES = 500
ROUNDS_OF_A_GAME = 400

Reason = Literal["take_back", "hints", "stand_in", "shared_device", "seen_before"]


class OwnRound(NamedTuple):
    """A finished round that the player played unaided. `totals` is `None` until it has been graded."""

    table: str
    number: int
    seat: int
    totals: ChoiceTotals | None
    mistakes: list[StoredMistake]

    @property
    def is_pending(self) -> bool:
        """Totals from an earlier schema may lack the bots', or count mistakes that were never kept."""
        return self.totals is None or not self.totals.bots or self.totals.mistakes != len(self.mistakes)


@dataclass
class OwnPlay:
    """In one game. Both lists come newest first. `left_out` counts the other rounds, by reason."""

    game: Game
    matches: list[Summary] = field(default_factory=list)
    rounds: list[OwnRound] = field(default_factory=list)
    left_out: Counter[Reason] = field(default_factory=Counter)


def own_play(database: Database, player: int | None) -> list[OwnPlay]:
    """For each game, the one that was played last coming first."""
    games: dict[Game, OwnPlay] = {}
    for match in [] if player is None else list_matches(database, player, None, LATEST_MATCHES):
        if not (finished := range(match.standing.finished_rounds)):
            continue
        found, seat = games.setdefault(game := game_of(match.rules), OwnPlay(game)), match.own[0]
        if reason := _why_not_own_play(match):
            found.left_out[reason] += len(finished)
            continue
        found.matches.append(match)
        helped = dict(match.seats[seat].helped)
        found.left_out.update([how for number, how in helped.items() if number in finished])
        unaided = [number for number in reversed(finished) if number not in helped]
        if numbers := unaided[: ROUNDS_OF_A_GAME - len(found.rounds)]:
            totals, mistakes = load_gradings(database, match.id, seat, numbers[-1])
            found.rounds += [
                OwnRound(match.id, it, seat, _with_bots(match, totals.get(it)), mistakes[it])
                for it in numbers
            ]
    return list(games.values())


def unsolved(games: list[OwnPlay]) -> list[tuple[OwnRound, StoredMistake]]:
    """In the order to set them: the newest first, and last those that were just got wrong again."""
    rounds = (round for played in games for round in played.rounds)
    found = [(round, stored) for round in rounds for stored in round.mistakes if not stored.solved]
    return sorted(found, key=lambda pair: pair[1].tried)


def _with_bots(match: Summary, totals: ChoiceTotals | None) -> ChoiceTotals | None:
    return totals and totals._replace(bots=totals.bots or bots_by_scale(match.rules, totals.decisions))


def _why_not_own_play(match: Summary) -> Reason | None:
    if match.kind != "match" or match.origin == "record":
        return "seen_before"
    if len(match.own) != 1:
        return "shared_device"
    # Schema 1 kept only that a match had a take-back, and not in which round.
    if match.practice and "take_back" not in dict(match.seats[match.own[0]].helped).values():
        return "take_back"
    return None
