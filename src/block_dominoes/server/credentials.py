"""Which player is asking. A browser makes its own secret, and is stored once it has something to keep."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request, Security
from fastapi.security import APIKeyHeader
from starlette.requests import HTTPConnection

from ..core.refusals import OverLimit, Unauthorized
from ..store import players
from ..store.charges import Payer
from ..store.people import Person, recognise
from ..store.players import Device
from ..tables.grants import Recipient
from .services import OWNER_HEADER, Services, address_of

PLAYER_HEADER = "X-Player-Key"

_KEY = re.compile("[0-9a-f]{32,64}")


@dataclass(frozen=True)
class Visitor:
    service: Services
    address: str
    person: Person

    @property
    def payer(self) -> Payer | None:
        """The owner's things are charged to nobody."""
        return None if self.person.is_owner else self.service.payer(self.address)

    async def stored_player(self) -> int:
        """The player, for a request that is about to change their record."""
        self.service.edits.spend(self.address)
        if self.person.player is not None:
            return self.person.player
        self.service.new_tables.spend(self.address)
        return (await self.stored_device()).player

    async def stored_device(self) -> Device:
        service, person = self.service, self.person
        if person.device is not None:
            return person.device
        if person.key is None:
            raise _no_key()
        return await service.blocking(
            players.add_device, service.database, person.key, service.payer(self.address)
        )

    async def recipient(self) -> Recipient:
        """For a new seat or sheet. The device is stored now, so that disconnecting it can take that back."""
        to = self.person.recipient
        if to.device is None and self.person.key is not None:
            with suppress(OverLimit):  # then it plays as a program does that shows no key
                return to._replace(device=(await self.stored_device()).id)
        return to


async def person_with(service: Services, key: str | None, owner_key: str | None) -> Person:
    """Whoever shows these keys. One that is no good counts for nothing."""
    key = key if key is not None and _KEY.fullmatch(key) else None
    owner_key = owner_key if service.is_owner(owner_key) else None
    if key is None and owner_key is None:
        return Person()
    return await service.blocking(recognise, service.database, key, owner_key)


async def visitor_of(request: HTTPConnection) -> Visitor:
    service: Services = request.app.state.services
    person = await person_with(service, request.headers.get(PLAYER_HEADER), request.headers.get(OWNER_HEADER))
    return Visitor(service, address_of(request), person)


def _no_key() -> Unauthorized:
    return Unauthorized(f"this needs the owner key, or 32 to 64 hexadecimal digits as {PLAYER_HEADER}")


class _PlayerKey(APIKeyHeader):
    async def __call__(self, request: HTTPConnection) -> Any:
        visitor = await visitor_of(request)
        if not visitor.person.secret:
            raise _no_key()
        return visitor


async def _anybody(request: Request) -> Visitor:
    return await visitor_of(request)


Player = Annotated[Visitor, Security(_PlayerKey(name=PLAYER_HEADER, scheme_name="playerKey"))]
Anybody = Annotated[Visitor, Depends(_anybody)]
