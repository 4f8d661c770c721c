"""The owner's stored matches, records, and the store that the terminal shares."""

import pytest
from starlette.websockets import WebSocketDisconnect

import block_dominoes as bd
from block_dominoes.store.backups import back_up, restore
from block_dominoes.store.database import Database
from block_dominoes.terminal.game.session import Session
from tests.server.clients import Player, create, finish_round, ok, open_client, seat_all, upload
from tests.support import random_match


def listed(client, query=""):
    return ok(client.get(f"/api/tables{query}", headers=client.owner))


def as_owner(client, id):
    return client.post(f"/api/tables/{id}/tokens", headers=client.owner)


def test_only_the_owner_lists_matches_and_only_their_own(client):
    ids = [create(client, headers=client.owner).id for _ in range(3)]
    stranger = create(client)
    for headers in ({}, stranger.headers, {"X-Owner-Key": "guess"}):
        assert client.get("/api/tables", headers=headers).status_code == 401
    page = listed(client, "?limit=2")
    rest = listed(client, f"?before={page['tables'][-1]['updated']!r}")
    assert [table["id"] for table in page["tables"] + rest["tables"]] == ids[::-1]
    assert (page["more"], rest["more"]) == (True, False)
    assert as_owner(client, stranger.id).status_code == 403
    assert client.get(f"/api/tables/{stranger.id}/record", headers=client.owner).status_code == 401


def test_the_owner_key_gives_the_owners_seat_and_never_a_guests(client):
    ana, _ = seat_all(client, headers=client.owner)
    before = ana.state()
    for _ in range(40):
        mine, guests = ok(as_owner(client, ana.id))["tokens"]
    assert guests is None
    assert Player(client, ana.id, mine).state() == ana.state() == before
    assert client.get(f"/api/tables/{ana.id}", headers=client.owner).status_code == 401


def test_a_seat_that_a_rejoin_link_took_over_shows_the_owner_nothing(client):
    host = create(client, ["human"] * 2, lobby=True, headers=client.owner, companions=["Ben"])
    link = host.do("/seats/1/rejoin")
    ok(client.post(f"/api/tables/{host.id}/rejoin", json={"rejoin": link["rejoin"]}))
    host.do("/start")
    token = ok(as_owner(client, host.id))["tokens"][1]
    assert Player(client, host.id, token).get().json()["kind"] == "seat_moved"


def test_no_secret_is_stored_as_it_is(client, tmp_path):
    ana, ben = seat_all(client, headers=client.owner)
    secrets = [ana.token, ana.invite, ben.token, ana.do("/seats/1/rejoin")["rejoin"], *client.owner.values()]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("matches.db*") if "shm" not in file.name)
    assert ana.id.encode() in stored
    assert not [secret for secret in secrets if secret.encode() in stored]


def test_the_host_deletes_a_match_for_good(client):
    ana, ben = seat_all(client)
    assert client.delete(f"/api/tables/{ana.id}", headers=ben.headers).status_code == 403
    with ben.socket() as socket:
        socket.receive_json()
        assert client.delete(f"/api/tables/{ana.id}", headers=ana.headers).status_code == 204
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert (closed.value.code, ana.get().status_code) == (4404, 404)
    assert client.services.database.read_one("SELECT count(*) FROM rounds") == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_opened_looked_through_and_downloaded(client, encoding):
    match = random_match(bd.Rules(target=30), 3, names=["Zoë", "<img src=x>"])
    text = bd.dumps(match) + " " * 70_000
    made = ok(client.post("/api/records?seat=1", content=text.encode(encoding), headers=client.owner))
    me = Player(client, made["id"], made["token"])
    assert bd.loads(me.get("/record").content) == match
    scores = [0, 0]
    for number, round in enumerate(match.rounds):
        replay = ok(me.get(f"/rounds/{number}"))
        assert [turn["move"] for turn in replay["history"]] == [str(turn.move) for turn in round.history]
        assert replay["scores_before"] == scores
        scores = replay["scores"]
    assert scores == list(match.scores)
    assert me.get(f"/rounds/{match.round_count}").status_code == 404
    (summary,) = listed(client)["tables"]
    assert (summary["origin"], summary["phase"], summary["seats"]) == ("record", "over", [1])


def test_a_damaged_record_is_refused_with_its_place(client):
    text = bd.dumps(random_match(bd.Rules(target=30), 3))
    assert "cut short" in client.post("/api/records", content=text[:-30]).json()["detail"]
    assert "no seat 2" in client.post("/api/records?seat=2", content=text).json()["detail"]
    assert client.post("/api/records", content=b" " * (10 * 2**20 + 1)).status_code == 413


def test_a_restart_brings_back_the_position_and_a_cut_off_bot_moves(tmp_path):
    with open_client(tmp_path) as client:
        me, cut_off = create(client), upload(client, "6-4 4-1", "6-6 3-2")
        state = ok(me.move())
        assert ok(cut_off.get("/summary"))["phase"] == "playing"
    with open_client(tmp_path) as me.client:
        cut_off.client = me.client
        assert me.state() == state
        assert [turn["move"] for turn in cut_off.state()["history"]] == ["6-6"]


def test_a_terminal_match_goes_on_in_the_browser_and_back(client, tmp_path):
    with Database.open(tmp_path) as database:
        session = Session.start(database, bd.Match(bd.Rules(target=1000)), ["human", "heavy"], seed=123456789)
        assert listed(client)["tables"][0]["origin"] == "terminal"
        me = Player(client, session.id, ok(as_owner(client, session.id))["tokens"][0])
        state = finish_round(me)
        assert "123456789" not in f"{state} {listed(client)}"
        session.reload()
        with me.socket() as socket:
            socket.receive_json()
            session.deal()
            assert socket.receive_json()["hand"] == [str(tile) for tile in session.match.round.hands[0]]


def test_a_running_server_follows_a_restore_and_its_versions_never_fall(client, tmp_path):
    me = create(client, headers=client.owner)
    before = me.state()
    back_up(tmp_path, tmp_path / "backup.db")
    moved, later = ok(me.move()), create(client)
    restore(tmp_path, tmp_path / "backup.db")
    state = me.state()
    assert (state["history"], state["hand"]) == (before["history"], before["hand"])
    assert state["version"] > moved["version"]
    assert later.get().status_code == 404
    assert me.move().status_code == 200


def test_undoing_a_restore_brings_back_a_table_that_was_being_watched(client, tmp_path):
    back_up(tmp_path, tmp_path / "backup.db")
    me = create(client)
    with me.socket() as socket:
        hand = socket.receive_json()["hand"]
        kept = restore(tmp_path, tmp_path / "backup.db").kept
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    restore(tmp_path, kept)
    assert (closed.value.code, me.state()["hand"]) == (4404, hand)


def test_a_restore_shows_even_a_table_that_was_backed_up_before_its_first_change(client, tmp_path):
    me = upload(client, "6-6 6-1", "6-4 3-2")
    before = me.state()
    back_up(tmp_path, tmp_path / "backup.db")
    moved = ok(me.move())
    restore(tmp_path, tmp_path / "backup.db")
    state = me.state()
    assert (state["hand"], state["version"]) == (before["hand"], moved["version"] + 1)


def test_versions_do_not_double_with_each_backup_and_restore(client, tmp_path):
    me = create(client)
    version = ok(me.move())["version"]
    for _ in range(3):
        back_up(tmp_path, tmp_path / "backup.db", overwrite=True)
        restore(tmp_path, tmp_path / "backup.db")
    assert me.state()["version"] == version + 3
