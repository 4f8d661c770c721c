"""Which player is asking. A browser makes its own secret, and is stored once it has something to keep."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Security
from fastapi.security import APIKeyHeader
from starlette.requests import HTTPConnection

from ..store import players
from ..store.players import OWNER, Device
from ..tables.errors import StoreError, Unauthorized
from ..tables.table import Seat
from .service import OWNER_HEADER, Services, address_of

PLAYER_HEADER = "X-Player-Key"

_KEY = re.compile("[0-9a-f]{32,64}")


@dataclass(frozen=True)
class Visitor:
    """`player` is `None` while nothing is stored for them. The owner key needs no `device`."""

    service: Services
    address: str
    key: str | None
    player: int | None
    device: str | None

    async def stored_player(self) -> int:
        """The player, for a request that is about to change their record."""
        self.service.edits.spend(self.address)
        return (await self.stored_device()).player if self.player is None else self.player

    async def stored_device(self) -> Device:
        if self.device is not None and self.player is not None:
            return Device(self.device, self.player)
        if self.key is None:
            raise _no_key()
        service = self.service
        service.new_tables.spend(self.address)
        most = service.settings.limits.stored_devices
        return await service.blocking(players.add_device, service.database, self.key, most)

    async def seat_test(self) -> Callable[[Seat], bool]:
        """Tells whether a seat is this player's."""
        service, devices = self.service, frozenset[str]()
        if self.player is not None:
            devices = await service.blocking(players.devices_of, service.database, self.player)
        return lambda seat: seat.device in devices or (seat.owned and self.player == OWNER)


async def visitor_of(request: HTTPConnection) -> Visitor | None:
    """`None` without a player key or the owner key. A player who shows the owner key becomes the owner's."""
    service: Services = request.app.state.services
    key, is_owner = request.headers.get(PLAYER_HEADER), service.is_owner(request.headers.get(OWNER_HEADER))
    if key is None or not _KEY.fullmatch(key):
        return Visitor(service, address_of(request), None, OWNER, None) if is_owner else None
    device, player = await service.blocking(players.find_device, service.database, key) or (None, None)
    if is_owner and player not in (None, OWNER):
        with suppress(StoreError):  # the next request tries again
            await service.blocking(players.join_owner, service.database, player)
    return Visitor(service, address_of(request), key, OWNER if is_owner else player, device)


def _no_key() -> Unauthorized:
    return Unauthorized(f"this needs the owner key, or 32 to 64 hexadecimal digits as {PLAYER_HEADER}")


class _PlayerKey(APIKeyHeader):
    async def __call__(self, request: HTTPConnection) -> Any:
        if (visitor := await visitor_of(request)) is None:
            raise _no_key()
        return visitor


Player = Annotated[Visitor, Security(_PlayerKey(name=PLAYER_HEADER, scheme_name="playerKey"))]
