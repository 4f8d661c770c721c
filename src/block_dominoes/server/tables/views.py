"""What a seat or a watcher is told, built from what it may know: nothing is made whole and then cut down.

The state is built in parts, so that what several seats or moves share is encoded once. Of an unfinished round
the shared parts take the history and the hands' sizes, and nothing else.
"""

from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from ...core.explaining import explain_outcome, side_names
from ...core.language import mark, t
from ...core.moments import moments
from ...core.moves import PASS
from ...core.names import said_of
from ...core.passing import false_pass_stands
from ...core.phrases import MINUS, listed
from ...core.rounds import stakes_of
from ...core.rule_sentences import boneyard_size
from ...core.score_items import Items, items_in_play, paid
from ...core.stakes import NO_STAKES, carry_after
from ...drawing.export import LayoutDict, SpotDict, layout_to_dict, spots_to_list
from ...drawing.layouts import Layout
from ...tables import turns
from ...tables.export import (
    MomentDict,
    OutcomeDict,
    ScoreItemDict,
    TurnDict,
    items_to_list,
    moments_to_list,
    outcome_to_dict,
    turn_to_dict,
)
from ...tables.records import has_record
from ...tables.table import Phase, Table, TableKind
from ..engine_loader import EngineStatus
from ..views import BySeat, Hands, RulesAndCard, described, texts
from .match_views import ScoreRow, sheet_rows
from .people_views import Presence, SeatDict, people_to_list
from .room_views import RoomDict, room_to_dict

SHEET_ROWS = 10


class OwnPart(TypedDict):
    seat: int | None
    """Null for a watcher."""
    place: int
    """The seat or, for a watcher, the number of seats plus their index in the room's `watchers`."""
    hand: list[str]
    legal_moves: list[str]
    spots: list[SpotDict]
    can_pass_falsely: bool
    can_take_back: bool
    can_hand_over: bool
    """Whether this seat may hand the lead to its partner."""
    waiting: bool
    """Whether this token, from a rejoin link, must wait for the next round. It sees no hand until then."""


def watcher_part(place: int, *, waiting: bool) -> OwnPart:
    """It is given no table, and so can show nothing of one."""
    return {
        "seat": None,
        "place": place,
        "hand": [],
        "legal_moves": [],
        "spots": [],
        "can_pass_falsely": False,
        "can_take_back": False,
        "can_hand_over": False,
        "waiting": waiting,
    }


def own_part(table: Table, layout: Layout, seat: int, *, waiting: bool) -> OwnPart:
    view = None if waiting or table.round is None else table.match.view(seat)
    moves = view.legal_moves if view and not table.seats[seat].stand_in else ()
    could_lay = bool(moves) and moves != (PASS,)
    return {
        "seat": seat,
        "place": seat,
        "hand": texts(view.hand if view else ()),
        "legal_moves": texts(moves),
        "spots": spots_to_list(layout, moves),
        "can_pass_falsely": bool(view and could_lay and false_pass_stands(view.rules, view.history, seat)),
        "can_take_back": not waiting and turns.can_take_back(table, seat),
        "can_hand_over": not waiting and turns.can_hand_over(table, seat),
        "waiting": waiting,
    }


class Waiting(TypedDict):
    overdue: list[int]
    """The seats for which the table has waited so long that they may be called."""
    called: list[int]
    """The seats that have been asked whether they are still there."""
    seconds_to_answer: int


class News(Waiting):
    """What is not stored."""

    engine: EngineStatus
    trouble: str | None
    """Why play is held up."""


class MovePart(TypedDict):
    version: int
    ends: Sequence[int]
    history: list[TurnDict]
    to_play: int | None
    hand_sizes: BySeat
    layout: LayoutDict


def move_part(table: Table, layout: Layout, earlier: MovePart | None) -> MovePart:
    """`earlier` may be that of the same round some turns ago, which is then only added to."""
    round, told = table.round, earlier["history"] if earlier else []
    return {
        "version": table.version,
        "ends": round.ends if round else (),
        "history": [*told, *map(turn_to_dict, round.history[len(told) :] if round else ())],
        "to_play": round.to_play if round else None,
        "hand_sizes": [len(hand) for hand in round.hands] if round else [0] * table.rules.players,
        "layout": layout_to_dict(layout, earlier["layout"] if earlier else None),
    }


class NewsPart(News):
    items: list[ScoreItemDict]
    """A finished round's score, or what an unfinished one has earned and cost so far."""


