"""What everybody at a table is told of each person there."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from ...progress.levels import level_of, shown_player
from ...tables.table import Seat


class Presence(NamedTuple):
    """The connected places. One that is `returning` has only a token that waits for the next round."""

    playing: Collection[int]
    returning: Collection[int]

    @property
    def connected(self) -> set[int]:
        return {*self.playing, *self.returning}


class SeatDict(TypedDict):
    name: str
    bot: str | None
    level: str | None
    """What players call a built-in bot's strength, from Beginner to Expert."""
    taken: bool
    connected: bool
    returning: bool
    """Is connected only by a rejoin link, and so plays from the next round."""
    has_rejoin_link: bool
    """Whether a link has been made for this seat, and not used."""
    moving: bool
    """Whether a rejoin link has been used, and moves this seat at the next deal."""
    moved: bool
    """Whether this seat is held by a rejoin link. Whoever had it before can take it back."""
    former_host: bool
    """Gets the host's powers back on returning."""
    ready: bool
    """Has seen the latest round's result."""
    stand_in: str | None
    """The bot that plays while this person is away."""
    aids: bool
    """Agrees to the count and hints."""
    member: str | None
    """In a room, the id of a person. It stays the same when they change places."""
    wants: int | None
    """The bot's seat that this watcher takes at the next deal."""
    only_watches: bool
    """Does not wait for a seat where the winners stay on."""


def people_to_list(people: Sequence[Seat], presence: Presence, first: int = 0) -> list[SeatDict]:
    return [
        {
            "name": shown_player(seat.name, seat.bot),
            "bot": seat.bot,
            "level": level_of(seat.bot),
            "taken": seat.taken,
            "connected": index in presence.connected,
            "returning": index in presence.returning,
            "has_rejoin_link": seat.rejoin is not None,
            "moving": any(grant.from_round is not None for grant in seat.grants),
            "moved": seat.held_by is not None,
            "former_host": seat.former_host,
            "ready": seat.ready,
            "stand_in": seat.stand_in,
            "aids": seat.aids,
            "member": seat.member,
            "wants": seat.wants,
            "only_watches": seat.only_watches,
        }
        for index, seat in enumerate(people, first)
    ]
