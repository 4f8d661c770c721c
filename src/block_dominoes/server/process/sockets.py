"""Limits on a WebSocket beneath its route, which hears of whole messages alone."""

import socket
from asyncio import BaseTransport
from contextlib import ExitStack, suppress
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ...core.refusals import OverLimit
from ..limits import Allowance, Limits, Places, client_at
from ..sockets import CLOSE_CODES
from .valve import Valve

_STEPS_A_FRAME = 5
_BYTES_IN_THE_SYSTEM = 64 * 1024  # left to itself, it keeps megabytes for a client that does not read


def frame_allowance(limits: Limits) -> Allowance:
    return Allowance(limits, limits.frames_at_once, limits.frames_a_second, "too many frames")


class Socket(WebSocketsSansIOProtocol):
    """Cut off when it sends too many frames of any kind, or answers no ping.

    It holds one of the `places` until its connection is gone, which may be well after its route has ended.
    """

    piece_bytes = 256

    def __init__(self, limits: Limits, places: Places, frames: Allowance, **for_uvicorn: Any) -> None:
        super().__init__(**for_uvicorn)
        self.seconds_to_drain = self.close_timeout = limits.seconds_to_close
        self.payer = ""
        self._places, self._place = places, ExitStack()
        # This machine's address gets far more, and behind a tunnel it is everybody's. One socket never does.
        self._frames, self._own_frames = frames, frame_allowance(limits)

    @property
    def is_ready(self) -> bool:
        return self.handshake_complete

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        self._valve = cast(Valve, transport)
        with suppress(OSError):
            line = transport.get_extra_info("socket")
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BYTES_IN_THE_SYSTEM)

    async def send(self, message: Any) -> None:
        await super().send(message)
        if message["type"] == "websocket.accept" and not self._valve.is_closing():
            client = self.scope["client"]  # by now, the address that a proxy has forwarded
            self.payer = client_at(client[0]) if client else ""
            try:
                self._place.enter_context(self._places.held_by(self.payer))
            except OverLimit as error:
                self._cut_off(error)
            self._valve.wake()

    def handle_events(self) -> None:
        if self.handshake_complete:
            frames = len(self.conn.events)
            self._valve.charge(frames * _STEPS_A_FRAME)
            try:
                self._own_frames.spend("", frames)
                self._frames.spend(self.payer, frames)
            except OverLimit as error:
                self._cut_off(error)
                return
        super().handle_events()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._valve.abort()  # its seat must not count as connected while we wait for it to read

    def connection_lost(self, exc: Exception | None) -> None:
        self._place.close()
        super().connection_lost(exc)

    def _cut_off(self, error: OverLimit) -> None:
        self.conn.fail(CLOSE_CODES[OverLimit], str(error))
        self._valve.write(b"".join(self.conn.data_to_send()))
        self._valve.abort()
