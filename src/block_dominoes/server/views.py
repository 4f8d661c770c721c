"""The parts that several features' replies have: the rules, a position, and a finished round."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from ..core.house_rules import HouseRule
from ..core.language import Language, current_language
from ..core.moves import Move
from ..core.position_text import dump_position
from ..core.rounds import Round, positions, view_of
from ..core.rules import HOUSE_RULES, Rules, rules_to_dict
from ..core.rules_card import rules_card
from ..core.score_items import Scores
from ..core.views import View
from ..drawing.export import LayoutDict, SpotDict, layout_to_dict, spots_to_list
from ..drawing.layouts import lay_out
from ..tables.export import TurnDict, turn_to_dict

BySeat = Annotated[Sequence[int], Field(description="By seat.")]
Hands = Annotated[list[list[str]], Field(description="Tiles, by seat.")]
Sides = Annotated[Sequence[Sequence[int]], Field(description="The seats of each side.")]
Time = Annotated[float, Field(description="Seconds since 1970.")]
Counts = Annotated[Literal["points", "rounds"], Field(description="What the scores and the target count.")]

_RULE_TYPES: dict[str, Any] = {"number": int, "numbers": list[int], "switch": bool, "tile": str | None}


def _rule_type(rule: HouseRule) -> Any:
    values = tuple(choice.value for choice in rule.choices)
    kind = Annotated[_RULE_TYPES.get(rule.kind) or Literal[values], Field(description=rule.help)]  # type: ignore[valid-type]
    return kind if rule.name in rules_to_dict(Rules()) else NotRequired[kind]


if TYPE_CHECKING:
    RuleValues = dict[str, Any]
else:
    RuleValues = TypedDict("RuleValues", {name: _rule_type(rule) for name, rule in HOUSE_RULES.items()})
    RuleValues.__doc__ = "The house rules. One that is not required is left out while it is standard."


def texts(items: Iterable[object]) -> list[str]:
    return [str(item) for item in items]


def counted_in(rules: Rules) -> Counts:
    return "rounds" if rules.award_from == "one" else "points"


class RulesAndCard(TypedDict):
    rules: RuleValues
    card: list[tuple[str, str]]
    """The rules in plain words, as pairs of a heading and its sentences."""
    sides: Sides
    counts: Counts
    goal: int
    """The score that ends the match, which is below 0 where scores fall."""


def described(rules: Rules) -> RulesAndCard:
    return _described(rules, current_language())


@lru_cache(maxsize=512)
def _described(rules: Rules, _: Language) -> RulesAndCard:
    return {
        "rules": rules_to_dict(rules),
        "card": rules_card(rules),
        "sides": rules.sides,
        "counts": counted_in(rules),
        "goal": rules.target if rules.scoring == "add" else -rules.target,
    }


class Position(TypedDict):
    """A round as one seat sees it."""

    seat: int
    partner: int | None
    hand: list[str]
    hand_sizes: BySeat
    history: list[TurnDict]
    layout: LayoutDict
    spots: list[SpotDict]


def seen_position(view: View, moves: Iterable[Move] | None = None) -> Position:
    """With a spot for each of these moves or, by default, of the legal ones."""
    layout, side = lay_out(view.rules, view.history), view.rules.sides[view.rules.side_of(view.seat)]
    return {
        "seat": view.seat,
        "partner": next((it for it in side if it != view.seat), None),
        "hand": texts(view.hand),
        "hand_sizes": view.hand_sizes,
        "history": list(map(turn_to_dict, view.history)),
        "layout": layout_to_dict(layout),
        "spots": spots_to_list(layout, view.legal_moves if moves is None else moves),
    }


class Finished(NamedTuple):
    """A round of a table or a sheet in which nothing is hidden any more, and the `scores` before it."""

    round: Round
    number: int
    scores: Scores
    names: Sequence[str]


class FaceUpRound(RulesAndCard):
    round: int
    names: Sequence[str]
    dealt: Hands
    history: list[TurnDict]
    layout: LayoutDict
    explanation: list[str]
    scores_before: BySeat
    scores: BySeat


def face_up(finished: Finished, explanation: list[str], scores_after: Scores) -> FaceUpRound:
    round = finished.round
    return {
        "round": finished.number,
        "names": finished.names,
        **described(round.rules),
        "dealt": list(map(texts, round.dealt)),
        "history": list(map(turn_to_dict, round.history)),
        "layout": layout_to_dict(lay_out(round.rules, round.history)),
        "explanation": explanation,
        "scores_before": finished.scores,
        "scores": scores_after,
    }


class RoundPositions(TypedDict):
    positions: list[list[str]]
    """By seat, then by how many turns had been taken: the text of what that seat knew."""


def round_positions(finished: Finished) -> RoundPositions:
    moments, seats = positions(finished.round), range(finished.round.rules.players)
    return {
        "positions": [[dump_position(view_of(it, seat, finished.scores)) for it in moments] for seat in seats]
    }


class RecordedRound(TypedDict):
    hands: Hands
    moves: list[str]
    leader: NotRequired[int]
    """The seat that led, where the winner could hand the lead to a partner."""
    end_ids: NotRequired[list[int | None]]
    """For each move, the end that was chosen for the picture."""


class Record(TypedDict):
    """A match, as a file holds it. The library writes it, and the server only hands it on."""

    format: int
    rules: RuleValues
    names: list[str]
    rounds: list[RecordedRound]
    seats: NotRequired[list[str]]
    """By seat, `human` or the name of the bot that played it."""
    practice: NotRequired[bool]
    other_seat: NotRequired[bool]
    """Whether this is one deal, played again from another seat."""
