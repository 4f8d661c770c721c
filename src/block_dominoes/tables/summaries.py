"""A table in brief, which a list can show without replaying the match."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.rules import Rules
from .records import has_record
from .table import Origin, Phase, Seat, Table, TableKind


class Standing(NamedTuple):
    scores: Sequence[int]
    rounds: int
    finished_rounds: int
    phase: Phase
    winner: int | None
    has_record: bool


class Summary(NamedTuple):
    """`own` are the seats of whoever it was listed for."""

    id: str
    updated: float
    rules: Rules
    seats: tuple[Seat, ...]
    standing: Standing
    kind: TableKind
    origin: Origin
    practice: bool
    rematch: str | None
    room: str | None
    own: tuple[int, ...] = ()


def standing_of(table: Table) -> Standing:
    match = table.match
    return Standing(
        match.scores, match.round_count, table.finished_count, table.phase, table.winner, has_record(table)
    )


def summary_of(table: Table) -> Summary:
    """As it is listed for the owner."""
    owned = tuple(index for index, seat in enumerate(table.seats) if seat.owned)
    played = (table.kind, table.origin, table.practice, table.rematch, table.room.id if table.room else None)
    return Summary(table.id, table.updated, table.rules, table.seats, standing_of(table), *played, owned)
