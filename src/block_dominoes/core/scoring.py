"""Scoring a round from pip counts, and a match from its scores. Nothing here needs to know the hands."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from .pickling import may_gain_fields
from .rules import Rules
from .score_items import Items, ScoreItem, Scores, changes_of, paid
from .stakes import NO_STAKES, Stakes


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. `winner` is a seat, or `None` for a tie; `pips` and `changes` go by seat.

    `items` say who got what and why, and `changes` is their sum. `blocker` laid the last tile of a block that
    turned on it.
    """

    kind: Literal["domino", "block"]
    winner: int | None
    award: int
    pips: tuple[int, ...]
    changes: Scores
    items: Items = field(default=(), compare=False)
    blocker: int | None = None


def score_round(
    rules: Rules,
    pips: Sequence[int],
    went_out: int | None = None,
    earned: Iterable[ScoreItem] = (),
    *,
    opener: int | None = None,
    blocker: int | None = None,
    stakes: Stakes = NO_STAKES,
) -> Outcome:
    """Score a round from each seat's pips and the items `earned` in play. If nobody went out, it blocked.

    A block may turn on the seat that opened, or on the `blocker`, who laid the last tile.
    """
    blocked = went_out is None
    blocker = blocker if blocked and rules.block_winner == "blocker" else None
    winner = _block_winner(rules, pips, opener, blocker) if blocked else went_out
    award, items = 0, paid(rules, tuple(earned), stakes.pass_room)
    if winner is not None:
        added, taken_off = award_terms(rules, winner, blocked)
        counted = sum(pips[seat] for seat in added) - sum(pips[seat] for seat in taken_off)
        award = 1 if rules.award_from == "one" else counted
        won = (
            [ScoreItem("award", winner, award)] if rules.scoring == "add" else _losses(rules, pips, went_out)
        )
        items = (*won, *stakes.for_winner(winner), *items)
    items += stakes.reset(rules, items)
    kind: Literal["domino", "block"] = "block" if blocked else "domino"
    return Outcome(kind, winner, award, tuple(pips), changes_of(rules, items), items, blocker)


def award_terms(rules: Rules, winner: int, blocked: bool) -> tuple[list[int], list[int]]:
    """The seats whose pips the winner's award adds up, and those whose pips it takes off."""
    own = list(rules.sides[rules.side_of(winner)])
    opponents = [seat for seat in range(rules.players) if seat not in own]
    added = {"all": [*opponents, *own], "one": []}.get(rules.award_from, opponents)
    return added, own if rules.award_from == "difference" and blocked else []


def block_counts(rules: Rules, pips: Sequence[int], blocker: int | None) -> dict[int, int]:
    """By seat, the counts that a block compares. Under `side`, partners each have their side's total."""
    if rules.block_winner == "side":
        totals = side_totals(rules, pips)
        return {seat: totals[rules.side_of(seat)] for seat in range(rules.players)}
    if rules.block_winner == "hand":
        return dict(enumerate(pips))
    assert blocker is not None
    return {seat: pips[seat] for seat in (blocker, (blocker + 1) % rules.players)}


def lowest_sides(rules: Rules, counts: Mapping[int, int]) -> set[int]:
    return {rules.side_of(seat) for seat, count in counts.items() if count == min(counts.values())}


def has_play_bonuses(rules: Rules) -> bool:
    """Whether there is a bonus that depends on how a round is played, and not just on who wins it."""
    return any(
        (rules.both_ends_bonus, rules.double_blank_bonus, rules.opening_pass_bonus, rules.all_pass_bonus)
    )


def only_winning_counts(rules: Rules) -> bool:
    """Whether a round is worth the same to its winner, however it is won."""
    return rules.award_from == "one" and not has_play_bonuses(rules)


def largest_lead(rules: Rules) -> int:
    """The most that a side can gain on another in one of a match's first two rounds.

    Penalties, a carry and a reset are left out.
    """
    partners = len(rules.sides[0])
    hands = rules.players if rules.award_from == "all" else rules.players - partners
    pips = sum(sorted((tile.pips for tile in rules.tiles), reverse=True)[: hands * rules.hand_size])
    going_out = max(rules.both_ends_bonus, rules.double_blank_bonus)
    passes = rules.opening_pass_bonus + rules.all_pass_bonus * partners * (rules.hand_size - 1)
    return (
        (1 if rules.award_from == "one" else pips)
        + going_out
        + passes
        + max(rules.round_bonuses[:2], default=0)
    )


def side_totals(rules: Rules, pips: Sequence[int]) -> list[int]:
    return [sum(pips[seat] for seat in seats) for seats in rules.sides]


def add_changes(scores: Scores, changes: Scores) -> Scores:
    return tuple(score + change for score, change in zip(scores, changes, strict=True))


def match_winner(rules: Rules, scores: Sequence[int]) -> int | None:
    """The seat that has won with these scores (of partners, the lower), or `None` if play goes on."""
    reached = max(scores) >= rules.target if rules.scoring == "add" else min(scores) <= -rules.target
    highest = [seats[0] for seats in rules.sides if scores[seats[0]] == max(scores)]
    return highest[0] if reached and len(highest) == 1 else None


def _block_winner(rules: Rules, pips: Sequence[int], opener: int | None, blocker: int | None) -> int | None:
    counts = block_counts(rules, pips, blocker)
    sides = lowest_sides(rules, counts)
    if len(sides) > 1 and rules.block_tie == "opener":
        assert opener is not None
        sides &= {rules.side_of(opener)}
    if len(sides) != 1:
        return None
    return min((seat for seat in counts if rules.side_of(seat) in sides), key=lambda seat: (pips[seat], seat))


def _losses(rules: Rules, pips: Sequence[int], went_out: int | None) -> list[ScoreItem]:
    """Under `subtract`, each side loses its own pips, except one that went out."""
    spared = None if went_out is None else rules.side_of(went_out)
    totals = enumerate(side_totals(rules, pips))
    return [ScoreItem("loss", side, -total) for side, total in totals if total and side != spared]
