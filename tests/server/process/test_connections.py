"""Slow, stalled and vanished clients, on real loopback connections to a server with short limits."""

import asyncio
import socket
import time
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest
from websockets.client import ClientProtocol
from websockets.sync.client import connect
from websockets.uri import parse_uri

from block_dominoes.server.process.windows_loop import persistent
from tests.server.clients import create, ok, open_client
from tests.server.loopback import HEALTH, eventually, serving, until_closed, upload_head

RECORD = b'{"format": 1, "rules": {}, "rounds": []}'
LARGE = RECORD.ljust(100_000)


def test_a_request_that_stalls_at_any_point_is_closed(tmp_path):
    with serving(tmp_path, seconds_of_silence=0.5) as server:
        unfinished = [b"", b"GET /api/hea", HEALTH[:-2]]
        bodies = [upload_head() + LARGE[:-1], upload_head(b"Content-Length: 9", b"/api/tables") + b"{"]
        lines = [server.send(data) for data in (*unfinished, *bodies)]
        assert [until_closed(line)[:12] for line in lines] == [b""] * 3 + [b"HTTP/1.1 408"] * 2
        assert server.services.large_uploads.count == 0


@pytest.mark.parametrize(
    ("start", "drop", "limit"),
    [
        (HEALTH[:-2] + b"X-Slow: ", b"x", "seconds_of_silence"),
        (upload_head(), b" ", "seconds_to_transfer"),
        (upload_head(b"Content-Length: 99999999"), b" ", "seconds_to_transfer"),
        (HEALTH, b"\r\n", "seconds_to_transfer"),
    ],
    ids=["headers", "body", "refused body", "between requests"],
)
def test_a_trickle_does_not_keep_a_connection_open(tmp_path, start, drop, limit):
    with serving(tmp_path, **{"seconds_of_silence": 600, limit: 0.3}) as server:
        line = server.send(start)
        with pytest.raises(ConnectionError):
            eventually(lambda: line.sendall(drop))


def test_headers_without_end_are_cut_off_at_once(tmp_path):
    with serving(tmp_path, seconds_of_silence=600) as server:
        assert until_closed(server.send(HEALTH[:-2] + b"X-Long: " + b"x" * 200_000)) == b""


def test_replies_that_nobody_reads_are_given_up(tmp_path):
    with serving(tmp_path, seconds_to_transfer=0.3) as server:
        line = server.send(HEALTH.replace(b"api/health", b"openapi.json") * 500)
        assert line.recv(12) == b"HTTP/1.1 200"
        eventually(lambda: not server.connections)


def test_a_slow_answer_and_a_quiet_socket_outlast_the_limits(tmp_path, monkeypatch):
    monkeypatch.setattr("block_dominoes.server.players.own_play.list_matches", lambda *_: time.sleep(2) or [])
    with open_client(tmp_path) as client:  # on a busy machine, this request might itself outlast the limits
        me = create(client)
    with (
        serving(tmp_path, seconds_of_silence=1, seconds_to_transfer=1) as server,
        connect(server.live(me.id), proxy=None) as line,
    ):
        line.send(me.token)
        assert ok(server.http.get("/api/player/progress", headers={"X-Owner-Key": "key"}))["pending"] == 0
        assert line.ping().wait(60)


def test_large_uploads_are_bounded_but_small_ones_and_the_owners_still_go(tmp_path):
    with serving(tmp_path, large_uploads=3, large_uploads_an_address=2, seconds_of_silence=600) as server:

        def status(address, content=LARGE, **headers):
            headers["X-Forwarded-For"] = address
            return server.http.post("/api/records?bot=heavy", content=content, headers=headers).status_code

        def stall(address, framing):
            count = server.services.large_uploads.count
            line = server.send(upload_head(framing, more=b"X-Forwarded-For: %s\r\n" % address))
            eventually(lambda: server.services.large_uploads.count > count)
            return line

        first = stall(b"192.0.2.1", b"Content-Length: 100000")
        stall(b"192.0.2.1", b"Transfer-Encoding: chunked")
        assert [status("192.0.2.1"), status("192.0.2.1", RECORD), status("192.0.2.2")] == [429, 201, 201]
        eventually(lambda: server.services.large_uploads.count == 2)
        stall(b"192.0.2.2", b"Content-Length: 100000")
        assert [status("192.0.2.3"), status("192.0.2.3", **{"X-Owner-Key": "key"})] == [429, 201]
        first.close()
        eventually(lambda: status("192.0.2.1") == 201)


def test_a_connection_past_the_limit_is_closed_and_a_place_is_freed(tmp_path):
    with serving(tmp_path, connections_an_address=1, local_factor=1, seconds_of_silence=600) as server:
        with connect(server.live("any"), proxy=None):
            first = server.send(HEALTH)
            assert first.recv(12) == b"HTTP/1.1 200"
        assert until_closed(server.send(HEALTH)) == b""
        first.close()
        eventually(lambda: not server.connections)
        assert server.http.get("/api/health").status_code == 200


def test_a_phone_that_answers_no_ping_loses_its_socket(tmp_path):
    with serving(tmp_path, seconds_between_pings=0.5) as server:
        me = create(server.http)
        phone = ClientProtocol(parse_uri(server.live(me.id)))
        phone.send_request(phone.connect())
        line = server.send(b"".join(phone.data_to_send()))
        phone.receive_data(line.recv(65536))
        phone.send_text(me.token.encode())
        line.sendall(phone.data_to_send()[-1])
        assert b'"hand"' in until_closed(line)
        eventually(lambda: server.services.sockets.count == 0)


@pytest.mark.parametrize("is_mended", [False, True])
def test_the_windows_loop_goes_on_listening_after_a_reset(is_mended):
    """Python's own accepting code runs here, over a stand-in for the system's part."""

    async def listen(listener):
        real, arrivals = asyncio.get_running_loop(), [ConnectionResetError(), ("connection", "address")]

        def accept(_):
            future = real.create_future()
            if arrivals:
                arrival = arrivals.pop(0)
                (future.set_exception if isinstance(arrival, OSError) else future.set_result)(arrival)
            return future

        loop = Mock(call_soon=real.call_soon, is_closed=lambda: False, _debug=False, _accept_futures={})
        loop._proactor.accept = persistent(accept) if is_mended else accept
        BaseProactorEventLoop._start_serving(loop, Mock(), listener)
        async with asyncio.timeout(60):
            while listener.fileno() != -1 and not loop._make_socket_transport.called:
                await asyncio.sleep(0.001)
        return listener.fileno() != -1

    with socket.socket() as listener:
        is_listening = asyncio.run(listen(listener))
    if is_listening and not is_mended:
        pytest.skip("this Python has mended the fault itself")
    assert is_listening == is_mended