def news_part(news: News, items: Items) -> NewsPart:
    return {**news, "trouble": news["trouble"] and t(news["trouble"]), "items": items_to_list(items)}


def items_of(table: Table) -> Items:
    if (round := table.round) is None:
        return ()
    if round.outcome:
        return round.outcome.items
    return paid(round.rules, items_in_play(round.rules, round.history), stakes_of(round).pass_room)


class NoticeDict(TypedDict):
    number: int
    kind: str
    seat: int
    arguments: dict[str, Any]
    """The values in the sentence, which go by `kind`."""
    text: str


class Result(TypedDict):
    hands: Hands
    boneyard: list[str]
    explanation: list[str]
    verdict: str | None
    """Who won the match, once it is over."""
    next_carry: int
    """What this round's tie adds to the next one's worth."""
    moments: list[MomentDict]


class ScorePart(RulesAndCard):
    sheet: list[ScoreRow]
    """The latest rows of the score sheet."""


def score_part(table: Table) -> ScorePart:
    """What changes only when a round ends or is taken back."""
    return {**described(table.rules), "sheet": sheet_rows(table, SHEET_ROWS)}


class StandingPart(TypedDict):
    id: str
    phase: Phase
    round: int | None
    """Counted from 0, and null before the first deal."""
    boneyard_size: int
    scores: BySeat
    outcome: OutcomeDict | None
    result: Result | None
    carry: int
    """What a tie before it adds to this round's worth."""
    round_bonus: int
    """The premio for winning this round."""
    winner: int | None
    """The seat that won the match."""
    names: list[str]
    seats: list[SeatDict]
    notices: list[NoticeDict]
    host: int | None
    """The host's place."""
    room: RoomDict | None
    lobby: bool
    """Whether the first deal waits for the host."""
    kind: TableKind
    parent: str | None
    """The id of the table that this one came from."""
    rematch: str | None
    practice: bool
    has_record: bool
    """Whether `/record` has a finished round to give."""
    aids: bool
    """Whether the count and hints are on."""


def standing_part(table: Table, presence: Presence) -> StandingPart:
    """What stays as it is for as long as the table `has_same_body`, and nobody comes or goes."""
    round, rules = table.round, table.rules
    stakes = stakes_of(round) if round else NO_STAKES
    return {
        "id": table.id,
        "phase": table.phase,
        "round": None if round is None else table.match.round_count - 1,
        "boneyard_size": boneyard_size(rules),
        "scores": table.match.scores,
        "outcome": outcome_to_dict(round.outcome) if round and round.outcome else None,
        "result": _result(table),
        "carry": stakes.carry,
        "round_bonus": stakes.bonus,
        "winner": table.winner,
        "names": table.shown_names,
        "seats": people_to_list(table.seats, presence),
        "notices": [
            NoticeDict(number=it.number, kind=it.kind, seat=it.seat, arguments=it.arguments, text=str(it))
            for it in table.notices
        ],
        "host": table.host,
        "room": room_to_dict(table, presence),
        "lobby": table.lobby,
        "kind": table.kind,
        "parent": table.parent,
        "rematch": table.rematch,
        "practice": table.practice,
        "has_record": has_record(table),
        "aids": table.aids_allowed,
    }


class SeatState(OwnPart, NewsPart, MovePart, StandingPart, ScorePart):
    """All that one seat or watcher may know. Each message on the live socket is one of these."""


def _result(table: Table) -> Result | None:
    round = table.round
    if round is None or round.outcome is None:
        return None
    return {
        "hands": list(map(texts, round.hands)),
        "boneyard": texts(round.boneyard),
        "explanation": explain_outcome(table.rules, table.shown_names, round.outcome),
        "verdict": _verdict(table),
        "next_carry": carry_after(table.rules, round.outcome.winner is None),
        "moments": moments_to_list(
            moments(table.rules, table.shown_names, round.outcome, round.outcome.items, table.match.scores)
        ),
    }


def _verdict(table: Table) -> str | None:
    match = table.match
    if table.winner is None:
        return None
    ranked = sorted((match.scores[seats[0]] for seats in match.rules.sides), reverse=True)
    best, *others = (str(score).replace("-", MINUS) for score in ranked)
    return said_of(
        side_names(match.rules, table.shown_names, table.winner),
        mark("You won the match, {best} to {others}."),
        mark("{name} won the match, {best} to {others}."),
        mark("{pair} won the match, {best} to {others}."),
        best=best,
        others=listed(others),
    )
