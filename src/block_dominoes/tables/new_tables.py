"""Where tables come from: fresh rules, a record, a rematch, or a deal played again from another seat."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.language import t
from ..core.matches import Match
from ..core.refusals import NotFound, WrongMoment
from ..core.rounds import Round, stakes_of, start_round
from ..core.rules import Rules
from ..core.stakes import stakes_for
from ..core.tiles import Hand
from .grants import Grant
from .records import Recorded
from .rejoining import carried_over
from .table import HUMAN, Seat, Table, empty_seats, match_for, with_default_names
from .turns import deal


def from_rules(rules: Rules, players: Sequence[str]) -> Table:
    """A table whose people have yet to sit down."""
    seats = empty_seats(rules, players)
    return Table(match_for(rules, seats), seats)


def from_match(match: Match, players: Sequence[str], *, owned: bool, host: int | None = None) -> Table:
    """A table that goes on from this match, under its names. By default the first person is host."""
    if host is None and HUMAN in players:
        host = players.index(HUMAN)
    seats = tuple(
        replace(seat, name=name, taken=True, host=index == host, owned=owned and seat.bot is None)
        for index, (seat, name) in enumerate(zip(empty_seats(match.rules, players), match.names, strict=True))
    )
    return Table(match, seats)


def from_record(record: Recorded, players: Sequence[str], *, owned: bool, host: int | None = None) -> Table:
    table = from_match(record.match, players, owned=owned, host=host)
    return replace(table, practice=record.practice, kind="swap" if record.other_seat else "match")


def rematch(table: Table, seat: int, made_by: str | None = None) -> tuple[Table, Table]:
    """The finished table, pointing to its rematch, and the rematch: same seats, same tokens, new deals."""
    if table.phase != "over":
        raise WrongMoment(t("the match is not over"))
    seats = tuple(
        replace(carried_over(old, table.match.round_count), ready=False, helped=()) for old in table.seats
    )
    new = Table(match_for(table.rules, seats), seats, parent=table.id, aids=table.aids, invites=table.invites)
    notices = table.notices_with("rematch", seat)
    return table.changed(rematch=new.id, notices=notices), deal(
        replace(new, nicknames=table.nicknames, made_by=made_by)
    )


def swap(table: Table, seat: int, number: int, token: Grant, bot: str, *, owned: bool) -> Table:
    """One finished deal again, with this person and the next seat's player exchanged.

    The tiles stay where they were dealt, and the lead and the stakes are as they were.
    `bot` plays for any other people.
    """
    round = finished_round(table, number)
    person = table.seats[seat]
    seats = [Seat("", bot=old.bot or bot, taken=True) for old in table.seats]
    other = (seat + 1) % len(seats)
    seats[seat] = seats[other]
    seats[other] = Seat(person.name, taken=True, host=True, owned=owned, grants=(token,))
    named = with_default_names(seats, nicknames=table.nicknames)
    stakes = stakes_of(round)
    again = lone_round(table.rules, round.dealt, round.leader, stakes.carry, stakes.bonus, stakes.pass_room)
    return Table(match_for(table.rules, named, [again]), named, kind="swap", parent=table.id, practice=True)


def lone_round(
    rules: Rules,
    hands: tuple[Hand, ...],
    leader: int | None,
    carry: int,
    bonus: int,
    pass_room: Sequence[int] | None = None,
) -> Round:
    """A deal outside its match: worth what it was there, but with no scores to reset."""
    stakes = stakes_for(rules, 0, (0,) * rules.players, after_a_tie=False)
    room = None if pass_room is None else tuple(pass_room)
    return start_round(rules, hands, leader, replace(stakes, carry=carry, bonus=bonus, pass_room=room))


def finished_round(table: Table, number: int) -> Round:
    if not 0 <= number < table.match.round_count:
        raise NotFound(t("this match has no such round"))
    if number >= table.finished_count:
        raise WrongMoment(t("that round has not ended"))
    return table.match.rounds[number]
