"""Tables and sheets speak one protocol on their sockets, and refuse a stranger alike."""

from contextlib import contextmanager

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server import keepers
from tests.server.clients import create

SPANISH = {"Accept-Language": "es"}


@pytest.fixture(params=["table", "sheet"])
def thing(request, client):
    """Its path, and a token for it."""
    if request.param == "table":
        player = create(client, ["human", "human"])
        return f"/api/tables/{player.id}", player.token
    keeper = keepers.start(client)
    return keeper.path, keeper.headers["Authorization"].split()[1]


@contextmanager
def line(client, path, **hello):
    with client.websocket_connect(f"ws://127.0.0.1:8642{path}/live") as socket:
        socket.send_json(hello)
        yield socket


def farewell(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    return closed.value.code, closed.value.reason


def test_a_hello_may_name_a_language_and_any_text_gets_the_latest_message_again(client, thing):
    path, token = thing
    with line(client, path, token=token, language="es", player=None) as socket:
        first = socket.receive_json()
        for _ in range(2):
            socket.send_text("ping")
            assert socket.receive_json() == first


def test_a_bare_token_is_a_hello(client, thing):
    path, token = thing
    with client.websocket_connect(f"ws://127.0.0.1:8642{path}/live") as socket:
        socket.send_text(token)
        assert socket.receive_json()["version"] >= 0


@pytest.mark.parametrize("hello", [{}, {"token": "wrong"}, {"token": 7}])
def test_a_stranger_is_told_why_in_their_language_as_a_request_would_be(client, thing, hello):
    path, _ = thing
    headers = {"Authorization": "Bearer wrong"} if hello.get("token") == "wrong" else {}
    english, spanish = (client.get(path, headers=headers | it).json()["detail"] for it in ({}, SPANISH))
    spanish = spanish.replace("Authorization: Bearer TOKEN", "primer mensaje")
    with line(client, path, language="es", **hello) as socket:
        assert farewell(socket) == (4401, spanish)
    assert spanish != english


def test_a_socket_is_told_why_when_its_thing_is_deleted(client, thing):
    path, token = thing
    with line(client, path, token=token, language="es") as socket:
        socket.receive_json()
        headers = {"Authorization": f"Bearer {token}"}
        client.delete(path, headers=headers)
        assert farewell(socket) == (4404, client.get(path, headers=headers | SPANISH).json()["detail"])


def test_no_route_refuses_a_caller_with_no_secret_in_english_alone(client):
    table, sheet, refusals = create(client).id, keepers.start(client).path.rpartition("/")[2], 0
    for path, item in client.app.openapi()["paths"].items():
        values = dict.fromkeys(("seat", "number", "turn", "member"), 0)
        values |= {"id": sheet if "sheets" in path else table, "kind": "tables"}
        for method in (method for method in item if "security" in item[method]):
            english, spanish = (
                client.request(method, path.format(**values), headers=it) for it in ({}, SPANISH)
            )
            assert english.status_code == spanish.status_code == 401, path
            assert english.json()["detail"] != spanish.json()["detail"], path
            refusals += 1
    assert refusals > 60
