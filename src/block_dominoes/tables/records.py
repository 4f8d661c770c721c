"""A table's record: its match, and the optional keys that say how it was played."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ..core.errors import RecordError
from ..core.language import t
from ..core.matches import Match
from ..core.records import match_from_dict, match_to_dict, parse_record
from ..core.rounds import stakes_of
from ..core.stakes import stakes_for
from .table import HUMAN, Table


@dataclass(frozen=True)
class Recorded:
    """`seats` has `HUMAN` or a bot's name for each seat, and is `None` where a record does not say."""

    match: Match
    seats: tuple[str, ...] | None = None
    practice: bool = False
    other_seat: bool = False

    def players(self, installed: Collection[str]) -> list[str | None]:
        """Who sat where, as far as they can sit there again. A file never chooses code to import."""
        seats = self.seats or (None,) * self.match.rules.players
        return [player if player == HUMAN or player in installed else None for player in seats]

    def likely_players(self, installed: Collection[str]) -> list[str | None]:
        """As `players`. Where the record does not say, a bot is known by its name, and others are people."""
        if self.seats is not None:
            return self.players(installed)
        bots = {name.casefold(): name for name in installed}
        return [bots.get(name.casefold().rstrip("1234").rstrip(), HUMAN) for name in self.match.names]

    def to_dict(self, *, finished_only: bool = False) -> dict[str, Any]:
        keys = {"seats": self.seats, "practice": self.practice, "other_seat": self.other_seat}
        record = match_to_dict(self.match, finished_only=finished_only)
        return record | {key: value for key, value in keys.items() if value}


def recorded(table: Table) -> Recorded:
    return Recorded(table.match, table.players, table.practice, table.kind == "swap")


def fits_a_record(table: Table) -> bool:
    """An other-seat deal may have a free lead or stakes, which no match's first round has."""
    if table.kind == "match" or table.round is None:
        return True
    usual = stakes_for(table.rules, 0, (0,) * table.rules.players, after_a_tie=False)
    return table.round.leader is None and stakes_of(table.round) == usual


def has_record(table: Table) -> bool:
    """Whether there is anything to download."""
    return table.finished_count > 0 and fits_a_record(table)


def read_recorded(text: str | bytes) -> Recorded:
    """The one match in a file's contents."""
    try:
        record = parse_record(text)
    except RecordError as error:
        if error.kind != "several_records":
            raise
        advice = t("the file holds several matches: put the one that you mean in a file of its own")
        raise RecordError(advice, kind=error.kind) from None
    match = match_from_dict(record)
    assert isinstance(record, dict)
    other_seat = record.get("other_seat") is True and match.round_count == 1
    return Recorded(match, _seats(record.get("seats"), match), record.get("practice") is True, other_seat)


def _seats(seats: object, match: Match) -> tuple[str, ...] | None:
    """These keys are optional, so one that another program uses in its own way says nothing."""
    if isinstance(seats, list) and len(seats) == match.rules.players:
        return tuple(seats) if all(isinstance(player, str) for player in seats) else None
    return None
