"""Clients that send without end or never read, beneath the routes. Work is counted here, and never timed."""

import asyncio
import socket
import sys
from contextlib import suppress

import pytest
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from block_dominoes.server.limits import Limits
from tests.server.clients import Player, create, ok
from tests.server.loopback import HEALTH, eventually, serving, until_closed, upload_head

HANDSHAKE = (
    b"GET %s HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-For: %s\r\n\r\n"
)
PATIENT = {"seconds_for_token": 600, "seconds_between_pings": 600, "seconds_to_close": 600}
UNCOUNTED = {"frames_at_once": 10**9, "steps_at_once": 10**9}


@pytest.fixture(autouse=True, params=["uvloop", "asyncio"])
def each_loop(request, monkeypatch):
    if request.param == "uvloop":
        pytest.importorskip("uvloop")
    else:
        monkeypatch.setitem(sys.modules, "uvloop", None)
        monkeypatch.delitem(sys.modules, "uvicorn.loops.uvloop", raising=False)


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


PING, LONG_PING = frame(Opcode.PING), frame(Opcode.PING, bytes(125))


def open_socket(server, path="/api/tables/any/live", address=b"192.0.2.1"):
    line = server.send(HANDSHAKE % (path.encode(), address))
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        head += line.recv(1) or pytest.fail("the handshake was cut off")
    assert head.startswith(b"HTTP/1.1 101")
    return line


def pour(line, data):
    with suppress(ConnectionError):
        line.sendall(data)


def sockets_of(server):
    return [it for it in list(server.connections) if isinstance(it, WebSocketsSansIOProtocol)]


def clog(line, protocol):
    """Ping, and read no pong, until the server has more to write than it likes to hold."""
    line.setblocking(False)
    waiting = b""

    def is_clogged():
        nonlocal waiting
        waiting = waiting or LONG_PING * 5000
        with suppress(BlockingIOError):
            waiting = waiting[line.send(waiting) :]
        return not protocol.writable.is_set()

    eventually(is_clogged)


def watch(monkeypatch, protocol, method, measure):
    """What `measure` gives at each call of one of uvicorn's methods."""
    seen, real = [], getattr(protocol, method)

    def watched(self, *arguments):
        seen.append(measure(self))
        real(self, *arguments)

    monkeypatch.setattr(protocol, method, watched)
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("address", [b"192.0.2.1", b"127.0.0.1"], ids=["guest", "local"])
@pytest.mark.parametrize(
    "flood",
    [
        PING * 9000,
        frame(Opcode.PONG) * 9000,
        frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 9000,
    ],
    ids=["pings", "pongs", "empty continuations"],
)
def test_a_flood_of_frames_ends_a_socket_that_has_sent_no_token(tmp_path, flood, address):
    with serving(tmp_path, frames_a_second=0.001, **PATIENT) as server:
        line = open_socket(server, address=address)
        pour(line, flood)
        assert len(until_closed(line)) < 2 * Limits.frames_at_once + 100


@pytest.mark.parametrize("stage", ["seated", "refused", "sheet"])
def test_frames_count_after_the_token_and_after_a_close(tmp_path, stage):
    with serving(tmp_path, frames_at_once=100, **PATIENT) as server:
        if stage == "sheet":
            made = ok(server.http.post("/api/sheets", json={"names": ["Ana", "Ben"]}))
            path, token = f"/api/sheets/{made['id']}/live", f'{{"token": "{made["token"]}"}}'
        else:
            me = create(server.http)
            path, token = f"/api/tables/{me.id}/live", me.token if stage == "seated" else "wrong"
        line = open_socket(server, path)
        line.sendall(frame(Opcode.TEXT, token.encode()))
        assert line.recv(1) == (b"\x88" if stage == "refused" else b"\x81")
        pour(line, (frame(Opcode.TEXT) if stage == "refused" else PING) * 5000)
        eventually(lambda: not sockets_of(server) and not server.services.sockets.count)


def test_the_sockets_of_one_address_share_its_frames_and_another_keeps_its_own(tmp_path):
    with serving(tmp_path, frames_at_once=3, frames_a_second=0.001, **PATIENT) as server:

        def socket_at(address):
            return connect(server.live("any"), proxy=None, additional_headers={"X-Forwarded-For": address})

        with (
            socket_at("2001:db8::1") as one,
            socket_at("2001:db8::2") as two,
            socket_at("192.0.2.2") as other,
        ):
            assert all(line.ping().wait(60) for line in (one, two, one, other))
            two.ping()
            with pytest.raises(ConnectionClosed) as closed:
                two.recv(60)
            assert closed.value.rcvd.code == 4429
            assert other.ping().wait(60)


def test_few_frames_are_parsed_in_one_turn_of_the_loop(tmp_path, monkeypatch):
    turns = [0]

    def count(protocol):
        if not turns[-1]:
            asyncio.get_running_loop().call_soon(turns.append, 0)
        turns[-1] += 1

    watch(monkeypatch, WebSocketsSansIOProtocol, "handle_pong", count)
    with serving(tmp_path, **PATIENT, **UNCOUNTED) as server:
        line = open_socket(server)
        line.sendall(frame(Opcode.PONG) * 20_000 + PING)
        assert line.recv(2) == b"\x8a\x00"
    assert sum(turns) == 20_000
    assert max(turns) < 300


