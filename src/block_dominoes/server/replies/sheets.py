"""Replies of the score keeper."""

from typing import Literal

from ...core.score_items import ItemKind
from ...referee.judging.findings import Stage
from ...store.sheet_tokens import Role
from .shared import BySeat, Hands, Layout, Outcome, Reply, RulesAndCard, ScoreItem, Time, Turn, sometimes
from .tables import Link

EntryKind = Literal["played", "shown", "left", "penalty", "scored", "bonus", "opened", "blocked"]
Cells = Literal["left", "scored", "totals"]


class NewSheet(Reply):
    id: str
    token: str


class SheetEntry(Reply):
    kind: EntryKind
    seat: int
    value: str | int | list[str] | None
    """A move, a tile, what was left, points, or a bonus's kind. A null penalty costs what the rules say."""
    points: int = sometimes("What a named bonus is worth, if not what the rules say.")
    end: int = sometimes("The id of the end on which a tile was put, if one was chosen.")


class SheetRow(Reply):
    round: int
    stage: Stage
    followed: bool
    """Whether the round was written turn by turn."""
    in_points: bool
    """Whether it was written as the points won."""
    changes: BySeat | None
    scores: BySeat
    summary: str
    explanation: list[str]
    findings: list[str]
    extras: list[ScoreItem]
    """What the pips do not account for, such as bonuses, a carry and a reset."""
    calls: list[str]
    """What the table calls out for each bonus so far, such as `¡Capicúa! +25`."""


class Claim(Reply):
    """A bonus that may be stated for any of `seats`."""

    kind: ItemKind
    label: str
    points: int
    seats: list[int]
    may_repeat: bool


class Ending(Reply):
    """What to ask of a round in short that ends in one way."""

    out: int | None
    """The seat that went out, or null for a block."""
    needed: list[int]
    """The seats whose counts are needed."""
    claims: list[Claim]


class FalsePass(Reply):
    turn: int
    tile: str
    """The tile that proved it false."""
    text: str
    wind_back: list[SheetEntry] | None
    """The round's entries as they would stand if the player were made to play."""


class SheetRound(Reply):
    index: int
    is_new: bool
    stage: Stage
    entries: list[SheetEntry]
    to_play: int | None
    ends: list[int]
    fits: dict[str, list[int | None]]
    """For each tile that could be laid next, the numbers that it would join."""
    layout: Layout
    hand_sizes: BySeat
    shown: Hands
    left: list[list[str] | int | None]
    """By seat, the tiles or the pips that were left, if they are known."""
    charges: list[SheetEntry]
    """The penalties to carry over if the round is written again in short."""
    outcome: Outcome | None
    false_passes: list[FalsePass]
    notes: list[str]
    false_block: bool
    no_record: str | None
    """Why the round cannot be downloaded as a record."""
    no_review: str | None
    """Why the round cannot be reviewed."""
    in_points: bool
    """Whether the round is written as points won or, if it is empty, should be."""
    bonuses: list[SheetEntry]
    """The bonuses to carry over if the round is written again in short."""
    endings: list[Ending]
    leaders: list[int]
    """The seats that may lead any tile. There are none if the opening is forced or unknown."""
    needed: list[int]
    """The seats whose counts are still wanted."""
    ask_opener: list[int]
    """The seats that may have opened, if that decides the block."""
    ask_blocker: list[int]
    """The seats that may have laid the last tile, if that decides the block."""
    worth: int | None
    """What the round is worth, in a game that counts rounds won."""
    premio: int
    """The bonus for whoever wins this round."""
    most_points: int
    """No side can win or lose more in this round by the rules, apart from penalties and a reset."""


class SheetChange(Reply):
    round: int | None
    """Null for a change of the names or the rules."""


class SheetState(RulesAndCard):
    id: str
    version: int
    title: str
    names: list[str]
    reading: list[str]
    """How an uploaded file was understood, with any warnings."""
    scores: BySeat
    winner: int | None
    standing: str
    most_pips: int
    """The most that one hand can hold."""
    rows: list[SheetRow]
    next: int
    """The round to be written next, counted from 0."""
    round: SheetRound
    role: Role
    """Whether the caller may change the sheet, or only watch it."""
    undo: SheetChange | None
    redo: SheetChange | None


class SheetLink(Link):
    token: str


class SheetReading(Reply):
    """A file, read in one way."""

    cells: Cells | None
    """What the sheet's bare numbers were taken to be. It is null for a log that has none."""
    preset: str | None
    """The game whose rules these are, but for the target and the number of players. Null for house rules."""
    target: int
    title: str
    names: list[str]
    teams: bool
    scores: BySeat
    winner: int | None
    rounds: int
    standing: str
    findings: list[str]


class SheetPreview(Reply):
    is_ambiguous: bool
    """Whether the reading must be chosen. If not, the first is the file's own, or the one asked for."""
    readings: list[SheetReading]


class ReviewableRound(Reply):
    round: int


class ReviewableRounds(Reply):
    names: list[str]
    rows: list[ReviewableRound]


class FollowedRound(RulesAndCard):
    """A round of a sheet with every tile face up."""

    round: int
    names: list[str]
    dealt: Hands
    history: list[Turn]
    layout: Layout
    explanation: list[str]
    scores_before: BySeat
    scores: BySeat


class SheetSummary(Reply):
    id: str
    updated: Time
    names: list[str]
    teams: bool
    scores: BySeat
    winner: int | None
    rounds: int
    role: Role = sometimes("Whether the caller may change the sheet. The owner's list leaves it out.")


class SheetList(Reply):
    sheets: list[SheetSummary]


class Ruling(Reply):
    allowed: bool
    moves: list[str]
    """The moves that forbid the pass."""
    reason: str
    rule: str


class PassAnswer(Reply):
    ruling: Ruling | None
    questions: list[tuple[str, str]]
    """Other common questions, each with its answer."""
