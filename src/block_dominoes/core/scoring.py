"""Scoring a round from pip counts, and a match from its scores. Nothing here needs to know the hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .pickling import may_gain_fields
from .rules import Rules
from .score_items import Items, ScoreItem, Scores, changes_of


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. `winner` is a seat, or `None` for a tie; `pips` and `changes` go by seat.

    `items` say who got what and why, and `changes` is their sum.
    """

    kind: Literal["domino", "block"]
    winner: int | None
    award: int
    pips: tuple[int, ...]
    changes: Scores
    items: Items = field(default=(), compare=False)


def score_round(
    rules: Rules, pips: Sequence[int], went_out: int | None = None, earned: Iterable[ScoreItem] = ()
) -> Outcome:
    """Score a round from each seat's pips and the items `earned` in play. If nobody went out, it blocked."""
    blocked = went_out is None
    winner = _block_winner(rules, pips) if blocked else went_out
    award, items = 0, []
    if winner is not None:
        added, taken_off = award_terms(rules, winner, blocked)
        award = sum(pips[seat] for seat in added) - sum(pips[seat] for seat in taken_off)
        items = (
            [ScoreItem("award", winner, award)] if rules.scoring == "add" else _losses(rules, pips, went_out)
        )
    items += earned
    kind: Literal["domino", "block"] = "block" if blocked else "domino"
    return Outcome(kind, winner, award, tuple(pips), changes_of(rules, items), tuple(items))


def award_terms(rules: Rules, winner: int, blocked: bool) -> tuple[list[int], list[int]]:
    """The seats whose pips the winner's award adds up, and those whose pips it takes off."""
    own = list(rules.sides[rules.side_of(winner)])
    opponents = [seat for seat in range(rules.players) if seat not in own]
    if rules.award_from == "all":
        return [*opponents, *own], []
    return opponents, own if rules.award_from == "difference" and blocked else []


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


def _losses(rules: Rules, pips: Sequence[int], went_out: int | None) -> list[ScoreItem]:
    """Under `subtract`, each side loses its own pips, except one that went out."""
    spared = None if went_out is None else rules.side_of(went_out)
    totals = enumerate(side_totals(rules, pips))
    return [ScoreItem("loss", side, -total) for side, total in totals if total and side != spared]
