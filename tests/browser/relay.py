"""A way to a test's own server by which the browser may keep the page's files.

The server has each of some fifty files checked on every visit, which is most of what a load costs.
"""

import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


def _pour(source, sink):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(1 << 16):
            sink.sendall(data.replace(b"cache-control: no-cache", b"cache-control: max-age=3600"))
        sink.shutdown(socket.SHUT_WR)


@contextmanager
def caching_relay(server):
    """Gives the address to visit in place of the server's."""

    class Handler(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as upstream:
                threading.Thread(target=_pour, args=(self.request, upstream), daemon=True).start()
                _pour(upstream, self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()
