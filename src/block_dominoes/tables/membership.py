"""Who is in a room: coming in, leaving, being removed, the lock and the link."""

from collections.abc import Callable, Collection
from dataclasses import replace

from ..core.language import t
from ..core.refusals import Forbidden, NotFound, OverLimit, WrongMoment
from . import seating
from .grants import Grant, Recipient
from .hosting import before_leaving, founder
from .room_seats import vacate
from .secrets import digest
from .table import Table, room_of

MOST_WATCHERS = 16


def enter(
    table: Table, name: str | None, token: str, *, owned: bool, to: Recipient, present: Collection[int]
) -> Table:
    """Take an empty seat, or else watch. In a full room, a watcher who is not `present` makes way."""
    if room_of(table).locked:
        raise Forbidden(t("this room is locked: ask the host to open it"), kind="locked")
    if not all(seat.taken for seat in table.seats):
        return seating.join(table, name, token, owned=owned, to=to)
    if len(table.watchers) >= MOST_WATCHERS:
        kept = {*present, table.host, founder(table)}
        places = range(len(table.seats), len(table.people))
        away = next((place for place in places if place not in kept), None)
        if away is None:
            raise OverLimit(t("this room has {limit} watchers, which is its limit", limit=MOST_WATCHERS))
        table = table.amended(watchers=tuple(it for it in table.watchers if it is not table.people[away]))
    place = len(table.people)
    table = table.changed(people=(*table.people, seating.newcomer(table, place, name, token, owned, to)))
    return table.amended(notices=table.notices_with("watching", place))


def check_newcomer(table: Table, is_theirs: Collection[int]) -> None:
    """A player is one person in a room, and so cannot sit down beside themselves."""
    if is_theirs:
        name = table.people[min(is_theirs)].name
        raise WrongMoment(t("you are in this room already, as {name}", name=name), kind="in_room")


def as_one_person(table: Table, token: str, places_of: Callable[[Table], list[int]]) -> Table:
    """For a player who has just opened a rejoin link. They may have come in to watch, but not hold a seat."""
    found = seating.find_grant(table, digest(token))
    if not table.holds_room or found is None:
        return table
    others = [place for place in places_of(table) if place != found[0]]
    check_newcomer(
        table, [at for at in others if at < len(table.seats) or at in (table.host, founder(table))]
    )
    if not others:
        return table
    return table.changed(people=[person for place, person in enumerate(table.people) if place not in others])


def place_of(table: Table, member: str) -> int:
    room_of(table)
    place = next((place for place, person in enumerate(table.people) if person.member == member), None)
    if place is None:
        raise NotFound(t("that person is not in the room any more"))
    return place


def leave(table: Table, place: int, bot: str) -> Table:
    return _without(before_leaving(table, place), place, bot, "left")


def remove(table: Table, place: int, bot: str) -> Table:
    """What they have said goes with them."""
    if place in (founder(table), table.host):
        raise Forbidden(t("the host, and whoever made the room, cannot be removed"))
    room, member = room_of(table), table.people[place].member
    talk = tuple(message for message in room.talk if message.member != member)
    return _without(table.amended(room=replace(room, talk=talk)), place, bot, "removed")


def lock(table: Table, place: int, locked: bool) -> Table:
    """Those who are in a locked room still come and go."""
    if (room := room_of(table)).locked == locked:
        return table
    notices = table.notices_with("locked" if locked else "unlocked", place)
    return table.changed(room=replace(room, locked=locked), notices=notices)


def replace_link(table: Table, place: int, invite: str, host: Grant) -> Table:
    """A retry, which brings the same new invite, changes nothing."""
    room_of(table)
    if place != founder(table) or host.link is not None:
        raise Forbidden(t("only whoever made the room may replace its link"))
    if seating.has_invite(table, invite):
        return table
    return table.changed(invites=(host.passed_on(invite),), notices=table.notices_with("new_link", place))


def _without(table: Table, place: int, bot: str, notice: str) -> Table:
    """The links that they made end too. `bot` takes their seat, if a match is being played."""
    room_of(table)
    person, notices = table.people[place], table.notices_with(notice, place)
    if place < len(table.seats):
        table = vacate(table, place, bot)
    table = table.changed(
        watchers=tuple(it for it in table.watchers if it.member != person.member), notices=notices
    )
    return table.without({grant.digest for grant in person.grants})
