"""What the analysis board is told of a position. Only `analysis` and `review` load the engine."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from ...coach.export import ExplainedGrade, Graded, StudyDict, explained_to_dict, study_to_dict, units_to_dict
from ...core.checks import check_seat
from ...core.lines import names_seen_by, names_told_to, turns_to_offer, view_after
from ...core.passing import false_pass_stands
from ...core.position_text import dump_position, position_arguments, view_from_text
from ...core.rules import Rules, check_in_set, rules_to_dict
from ...core.seat_rounds import FALSE_PASS
from ...core.steps import Steps, gathered
from ...core.tiles import Tile
from ...core.views import View
from ...referee.judging.findings import JudgedSheet
from ...referee.replays import seat_position
from ..views import BySeat, Position, RulesAndCard, RuleValues, Sides, described, seen_position, texts

Names = Sequence[str] | None


class BoardState(Position, RulesAndCard):
    position: str
    """The position's text, as it goes into a link."""
    names: Sequence[str]
    scores: BySeat
    to_play: int | None
    offered: list[str]
    """The seat's legal moves or, at another's turn, each unseen tile that fits and the passes."""


def board_state(view: View, names: Names) -> BoardState:
    offered, other = texts(turns_to_offer(view)), view.to_play
    if other is not None and other != view.seat and false_pass_stands(view.rules, view.history, other):
        offered.append(FALSE_PASS)
    return {
        **seen_position(view),
        **described(view.rules),
        "position": dump_position(view),
        "names": names_told_to(view.rules, view.seat, names),
        "scores": view.scores,
        "to_play": view.to_play,
        "offered": offered,
    }


def board_at(text: str, more_turns: str, count: int | None, names: Names) -> BoardState:
    view = view_from_text(text, more_turns, names)
    return board_state(view if count is None else view_after(view, count), names)


class EntryForm(TypedDict):
    """What there is to ask about a position under these rules."""

    rules: RuleValues
    names: Sequence[str]
    sides: Sides
    has_free_leads: bool
    has_carry: bool
    has_round_bonuses: bool


def entry_form(rules: Rules, seat: int) -> EntryForm:
    return {
        "rules": rules_to_dict(rules),
        "names": names_seen_by(rules, check_seat(seat, rules.players)),
        "sides": rules.sides,
        "has_free_leads": rules.opening != "highest_double",
        "has_carry": rules.block_tie == "carry",
        "has_round_bonuses": bool(rules.round_bonuses),
    }


class Draft(TypedDict):
    """The parts of a position, which may be unfinished or impossible."""

    rules: RuleValues
    seat: int
    hand: list[str]
    first: int | None
    """The seat that opens."""
    is_free: bool
    """Whether it may lead any tile."""
    scores: list[int] | None
    round: int | None
    carry: int
    turns: str


def draft(text: str) -> Draft:
    given = position_arguments(text)
    rules, first = given["rules"], given.get("opener", given.get("leader"))
    return {
        "rules": rules_to_dict(rules),
        "seat": check_seat(given["seat"], rules.players),
        "hand": list(dict.fromkeys(str(check_in_set(rules, Tile.parse(it))) for it in given["dealt"])),
        "first": None if first is None else check_seat(first, rules.players),
        "is_free": "leader" in given,
        "scores": given["scores"],
        "round": given["round_number"],
        "carry": given.get("carry", 0),
        "turns": ", ".join(given["moves"]),
    }


class Analysis(Graded, StudyDict):
    """All that the coach has to say of a position."""


def analysis(text: str, names: Names, effort: int) -> Steps[Analysis]:
    from ...coach.studies import study

    view = view_from_text(text, names=names)
    found = yield from study(view, names_told_to(view.rules, view.seat, names), effort)
    return {**units_to_dict(view.rules), **study_to_dict(found, view.rules)}


class SeatReview(Graded):
    grades: list[ExplainedGrade]


def review(text: str, names: Names) -> Steps[SeatReview]:
    from ...coach.seat_reviews import explained_grades

    view = view_from_text(text, names=names)
    graded = yield from gathered(explained_grades(view, names_told_to(view.rules, view.seat, names)))
    return {**units_to_dict(view.rules), "grades": [explained_to_dict(it, view.rules) for it in graded]}


class SeatPositions(TypedDict):
    positions: list[str]
    """By seat. Where a player's tiles were not all laid or shown, the hand in the text is too short."""


def sheet_positions(report: JudgedSheet, number: int) -> SeatPositions:
    return {"positions": [seat_position(report, number, seat) for seat in range(report.rules.players)]}
