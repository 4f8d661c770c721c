"""What stands between a connection and its protocol, so that no client can take the event loop for itself.

Uvicorn parses all that one read brings, which may be 40,000 frames, and answers whether or not anybody reads.
When it closes a connection, it waits without end for the last bytes to be taken.
"""

import asyncio
from typing import Any, Protocol, cast

from ..limits import Allowance

BYTES_A_READ = 64 * 1024

# Work is counted in steps. One is what a header or a chunk takes to parse, which is a microsecond or two.
_STEPS_A_PIECE = 5
_STEPS_A_TURN = 500
_SHORTEST_WAIT = 0.05


class Paced(Protocol):
    """What a valve needs to know of its protocol."""

    piece_bytes: int
    """Few enough to parse in about a millisecond, whatever they hold."""

    seconds_to_drain: float

    @property
    def payer(self) -> str:
        """The client whose allowance the work comes out of."""

    @property
    def is_ready(self) -> bool:
        """Whether it can take more. When that comes true, it calls `Valve.wake`."""


class Valve(asyncio.BufferedProtocol, asyncio.Transport):
    """The protocol of the real transport, and the transport of the real protocol.

    It hands input on in small pieces, and a few of them in each turn of the loop. It hands on none while the
    client is past its allowance or is not reading its replies, and then reads no more either.
    All the valves of one loop may share a `scratch` to read into.
    """

    def __init__(self, protocol: asyncio.Protocol, steps: Allowance, scratch: memoryview) -> None:
        super().__init__()
        self.set_protocol(protocol)
        self._steps, self._scratch, self._loop = steps, scratch, asyncio.get_running_loop()
        self._backlog = bytearray()
        self._steps_this_turn = 0
        self._is_reading, self._is_wanted, self._is_writable = True, True, True
        self._next_turn: asyncio.Handle | None = None
        self._deadline: asyncio.Handle | None = None

    def charge(self, steps: int) -> None:
        self._steps_this_turn += steps
        self._steps.borrow(self._paced.payer, steps)

    def put_back(self, data: bytes) -> None:
        """Make this the next input."""
        self._backlog[:0] = data

    def wake(self) -> None:
        if self._backlog and self._next_turn is None:
            self._next_turn = self._loop.call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._next_turn, self._steps_this_turn = None, 0
        try:
            self._hand_on()
        except Exception:
            self.abort()  # as the loop itself does when a protocol fails on a read
            raise

    def _hand_on(self) -> None:
        while self._backlog and self._next_turn is None and self._may_hand_on():
            if seconds := self._steps.seconds_in_debt(self._paced.payer):
                self._next_turn = self._loop.call_later(max(seconds, _SHORTEST_WAIT), self._take_turn)
            elif self._steps_this_turn >= _STEPS_A_TURN:
                self.wake()
            else:
                piece = bytes(self._backlog[: self._paced.piece_bytes])
                del self._backlog[: len(piece)]
                self.charge(_STEPS_A_PIECE)
                self._protocol.data_received(piece)
        if self._is_reading == bool(self._backlog) and not self.is_closing():
            self._is_reading = not self._backlog
            (self._wire.resume_reading if self._is_reading else self._wire.pause_reading)()

    def _may_hand_on(self) -> bool:
        return self._is_wanted and self._is_writable and self._paced.is_ready and not self.is_closing()

    # What the real transport calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._wire = cast(asyncio.Transport, transport)
        self._protocol.connection_made(self)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._scratch

    def buffer_updated(self, nbytes: int) -> None:
        self._backlog += self._scratch[:nbytes]
        self._hand_on()

    def eof_received(self) -> None:
        self.close()

    def pause_writing(self) -> None:
        self._is_writable = False
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._is_writable = True
        self._protocol.resume_writing()
        self.wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self._backlog.clear()
        self._protocol.connection_lost(exc)
        for timer in filter(None, (self._next_turn, self._deadline)):
            timer.cancel()

    # What the real protocol calls.

    def set_protocol(self, protocol: asyncio.BaseProtocol) -> None:
        self._protocol, self._paced = cast(asyncio.Protocol, protocol), cast(Paced, protocol)
        self._is_wanted = True

    def get_extra_info(self, name: str, default: Any = None) -> Any:
        return self._wire.get_extra_info(name, default)

    def pause_reading(self) -> None:
        self._is_wanted = False

    def resume_reading(self) -> None:
        self._is_wanted = True
        self.wake()

    def write(self, data: "bytes | bytearray | memoryview[Any]") -> None:
        if not self.is_closing():
            self._wire.write(data)

    def get_write_buffer_size(self) -> int:
        return self._wire.get_write_buffer_size()

    def is_closing(self) -> bool:
        return self._wire.is_closing()

    def close(self) -> None:
        if not self.is_closing():
            if self.get_write_buffer_size():
                self._deadline = self._loop.call_later(self._paced.seconds_to_drain, self.abort)
            self._wire.close()

    def abort(self) -> None:
        self._wire.abort()
