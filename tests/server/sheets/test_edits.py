"""No round is ever lost: edits that are repeated, late or taken back, and the socket that tells of them."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from block_dominoes.referee.editing import history
from block_dominoes.store import backups
from tests.server.clients import OWNER_KEY, ok, open_client
from tests.server.keepers import start


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_client(tmp_path_factory.mktemp("sheets")) as opened:
        yield opened


def wins(seat, pips):
    return ("left", seat, []), ("left", 1 - seat, pips)


def with_rounds(client, *pips, **options):
    keeper = start(client, **options)
    for round, each in enumerate(pips):
        keeper.counts(round, [], each)
    return keeper


def test_a_change_that_is_sent_again_counts_once(client):
    keeper = with_rounds(client, 5, 5, 7)
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(
            lambda _: keeper.write(0, action="delete", version=3, key="a", merge=True), range(4)
        )
    assert [ok(reply)["scores"] for reply in replies] == [[12, 0]] * 4
    keeper.counts(2, 1, [])
    assert ok(keeper.write(0, action="delete", version=3, key="a", merge=True))["scores"] == [12, 1]
    assert [ok(keeper.post("/undo", version=5, key="b"))["scores"] for _ in range(2)] == [[12, 0]] * 2


@pytest.mark.parametrize(
    ("meanwhile", "is_refused"),
    [
        (lambda keeper: keeper.write(1, *wins(1, 9)), True),
        (lambda keeper: keeper.write(0, action="delete"), True),
        (lambda keeper: keeper.write(0, *wins(0, 5), action="insert"), True),
        (lambda keeper: keeper.post("/terms", names=["Ben", "Ana"]), True),
        (lambda keeper: keeper.write(0, *wins(1, 9)), False),
        (lambda keeper: keeper.write(2, action="delete"), False),
        (lambda keeper: keeper.write(3, *wins(1, 9)), False),
    ],
)
def test_an_edit_is_refused_just_when_its_round_is_not_the_one_that_was_seen(client, meanwhile, is_refused):
    keeper = with_rounds(client, 5, 5, 5)  # alike, so that only the history can tell them apart
    ok(meanwhile(keeper))
    assert keeper.write(1, action="delete", version=3).status_code == 409
    assert keeper.write(1, action="delete", version=3, merge=True).status_code == (409 if is_refused else 200)


def test_two_phones_cannot_both_write_round_one(client):
    keeper = start(client)
    ok(keeper.write(0, *wins(0, 23), version=0, key="a", merge=True))
    for version in (0, 0, 7, -1):
        assert keeper.write(0, *wins(1, 8), version=version, key="b", merge=True).status_code == 409
    assert keeper.scores() == [23, 0]


def test_undo_and_redo_outlive_the_server_and_a_change_of_rules(tmp_path):
    def picture(state):
        return state["names"], state["rules"]["target"], state["scores"]

    with open_client(tmp_path) as client:
        keeper = start(client)
        replies = [
            keeper.get(),
            keeper.write(0, *wins(0, 23)),
            keeper.write(1, *wins(1, 8)),
            keeper.post("/terms", names=["Ann", "Ben"], rules={"target": 20}),
            keeper.write(0, action="delete"),
            keeper.write(0, *wins(1, 9)),
        ]
    pictures = [picture(ok(reply)) for reply in replies]
    with open_client(tmp_path) as keeper.client:
        assert [picture(ok(keeper.post("/undo"))) for _ in range(5)] == pictures[-2::-1]
        assert (keeper.post("/undo").status_code, ok(keeper.get())["undo"]) == (409, None)
        assert [picture(ok(keeper.post("/redo"))) for _ in range(4)] == pictures[1:5]
        assert keeper.counts(1, [], 1)["redo"] is None


def test_the_history_is_bounded(client, monkeypatch):
    def kept(what):
        id = keeper.path.rpartition("/")[2]
        return client.services.database.read_one(f"SELECT {what} FROM sheet_changes WHERE sheet_id = ?", id)

    monkeypatch.setattr(history, "UNDO_DEPTH", 3)
    monkeypatch.setattr(history, "CHANGES_REMEMBERED", 5)
    keeper = with_rounds(client, *[1] * 9)
    assert (kept("count(*)"), kept("count(reverse)")) == (5, 3)
    assert keeper.write(0, action="delete", version=1, merge=True).status_code == 409
    assert [keeper.post("/undo").status_code for _ in range(4)] == [200, 200, 200, 409]
    monkeypatch.setattr(history, "UNDO_BYTES", 1)
    for pips in (2, 3):
        keeper.counts(0, [], pips)
    assert (kept("count(reverse)"), ok(keeper.post("/undo"))["scores"]) == (1, [7, 0])
    client.delete(keeper.path, headers=keeper.headers)
    assert kept("count(*)") == 0


def test_edits_are_charged_to_the_clients_allowance(tmp_path):
    with open_client(tmp_path, "192.168.1.20", {"edits_at_once": 2, "edits_a_second": 0}) as client:
        keeper = with_rounds(client, 5, 6)
        assert [keeper.write(2, *wins(0, 7)).status_code, keeper.post("/undo").status_code] == [429, 429]
        assert keeper.scores() == [11, 0]


def test_a_restore_brings_back_its_own_undo_and_refuses_edits_from_before(tmp_path):
    with open_client(tmp_path / "data") as client:
        keeper = with_rounds(client, 5, 6)
        backups.back_up(tmp_path / "data", tmp_path / "copy.db")
        keeper.counts(2, [], 7)
        backups.restore(tmp_path / "data", tmp_path / "copy.db")
        for version in (2, 3):
            assert keeper.write(0, action="delete", version=version, merge=True).status_code == 409
        assert (keeper.scores(), ok(keeper.post("/undo"))["scores"]) == ([11, 0], [5, 0])


def connect(keeper):
    return keeper.client.websocket_connect(f"ws://127.0.0.1:8642{keeper.path}/live")


def closing_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    return closed.value.code


def test_the_socket_tells_of_each_change_and_of_the_end(client):
    keeper = start(client, client.owner)
    for version, hello in enumerate([{"token": keeper.token}, {"owner": OWNER_KEY}]):
        with connect(keeper) as socket:
            socket.send_json(hello)
            assert socket.receive_json() == {"version": version}
            keeper.counts(version, [], 5)
            assert socket.receive_json() == {"version": version + 1}
            if version:
                client.delete(keeper.path, headers=keeper.headers)
                assert closing_code(socket) == 4404


@pytest.mark.parametrize(
    "hello", ['{"token": "0"}', f'{{"owner": "{OWNER_KEY}"}}', "{}", "[", '{"token": 1}']
)
def test_the_socket_tells_a_stranger_nothing(client, hello):
    with connect(start(client)) as socket:
        socket.send_text(hello)
        assert closing_code(socket) == 4401
