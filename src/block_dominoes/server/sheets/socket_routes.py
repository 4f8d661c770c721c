"""A score sheet's live socket. It only tells the version, and the page then asks for what it shows."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ...core.refusals import NotFound, OverLimit, StoreError, Unauthorized
from ...store.sheet_tokens import holder_of
from ...store.sheets import sheet_version
from ..bodies import Body, Secret
from ..credentials import person_with
from ..tables.access import address_of, services_of
from ..tables.live.broadcast import CLOSE_BAD_TOKEN, CLOSE_NO_TABLE, CLOSE_OVER_LIMIT
from .access import SheetBells

router = APIRouter()

_SECONDS_BETWEEN_SIGNS_OF_LIFE = 15
_CLOSE_CODES = {Unauthorized: CLOSE_BAD_TOKEN, ValidationError: CLOSE_BAD_TOKEN, NotFound: CLOSE_NO_TABLE}


class Hello(Body):
    token: Secret | None = None
    owner: Secret | None = None
    player: Secret | None = None


@router.websocket("/api/sheets/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    services = services_of(socket)
    # Starlette raises the latter for a socket that is closed already.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            with services.socket_for(address_of(socket)):
                first = await asyncio.wait_for(socket.receive(), services.settings.limits.seconds_for_token)
                hello = Hello.model_validate_json(first.get("text") or "")
                await _tell_versions(socket, id, hello)
        except (Unauthorized, ValidationError, NotFound, OverLimit, StoreError, TimeoutError) as error:
            await socket.close(_CLOSE_CODES.get(type(error), CLOSE_OVER_LIMIT))


async def _tell_versions(socket: WebSocket, id: str, hello: Hello) -> None:
    """Until the client hangs up, says anything more or loses its access. Each look also finds a restore."""
    services = services_of(socket)
    with services.extra(SheetBells).bell_for(id) as bell:
        goodbye = asyncio.ensure_future(socket.receive())
        goodbye.add_done_callback(lambda _: bell.set())
        try:
            while not goodbye.done():
                bell.clear()
                person = await person_with(services, hello.player, hello.owner)
                await services.blocking(holder_of, services.database, id, hello.token, person)
                version = await services.blocking(sheet_version, services.database, id)
                await socket.send_json({"version": version})
                with suppress(TimeoutError):
                    await asyncio.wait_for(bell.wait(), _SECONDS_BETWEEN_SIGNS_OF_LIFE)
        finally:
            goodbye.cancel()
    await socket.close()
