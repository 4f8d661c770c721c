"""A round's turns and score as JSON values, for the server and for `replay --json`."""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from ..core.explaining import call_out
from ..core.item_words import LABELS
from ..core.language import t
from ..core.moments import Moment, MomentKind
from ..core.moves import Ends, Turn, is_true_pass
from ..core.score_items import ItemKind, ScoreItem
from ..core.scoring import Outcome


class TurnDict(TypedDict):
    seat: int
    move: str
    ends: Ends
    """The open numbers that the player faced."""
    false_pass: bool
    lacks: Ends
    """The numbers that this turn proves its player does not hold."""


def turn_to_dict(turn: Turn) -> TurnDict:
    return {
        "seat": turn.seat,
        "move": str(turn.move),
        "ends": turn.ends,
        "false_pass": turn.false_pass,
        "lacks": tuple(sorted(set(turn.ends))) if is_true_pass(turn) else (),
    }


class OutcomeDict(TypedDict):
    """`pips` and `changes` go by seat."""

    kind: Literal["domino", "block"]
    winner: int | None
    """A seat, or null for a tie."""
    award: int
    pips: list[int]
    changes: list[int]


def outcome_to_dict(outcome: Outcome) -> OutcomeDict:
    return {
        "kind": outcome.kind,
        "winner": outcome.winner,
        "award": outcome.award,
        "pips": list(outcome.pips),
        "changes": list(outcome.changes),
    }


class ScoreItemDict(TypedDict):
    """Points for the side of `seat`, and why."""

    kind: ItemKind
    seat: int
    points: int
    turn: int | None
    """The place in the history of the turn that caused it."""
    label: str
    call: str | None
    """What the table calls out as a bonus is earned, such as `¡Capicúa! +25`."""


def items_to_list(items: Iterable[ScoreItem]) -> list[ScoreItemDict]:
    return [
        {
            "kind": item.kind,
            "seat": item.seat,
            "points": item.points,
            "turn": item.turn,
            "label": t(LABELS[item.kind]),
            "call": call_out(item),
        }
        for item in items
    ]


class MomentDict(TypedDict):
    """What a table calls out at a round's end, such as `Six-love!`."""

    kind: MomentKind
    call: str
    detail: str
    """Whose it is or, for a block, the counts that decided it."""


def moments_to_list(moments: Iterable[Moment]) -> list[MomentDict]:
    return [{"kind": kind, "call": call, "detail": detail} for kind, call, detail in moments]
