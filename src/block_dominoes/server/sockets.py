"""The one protocol of every live socket.

The client's first message says who it is. Each message from the server is whole, and any further text from
the client gets the latest one again: a browser cannot see pings, so that is how it tests the line.
"""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from fastapi import WebSocket, WebSocketDisconnect

from ..core.errors import DominoesError
from ..core.language import Language, current_language, speaking, t
from ..core.refusals import NotFound, OverLimit, StoreError, Unauthorized
from ..languages.catalogues import language_for
from .credentials import Caller
from .failures import words_of

CLOSE_CODES = {Unauthorized: 4401, NotFound: 4404, OverLimit: 4429, StoreError: 1013}

_MOST_QUEUED = 32
_MOST_REASON_BYTES = 120
_GONE = (WebSocketDisconnect, RuntimeError)  # Starlette raises the latter for a socket that is closed already


class Outbox:
    """One socket's messages. A slow socket just loses the oldest.

    It keeps the language in which it was opened, since other people's requests push to it.
    """

    def __init__(self) -> None:
        self.language = current_language()
        self.farewell: DominoesError | None = None
        self._latest: str | None = None
        self._texts: deque[str] = deque(maxlen=_MOST_QUEUED)
        self._news = asyncio.Event()

    def push(self, text: str) -> None:
        self._latest = text
        self._texts.append(text)
        self._news.set()

    def repeat(self) -> None:
        if self._latest is not None:
            self.push(self._latest)

    def dismiss(self, refusal: DominoesError) -> None:
        self.farewell = self.farewell or refusal
        self._news.set()

    async def next_text(self) -> str | None:
        """The next message to send, or `None` once the socket is to be closed."""
        while not self._texts and self.farewell is None:
            self._news.clear()
            await self._news.wait()
        return None if self.farewell else self._texts.popleft()


Feed = Callable[[str, Caller, Outbox], AbstractAsyncContextManager[None]]
"""Keeps an outbox supplied with the news of the thing with this id, or refuses the caller."""


async def serve(socket: WebSocket, id: str, feed: Feed) -> None:
    stranger = Caller(socket, None, None, None)
    services, language = stranger.services, current_language()
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services.sockets.held_by(stranger.address):
                caller, language = await _hello(socket, services.settings.limits.seconds_for_token)
                with speaking(language):
                    async with feed(id, caller, outbox := Outbox()):
                        await _converse(socket, caller, outbox)
        except tuple(CLOSE_CODES) as refusal:
            with speaking(language):
                await _close(socket, refusal)


async def _hello(socket: WebSocket, seconds: float) -> tuple[Caller, Language]:
    """A token, bare or as a JSON string, or an object of `token`, `player`, `owner` and `language`."""
    try:
        text = (await asyncio.wait_for(_receive(socket), seconds)).strip()
    except TimeoutError:
        raise OverLimit(t("the token did not come in time: send it as the first message")) from None
    value: object = text
    if text.startswith(("{", '"')):
        with suppress(ValueError, RecursionError):
            value = json.loads(text)
    given = value if isinstance(value, dict) else {"token": value}
    said = {key: it for key, it in given.items() if isinstance(it, str)}
    token = said.get("token", "").removeprefix("Bearer ") or None
    language = language_for(said["language"][:100]) if "language" in said else current_language()
    return Caller(socket, token, said.get("player"), said.get("owner")), language


async def _converse(socket: WebSocket, caller: Caller, outbox: Outbox) -> None:
    sender = asyncio.create_task(_send(socket, outbox))
    try:
        while True:
            await _receive(socket)
            caller.services.requests.spend(caller.address)
            outbox.repeat()
    finally:
        sender.cancel()


async def _send(socket: WebSocket, outbox: Outbox) -> None:
    """Each socket has this task to itself, so that a slow one holds up nobody."""
    with suppress(*_GONE):
        while (text := await outbox.next_text()) is not None:
            await socket.send_text(text)
    if outbox.farewell is not None:
        await _close(socket, outbox.farewell)


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))


async def _close(socket: WebSocket, refusal: DominoesError) -> None:
    reason = words_of(refusal).encode()[:_MOST_REASON_BYTES].decode(errors="ignore")
    with suppress(*_GONE):
        await socket.close(CLOSE_CODES[type(refusal)], reason)
