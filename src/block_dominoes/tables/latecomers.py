"""Watchers who take bots' seats. That happens only at a deal, so nobody holds two hands of one round."""

from dataclasses import replace

from .table import Help, Table, match_for


def with_latecomers(table: Table) -> Table:
    """The table with each watcher in the seat that they asked for. The rounds so far are not their play."""
    for person in table.watchers:
        if (seat := person.wants) is None:
            continue
        by_the_bot: dict[int, Help] = dict.fromkeys(range(table.match.round_count), "stand_in")
        seated = replace(person, wants=None, helped=tuple(by_the_bot.items()))
        seats = (*table.seats[:seat], seated, *table.seats[seat + 1 :])
        table = table.amended(
            seats=seats,
            watchers=tuple(other for other in table.watchers if other is not person),
            match=match_for(table.rules, seats, table.match.rounds),
        )
        table = table.amended(notices=table.notices_with("joined", seat))
    return table
