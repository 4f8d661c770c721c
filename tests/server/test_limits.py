"""The guard, the stated limits, and tables leaving memory."""

import asyncio
import threading

import pytest
from starlette.websockets import WebSocketDisconnect

import block_dominoes as bd
from block_dominoes.server.settings import Settings, public_origin
from block_dominoes.store import tables as table_store
from block_dominoes.store.database import Database
from tests.server.clients import create, ok, open_client, seat_all

JSON = {"Content-Type": "application/json"}
GUEST = "192.168.1.20"


def close_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        while True:
            socket.receive_text()
    return closed.value.code


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/t/abc",
        "/replay/abc",
        "/referee",
        "/static/icon.svg",
        "/service-worker.js",
        "/t/a.js",
        "/api/info",
    ],
)
def test_every_reply_has_a_strict_policy(client, path):
    reply = client.get(path)
    policy = reply.headers["content-security-policy"]
    assert reply.status_code == 200
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert reply.headers["cache-control"] == ("no-store" if "api" in path else "no-cache")


@pytest.mark.parametrize("path", ["/docs", "/static/%2e%2e/app.py", "/static/%00", "/api/tables/%00%ff/x"])
def test_nothing_else_is_served(client, path):
    reply = client.get(path)
    assert (reply.status_code, list(reply.json())) == (404, ["detail"])


def test_a_wrong_address_or_method_is_told_where_the_routes_are_listed(client):
    replies = [client.get("/api/table"), client.put("/api/tables")]
    assert [reply.status_code for reply in replies] == [404, 405]
    assert all("/openapi.json" in reply.json()["detail"] for reply in replies)


def test_other_hosts_and_origins_are_refused(client):
    assert client.get("/", headers={"Host": "evil.example"}).status_code == 400
    assert client.get("/", headers={"Host": "localhost:1", "Origin": "http://localhost:1"}).status_code == 200
    me = create(client)
    for origin in ("http://evil.example", "http://127.0.0.1:9", "null"):
        headers = {"Origin": origin}
        assert client.post("/api/tables", json={"seats": ["human"] * 2}, headers=headers).status_code == 403
        url = f"ws://127.0.0.1:8642/api/tables/{me.id}/live"
        with pytest.raises(WebSocketDisconnect), client.websocket_connect(url, headers=headers):
            pass


def test_which_host_names_each_setting_allows():
    hosts = ["[::1]:80", "10.0.0.7:8642", "Games.Example.org", "localhost.evil.example", "", "a@localhost"]
    settings = [
        Settings(),
        Settings(lan_address="10.0.0.7"),
        Settings(public_origin="https://games.example.org"),
    ]
    allowed = [[index for index, host in enumerate(hosts) if each.allows_host(host)] for each in settings]
    assert allowed == [[0], [0, 1], [0, 2]]


def test_the_public_host_is_read_however_it_is_written():
    for text in ("games.example.org", " HTTPS://Games.example.org/", "games.example.org:443"):
        assert public_origin(text) == "https://games.example.org"
    assert public_origin("http://pi:8080") == "http://pi:8080"
    for text in ("", "example.org/dominoes", "ftp://example.org", "example.org:99999"):
        with pytest.raises(bd.DominoesError, match="--public-host"):
            public_origin(text)


def test_a_request_past_64_kb_is_refused_declared_or_not(client):
    body = b'{"seats": ["human", "heavy"]}'.ljust(64 * 1024)
    assert client.post("/api/tables", content=body, headers=JSON).status_code == 201
    for content in (body + b" ", iter([body, b" "])):
        reply = client.post("/api/tables", content=content, headers=JSON)
        assert (reply.status_code, "64 KB" in reply.json()["detail"]) == (413, True)


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 60_000, b'{"a":' + b"9" * 9000 + b"}"], ids=len
)
def test_a_body_that_is_no_json_object_is_told_so(client, body):
    reply = client.post("/api/tables", content=body, headers=JSON)
    assert (reply.status_code, "JSON object" in reply.json()["detail"]) == (422, True)


