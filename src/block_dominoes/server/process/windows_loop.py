"""An event loop for Windows that goes on listening after a client resets its connection.

Python's default loop there closes the listening socket when one `accept` fails (CPython issue 93821). Its
other loop is no way out, since that one fails beyond 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_SECONDS_BEFORE_RETRY = 0.001


def persistent(accept: Callable[[socket.socket], Awaitable[T]]) -> Callable[[socket.socket], asyncio.Task[T]]:
    """A proactor's `accept`, made to wait for the next client when one is lost on the way in."""

    async def next_client(listener: socket.socket) -> T:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_SECONDS_BEFORE_RETRY)

    return lambda listener: asyncio.create_task(next_client(listener))


if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        proactor: Any = asyncio.IocpProactor()
        proactor.accept = persistent(proactor.accept)
        return asyncio.ProactorEventLoop(proactor)
