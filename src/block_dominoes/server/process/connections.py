"""Limits on a connection before any route hears of it. Uvicorn by itself waits for a request without end."""

from asyncio import TimerHandle, Transport
from contextlib import ExitStack
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ...tables.errors import OverLimit
from ..limits import MAX_MESSAGE_BYTES, Limits, Places, client_at


class Connection(HttpToolsProtocol):
    """Cut off when its headers are late or endless, or its reply is not read. `Guard` times the body."""

    def __init__(self, limits: Limits, places: Places, **for_uvicorn: Any) -> None:
        super().__init__(**for_uvicorn)
        self._limits, self._places = limits, places
        self._place = ExitStack()
        self._timers: dict[str, TimerHandle] = {}
        self._header_bytes = 0

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._allow("request", self._limits.seconds_of_silence)
        try:
            self._place.enter_context(self._places.held_by(client_at(self.client[0]) if self.client else ""))
        except OverLimit:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > MAX_MESSAGE_BYTES:
            self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._allow("request", self._limits.seconds_of_silence)

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        self._stop_timer("request")
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        # Any stray byte stops uvicorn's own timer for an idle connection, and none stops this one.
        if not self.pipeline:
            self._allow("request", self._limits.seconds_to_transfer)
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._allow("reading", self._limits.seconds_to_transfer)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_timer("reading")

    def handle_websocket_upgrade(self) -> None:
        self._let_go()  # sockets have limits of their own
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def _allow(self, what: str, seconds: float) -> None:
        self._stop_timer(what)
        self._timers[what] = self.loop.call_later(seconds, self.transport.abort)

    def _stop_timer(self, what: str) -> None:
        if timer := self._timers.pop(what, None):
            timer.cancel()

    def _let_go(self) -> None:
        self._place.close()
        for what in list(self._timers):
            self._stop_timer(what)
