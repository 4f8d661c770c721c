"""Who somebody is, by the keys that they show, and so which seats and sheets are theirs."""

from dataclasses import dataclass, field

from ..tables.grants import Grant, Recipient
from ..tables.secrets import digest
from ..tables.table import Seat, Table
from .database import Database
from .joins import Join, latest_join
from .players import OWNER, Device, devices_of, visit


@dataclass(frozen=True)
class Person:
    """`player` is `None` while nothing is stored for them. With the owner key it is the owner.

    Showing that key joins nobody: `device` may still be another player's.
    """

    key: str | None = field(default=None, repr=False)
    owner_key: str | None = field(default=None, repr=False)
    device: Device | None = None
    player: int | None = None
    devices: frozenset[str] = frozenset()
    join: Join | None = None  # the player's latest

    @property
    def is_owner(self) -> bool:
        return self.owner_key is not None

    @property
    def secret(self) -> str:
        return self.owner_key or self.key or ""

    @property
    def recipient(self) -> Recipient:
        """For something that they make, or a seat that they take."""
        return Recipient(self.device and self.device.id, (digest(self.owner_key),) if self.owner_key else ())

    @property
    def needs(self) -> tuple[str, ...]:
        """The names on which it rests that they are this player."""
        return tuple(
            filter(None, (self.recipient.device, *self.recipient.through, self.join and self.join.id))
        )

    def owns(self, device: str | None, owned: bool) -> bool:
        """Whether something is theirs. What the owner key made is the owner's, and the rest its device's."""
        return self.player == OWNER if owned else device in self.devices

    def recipient_for(self, device: str | None, owned: bool) -> Recipient:
        """For something that they own. What another device made may be theirs only by a join."""
        to = self.recipient
        if self.join is None or (self.is_owner if owned else device == to.device):
            return to
        return Recipient(to.device, (*to.through, self.join.id))

    def places_at(self, table: Table) -> list[int]:
        """Those that they took, and then those that they came to by a rejoin link."""
        taken = [place for place, it in enumerate(table.people) if self.owns(it.device, it.owned)]
        return taken + [at for at, it in enumerate(table.people) if at not in taken and self.hold_on(it)]

    def hold_on(self, seat: Seat) -> Grant | None:
        """A token of theirs from the latest rejoin link by which they came to this seat, if they did."""
        return next((it for it in reversed(seat.grants) if it.link and it.device in self.devices), None)


def recognise(database: Database, key: str | None, owner_key: str | None) -> Person:
    """`owner_key` has been checked."""
    device = None if key is None else visit(database, key, owner_key)
    player = OWNER if owner_key else None if device is None else device.player
    if player is None:
        return Person(key)
    with database.read() as sql:
        return Person(key, owner_key, device, player, devices_of(sql, player), latest_join(sql, player))
