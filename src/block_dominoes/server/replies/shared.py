"""The pieces that several replies have: rules, turns, outcomes and layouts."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic_core import to_json

from ...core.house_rules import HouseRule
from ...core.rules import HOUSE_RULES, Rules, rules_to_dict
from ...core.score_items import ItemKind

_RULE_TYPES: dict[str, Any] = {"number": int, "numbers": list[int], "switch": bool, "tile": str | None}


class Reply(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


def as_json(values: object, status: int = 200) -> Response:
    return Response(to_json(values, inf_nan_mode="null"), status, media_type="application/json")


def sometimes(description: str) -> Any:
    """A key that may be left out."""
    return Field(None, description=description)


def _rule_field(rule: HouseRule) -> Any:
    values = tuple(choice.value for choice in rule.choices)
    kind = Literal[values] if rule.kind == "choice" else _RULE_TYPES[rule.kind]
    is_always_sent = rule.name in rules_to_dict(Rules())
    return kind, Field(description=rule.help) if is_always_sent else sometimes(rule.help)


if TYPE_CHECKING:
    RuleValues = Reply
else:
    RuleValues = create_model(
        "RuleValues",
        __base__=Reply,
        __doc__="The house rules. One that is not required is left out while it is standard.",
        **{name: _rule_field(rule) for name, rule in HOUSE_RULES.items()},
    )

Arguments = Annotated[dict[str, Any], Field(description="The values in the sentence, which go by `kind`.")]
Hands = Annotated[list[list[str]], Field(description="Tiles, by seat.")]
BySeat = Annotated[list[int], Field(description="By seat.")]
Time = Annotated[float, Field(description="Seconds since 1970.")]


class Failure(Reply):
    detail: str
    """A sentence for people."""
    kind: str = sometimes("What went wrong, for programs, where the status does not say it all.")
    arguments: Arguments = sometimes("The values in the sentence, which go by `kind` and come with it.")


class RulesAndCard(Reply):
    rules: RuleValues
    card: list[tuple[str, str]]
    """The rules in plain words, as pairs of a heading and its sentences."""


class Turn(Reply):
    seat: int
    move: str
    ends: list[int]
    """The open numbers that the player faced."""
    false_pass: bool


class Outcome(Reply):
    kind: Literal["domino", "block"]
    winner: int | None
    """A seat, or null for a tie."""
    award: int
    pips: BySeat
    changes: BySeat


class ScoreItem(Reply):
    """Points for the side of `seat`, and why."""

    kind: ItemKind
    seat: int
    points: int
    turn: int | None
    """The place in the history of the turn that caused it."""
    label: str
    call: str | None
    """What the table calls out as a bonus is earned, such as `¡Capicúa! +25`."""


class Box(Reply):
    x: int
    y: int
    w: int
    h: int


class OpenEnd(Box):
    id: int
    number: int
    facing: str


class LaidTile(Box):
    tile: str
    turn: int
    halves: list[int]
    """The numbers from left to right, or from top to bottom."""
    end: int | None
    """The id of the end that it joins."""
    opens: list[OpenEnd]


class Layout(Reply):
    bounds: Box
    relaid: int
    """How many times the tiles have been laid out afresh to make room."""
    tiles: list[LaidTile]
    ends: list[OpenEnd]


class Spot(Reply):
    """Where a legal move would lie on one end."""

    move: str
    end: int | None
    best: bool
    """Whether this end is taken when the move names none."""
    relays: bool
    """Whether the other tiles would be laid out afresh."""
    tile: LaidTile


class Position(Reply):
    """A round as one seat sees it."""

    seat: int
    hand: list[str]
    hand_sizes: BySeat
    history: list[Turn]
    layout: Layout
    spots: list[Spot]


class RecordedRound(Reply):
    hands: Hands
    moves: list[str]
    leader: int = sometimes("The seat that led, where the winner could hand the lead to a partner.")
    end_ids: list[int | None] = sometimes("For each move, the end that was chosen for the picture.")


class Record(Reply):
    """A match, as a file holds it."""

    format: int
    rules: RuleValues
    names: list[str]
    rounds: list[RecordedRound]
    seats: list[str] = sometimes("By seat, `human` or the name of the bot that played it.")
    practice: bool = sometimes("Whether the match is practice.")
    other_seat: bool = sometimes("Whether this is one deal, played again from another seat.")
