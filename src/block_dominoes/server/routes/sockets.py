"""The live socket. The client's first message is its token; each message from the server is a whole state."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...tables.errors import NotFound, OverLimit, StoreError, Unauthorized, WrongMoment
from ...tables.secrets import digest
from ..access import Sitter, address_of, services_of
from ..live.broadcast import CLOSE_BAD_TOKEN, CLOSE_NO_TABLE, CLOSE_OVER_LIMIT, Watcher
from ..live.table import LiveTable

router = APIRouter()

_CLOSE_TRY_LATER = 1013
_CLOSE_CODES = {
    Unauthorized: CLOSE_BAD_TOKEN,
    NotFound: CLOSE_NO_TABLE,
    OverLimit: CLOSE_OVER_LIMIT,
    StoreError: _CLOSE_TRY_LATER,
}
_MOST_REASON_BYTES = 120
_GONE = (WebSocketDisconnect, RuntimeError)  # Starlette raises the latter for a socket that is closed already


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services_of(socket).socket_for(address_of(socket)):
                await _watch(socket, id)
        except (Unauthorized, NotFound, OverLimit, StoreError) as error:
            await _close(socket, _CLOSE_CODES[type(error)], str(error))


async def _watch(socket: WebSocket, id: str) -> None:
    services = services_of(socket)
    limits = services.settings.limits
    try:
        token = _token_in(await asyncio.wait_for(_receive(socket), limits.seconds_for_token))
    except TimeoutError:
        raise OverLimit("the token did not come in time: send it as the first message") from None
    live, watcher = await services.tables.open(id), Watcher(digest(token))
    me = Sitter(live, watcher.token_digest)
    seat, waiting = me.place()
    if me.table.seats[seat].former_host and not waiting:
        with suppress(WrongMoment):
            await me.change(live.attendance.welcome)
    live.broadcast.add(watcher, limits.sockets_a_seat)
    sender = asyncio.create_task(_send_states(socket, watcher))
    try:
        live.wake()
        await _answer_heartbeats(socket, live, watcher)
    finally:
        sender.cancel()
        live.broadcast.remove(watcher)


async def _send_states(socket: WebSocket, watcher: Watcher) -> None:
    """Each socket has this task to itself, so that a slow one holds up nobody."""
    with suppress(*_GONE):
        while (text := await watcher.next_text()) is not None:
            await socket.send_text(text)
    if watcher.farewell is not None:
        await _close(socket, *watcher.farewell)


async def _answer_heartbeats(socket: WebSocket, live: LiveTable, watcher: Watcher) -> None:
    """A browser cannot see pings, so it sends any text to find out whether the line is still up."""
    while True:
        await _receive(socket)
        services_of(socket).requests.spend(address_of(socket))
        live.broadcast.send(watcher)


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))


def _token_in(text: str) -> str:
    """The token, sent bare, as a JSON string, or as `{"token": …}`."""
    text = text.strip()
    if text.startswith(("{", '"')):
        with suppress(ValueError, RecursionError):
            value = json.loads(text)
            text = str(value.get("token") if isinstance(value, dict) else value)
    return text.removeprefix("Bearer ")


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(*_GONE):
        await socket.close(code, reason.encode()[:_MOST_REASON_BYTES].decode(errors="ignore"))
