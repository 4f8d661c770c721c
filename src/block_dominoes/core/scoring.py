"""Scoring a round from pip counts, and a match from its scores. Nothing here needs to know the hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from .rules import Rules

Scores = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. `winner` is a seat, or `None` for a tie; `pips` and `changes` go by seat."""

    kind: Literal["domino", "block"]
    winner: int | None
    award: int
    pips: tuple[int, ...]
    changes: Scores


def score_round(
    rules: Rules, pips: Sequence[int], went_out: int | None = None, false_passes: Sequence[int] = ()
) -> Outcome:
    """Score a round from each seat's pips and count of false passes. If nobody went out, it blocked."""
    blocked = went_out is None
    totals = side_totals(rules, pips)
    winner = _block_winner(rules, pips) if blocked else went_out
    changes = [0] * len(totals)
    award = 0
    if winner is not None:
        side = rules.side_of(winner)
        added, taken_off = award_terms(rules, totals, side, blocked)
        award = sum(added) - sum(taken_off)
        if rules.scoring == "add":
            changes[side] = award
        else:
            changes = [-total for total in totals]
            if not blocked:
                changes[side] = 0
    for seat, count in enumerate(false_passes):
        changes[rules.side_of(seat)] -= count * rules.penalty
    by_seat = tuple(changes[rules.side_of(seat)] for seat in range(rules.players))
    return Outcome("block" if blocked else "domino", winner, award, tuple(pips), by_seat)


def award_terms(rules: Rules, totals: Sequence[int], side: int, blocked: bool) -> tuple[list[int], list[int]]:
    """The sides' pip totals that the winning side's award adds up, and those that it takes off."""
    opponents = [total for other, total in enumerate(totals) if other != side]
    if rules.award_from == "all":
        return [*opponents, totals[side]], []
    if rules.award_from == "difference" and blocked:
        return opponents, [totals[side]]
    return opponents, []


def largest_lead(rules: Rules) -> int:
    """The most that a side can gain on another in a round, penalties aside: the pips that can be scored."""
    hands = rules.players if rules.award_from == "all" else rules.players - len(rules.sides[0])
    return sum(sorted((tile.pips for tile in rules.tiles), reverse=True)[: hands * rules.hand_size])


def side_totals(rules: Rules, pips: Sequence[int]) -> list[int]:
    return [sum(pips[seat] for seat in seats) for seats in rules.sides]


def add_changes(scores: Scores, changes: Scores) -> Scores:
    return tuple(score + change for score, change in zip(scores, changes, strict=True))


def match_winner(rules: Rules, scores: Sequence[int]) -> int | None:
    """The seat that has won with these scores (of partners, the lower), or `None` if play goes on."""
    reached = max(scores) >= rules.target if rules.scoring == "add" else min(scores) <= -rules.target
    highest = [seats[0] for seats in rules.sides if scores[seats[0]] == max(scores)]
    return highest[0] if reached and len(highest) == 1 else None


def outcome_to_dict(outcome: Outcome | None) -> dict[str, Any] | None:
    """An outcome as the command and the server show it in JSON."""
    if outcome is None:
        return None
    return {
        "kind": outcome.kind,
        "winner": outcome.winner,
        "award": outcome.award,
        "pips": list(outcome.pips),
        "changes": list(outcome.changes),
    }


def _block_winner(rules: Rules, pips: Sequence[int]) -> int | None:
    totals = side_totals(rules, pips)
    lowest = min(totals)
    if totals.count(lowest) > 1:
        return None
    return min(rules.sides[totals.index(lowest)], key=lambda seat: (pips[seat], seat))
