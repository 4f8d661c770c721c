"""Who is asking, and what that lets them see and do. Routes take these as dependencies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Response, Security
from fastapi.security import APIKeyHeader, HTTPBearer
from starlette.requests import HTTPConnection, Request

from ...core.language import t
from ...core.refusals import Forbidden, Unauthorized, WrongMoment
from ...core.views import View
from ...tables.grants import Grant
from ...tables.hosting import founder
from ...tables.seating import find_grant, find_seat
from ...tables.secrets import digest
from ...tables.table import Table
from ..credentials import visitor_of
from ..services import OWNER_HEADER, Services
from ..services import address_of as address_of
from .live.table import LiveTable

SeatStep = Callable[[Table, int], Table | tuple[Table, Table]]


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def has_owner_key(request: HTTPConnection) -> bool:
    return services_of(request).is_owner(request.headers.get(OWNER_HEADER))


@dataclass(frozen=True)
class Sitter:
    """Whoever holds a token. The seat is looked up anew each time, since the host may move people."""

    live: LiveTable
    token_digest: str
    client: str | None = None  # in whose turn the table's bots think

    @property
    def table(self) -> Table:
        return self.live.table

    @property
    def seat(self) -> int:
        return self.place()[0]

    @property
    def grant(self) -> Grant:
        return self.origin()[1]

    def origin(self) -> tuple[int, Grant]:
        """The seat that this token was given for, even if a rejoin link has moved it since."""
        found = find_grant(self.table, self.token_digest)
        if found is None:
            raise Unauthorized(t("this token holds no seat at this table"))
        return found

    def place(self) -> tuple[int, bool]:
        """The seat, and whether this token still waits for the next round."""
        found = find_seat(self.table, self.token_digest)
        if found is None:
            seat, _ = self.origin()
            raise Unauthorized(
                t("a rejoin link has moved this seat to another device"), kind="seat_moved", seat=seat
            )
        return found[0], found[1].from_round is not None

    def view(self) -> View:
        seat = self._active_seat()
        if self.table.round is None:
            raise WrongMoment(t("no round has been dealt yet"))
        return self.table.match.view(seat)

    def require_aids(self) -> None:
        if not self.table.aids_allowed:
            raise Forbidden(t("the count and hints are off until everybody at this table agrees to them"))

    def require_host(self) -> None:
        if not self.table.seats[self.seat].host:
            raise Forbidden(t("only the host may do that"))

    async def change(self, step: SeatStep, *, while_waiting: bool = False) -> Table:
        """Change the table as this seat, and start on any turns that follow by themselves."""
        try:
            return await self.live.change(
                lambda table: step(table, self.seat if while_waiting else self._active_seat())
            )
        finally:
            self.live.wake(self.client)

    async def reply(self, wait: bool) -> Response:
        """This seat's state: with `wait`, once the turns that make themselves are done."""
        if wait:
            await self.live.rest()
        return Response(self.live.broadcast.text_for(*self.place()), media_type="application/json")

    def _active_seat(self) -> int:
        seat, waiting = self.place()
        if waiting:
            raise too_early()
        return seat


def too_early() -> WrongMoment:
    return WrongMoment(t("your rejoin link is good from the next round"))


@dataclass(frozen=True)
class Onlooker:
    """Someone who may read a table's finished rounds: one of its seats, its player, or the owner."""

    table: Table
    seat: int
    made_it: bool  # and did not come to the maker's seat by a rejoin link


class _Seat(HTTPBearer):
    """One dependency rather than a chain of them, because every move pays for each link.

    Being a security scheme puts the header in the OpenAPI document.
    """

    async def __call__(self, request: HTTPConnection) -> Any:
        sitter = await _sitter_of(request)
        sitter.place()
        return sitter


class _EarlierSeat(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> Any:
        sitter = await _sitter_of(request)
        sitter.origin()
        return sitter


async def _sitter_of(request: HTTPConnection) -> Sitter:
    services, token = services_of(request), bearer_token(request)
    if token is None:
        raise Unauthorized("this needs a token, sent as Authorization: Bearer TOKEN")
    live = await services.tables.open(request.path_params["id"])
    return Sitter(live, digest(token), services.asker(request).client)


class _OwnerKey(APIKeyHeader):
    async def __call__(self, request: HTTPConnection) -> Any:
        if not has_owner_key(request):
            raise Unauthorized(
                t("this needs the owner key: open the address that block-dominoes owner-link prints")
            )


async def _service(request: Request) -> Services:
    return services_of(request)


async def _is_owner(request: Request) -> bool:
    return has_owner_key(request)


Service = Annotated[Services, Depends(_service)]
Owner = Annotated[None, Security(_OwnerKey(name=OWNER_HEADER, scheme_name="ownerKey"))]
MaybeOwner = Annotated[bool, Depends(_is_owner)]


async def _onlooker(id: str, request: Request) -> Onlooker:
    tables = services_of(request).tables
    if (token := bearer_token(request)) is not None:
        table = (await tables.open(id)).table
        if found := find_grant(table, digest(token)):
            return Onlooker(table, found[0], found[0] == founder(table) and found[1].link is None)
    if (person := (await visitor_of(request)).person).secret:
        table = (await tables.open(id)).table
        first = [index for index, seat in enumerate(table.seats) if person.owns(seat.device, seat.owned)]
        if own := first or [index for index, seat in enumerate(table.seats) if person.hold_on(seat)]:
            return Onlooker(table, own[0], founder(table) in first)
    raise Unauthorized(t("this needs the token of a seat at this table"))


Seated = Annotated[Sitter, Security(_Seat(scheme_name="token"))]
EverSeated = Annotated[Sitter, Security(_EarlierSeat(scheme_name="token"))]
"""Also somebody whose seat a rejoin link has moved."""
Reader = Annotated[Onlooker, Depends(_onlooker)]

TOKEN_OR_KEY: dict[str, Any] = {"security": [{"token": []}, {"ownerKey": []}, {"playerKey": []}]}
"""The `openapi_extra` of a route that takes any of them."""
