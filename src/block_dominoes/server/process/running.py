"""Running the application as a process: its connections, its log, and a clean stop."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import uvicorn

from ...store.database import Database
from ..app import create_app
from ..limits import MAX_MESSAGE_BYTES, Allowance, Limits, Places
from ..settings import Settings
from .connections import Connection
from .sockets import Socket, frame_allowance
from .threads import Threads
from .valve import BYTES_A_READ, Valve

log = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 3
_SECONDS_TO_KEEP_ALIVE = 75
# The event loop gives up the interpreter at each read and write, and waits this long to get it back from
# a thread that computes, as one does while the engine compiles. Python's own 5 ms makes the page crawl.
_SWITCH_SECONDS = 0.0005
# At Python's own 700, most collections find only the requests that are still under way.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def run(
    database: Database, settings: Settings, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    """Serve until SIGTERM or Ctrl-C, then finish the requests in hand and return."""

    def ready() -> None:
        gc.freeze()  # what is loaded by now stays, so collections need not walk through it
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        on_ready()

    server = make_server(database, settings, ready)
    # Uvicorn raises the signal again once it has stopped. With its own handler in place, that does nothing.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    sys.setswitchinterval(_SWITCH_SECONDS)
    allow_many_sockets(settings.limits.sockets * 4)
    server.run([listener])
    log.info("Stopped. Every match is stored")


def make_server(database: Database, settings: Settings, on_ready: Callable[[], None]) -> uvicorn.Server:
    app, limits = create_app(database, settings, Threads()), settings.limits
    places, scratch = _places(limits), memoryview(bytearray(BYTES_A_READ))
    steps = Allowance(limits, limits.steps_at_once, limits.steps_a_second, "too much to parse")

    def connection(**for_uvicorn: Any) -> Valve:
        return Valve(Connection(limits, places, **for_uvicorn), steps, scratch)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if self.started:
                on_ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.services.stop()
            await super().shutdown(sockets)

    return Server(
        uvicorn.Config(
            app,
            loop=f"{__package__}.windows_loop:new_loop" if sys.platform == "win32" else "auto",
            http=cast(Any, connection),
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            ws=cast(Any, partial(Socket, limits, _places(limits), frame_allowance(limits))),
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=limits.seconds_between_pings,
            ws_ping_timeout=limits.seconds_between_pings,
            timeout_keep_alive=_SECONDS_TO_KEEP_ALIVE,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
    )


def _places(limits: Limits) -> Places:
    return Places(
        limits.connections,
        lambda at: limits.connections_an_address * limits.factor(at),
        "this server has {limit} connections",
        "too many connections from your address",
    )


def start_log(*, requests: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger(__name__.partition(".process")[0]).setLevel(logging.DEBUG if requests else logging.INFO)


def allow_many_sockets(wanted: int) -> None:
    """Many systems start a process with room for 256 or 1,024 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for size in (wanted, 10_240):
            with suppress(ValueError, OSError):
                size = size if most == resource.RLIM_INFINITY else min(size, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(size, allowed), most))
                return
