"""A room goes on to its next match, at a new table. The old one stays in its players' history."""

from collections.abc import Collection
from dataclasses import replace

from .latecomers import with_latecomers
from .rejoining import carried_over
from .room import Room
from .seating import reseated
from .table import Seat, Table, match_for, room_of
from .tally import counts, tally_of


def back_to_the_room(table: Table, present: Collection[int], made_by: str | None) -> tuple[Table, Table]:
    """The old table, which keeps nothing of the room but its id, and the new one, which is not dealt yet.

    A match that is not over stays as it is, and can never go on.
    """
    room = replace(room_of(table), tally=tally_of(table), got_up_in=None)
    here = {table.people[place].member for place in present}
    tallied = [replace(it, tallied_as=it.name) if counts(table) else it for it in table.seats]
    people = list(with_latecomers(table.amended(seats=tuple(tallied))).people)
    if room.winners_stay and table.winner is not None:
        people = _after_the_losers_get_up(table, people, here)
    rounds = table.match.round_count
    fresh = [replace(carried_over(it, rounds), ready=False, helped=(), stand_in=None) for it in people]
    new = Table(
        match_for(table.rules, table.seats),
        table.seats,
        parent=table.id,
        seed=None if table.seed is None else table.seed + 1,
        lobby=True,
        aids=table.aids,
        nicknames=table.nicknames,
        invites=table.invites,
        room=room,
        made_by=made_by,
    )
    return table.changed(rematch=new.id, room=Room(room.id), invites=()), reseated(new, fresh)


def _after_the_losers_get_up(table: Table, people: list[Seat], here: Collection[str | None]) -> list[Seat]:
    """Those who have waited longest take the seats of bots, and then of the losers who have played most."""
    seats, watchers = people[: len(table.seats)], people[len(table.seats) :]
    played = {row.names[0].casefold(): row.played for row in tally_of(table) if len(row.names) == 1}
    winners = next(side for side in table.rules.sides if table.winner in side)
    bots = sorted((at for at, seat in enumerate(seats) if seat.bot), key=lambda at: at in winners)
    # Somebody who has only just taken a bot's seat has lost nothing.
    losers = [at for at, seat in enumerate(table.seats) if seat.is_person and at not in winners]
    losers.sort(key=lambda at: -played.get(seats[at].name.casefold(), 0))
    waiting = [person for person in watchers if person.member in here and not person.only_watches]
    for seat, person in zip([*bots, *losers], waiting, strict=False):
        watchers.remove(person)
        watchers += [seats[seat]] if seats[seat].is_person else []
        seats[seat] = person
    return [*seats, *watchers]
