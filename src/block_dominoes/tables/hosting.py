"""The host's powers, which pass to another player while the host is away. None of them shows a hand."""

from dataclasses import replace

from ..core.language import t
from ..core.refusals import Forbidden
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


def return_powers(table: Table, seat: int) -> Table:
    """This person is here. If the powers were theirs, they are again, and a link to their seat ends."""
    person = table.people[seat]
    return _with_powers_back(table, seat) if person.former_host and not person.stand_in else table


def _with_powers_back(table: Table, seat: int) -> Table:
    people = tuple(
        replace(without_offers(old) if index == seat else old, host=index == seat, former_host=False)
        for index, old in enumerate(table.people)
    )
    return table.changed(people=people, notices=table.notices_with("host_back", seat))


def before_leaving(table: Table, place: int) -> Table:
    """Whoever made the table cannot leave it, and gets the powers back from a host who does."""
    owner = founder(table)
    if owner is None or owner == place:
        raise Forbidden(t("the host cannot leave their own table: delete it instead"))
    return _with_powers_back(table, owner) if table.people[place].host else table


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
