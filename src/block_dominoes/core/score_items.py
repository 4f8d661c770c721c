"""The items that a round's score is made of, and those that are earned while it is played."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .moves import History, is_true_pass
from .pickling import may_gain_fields
from .rules import Rules

Scores = tuple[int, ...]
ItemKind = Literal[
    "award",
    "loss",
    "penalty",
    "both_ends",
    "double_blank",
    "opening_pass",
    "all_pass",
    "round_bonus",
    "carry",
    "reset",
    "written",
    "agreed",
]


@may_gain_fields
@dataclass(frozen=True, slots=True)
class ScoreItem:
    """Points for the side of `seat`, and why. `turn` is the place in the history of a turn that caused it."""

    kind: ItemKind
    seat: int
    points: int
    turn: int | None = None


Items = tuple[ScoreItem, ...]


def items_in_play(rules: Rules, history: History) -> Items:
    """What these turns have earned and cost. It counts when the round ends, however it ends."""
    items = []
    for at, turn in enumerate(history):
        # A real table may play on past a false pass that should not have stood, and then it costs nothing.
        if turn.false_pass and rules.false_pass == "deduct":
            items.append(penalty(rules, turn.seat, at))
        if rules.opening_pass_bonus and at == 1 and is_true_pass(turn):
            items.append(ScoreItem("opening_pass", history[0].seat, rules.opening_pass_bonus, at))
        if rules.all_pass_bonus and _follows_own_tile(rules, history, at):
            items.append(ScoreItem("all_pass", turn.seat, rules.all_pass_bonus, at))
    return tuple(items)


def paid(rules: Rules, items: Items, pass_room: Scores | None) -> Items:
    """Without the pass bonuses that do not fit in their side's room. A pase de salida is earned first."""
    if pass_room is None:
        return items
    room, unpaid = list(pass_room), set()
    for kind in ("opening_pass", "all_pass"):
        for at, item in enumerate(items):
            side = rules.side_of(item.seat)
            if item.kind == kind and item.points > room[side]:
                unpaid.add(at)
            elif item.kind == kind:
                room[side] -= item.points
    return tuple(item for at, item in enumerate(items) if at not in unpaid)


def items_for_going_out(rules: Rules, history: History) -> Items:
    """The bonuses of the last turn, in which its player went out."""
    turn, tile = history[-1], history[-1].move.tile
    assert tile is not None
    if rules.both_ends_bonus and not tile.is_double and tile.high in turn.ends and tile.low in turn.ends:
        return (ScoreItem("both_ends", turn.seat, rules.both_ends_bonus, len(history) - 1),)
    if rules.double_blank_bonus and tile.pips == 0:
        return (ScoreItem("double_blank", turn.seat, rules.double_blank_bonus, len(history) - 1),)
    return ()


def penalty(rules: Rules, seat: int, turn: int | None = None) -> ScoreItem:
    return ScoreItem("penalty", seat, -rules.penalty, turn)


def changes_of(rules: Rules, items: Iterable[ScoreItem]) -> Scores:
    """By seat, the sum of its side's items."""
    by_side = [0] * len(rules.sides)
    for item in items:
        by_side[rules.side_of(item.seat)] += item.points
    return tuple(by_side[rules.side_of(seat)] for seat in range(rules.players))


def _follows_own_tile(rules: Rules, history: History, at: int) -> bool:
    """Whether this turn lays a tile, and its player also laid the one before, on which all others passed."""
    if at < rules.players:
        return False
    first, *between, last = history[at - rules.players : at + 1]
    is_own = first.seat == last.seat and None not in (first.move.tile, last.move.tile)
    return is_own and all(map(is_true_pass, between))
