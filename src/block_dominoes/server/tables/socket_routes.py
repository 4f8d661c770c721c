"""The live socket. The client's first message is its token; each message from the server is a whole state."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...core.language import Language, current_language, speaking, t
from ...core.refusals import NotFound, OverLimit, StoreError, Unauthorized, WrongMoment
from ...languages.catalogues import language_for
from ...tables.secrets import digest
from ..failures import words_of
from .access import Sitter, address_of, services_of
from .live.broadcast import CLOSE_BAD_TOKEN, CLOSE_NO_TABLE, CLOSE_OVER_LIMIT, Watcher
from .live.table import LiveTable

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
            await _close(socket, _CLOSE_CODES[type(error)], words_of(error))


async def _watch(socket: WebSocket, id: str) -> None:
    seconds = services_of(socket).settings.limits.seconds_for_token
    try:
        token, language = _greeting_in(await asyncio.wait_for(_receive(socket), seconds))
    except TimeoutError:
        raise OverLimit(t("the token did not come in time: send it as the first message")) from None
    with speaking(language):
        await _watch_seat(socket, id, token)


async def _watch_seat(socket: WebSocket, id: str, token: str) -> None:
    services = services_of(socket)
    live, watcher = await services.tables.open(id), Watcher(digest(token))
    me = Sitter(live, watcher.token_digest, services.asker(socket).client)
    seat, waiting = me.place()
    if me.table.seats[seat].former_host and not waiting:
        with suppress(WrongMoment):
            await me.change(live.attendance.welcome)
    live.broadcast.add(watcher, services.settings.limits.sockets_a_seat)
    sender = asyncio.create_task(_send_states(socket, watcher))
    try:
        live.wake(me.client)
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
        code, reason = watcher.farewell
        await _close(socket, code, t(reason))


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


def _greeting_in(text: str) -> tuple[str, Language]:
    """The token, sent bare, as a JSON string, or as `{"token": …}`, which may name a `language` too."""
    text, language = text.strip(), current_language()
    if text.startswith(("{", '"')):
        with suppress(ValueError, RecursionError):
            value = json.loads(text)
            text = str(value.get("token") if isinstance(value, dict) else value)
            if isinstance(value, dict) and isinstance(value.get("language"), str):
                language = language_for(value["language"][:100])
    return text.removeprefix("Bearer "), language


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(*_GONE):
        await socket.close(code, reason.encode()[:_MOST_REASON_BYTES].decode(errors="ignore"))
