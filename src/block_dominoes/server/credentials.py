"""Who is asking: the one check of the secrets that a request, or a socket's first message, shows.

A browser makes its own player key, and is stored as a device once it has something to keep.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Annotated, Literal, NamedTuple, TypeVar, TypeVarTuple

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from ..core.language import t
from ..core.refusals import OverLimit, Unauthorized
from ..core.steps import Steps
from ..store import players
from ..store.charges import LOCAL, Payer, client_name
from ..store.database import Database
from ..store.owner_keys import is_owner_key
from ..store.people import Person, recognise
from ..store.players import Device
from ..tables.grants import Recipient
from .jobs import Asker, JobKind
from .limits import LOCAL_ADDRESSES, client_at
from .services import Services

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

OWNER_HEADER = "X-Owner-Key"
PLAYER_HEADER = "X-Player-Key"
PASSPHRASE_HEADER = "X-Passphrase"
SCHEMES = {
    "token": {"type": "http", "scheme": "bearer"},
    "ownerKey": {"type": "apiKey", "in": "header", "name": OWNER_HEADER},
    "playerKey": {"type": "apiKey", "in": "header", "name": PLAYER_HEADER},
    "passphrase": {"type": "apiKey", "in": "header", "name": PASSPHRASE_HEADER},
}

_THIS_DEVICE = "this device"  # the site's owner key. No store holds it, so no server takes it.
_PLAYER_KEY = re.compile("[0-9a-f]{32,64}")


class Secrets(NamedTuple):
    """Marks a route's parameter with the `SCHEMES` that will do, for `/openapi.json`."""

    any_of: tuple[str, ...] = ("token", "ownerKey", "playerKey")


@dataclass
class Caller:
    """A bad secret counts for nothing. Each is looked up once: `replace` a caller to ask again."""

    connection: HTTPConnection
    token: str | None = field(repr=False)
    player_key: str | None = field(repr=False)
    owner_key: str | None = field(repr=False)
    _person: Person | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if self.services.settings.is_site:
            self.player_key, self.owner_key = None, _THIS_DEVICE

    @classmethod
    def of(cls, request: HTTPConnection) -> "Caller":
        headers = request.headers
        scheme, _, token = headers.get("authorization", "").partition(" ")
        bearer = token.strip() or None if scheme.lower() == "bearer" else None
        return cls(request, bearer, headers.get(PLAYER_HEADER), headers.get(OWNER_HEADER))

    @property
    def services(self) -> Services:
        services: Services = self.connection.app.state.services
        return services

    @property
    def address(self) -> str:
        """Behind a reverse proxy on this machine, uvicorn has already put the forwarded address here."""
        client = self.connection.scope.get("client")
        return client_at(client[0]) if client else ""

    @cached_property
    def is_owner(self) -> bool:
        """Asked of the store, since a command may add or revoke a key while the server runs."""
        services, key = self.services, self.owner_key
        return services.settings.is_site or (key is not None and is_owner_key(services.database, key))

    @property
    def has_key(self) -> bool:
        return self.is_owner or self._good_player_key is not None

    def require(self, secret: Literal["token", "owner key", "any key"]) -> "Caller":
        if secret == "token" and self.token is None:
            if self.connection.scope["type"] == "websocket":
                raise Unauthorized(t("this needs a token, sent as the first message"))
            raise Unauthorized(t("this needs a token, sent as Authorization: Bearer TOKEN"))
        if secret == "owner key" and not self.is_owner:
            raise Unauthorized(
                t("this needs the owner key: open the address that block-dominoes owner-link prints")
            )
        if secret == "any key" and not self.has_key:
            raise _no_key()
        return self

    def trusted(self) -> "Caller":
        """For whatever makes something, or uses the engine, without an invitation."""
        if self.services.passphrase is not None and not self.is_owner:
            given = self.connection.headers.get(PASSPHRASE_HEADER)
            self.services.passphrase.check(given, self.address, self._good_player_key)
        return self

    async def person(self) -> Person:
        if self._person is None:
            keys = (self._good_player_key, self.owner_key if self.is_owner else None)
            self._person = await self.with_store(recognise, *keys) if self.has_key else Person()
        return self._person

    @property
    def payer(self) -> Payer | None:
        """The owner's things are charged to nobody."""
        return None if self.is_owner else self._client_to_charge()

    async def stored_player(self, *, is_invited: bool = False) -> int:
        """The player, for a request that is about to change their record."""
        self.services.edits.spend(self.address)
        if (player := (await self.person()).player) is not None:
            return player
        if not is_invited:
            self.trusted()
        self.services.new_tables.spend(self.address)
        return (await self.stored_device()).player

    async def stored_device(self) -> Device:
        person = await self.person()
        if person.device is not None:
            return person.device
        if person.key is None:
            raise _no_key()
        return await self.with_store(players.add_device, person.key, self._client_to_charge())

    async def recipient(self) -> Recipient:
        """For a new seat or sheet. The device is stored now, so that disconnecting it can take that back."""
        person = await self.person()
        if person.device is None and person.key is not None:
            with suppress(OverLimit):  # then it plays as a program does that shows no key
                return person.recipient._replace(device=(await self.stored_device()).id)
        return person.recipient

    def asker(self, subject: str | None = None) -> Asker:
        """A client is an address, since anybody can make more tables and tokens.

        This machine's address may stand for everybody, as it does behind a tunnel. So there, and for the
        owner, each table or sheet counts as a client.
        """
        subject = subject or self.connection.path_params.get("id", "")
        if self.is_owner:
            return Asker(f"owner {subject}")
        return Asker(f"local {subject}") if self.address in LOCAL_ADDRESSES else Asker(self.address, subject)

    async def run(
        self, kind: JobKind, job: Callable[[*Arguments], Steps[T] | T], *arguments: *Arguments
    ) -> T:
        """Run a job in this caller's turn. Read the body first, since the queue listens for a hang-up."""
        assert isinstance(self.connection, Request)
        return await self.services.jobs.run(
            kind, self.asker(), self.connection.receive, partial(job, *arguments)
        )

    async def with_store(self, job: Callable[[Database, *Arguments], T], *arguments: *Arguments) -> T:
        """A short read or write, off the event loop."""
        return await asyncio.to_thread(lambda: job(self.services.database, *arguments))

    @property
    def _good_player_key(self) -> str | None:
        return self.player_key if _PLAYER_KEY.fullmatch(self.player_key or "") else None

    def _client_to_charge(self) -> Payer:
        return Payer(
            LOCAL if self.address in LOCAL_ADDRESSES else client_name(self.address), self.services.room
        )


def _no_key() -> Unauthorized:
    return Unauthorized(
        t("this needs the owner key, or 32 to 64 hexadecimal digits as {header}", header=PLAYER_HEADER)
    )


async def _anybody(request: Request) -> Caller:
    return Caller.of(request)


async def _trusted(request: Request) -> Caller:
    return Caller.of(request).trusted()


async def _player(request: Request) -> Caller:
    return Caller.of(request).require("any key")


async def _owner(request: Request) -> Caller:
    return Caller.of(request).require("owner key")


Anybody = Annotated[Caller, Depends(_anybody)]
Trusted = Annotated[Caller, Depends(_trusted)]
"""Anybody, unless the server has a passphrase. Then whoever knows it, and the owner."""
Player = Annotated[Caller, Secrets(("playerKey", "ownerKey")), Depends(_player)]
Owner = Annotated[Caller, Secrets(("ownerKey",)), Depends(_owner)]
