"""A room's tally of matches. It goes by name, so whoever comes back on a new phone finds their own row."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from ..core.moments import moments
from .room import TallyRow
from .table import Table

ROWS_KEPT = 100

BOT = ""
"""Stands for any bot that is somebody's partner. Bots have no rows of their own."""

_SIX = 6  # a shorter match that is won to love is called out too, but is no six-love
_Key = tuple[str, ...]


def tally_of(table: Table) -> tuple[TallyRow, ...]:
    """With the match at this table, once it is won. Those who have won most come first."""
    latest = list(_rows_of_match(table))
    return _added([*(table.room.tally if table.room else ()), *latest], {_key(row) for row in latest})


def counts(table: Table) -> bool:
    """A match in which a move was taken back does not."""
    return table.winner is not None and not table.practice


def follow_new_name(table: Table, place: int) -> Table:
    """This person's rows take their new name, unless that has rows of its own, or another has the old one."""
    old, new = (table.people[place].tallied_as or "").casefold(), table.people[place].name
    if table.room is None or not old:
        return table
    others = {person.name.casefold() for at, person in enumerate(table.people) if at != place}
    written = {name for row in table.room.tally for name in _key(row)}
    if old in others or new.casefold() in written - {old}:
        return table
    rows = (
        row._replace(names=tuple(new if name.casefold() == old else name for name in row.names))
        for row in table.room.tally
    )
    return table.amended(
        people=table.people_with(place, tallied_as=new), room=replace(table.room, tally=_added(rows))
    )


def _rows_of_match(table: Table) -> Iterator[TallyRow]:
    if not counts(table) or (outcome := table.match.round.outcome) is None:
        return
    names = [BOT if seat.bot else seat.name for seat in table.seats]
    called = moments(table.rules, table.match.names, outcome, outcome.items, table.match.scores)
    is_six_love = table.rules.target >= _SIX and any(moment.kind == "six_love" for moment in called)
    for side in table.rules.sides:
        has_won = table.winner in side
        for seats in {tuple(side), *((seat,) for seat in side)}:
            if any(players := tuple(names[seat] for seat in seats)):
                yield TallyRow(players, 1, int(has_won), int(has_won and is_six_love))


def _added(rows: Iterable[TallyRow], latest: Collection[_Key] = ()) -> tuple[TallyRow, ...]:
    """One row for each player or pair. Past the limit, those who have played least, and not lately, go."""
    found: dict[_Key, TallyRow] = {}
    for row in rows:
        so_far = found.get(_key(row), TallyRow(()))
        found[_key(row)] = TallyRow(
            tuple(sorted(row.names, key=lambda name: (name == BOT, name.casefold()))),
            so_far.played + row.played,
            so_far.won + row.won,
            so_far.six_loves + row.six_loves,
        )
    kept = sorted(found.values(), key=lambda row: (_key(row) not in latest, -row.played))[:ROWS_KEPT]
    return tuple(sorted(kept, key=lambda row: (-row.won, row.played, row.names)))


def _key(row: TallyRow) -> _Key:
    return tuple(sorted(map(str.casefold, row.names)))
