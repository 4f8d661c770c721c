"""A plain host of static files on loopback, for the site's benchmark and tests. It compresses nothing."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class FileHost(ThreadingHTTPServer):
    """`sent` has the path and size of each file served. Past `allowance` pieces, it cuts connections."""

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sent: list[tuple[str, int]] = []
        self.is_down = False
        self.allowance: int | None = None

    def handle_error(self, *_: Any) -> None:
        """A browser hangs up whenever it likes."""


class _Handler(SimpleHTTPRequestHandler):
    server: FileHost

    def do_GET(self) -> None:
        host, is_piece = self.server, "/pieces/" in self.path
        if is_piece and host.allowance is not None:
            host.allowance -= 1
            if host.allowance < 0:
                return
        if not host.is_down:
            super().do_GET()

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.server.sent.append((self.path, int(value)))
        if (
            keyword == "Last-Modified"
        ):  # in whole seconds, it would hide a release that follows another at once
            keyword, value = "Cache-Control", "max-age=600"
        super().send_header(keyword, value)

    def log_message(self, *_: Any) -> None:
        """Nothing is logged."""


@contextmanager
def file_host(folder: Path) -> Iterator[FileHost]:
    with FileHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
