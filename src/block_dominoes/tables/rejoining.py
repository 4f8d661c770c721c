"""Leaving and coming back: a bot that stands in, and a link for someone who lost their token.

The host sees every rejoin link, so a link must not let the host look at a hand. It is good only from the
next round, everybody is told of it, and using it shuts out the seat's earlier tokens for all to see.
"""

from dataclasses import replace

from ..core.language import t
from .errors import Forbidden, Unauthorized, WrongMoment
from .secrets import digest, matches
from .table import Grant, Seat, Table


def hand_to_bot(table: Table, seat: int, bot: str) -> Table:
    person = _person(table, seat)
    if table.phase == "lobby":
        raise WrongMoment(t("the match has not begun: give the seat itself to a bot"))
    if person.stand_in == bot:
        return table
    notices = table.notices_with("stand_in", seat, bot=bot)
    return table.changed(seats=table.seats_with(seat, stand_in=bot), notices=notices)


def reclaim(table: Table, seat: int) -> Table:
    """The seat's own token is still in use: end any stand-in, and withdraw any rejoin link."""
    person = table.seats[seat]
    grants = tuple(grant for grant in person.grants if grant.from_round is None)
    if person.stand_in is None and person.rejoin is None and grants == person.grants:
        return table
    return table.changed(
        seats=table.seats_with(seat, stand_in=None, rejoin=None, grants=grants),
        notices=table.notices_with("reclaimed", seat),
    )


def offer_rejoin(table: Table, seat: int, code: str) -> Table:
    """A seat has one link at a time, so the table is told when a new one replaces another."""
    person = _person(table, seat)
    if person.host:
        raise Forbidden(t("the host's own seat needs no rejoin link"))
    if is_on_offer(person, code):
        return table
    kind = "rejoin_link" if person.rejoin is None else "new_rejoin_link"
    return table.changed(
        seats=table.seats_with(seat, rejoin=Grant(digest(code), table.match.round_count)),
        notices=table.notices_with(kind, seat, at_once=table.phase == "lobby"),
    )


def is_on_offer(seat: Seat, code: str) -> bool:
    return seat.rejoin is not None and matches(code, seat.rejoin.digest)


def rejoin(table: Table, code: str, token: str) -> Table:
    """Trade a rejoin link for this token. A retry, which brings the same token, changes nothing."""
    if any(matches(token, grant.digest) for seat in table.seats for grant in seat.grants):
        return table
    for index, seat in enumerate(table.seats):
        if seat.rejoin is not None and matches(code, seat.rejoin.digest):
            kept = tuple(grant for grant in seat.grants if grant.from_round is None)
            back = replace(seat, rejoin=None, grants=(*kept, Grant(digest(token), seat.rejoin.from_round)))
            back = settled(back, max(table.match.round_count - 1, 0))
            return table.changed(
                seats=(*table.seats[:index], back, *table.seats[index + 1 :]),
                notices=table.notices_with("rejoined", index),
            )
    raise Unauthorized(t("this rejoin link is not good, or has been used: ask the host for a new one"))


def lapse_rejoin(table: Table, seat: int) -> Table:
    """Someone who plays on with their old token has not lost it, so a link that is good by now lapses."""
    link = table.seats[seat].rejoin
    if link is None or (link.from_round or 0) >= table.match.round_count:
        return table
    return table.amended(seats=table.seats_with(seat, rejoin=None))


def settled(seat: Seat, round: int) -> Seat:
    """The seat in this round. A token from a rejoin link whose round has come replaces all others."""
    for grant in seat.grants:
        if grant.from_round is not None and grant.from_round <= round:
            # A guest who stands in as host cannot take the owner's own match out of their list.
            owned = seat.owned and (seat.host or seat.former_host)
            return replace(seat, grants=(Grant(grant.digest),), owned=owned, device=None, stand_in=None)
    return seat


def carried_over(seat: Seat, rounds: int) -> Seat:
    """The seat at a rematch, whose first round is the next round after so many."""
    return replace(settled(seat, rounds), rejoin=seat.rejoin and Grant(seat.rejoin.digest, 0))


def _person(table: Table, seat: int) -> Seat:
    if not table.seats[seat].is_person:
        raise WrongMoment(t("no person holds that seat"))
    return table.seats[seat]
