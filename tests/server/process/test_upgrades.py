"""An offer of any protocol but a WebSocket is ignored. Java's default client makes one with each request."""

import json
from http.client import HTTPResponse

import pytest

from tests.server.loopback import HEALTH, eventually, serving, until_closed, upload_head

JAVA = b"Connection: Upgrade, HTTP2-Settings\r\nHTTP2-Settings: AAEAAEAAAAIAAAAB\r\nUpgrade: h2c\r\n"
BODY = b'{"names": ["Ana", "Ben"]}'.ljust(20_000)
FRAMINGS = {
    "length": (b"Content-Length: %d" % len(BODY), BODY),
    "chunked": (b"Transfer-Encoding: chunked", b"%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY)),
}
CLOSE = HEALTH[:-2] + b"Connection: close\r\n\r\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server


def head(framing, offer=JAVA):
    return upload_head(framing, b"/api/sheets", b"Content-Type: application/json\r\n" + offer)


def reply_on(line):
    with HTTPResponse(line) as reply:
        reply.begin()
        return reply.status, json.loads(reply.read())


@pytest.mark.parametrize(
    "offer", [JAVA, b"Connection: upgrade\r\nUPGRADE: TLS/1.2, other\r\n"], ids=["h2c", "tls"]
)
@pytest.mark.parametrize("framing", FRAMINGS)
@pytest.mark.parametrize("is_late", [False, True], ids=["at once", "later"])
def test_the_body_arrives_and_the_connection_goes_on(server, offer, framing, is_late):
    header, body = FRAMINGS[framing]
    line = server.send()
    for _ in range(2):
        if is_late:
            line.sendall(head(header, offer + b"Expect: 100-continue\r\n"))
            assert line.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        line.sendall(body if is_late else head(header, offer) + body)
        status, made = reply_on(line)
        assert (status, "token" in made) == (201, True)


def test_requests_that_follow_in_the_same_packet_are_answered_in_order(server):
    post = head(FRAMINGS["length"][0]) + BODY
    heard = until_closed(server.send(HEALTH[:-2] + JAVA + b"\r\n" + post + post + CLOSE))
    assert [part[:3] for part in heard.split(b"HTTP/1.1 ")[1:]] == [b"200", b"201", b"201", b"200"]


def test_a_body_is_never_taken_for_a_request(server):
    line = server.send(head(b"Content-Length: %d" % len(HEALTH), JAVA + b"Expect: 100-continue\r\n"))
    eventually(lambda: line.recv(100))
    line.sendall(HEALTH + CLOSE)
    assert [part[:3] for part in until_closed(line).split(b"HTTP/1.1 ")[1:]] == [b"422", b"200"]


def test_a_wish_to_close_is_kept(server):
    offer = b"Connection: Upgrade, close\r\nUpgrade: h2c\r\n"
    assert until_closed(server.send(head(FRAMINGS["length"][0], offer) + BODY)).startswith(b"HTTP/1.1 201")


@pytest.mark.parametrize("target", [b"localhost:80", b"/api/health"])
def test_a_tunnel_is_refused(server, target):
    heard = until_closed(server.send(b"CONNECT %s HTTP/1.1\r\nHost: localhost\r\n\r\n" % target))
    assert heard.startswith(b"HTTP/1.1 400")
