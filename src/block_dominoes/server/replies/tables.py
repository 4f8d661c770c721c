"""Replies about tables: a seat's state, getting a seat, and stored matches."""

from typing import Literal

from ...tables.table import Phase
from ..workers import EngineStatus
from .shared import (
    Arguments,
    BySeat,
    Hands,
    Layout,
    Outcome,
    Position,
    Reply,
    RulesAndCard,
    RuleValues,
    ScoreItem,
    Time,
    Turn,
)

TableKind = Literal["match", "swap"]


class Seat(Reply):
    name: str
    bot: str | None
    taken: bool
    connected: bool
    ready: bool
    """Has seen the latest round's result."""
    stand_in: str | None
    """The bot that plays while this person is away."""
    aids: bool
    """Agrees to the count and hints."""


class Notice(Reply):
    number: int
    kind: str
    seat: int
    arguments: Arguments
    text: str


class FaceUp(Reply):
    hands: Hands
    boneyard: list[str]
    explanation: list[str]


class Result(FaceUp):
    verdict: str | None
    """Who won the match, once it is over."""


class ScoreRow(Outcome):
    round: int
    arithmetic: str
    extras: list[ScoreItem]
    """The items that `arithmetic` does not cover, such as penalties."""
    scores: BySeat


class SeatState(Position, RulesAndCard):
    """All that one seat may know. Each message on the live socket is one of these."""

    id: str
    version: int
    phase: Phase
    round: int | None
    """Counted from 0, and null before the first deal."""
    legal_moves: list[str]
    ends: list[int]
    to_play: int | None
    boneyard_size: int
    scores: BySeat
    outcome: Outcome | None
    items: list[ScoreItem]
    """A finished round's score, or what an unfinished one has earned and cost so far."""
    winner: int | None
    """The seat that won the match."""
    result: Result | None
    sheet: list[ScoreRow]
    """The latest rows of the score sheet."""
    names: list[str]
    seats: list[Seat]
    host: int | None
    lobby: bool
    """Whether the first deal waits for the host."""
    kind: TableKind
    parent: str | None
    """The id of the table that this one came from."""
    rematch: str | None
    practice: bool
    aids: bool
    """Whether the count and hints are on."""
    notices: list[Notice]
    can_pass_falsely: bool
    can_take_back: bool
    waiting: bool
    """Whether this token, from a rejoin link, must wait for the next round."""
    engine: EngineStatus
    trouble: str | None
    """Why play is held up."""


class Admitted(Reply):
    seat: int
    token: str


class Founded(Reply):
    """A new table. `tokens` go by seat, and are null for the seats that are not the caller's."""

    id: str
    token: str
    invite: str
    seat: int
    tokens: list[str | None]


class Rematch(Reply):
    id: str


class Tokens(Reply):
    tokens: list[str | None]
    """By seat, and null for the seats that are not the owner's."""


class Preview(RulesAndCard):
    seats: list[Seat]
    aids: bool
    """Whether sitting down means agreeing to the count and hints."""
    free: int
    started: bool


class Link(Reply):
    url: str
    qr: str
    """The link's QR code, as a data URI."""
    loopback_only: bool
    note: str | None
    """Why the link works only on the server's own computer."""


class InviteLink(Link):
    invite: str


class RejoinLink(Link):
    rejoin: str
    from_round: int


class TableSummary(Reply):
    id: str
    names: list[str]
    players: list[str]
    """By seat, `human` or a bot's name."""
    seats: list[int]
    """The owner's seats."""
    rules: RuleValues
    kind: TableKind
    origin: Literal["browser", "terminal", "record"]
    practice: bool
    scores: BySeat
    rounds: int
    finished_rounds: int
    phase: Phase
    winner: int | None
    updated: Time


class TableList(Reply):
    tables: list[TableSummary]
    more: bool


class ScoreSheet(Reply):
    names: list[str]
    rows: list[ScoreRow]


class Replay(FaceUp, RulesAndCard):
    round: int
    rounds: int
    """How many rounds are finished."""
    names: list[str]
    dealt: Hands
    history: list[Turn]
    layout: Layout
    outcome: Outcome
    scores_before: BySeat
    scores: BySeat
