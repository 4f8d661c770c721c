"""A guest who misuses connections: stalls them, floods them, or stops reading."""

import selectors
import socket
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from websockets.frames import Frame, Opcode

from block_dominoes.core.limits import MAX_FILE_BYTES
from block_dominoes.server.limits import Limits

from .stage import PATIENCE, Stage, answer, at_rest, bearer, compare, head, over_and_over, report, samples

_UPLOADS, _IDLE, _FLOODS, _HEARTBEATS = 40, 400, 4, 3000
_BURSTS = 16  # on one connection, so that a server without a bound cannot fill the machine
_HANDSHAKE = (
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
)


def stalls(stage: Stage) -> None:
    start = head("/api/records", f"Content-Length: {MAX_FILE_BYTES}", method="POST")
    _stall(stage, "uploads, one byte short", [start + bytes(MAX_FILE_BYTES - 1)] * _UPLOADS)
    _stall(stage, "idle or half-sent requests", [b"", start[:-2]] * (_IDLE // 2))


def pings(stage: Stage) -> None:
    """Sockets with no token send pings and read no pong. One that is cut off is opened again."""
    for size in (0, 125):
        burst = _frame(Opcode.PING, bytes(size)) * (2**20 // (size + 6))
        _flood(stage, f"{_FLOODS} sockets of {size}-byte pings", burst, "/api/tables/any/live")


def pipeline(stage: Stage) -> None:
    _flood(stage, f"{_FLOODS} connections of requests whose replies are not read", head("/api/health") * 2000)


def deaf(stage: Stage) -> None:
    """A seated socket asks for its state until every buffer is full, and from then on does nothing."""
    long_states = {"seats": ["human", "human"], "rules": {"top": 9, "hand_size": 27}}
    made = answer(stage.other.post("/api/tables", json=long_states))
    path = f"/api/tables/{made['id']}"
    token = answer(stage.guest.post(f"{path}/join", json={"invite": made["invite"]}))["token"]

    def is_connected() -> bool:
        return bool(answer(stage.other.get(path, headers=bearer(made["token"])))["seats"][1]["connected"])

    with stage.watching_memory(), _socket(stage, f"{path}/live") as line:
        line.sendall(_frame(Opcode.TEXT, token.encode()))
        line.recv(1)
        start = time.monotonic()
        with suppress(OSError):
            for _ in range(_HEARTBEATS):
                line.sendall(_frame(Opcode.TEXT, b"ping"))
                time.sleep(0.004)
        while (is_there := is_connected()) and time.monotonic() < start + PATIENCE:
            time.sleep(0.25)
        taken = time.monotonic() - start
        report(
            f"its seat is {'still' if is_there else 'no longer'} connected after {taken:.0f} s, "
            f"{taken / (2 * Limits.seconds_between_pings):.2f} times the wait for a ping and its answer"
        )


def _frame(opcode: Opcode, data: bytes) -> bytes:
    return Frame(opcode, data).serialize(mask=True)


def _socket(stage: Stage, path: str) -> socket.socket:
    line, heard = stage.send(head(path, *_HANDSHAKE)), b""
    with suppress(ConnectionError):
        while not heard.endswith(b"\r\n\r\n") and (byte := line.recv(1)):
            heard += byte
    return line


def _flood(stage: Stage, what: str, burst: bytes, socket_path: str | None = None) -> None:
    def pour() -> None:
        with suppress(OSError), _socket(stage, socket_path) if socket_path else stage.send(b"") as line:
            line.settimeout(2)
            for _ in range(_BURSTS):
                line.sendall(burst)

    def ask() -> None:
        answer(stage.other.get("/api/health"))

    alone = at_rest(ask)
    with stage.watching_memory(), over_and_over(pour, _FLOODS):
        compare(f"another's request, beside {what}", alone, samples(ask))


def _stall(stage: Stage, what: str, requests: Sequence[bytes]) -> None:
    """Send these and fall silent. A request has ended when it gets an answer, or its connection is closed."""
    with stage.watching_memory(), ExitStack() as lines, selectors.DefaultSelector() as waiting:
        for data in requests:
            waiting.register(lines.enter_context(stage.send(data)), selectors.EVENT_READ, time.monotonic())
        held, deadline = [], time.monotonic() + PATIENCE
        refused = len(waiting.select(0))
        while waiting.get_map() and time.monotonic() < deadline:
            for key, _ in waiting.select(0.5):
                held.append(time.monotonic() - key.data)
                waiting.unregister(key.fileobj)
        report(
            f"{len(requests)} {what}: {refused} refused at once, "
            f"the longest ended after {max(held, default=0):.0f} s, {len(waiting.get_map())} still open"
        )
