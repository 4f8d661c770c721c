"""Which rounds show a player's own play, and what has been graded of them. The level counts no others."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...core.rules import Rules
from ...progress.scales import scale_for
from ...store.database import Database
from ...store.match_lists import list_matches
from ...store.reviews import ChoiceTotals, StoredMistake, load_gradings
from ...tables.summaries import Summary

LATEST_MATCHES = 100
ROUNDS_ON_A_SCALE = 400
ROUNDS_OF_OTHER_GAMES = 100

Reason = Literal["take_back", "hints", "stand_in", "shared_device", "seen_before", "other_game"]


class OwnRound(NamedTuple):
    """A finished round that the player played unaided. `totals` is `None` until it has been graded."""

    table: str
    number: int
    seat: int
    rules: Rules
    totals: ChoiceTotals | None
    mistakes: list[StoredMistake]

    @property
    def is_pending(self) -> bool:
        """Totals from schema 3 or before may count mistakes that were never sorted and kept."""
        return self.totals is None or self.totals.mistakes != len(self.mistakes)


@dataclass
class OwnPlay:
    """Both lists come newest first. `left_out` counts, by reason, the rounds that the level cannot use."""

    matches: list[Summary] = field(default_factory=list)
    rounds: list[OwnRound] = field(default_factory=list)
    left_out: Counter[Reason] = field(default_factory=Counter)

    def unsolved(self) -> list[tuple[OwnRound, StoredMistake]]:
        """In the order to set them: the newest first, and last those that were just got wrong again."""
        found = [(round, stored) for round in self.rounds for stored in round.mistakes if not stored.solved]
        return sorted(found, key=lambda pair: pair[1].tried)


def own_play(database: Database, player: int | None) -> OwnPlay:
    found, room = OwnPlay(), {True: ROUNDS_ON_A_SCALE, False: ROUNDS_OF_OTHER_GAMES}
    for match in [] if player is None else list_matches(database, player, None, LATEST_MATCHES):
        if not room[True]:
            break
        seat, finished = match.own[0], range(match.standing.finished_rounds)
        if reason := _why_not_own_play(match):
            found.left_out[reason] += len(finished)
            continue
        helped, has_scale = dict(match.seats[seat].helped), scale_for(match.rules) is not None
        unaided = [number for number in reversed(finished) if number not in helped]
        found.left_out.update([how for number, how in helped.items() if number in finished])
        found.left_out["other_game"] += 0 if has_scale else len(unaided)
        numbers = unaided[: room[has_scale]]
        room[has_scale] -= len(numbers)
        totals, mistakes = load_gradings(database, match.id, seat, min(numbers, default=len(finished)))
        found.matches.append(match)
        found.rounds += [
            OwnRound(match.id, it, seat, match.rules, totals.get(it), mistakes[it]) for it in numbers
        ]
    return found


def _why_not_own_play(match: Summary) -> Reason | None:
    if match.kind != "match" or match.origin == "record":
        return "seen_before"
    if len(match.own) != 1:
        return "shared_device"
    # Schema 1 kept only that a match had a take-back, and not in which round.
    if match.practice and "take_back" not in dict(match.seats[match.own[0]].helped).values():
        return "take_back"
    return None
