"""The host's powers, which pass to another player while the host is away. None of them shows a hand."""

from dataclasses import replace

from .rejoining import without_offers
from .table import Table


def lend_powers(table: Table, seat: int) -> Table:
    """Make this person the host, until the one who made the table returns."""
    host = table.host
    if host is None or host == seat:
        return table
    if table.people[seat].former_host:
        return return_powers(table, seat)
    owner = founder(table)
    people = tuple(
        replace(old, host=index == seat, former_host=index == owner) for index, old in enumerate(table.people)
    )
    notices = table.notices_with("deputy", seat, absent=table.people[host].name)
    return table.changed(people=people, notices=notices)


def return_powers(table: Table, seat: int, *, even_if_away: bool = False) -> Table:
    """This person is here. If the powers were theirs, they are again, and a link to their seat ends."""
    if not table.people[seat].former_host or (table.people[seat].stand_in and not even_if_away):
        return table
    people = tuple(
        replace(without_offers(old) if index == seat else old, host=index == seat, former_host=False)
        for index, old in enumerate(table.people)
    )
    return table.changed(people=people, notices=table.notices_with("host_back", seat))


def founder(table: Table) -> int | None:
    """The seat whose table this is, whoever has the powers just now."""
    return next((index for index, seat in enumerate(table.people) if seat.former_host), table.host)


def awaited_seats(table: Table) -> list[int]:
    """The people for whom other people are waiting."""
    people = [index for index, seat in enumerate(table.people) if seat.is_person]
    if len(people) < 2 or table.phase == "over" or table.rematch is not None:
        return []
    if table.round is None:
        return [index for index in people if index == table.host]
    playing = [index for index in people if index < len(table.seats) and not table.seats[index].stand_in]
    if table.phase == "playing":
        return [index for index in playing if index == table.round.to_play]
    is_anyone_ready = any(seat.ready for seat in table.people)
    return [index for index in playing if is_anyone_ready and not table.seats[index].ready]
