"""Leaving and coming back: a bot that stands in, and a link for someone who lost their token.

The host sees every rejoin link, so a link must not let the host look at a hand, or keep a seat. It is good
only from the next round, and everybody is told of it. The seat's earlier holders then see no hand, but they
keep their tokens and their history, and each can take the seat back from all who came after.
"""

from dataclasses import replace

from ..core.language import t
from ..core.refusals import Forbidden, OverLimit, Unauthorized, WrongMoment
from .grants import NOBODY, Grant, Recipient
from .secrets import digest, matches
from .table import Help, Seat, Table

MOST_REJOINS = 8


def hand_to_bot(table: Table, seat: int, bot: str) -> Table:
    person = _person(table, seat)
    if table.phase == "lobby":
        raise WrongMoment(t("the match has not begun: give the seat itself to a bot"))
    if person.stand_in == bot:
        return table
    notices = table.notices_with("stand_in", seat, bot=bot)
    return table.changed(people=table.people_with(seat, stand_in=bot), notices=notices)


def reclaim(table: Table, seat: int, token: Grant) -> Table:
    """This token is still in use: end any stand-in, any rejoin link, and the access of all who came after."""
    person = table.people[seat]
    count = 1 + max(index for index, grant in enumerate(person.grants) if grant.link == token.link)
    kept, later = person.grants[:count], person.grants[count:]
    if person.stand_in is None and person.rejoin is None and not later:
        return table
    starts = [grant.since for grant in later if grant.from_round is None]
    away: dict[int, Help] = (
        dict.fromkeys(range(min(starts), table.match.round_count), "stand_in") if starts else {}
    )
    helped = tuple((away | dict(person.helped)).items())
    return table.changed(
        people=table.people_with(seat, stand_in=None, rejoin=None, grants=kept, helped=helped),
        notices=table.notices_with("seat_taken_back" if later else "reclaimed", seat),
    )


def without_offers(seat: Seat) -> Seat:
    """The seat, less any rejoin link that has not yet moved it."""
    return replace(seat, rejoin=None, grants=tuple(it for it in seat.grants if it.from_round is None))


def offer_rejoin(table: Table, seat: int, code: str, host: Grant) -> Table:
    """A seat has one link at a time, so the table is told when a new one replaces another."""
    person = _person(table, seat)
    if person.host:
        raise Forbidden(t("the host's own seat needs no rejoin link"))
    if is_on_offer(person, code):
        return table
    if len({grant.link for grant in without_offers(person).grants if grant.link}) >= MOST_REJOINS:
        raise OverLimit(
            t("this seat has moved {limit} times, which is the limit: start a new table", limit=MOST_REJOINS)
        )
    kind = "rejoin_link" if person.rejoin is None else "new_rejoin_link"
    return table.changed(
        people=table.people_with(seat, rejoin=host.passed_on(code, table.match.round_count)),
        notices=table.notices_with(kind, seat, at_once=table.phase == "lobby"),
    )


def is_on_offer(seat: Seat, code: str) -> bool:
    return seat.rejoin is not None and matches(code, seat.rejoin.digest)


def rejoin(table: Table, code: str, token: str, to: Recipient = NOBODY) -> Table:
    """Trade a rejoin link for this token. A retry, which brings the same token, changes nothing."""
    if any(matches(token, grant.digest) for seat in table.people for grant in seat.grants):
        return table
    for index, seat in enumerate(table.people):
        if seat.rejoin is not None and matches(code, seat.rejoin.digest):
            link, back = seat.rejoin, without_offers(seat)
            grant = Grant(digest(token), _first_round(table, link), to.device, link.through, link.digest)
            back = settled(replace(back, grants=(*back.grants, grant)), max(table.match.round_count - 1, 0))
            return table.changed(
                people=(*table.people[:index], back, *table.people[index + 1 :]),
                notices=table.notices_with("rejoined", index),
            )
    raise Unauthorized(t("this rejoin link is not good, or has been used: ask the host for a new one"))


def lapse_rejoin(table: Table, seat: int) -> Table:
    """Someone who plays on with their old token has not lost it, so a link that is good by now lapses."""
    link = table.seats[seat].rejoin
    if link is None or (link.from_round or 0) >= table.match.round_count:
        return table
    return table.amended(people=table.people_with(seat, rejoin=None))


def settled(seat: Seat, round: int) -> Seat:
    """The seat in this round. It goes to the tokens from a rejoin link whose round has come."""
    due = [grant for grant in seat.grants if grant.from_round is not None and grant.from_round <= round]
    if not due:
        return seat
    grants = tuple(replace(it, from_round=None, since=round) if it in due else it for it in seat.grants)
    return replace(seat, grants=grants, stand_in=None)


def carried_over(seat: Seat, rounds: int) -> Seat:
    """The seat at a rematch, whose first round is the next round after so many."""
    seat = settled(seat, rounds)
    grants = tuple(replace(grant, since=0) for grant in seat.grants)
    return replace(seat, grants=grants, rejoin=seat.rejoin and replace(seat.rejoin, from_round=0))


def _first_round(table: Table, link: Grant) -> int | None:
    """Whoever has just left one hand of a round to a bot must not come to another by a link."""
    if table.room is None or table.room.got_up_in is None:
        return link.from_round
    return max(link.from_round or 0, table.room.got_up_in + 1)


def _person(table: Table, seat: int) -> Seat:
    if seat >= len(table.seats) or not table.seats[seat].is_person:
        raise WrongMoment(t("no person holds that seat"))
    return table.seats[seat]
