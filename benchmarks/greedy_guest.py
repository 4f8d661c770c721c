"""What one greedy guest costs everybody else, at a server of this script's own on loopback.

The guest stalls uploads, leaves requests half sent, and asks for heavy work many times over. Another client's
wait is given as a ratio to one of the guest's requests at a resting server, timed just before.
"""

import argparse
import selectors
import socket
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

import block_dominoes as bd
from benchmarks.referee import as_log, random_rounds
from benchmarks.serving import Server
from block_dominoes.core.limits import MAX_FILE_BYTES, MAX_ROUNDS
from block_dominoes.server.process.running import allow_many_sockets

_UPLOADS, _IDLE, _READS, _REVIEWS = 40, 400, 12, 3
_SECONDS_TO_WATCH = 100
_SECONDS_TO_BEGIN = 0.1


class Ask(NamedTuple):
    path: str
    token: str

    def seconds(self, http: httpx.Client) -> float:
        start = time.perf_counter()
        http.get(self.path, headers={"Authorization": f"Bearer {self.token}"}).raise_for_status()
        return time.perf_counter() - start

    def as_bytes(self) -> bytes:
        headers = f"Host: localhost\r\nAuthorization: Bearer {self.token}\r\n"
        return f"GET {self.path} HTTP/1.1\r\n{headers}\r\n".encode()


def send(server: Server, data: bytes) -> socket.socket:
    line = socket.create_connection(("127.0.0.1", server.port), timeout=_SECONDS_TO_WATCH)
    with suppress(ConnectionError):
        line.sendall(data)
    return line


def stall(server: Server, what: str, requests: Sequence[bytes]) -> None:
    """Send these and fall silent. A request has ended when it gets an answer, or its connection is closed."""
    memory = psutil.Process(server.process.pid).memory_info
    before = most = memory().rss
    with ExitStack() as lines, selectors.DefaultSelector() as waiting:
        for data in requests:
            waiting.register(lines.enter_context(send(server, data)), selectors.EVENT_READ, time.monotonic())
        held, deadline = [], time.monotonic() + _SECONDS_TO_WATCH
        refused = len(waiting.select(0))
        while waiting.get_map() and time.monotonic() < deadline:
            most = max(most, memory().rss)
            for key, _ in waiting.select(0.5):
                held.append(time.monotonic() - key.data)
                waiting.unregister(key.fileobj)
        print(
            f"{len(requests)} {what}: {(most - before) / 2**20:.0f} MB more, {refused} refused at once, "
            f"the longest ended after {max(held, default=0):.0f} s, {len(waiting.get_map())} still open"
        )


def compete(
    server: Server, http: httpx.Client, what: str, greedy: Sequence[Ask], other: Ask, repeats: int
) -> None:
    for hangs_up in (True, False):
        alone, ratios = [], []
        for _ in range(repeats):
            greedy[0].seconds(http)  # this waits for what is left of the last try
            alone.append(greedy[0].seconds(http))
            with ExitStack() as lines:
                for ask in greedy:
                    lines.enter_context(send(server, ask.as_bytes()))
                time.sleep(_SECONDS_TO_BEGIN)
                if hangs_up:
                    lines.close()
                ratios.append(other.seconds(http) / alone[-1])
        print(
            f"{what}, {'hung up' if hangs_up else 'waiting'}: one is {statistics.median(alone):.2f} s, "
            f"the other client waits {statistics.median(ratios):.2f} times that (at most {max(ratios):.2f})"
        )


def sheet(http: httpx.Client, log: str) -> Ask:
    made = http.post("/api/sheets/upload", content=log).raise_for_status().json()
    return Ask(f"/api/sheets/{made['id']}", made["token"])


def review(http: httpx.Client, rules: bd.Rules) -> Ask:
    match = bd.Match(rules).deal(seed=1)
    while not match.round.is_over:
        match = match.play(match.round.legal_moves[0])
    made = http.post("/api/records", content=bd.dumps(match)).raise_for_status().json()
    return Ask(f"/api/tables/{made['id']}/review/0", made["token"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", choices=["stalls", "sheets", "reviews"])
    options = parser.parse_args()
    allow_many_sockets(4 * _IDLE)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=1800) as http,
    ):
        if options.only in (None, "stalls"):
            head = b"POST /api/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n" % MAX_FILE_BYTES
            stall(server, "uploads, one byte short", [head + b"\r\n" + bytes(MAX_FILE_BYTES - 1)] * _UPLOADS)
            stall(server, "idle or half-sent requests", [b"", head] * (_IDLE // 2))
        if options.only in (None, "sheets"):
            rounds = random_rounds(MAX_ROUNDS)
            reads = [sheet(http, as_log(rounds))] * _READS
            for count in (10, MAX_ROUNDS):
                what = f"{_READS} reads of {MAX_ROUNDS:,} rounds, beside a sheet of {count:,}"
                compete(server, http, what, reads, sheet(http, as_log(rounds[:count])), options.repeats)
        if options.only in (None, "reviews"):
            reviews, other = (
                [review(http, bd.Rules(top=9, hand_size=27))] * _REVIEWS,
                review(http, bd.Rules()),
            )
            other.seconds(http)
            print(f"a standard round's review, alone: {other.seconds(http):.2f} s")
            what = f"{_REVIEWS} reviews of 27 tiles each, beside a standard round's"
            compete(server, http, what, reviews, other, options.repeats)


if __name__ == "__main__":
    main()
