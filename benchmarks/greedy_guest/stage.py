"""What the cases share: a server, clients at two addresses, and the measures of time and memory."""

import socket
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import httpx
import psutil

from benchmarks.serving import Server

GUEST, OTHER = "192.0.2.1", "192.0.2.2"
"""Only ever named in `X-Forwarded-For`. The server's own address would get a hundred times each limit."""

PATIENCE = 100
"""In seconds. A request that is given up counts as having taken this long."""

_SECONDS_OF_SAMPLES = 5

Job = Callable[[], object]


class Stage(ExitStack):
    def __init__(self, server: Server, repeats: int) -> None:
        super().__init__()
        self.server, self.repeats = server, repeats
        self.guest, self.other = self.client_at(GUEST), self.client_at(OTHER)

    def client_at(self, address: str) -> httpx.Client:
        headers = {"X-Forwarded-For": address}
        return self.enter_context(
            httpx.Client(base_url=self.server.url, headers=headers, trust_env=False, timeout=PATIENCE)
        )

    def send(self, data: bytes) -> socket.socket:
        line = socket.create_connection(("127.0.0.1", self.server.port), timeout=PATIENCE)
        with suppress(ConnectionError):
            line.sendall(data)
        return line

    @contextmanager
    def watching_memory(self) -> Iterator[None]:
        memory = psutil.Process(self.server.process.pid).memory_info
        sizes = [memory().rss]

        def look() -> None:
            time.sleep(0.05)
            sizes.append(memory().rss)

        with over_and_over(look):
            yield
        report(f"the server's memory grew by {(max(sizes) - sizes[0]) / 2**20:.0f} MB")


def head(path: str, *headers: str, method: str = "GET") -> bytes:
    """The start of one of the guest's requests, up to its body."""
    lines = [f"{method} {path} HTTP/1.1", "Host: localhost", f"X-Forwarded-For: {GUEST}", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def answer(reply: httpx.Response) -> Any:
    return reply.raise_for_status().json()


def report(text: str) -> None:
    print(f"  {text}", flush=True)


def seconds(job: Job) -> float:
    start = time.perf_counter()
    with suppress(httpx.TimeoutException):
        job()
    return time.perf_counter() - start


def at_rest(job: Job, count: int = 21) -> float:
    """The median time, after a first run that loads and compiles."""
    job()
    return statistics.median(seconds(job) for _ in range(count))


def samples(job: Job) -> list[float]:
    """Times over a few seconds, at a pace that no limit minds."""
    times, deadline = [], time.monotonic() + _SECONDS_OF_SAMPLES
    while time.monotonic() < deadline:
        times.append(seconds(job))
        time.sleep(0.05)
    return times


def compare(what: str, alone: float, times: list[float], heavy: float | None = None) -> None:
    """`heavy` is the time of one of the guest's requests."""
    middle, most = statistics.median(times), max(times)
    text = f"{what}: {alone * 1000:,.1f} ms alone, and now {middle / alone:,.1f} times that"
    text += f" (at most {most / alone:,.1f}{', given up' if most >= PATIENCE else ''})"
    if heavy is not None:
        text += f", or {middle / heavy:,.2f} heavy requests of {heavy * 1000:,.0f} ms"
        text += f" (at most {most / heavy:,.2f})"
    report(text)


@contextmanager
def over_and_over(job: Job, threads: int = 1) -> Iterator[None]:
    """Repeat it beside the block. A fault in it is raised at the end."""
    stop = threading.Event()

    def repeat() -> None:
        while not stop.is_set():
            job()

    with ThreadPoolExecutor(threads) as pool:
        running = [pool.submit(repeat) for _ in range(threads)]
        try:
            yield
        finally:
            stop.set()
    for each in running:
        each.result()
