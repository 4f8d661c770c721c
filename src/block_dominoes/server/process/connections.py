"""Limits on a connection before any route hears of it. Uvicorn by itself waits for a request without end."""

from asyncio import TimerHandle, Transport
from contextlib import ExitStack
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ...core.refusals import OverLimit
from ..limits import LOCAL_ADDRESSES, MAX_MESSAGE_BYTES, Limits, Places, client_at
from .valve import Valve

_STEPS_A_REQUEST = 25
_INVALID = "Invalid HTTP request received."


class Connection(HttpToolsProtocol):
    """Cut off when its headers are late or endless, or its reply is not read. `Guard` times the body."""

    piece_bytes = 4096

    def __init__(self, limits: Limits, places: Places, **for_uvicorn: Any) -> None:
        super().__init__(**for_uvicorn)
        self._limits, self._places = limits, places
        self._place = ExitStack()
        self._timers: dict[str, TimerHandle] = {}
        self._header_bytes = self._steps = 0
        self._has_begun = False
        self.seconds_to_drain = limits.seconds_to_transfer
        self.payer = ""

    @property
    def is_ready(self) -> bool:
        """Uvicorn would read on after each reply, however many requests were waiting for theirs."""
        return not self.pipeline

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._valve, address = cast(Valve, transport), self.client[0] if self.client else ""
        # A proxy speaks for everybody, so one on another machine is slowed no sooner than one on this.
        is_proxy = address in self.config.loaded_app.trusted_hosts
        self.payer = LOCAL_ADDRESSES[0] if is_proxy else client_at(address)
        self._allow("request", self._limits.seconds_of_silence)
        try:
            self._place.enter_context(self._places.held_by(client_at(address)))
        except OverLimit:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response(_INVALID)
        except httptools.HttpParserUpgrade as upgrade:
            self._valve.put_back(data[upgrade.args[0] :])
            self._answer_upgrade()
        if self._has_begun:  # most headers come whole, and need no timer
            self._has_begun = False
            self._allow("request", self._limits.seconds_of_silence)
        self._valve.charge(self._steps)
        self._steps = 0
        if self._header_bytes > MAX_MESSAGE_BYTES:
            self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._steps += _STEPS_A_REQUEST
        self._has_begun = self.is_ready  # or else it is we who keep the rest of it waiting

    def on_header(self, name: bytes, value: bytes) -> None:
        self._steps += 1
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._header_bytes, self._has_begun = 0, False
        self._stop_timer("request")
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        self._steps += 1
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        # Any stray byte stops uvicorn's own timer for an idle connection, and none stops this one.
        if not self.pipeline and not self.transport.is_closing():
            self._allow("request", self._limits.seconds_to_transfer)
        super().on_response_complete()
        self._valve.wake()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._allow("reading", self._limits.seconds_to_transfer)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_timer("reading")

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def _answer_upgrade(self) -> None:
        """The parser has stopped after the headers, since it expects another protocol from there on."""
        method = self.parser.get_method()
        if method == b"CONNECT":
            self.send_400_response(_INVALID)
        elif not self._should_upgrade():
            self._read_again_without_upgrade(method)
        elif self.cycle is not None and not self.cycle.response_complete:
            self.transport.abort()  # the reply that is still to come would be written among the frames
        else:
            self._let_go()  # sockets have limits of their own
            self.scope["method"] = method.decode()
            self.handle_websocket_upgrade()

    def _read_again_without_upgrade(self, method: bytes) -> None:
        """Java's client offers `h2c` with each request. The parser cannot be told to decline and read on."""
        start = b"%s %s HTTP/%s" % (method, self.url, self.parser.get_http_version().encode())
        headers = [b"%s:%s" % header for header in self.headers if header[0] != b"upgrade"]
        self._valve.put_back(b"\r\n".join([start, *headers, b"", b""]))
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn does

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
