"""Replies of the score keeper."""

from typing import Literal

from ...referee.judging.findings import Stage
from .shared import BySeat, Hands, Layout, Outcome, Reply, RulesAndCard, Time, sometimes


class NewSheet(Reply):
    id: str
    token: str


class SheetEntry(Reply):
    kind: Literal["played", "shown", "left", "penalty", "scored"]
    seat: int
    value: str | int | list[str] | None
    """A move, a tile, the tiles or pips left, or points. A null penalty costs what the rules say."""
    end: int = sometimes("The id of the end on which a tile was put, if one was chosen.")


class SheetRow(Reply):
    round: int
    stage: Stage
    followed: bool
    """Whether the round was written turn by turn."""
    changes: BySeat | None
    scores: BySeat
    summary: str
    explanation: list[str]
    findings: list[str]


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


class SheetSummary(Reply):
    id: str
    updated: Time
    names: list[str]
    teams: bool
    scores: BySeat
    winner: int | None
    rounds: int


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
