"""A real server in a thread of the test's process, and bare connections to it."""

import socket
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import httpx
import pytest

from block_dominoes.server.limits import Limits
from block_dominoes.server.process import network, running
from block_dominoes.server.settings import Settings
from block_dominoes.store.access import add_owner_key
from block_dominoes.store.database import Database

HEALTH = b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n"


def upload_head(framing=b"Content-Length: 100000", path=b"/api/records", more=b""):
    return b"POST %s HTTP/1.1\r\nHost: localhost\r\n%s\r\n%s\r\n" % (path, framing, more)


@contextmanager
def serving(folder, **limits):
    with ExitStack() as stack:
        database = stack.enter_context(Database.open(folder))
        add_owner_key(database, "key")
        listener = stack.enter_context(network.listen(0, lan=False))
        port, ready = listener.getsockname()[1], threading.Event()
        server = running.make_server(
            database, Settings(port, warm_up=False, limits=Limits(**limits)), ready.set
        )
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        assert ready.wait(60)

        def send(data=b""):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=60))
            with suppress(ConnectionError):
                line.sendall(data)
            return line

        def connect_from(address):
            try:
                return stack.enter_context(socket.create_connection(("127.0.0.1", port), 60, (address, 0)))
            except OSError:
                pytest.skip("this system has one loopback address")

        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        yield SimpleNamespace(
            send=send,
            connect_from=connect_from,
            http=stack.enter_context(http),
            live=f"ws://127.0.0.1:{port}/api/tables/{{}}/live".format,
            services=server.config.app.state.services,
            connections=server.server_state.connections,
        )


def until_closed(line):
    """All that the server sends. If it keeps the connection open, this times out."""
    heard = b""
    with suppress(ConnectionError):
        while part := line.recv(65536):
            heard += part
    return heard


def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("it never happened")