def test_pongs_do_not_pile_up_for_a_client_that_does_not_read(tmp_path, monkeypatch):
    held = watch(
        monkeypatch, WebSocketsSansIOProtocol, "handle_ping", lambda it: it.transport.get_write_buffer_size()
    )
    with serving(tmp_path, **PATIENT, **UNCOUNTED) as server, open_socket(server) as line:
        clog(line, *sockets_of(server))
        for _ in range(5):  # each takes the loop round, and so lets it read on if it would
            ok(server.http.get("/api/health"))
        answered = len(held)
        assert max(held) < 70_000
        line.settimeout(60)
        eventually(lambda: line.recv(2**20) and len(held) > answered)


@pytest.mark.parametrize("ending", ["keepalive_timeout", "close", "eof_received"])
def test_a_socket_that_stops_reading_gives_up_its_seat(tmp_path, ending):
    with serving(tmp_path, **{**PATIENT, "seconds_to_close": 0.1}, **UNCOUNTED) as server:
        host = create(server.http, seats=["human", "human"])
        joined = ok(server.http.post(f"/api/tables/{host.id}/join", json={"invite": host.invite}))
        friend = Player(server.http, host.id, joined["token"])
        line = open_socket(server, f"/api/tables/{host.id}/live")
        line.sendall(frame(Opcode.TEXT, friend.token.encode()))
        eventually(lambda: host.state()["seats"][1]["connected"])
        (protocol,) = sockets_of(server)
        if ending == "eof_received":  # less than would stop the server from reading on to the end
            eventually(lambda: is_left_with_some_to_write(protocol))
            line.shutdown(socket.SHUT_WR)
        else:
            clog(line, protocol)
            protocol.loop.call_soon_threadsafe(getattr(protocol, ending, protocol.transport.close))
        eventually(lambda: not host.state()["seats"][1]["connected"])
        assert host.post("/seats/1/stand-in").status_code == 200


def is_left_with_some_to_write(protocol):
    """Some loops hand what is written to the system only at the end of their turn."""

    async def write(transport):
        while transport.get_write_buffer_size() < 60_000:
            transport.write(bytes(1000))
        await asyncio.sleep(0.01)
        return transport.get_write_buffer_size()

    return asyncio.run_coroutine_threadsafe(write(protocol.transport), protocol.loop).result(60)


def test_a_refused_socket_holds_a_place_until_it_is_gone(tmp_path):
    with serving(tmp_path, sockets_an_address=0, connections_an_address=2, **PATIENT) as server:
        first, _, third = (open_socket(server) for _ in range(3))
        assert b"too many" in until_closed(third)
        assert first.recv(1) == b"\x88"
        first.close()
        eventually(lambda: len(sockets_of(server)) == 1)
        assert b"live connections" in open_socket(server).recv(200)


def test_a_message_of_the_largest_size_still_arrives(tmp_path):
    with serving(tmp_path) as server:
        me = create(server.http)
        with connect(server.live(me.id), proxy=None) as line:
            line.send(me.token.ljust(64 * 1024))
            assert '"hand"' in line.recv(60)


@pytest.mark.slow
def test_pipelined_requests_are_parsed_only_as_they_are_answered(tmp_path, monkeypatch):
    waiting = watch(monkeypatch, HttpToolsProtocol, "on_headers_complete", lambda it: len(it.pipeline))
    with serving(tmp_path) as server:
        line = server.send(HEALTH * 999 + HEALTH[:-2] + b"Connection: close\r\n\r\n")
        assert until_closed(line).count(b"HTTP/1.1 200") == 1000
    assert max(waiting) < 100


def test_an_address_past_its_allowance_of_parsing_waits_and_another_does_not(tmp_path, monkeypatch):
    chunks = watch(monkeypatch, HttpToolsProtocol, "on_body", lambda _: None)
    with serving(tmp_path, steps_at_once=1000, steps_a_second=0.001, seconds_of_silence=600) as server:
        line = server.connect_from("127.0.0.2")
        line.sendall(upload_head(b"Transfer-Encoding: chunked") + b"1\r\n \r\n" * 5000)
        eventually(lambda: len(chunks) > 900)
        for _ in range(20):
            ok(server.http.get("/api/health"))
        assert len(chunks) < 2000


def test_a_client_that_is_slowed_is_still_served_whole(tmp_path):
    record = b'{"format": 1, "rules": {}, "rounds": []}'.ljust(5000)
    with serving(tmp_path, steps_at_once=100, steps_a_second=10_000, local_factor=1) as server:
        reply = server.http.post("/api/records/preview", content=(bytes([it]) for it in record))
        assert reply.status_code == 200


def test_a_socket_cannot_open_ahead_of_a_reply(tmp_path):
    with serving(tmp_path, **PATIENT) as server:
        assert until_closed(server.send(HEALTH + HANDSHAKE % (b"/api/tables/any/live", b"192.0.2.1"))) == b""