@pytest.mark.parametrize(("address", "statuses"), [(GUEST, [200, 200, 429]), ("127.0.0.1", [200] * 3)])
def test_requests_are_limited_for_each_address(tmp_path, address, statuses):
    with open_client(tmp_path, address, {"requests_at_once": 2, "requests_a_second": 0}) as client:
        assert [client.get("/api/info").status_code for _ in statuses] == statuses
        client.services.requests.spend("192.168.1.21")


@pytest.mark.parametrize("limits", [{"tables_at_once": 2, "tables_a_second": 0}, {"stored_tables": 2}])
def test_past_the_limit_on_tables_the_others_carry_on(tmp_path, limits):
    with open_client(tmp_path, GUEST, limits) as client:
        first, _ = create(client), create(client)
        reply = client.post("/api/tables", json={"seats": ["human", "heavy"]})
        assert (reply.status_code, reply.headers["retry-after"]) == (429, "1")
        assert first.move().status_code == 200


@pytest.mark.parametrize("limit", ["sockets", "sockets_a_seat", "sockets_an_address"])
def test_a_socket_past_a_limit_is_closed_and_its_place_is_freed(tmp_path, limit):
    with open_client(tmp_path, GUEST, {limit: 1}) as client:
        me = create(client)
        for _ in range(2):
            with me.socket() as first:
                first.receive_text()
                with me.socket() as second:
                    assert close_code(second) == 4429


def test_a_socket_that_sends_no_token_is_closed(tmp_path):
    with (
        open_client(tmp_path, limits={"seconds_for_token": 0.01}) as client,
        client.websocket_connect("ws://127.0.0.1:8642/api/tables/any/live") as socket,
    ):
        assert close_code(socket) == 4429


@pytest.mark.parametrize("limits", [{"idle_seconds": 0}, {"live_rounds": 0}])
def test_idle_tables_leave_memory_and_come_back(tmp_path, limits):
    with open_client(tmp_path, limits=limits) as client:
        idle, watched = create(client), create(client)
        state = ok(idle.move())
        with watched.socket() as socket:
            socket.receive_text()
            client.portal.call(client.tables.sweep)
            assert list(client.tables.live) == [watched.id]
        assert idle.state() == state


def test_a_full_server_lets_an_idle_table_go_but_never_a_watched_one(tmp_path):
    with open_client(tmp_path, limits={"live_tables": 1}) as client:
        first, second = seat_all(client)[0], seat_all(client)[0]
        with first.socket() as socket:
            socket.receive_text()
            assert second.get().status_code == 429
        assert second.get().status_code == 200


def test_a_full_server_notices_the_room_that_another_process_made(tmp_path):
    with open_client(tmp_path, limits={"stored_tables": 1}) as client:
        first = create(client)
        assert client.post("/api/tables", json={"seats": ["human", "heavy"]}).status_code == 429
        with Database.open(tmp_path) as elsewhere:
            table_store.delete_table(elsewhere, first.id)
        client.portal.call(client.tables.sweep)
        assert client.post("/api/tables", json={"seats": ["human", "heavy"]}).status_code == 201


def test_very_long_matches_are_read_one_at_a_time_and_hold_up_no_other(tmp_path, monkeypatch):
    with open_client(tmp_path) as client:
        *long, short = (create(client).id for _ in range(13))
        tables, reading, short_was_read = client.tables, [], threading.Event()
        tables.live.clear()
        load = table_store.load_table

        def slow_load(database, id):
            if id in long:
                reading.append(id)
                assert short_was_read.wait(60)
                assert reading == [id]
                reading.clear()
            else:
                short_was_read.set()
            return load(database, id)

        async def open_all():
            return await asyncio.gather(*map(tables.open, [*long, short]))

        monkeypatch.setattr(table_store, "has_round", lambda database, id, number: id in long)
        monkeypatch.setattr(table_store, "load_table", slow_load)
        assert [live.table.id for live in client.portal.call(open_all)] == [*long, short]
