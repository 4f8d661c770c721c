"""The terminal game's match. Unlike the server, it can simply wait for the disk and the bots."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from ...core.errors import quoted
from ...core.matches import Match
from ...core.moves import PASS, Move, Turn
from ...core.refusals import Forbidden, NotFound, WrongMoment
from ...store import tables as table_store
from ...store.database import Database
from ...store.match_lists import owners_matches
from ...tables import new_tables, turns
from ...tables.records import Recorded, recorded
from ...tables.summaries import Summary
from ...tables.table import HUMAN, Seat, Table


class Session:
    """Each change is on disk when its method returns. After an error, the session is as it was."""

    def __init__(self, database: Database, table: Table) -> None:
        self._database = database
        self._table = table

    @classmethod
    def start(
        cls, database: Database, game: Match | Recorded, players: Sequence[str], *, seed: int | None = None
    ) -> Self:
        """Store a new match, or one that goes on from a record. `players` are `HUMAN` or bots' names."""
        record = Recorded(game) if isinstance(game, Match) else game
        table = replace(new_tables.from_record(record, players, owned=True), origin="terminal", seed=seed)
        table = turns.dealt_if_due(table)
        table_store.save(database, (None, table))
        return cls(database, table)

    @classmethod
    def resume(cls, database: Database) -> Self:
        """The unfinished match that was played last."""
        for summary in _own(database):
            if summary.standing.phase in ("playing", "round_over"):
                return cls(database, _load(database, summary.id))
        raise NotFound("there is no unfinished match to resume")

    @classmethod
    def find(cls, database: Database, match: Match) -> Self | None:
        """The stored match that stands exactly where this one does, if there is one."""
        wanted = (match.rules, list(match.scores), match.round_count)
        for summary in _own(database):
            if (summary.rules, summary.standing.scores, summary.standing.rounds) == wanted:
                table = _load(database, summary.id)
                if table.match == match:
                    return cls(database, table)
        return None

    @property
    def id(self) -> str:
        return self._table.id

    @property
    def match(self) -> Match:
        return self._table.match

    @property
    def recorded(self) -> Recorded:
        return recorded(self._table)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.playing_bot or HUMAN for seat in self._table.seats)

    @property
    def seed(self) -> int | None:
        return self._table.seed

    @property
    def is_over(self) -> bool:
        return self._table.phase == "over"

    def step(self) -> Turn | None:
        """Make one turn that needs no person. Gives `None` if a person is to play, or the round is over."""
        if turns.bot_to_play(self._table):
            return self._play(turns.bot_move(self._table))
        if turns.must_pass(self._table):
            return self._play(PASS)
        return None

    def play(self, move: Move | str) -> Turn:
        """Make the move of the person to play."""
        if turns.bot_to_play(self._table):
            raise WrongMoment("it is a bot's turn")
        return self._play(move)

    def hand_over_lead(self) -> None:
        """The person who has the lead gives it to their partner."""
        if turns.bot_to_play(self._table):
            raise WrongMoment("it is a bot's turn")
        self._save(turns.hand_over(self._table, turns.view_to_play(self._table).seat))

    def take_back(self) -> None:
        """Go back to before the person's last move of this round. The match is practice from then on."""
        self._save(turns.take_back(self._table, self.players.index(HUMAN)))

    def deal(self) -> None:
        self._save(turns.deal(self._table))

    def reload(self) -> None:
        """Take up the stored position, after a `Conflict`."""
        self._table = _load(self._database, self.id)

    def _play(self, move: Move | str) -> Turn:
        self._save(turns.play(self._table, move))
        return self.match.round.history[-1]

    def _save(self, table: Table) -> None:
        table_store.save(self._database, (self._table, table))
        self._table = table


def _load(database: Database, id: str) -> Table:
    table = table_store.load_table(database, id)
    if table is None:
        raise NotFound(f"there is no stored match {quoted(id)}")
    if _has_guests(table.seats):
        raise Forbidden("that match has guests, so it goes on in the browser")
    return table


def _own(database: Database) -> Iterator[Summary]:
    return (
        summary for summary in owners_matches(database) if not (summary.room or _has_guests(summary.seats))
    )


def _has_guests(seats: Sequence[Seat]) -> bool:
    return any(seat.bot is None and not seat.owned for seat in seats)
