"""The one model of access: a token or link knows whom it was given to and through what, and dies with that.

Whatever can be revoked has a name: a secret's digest, or the id of a device or of a join of two players. A
grant lists the names that it needs, and it is dead as soon as `store.revocations` holds any one of them.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .secrets import digest


@dataclass(frozen=True)
class Grant:
    """A token or link that has been handed out.

    `link` is the digest of the rejoin link by which its holder came to a seat, and is `None` for whoever sat
    down there. Such a link or token is good `from_round` on, and the token has been so `since` that round.
    """

    digest: str
    from_round: int | None = None
    device: str | None = None
    through: tuple[str, ...] = ()
    link: str | None = None
    since: int = 0

    @property
    def needs(self) -> tuple[str, ...]:
        return tuple(name for name in (self.digest, self.device, self.link, *self.through) if name)

    def passed_on(self, secret: str, from_round: int | None = None) -> "Grant":
        """What this one's holder hands out."""
        return Grant(digest(secret), from_round, through=self.needs)


class Recipient(NamedTuple):
    """The device that asks for a token, and whatever else entitles it to one, such as an owner key."""

    device: str | None = None
    through: tuple[str, ...] = ()

    def grant(self, secret: str) -> Grant:
        return Grant(digest(secret), device=self.device, through=self.through)


NOBODY = Recipient()
"""A program that shows no key. Nothing but its seat or its sheet can be taken from it."""


def living(grants: Iterable[Grant], revoked: Collection[str]) -> tuple[Grant, ...]:
    return tuple(grant for grant in grants if not any(name in revoked for name in grant.needs))


def untraced(device: str | None) -> str:
    """Schema 3 kept no origins. This stands for those of a device's tokens or, with `None`, the owner's."""
    return f"untraced-{device or 'owner'}"
