"""Replies about tables: a seat's state, getting a seat, and stored matches."""

from typing import Literal

from ...tables.table import Phase
from ..thinking import EngineStatus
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
    level: str | None
    """What players call a built-in bot's strength, from Beginner to Expert."""
    taken: bool
    connected: bool
    returning: bool
    """Is connected only by a rejoin link, and so plays from the next round."""
    has_rejoin_link: bool
    """Whether a link has been made for this seat, and not used."""
    moving: bool
    """Whether a rejoin link has been used, and moves this seat at the next deal."""
    moved: bool
    """Whether this seat is held by a rejoin link. Whoever had it before can take it back."""
    former_host: bool
    """Gets the host's powers back on returning."""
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
    carry: int
    """What a tie before it adds to this round's worth."""
    round_bonus: int
    """The premio for winning this round."""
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
    has_record: bool
    """Whether `/record` has a finished round to give."""
    notices: list[Notice]
    overdue: list[int]
    """The seats for which the table has waited so long that they may be called."""
    called: list[int]
    """The seats that have been asked whether they are still there."""
    seconds_to_answer: int
    can_hand_over: bool
    """Whether this seat may hand the lead to its partner."""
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
    replaced: bool
    """Whether this link took the place of an earlier one, which no longer works."""


class RecordPreview(Reply):
    """What a record says of its players."""

    names: list[str]
    seats: list[str | None]
    """By seat, `human` or an installed bot, or null where the record names neither."""
    likely_seats: list[str | None]
    """The same, but going by the names where the record does not say."""
    is_over: bool


class TableSummary(Reply):
    id: str
    names: list[str]
    players: list[str]
    """By seat, `human` or a bot's name."""
    seats: list[int]
    """The owner's seats or, in a player's own list, that player's."""
    rules: RuleValues
    kind: TableKind
    origin: Literal["browser", "terminal", "record"]
    practice: bool
    rematch: str | None
    has_record: bool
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
    has_record: bool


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
