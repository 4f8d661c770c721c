"""A room's tally of matches. It goes by name, so whoever comes back on a new phone finds their own row."""

from collections.abc import Collection, Iterable, Iterator

from ..core.moments import moments
from .room import TallyRow
from .table import Table

ROWS_KEPT = 100

_Key = tuple[str, ...]


def tally_of(table: Table) -> tuple[TallyRow, ...]:
    """With the match at this table, once it is won. Those who have won most come first."""
    latest = list(_rows_of_match(table))
    return _added([*(table.room.tally if table.room else ()), *latest], {_key(row) for row in latest})


def renamed(tally: Iterable[TallyRow], old: str, new: str) -> tuple[TallyRow, ...]:
    def name(written: str) -> str:
        return new if written.casefold() == old.casefold() else written

    return _added(row._replace(names=tuple(map(name, row.names))) for row in tally)


def _rows_of_match(table: Table) -> Iterator[TallyRow]:
    """A match in which a move was taken back does not count."""
    if table.winner is None or table.practice or (outcome := table.match.round.outcome) is None:
        return
    names = table.match.names
    called = moments(table.rules, names, outcome, outcome.items, table.match.scores)
    is_six_love = any(moment.kind == "six_love" for moment in called)
    for side in table.rules.sides:
        has_won = table.winner in side
        for seats in {tuple(side), *((seat,) for seat in side)}:
            yield TallyRow(tuple(names[it] for it in seats), 1, int(has_won), int(has_won and is_six_love))


def _added(rows: Iterable[TallyRow], latest: Collection[_Key] = ()) -> tuple[TallyRow, ...]:
    """One row for each player or pair. Past the limit, those who have played least, and not lately, go."""
    found: dict[_Key, TallyRow] = {}
    for row in rows:
        so_far = found.get(_key(row), TallyRow(()))
        found[_key(row)] = TallyRow(
            tuple(sorted(row.names, key=str.casefold)),
            so_far.played + row.played,
            so_far.won + row.won,
            so_far.six_loves + row.six_loves,
        )
    kept = sorted(found.values(), key=lambda row: (_key(row) not in latest, -row.played))[:ROWS_KEPT]
    return tuple(sorted(kept, key=lambda row: (-row.won, row.played, row.names)))


def _key(row: TallyRow) -> _Key:
    return tuple(sorted(map(str.casefold, row.names)))
