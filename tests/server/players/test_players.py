import time

import pytest

from block_dominoes.store import joins
from block_dominoes.store.access import forget_keys
from block_dominoes.store.pruning import delete_abandoned, find_abandoned
from tests.server.clients import OWNER_KEY, Player, create, finish_match, ok, open_client
from tests.server.devices import Browser


def stored(client, table):
    return client.services.database.read_one(f"SELECT count(*) FROM {table}")


def test_a_player_is_stored_only_once_there_is_something_to_keep_and_never_their_key(client):
    ana = Browser(client)
    assert (ana.get()["puzzles_tried"], ana.match_ids(), ana.graded()["level"]) == (0, [], None)
    assert (ana.get("/mistake"), stored(client, "devices")) == ({"left": 0, "mistake": None}, 0)
    seat, code = ana.sit(), ana.do("/link")["player"]
    assert (ana.match_ids(), stored(client, "devices")) == ([seat.id], 1)
    with client.services.database.read() as sql:
        dump = "".join(sql.iterdump())
    assert ana.key not in dump
    assert code not in dump


@pytest.mark.parametrize("headers", [{}, {"X-Player-Key": "short"}, {"X-Player-Key": "z" * 32}])
def test_every_route_of_a_player_needs_a_proper_key(client, headers):
    paths = ok(client.get("/openapi.json"))["paths"]
    routes = [(method, path) for path in paths if path.startswith("/api/player") for method in paths[path]]
    assert len(routes) >= 12
    for method, path in routes:
        assert client.request(method, path, headers=headers).status_code == 401, path


def test_one_player_can_never_read_another_s_history(client):
    ana, ben = Browser(client), Browser(client)
    seat = ana.play(1)
    ana.do("/lessons", lessons=["matching"])
    own = ben.sit()
    assert (ben.match_ids(), ben.get()["lessons"], ben.get("/progress")["pending"]) == ([own.id], [], 0)
    for path in ("/summary", "/record", "/sheet", "/rounds/0", "/review/0"):
        address = f"/api/tables/{seat.id}{path}"
        assert [client.get(address, headers=it.headers).status_code for it in (ana, ben)] == [200, 401]
    assert client.post(f"/api/tables/{seat.id}/tokens", headers=ben.headers).status_code == 403
    assert (
        client.post(f"/api/tables/{seat.id}/claim", headers={**ben.headers, **own.headers}).status_code == 401
    )
    assert client.delete(f"/api/tables/{seat.id}", headers=ben.headers).status_code == 401
    assert ben.post("/mistake", table=seat.id, round=0, turn=2, move=None).status_code == 404
    client.delete(f"/api/player/matches/{seat.id}", headers=ben.headers)
    ben.claim(seat)  # even with the seat's token
    assert (ana.match_ids(), ben.match_ids()) == ([seat.id], [own.id])
    assert Browser(client, **client.owner).match_ids() == []


def test_friends_at_one_table_each_get_their_own_seat_alone(client):
    ana, ben = Browser(client), Browser(client)
    host = ana.sit(["human", "human"], lobby=True)
    ben.claim(host.guest())
    host.do("/arrange", order=[1, 0])
    tokens = [
        ok(client.post(f"/api/tables/{host.id}/tokens", headers=it.headers))["tokens"] for it in (ana, ben)
    ]
    assert [[token is not None for token in each] for each in tokens] == [[False, True], [True, False]]
    host.do("/seats/0", player="heavy")
    assert (ana.match_ids(), ben.match_ids()) == ([host.id], [])


def test_a_rematch_is_the_player_s_and_a_match_can_be_forgotten(client):
    ana = Browser(client)
    seat = ana.sit(rules={"target": 1})
    finish_match(seat)
    rematch = seat.do("/rematch")["id"]
    assert set(ana.match_ids()) == {seat.id, rematch}
    assert client.delete(f"/api/player/matches/{seat.id}", headers=ana.headers).status_code == 204
    assert (ana.match_ids(), seat.state()["phase"]) == ([rematch], "over")


def test_a_link_makes_two_devices_one_player_once(client):
    laptop, phone, late = Browser(client), Browser(client), Browser(client)
    first, second = laptop.sit(), phone.sit()
    laptop.do("/lessons", lessons=["matching"])
    phone.do("/lessons", lessons=["doubles"])
    link = laptop.do("/link")
    assert link["url"].endswith(f"/#player={link['player']}")
    joined = phone.do("/join", player=link["player"])
    assert (joined["lessons"], joined["other_devices"]) == (["matching", "doubles"], 1)
    assert phone.do("/join", player=link["player"]) == joined == laptop.get()  # a retry
    assert late.post("/join", player=link["player"]).json()["kind"] == "stale_link"
    assert (laptop.match_ids(), phone.match_ids(), late.match_ids()) == ([second.id, first.id],) * 2 + ([],)
    token = ok(client.post(f"/api/tables/{first.id}/tokens", headers=phone.headers))["tokens"][0]
    assert Player(client, first.id, token).state()["hand"] == first.state()["hand"]

    assert laptop.do("/disconnect")["other_devices"] == 0
    assert (phone.match_ids(), phone.get()["lessons"], len(laptop.match_ids())) == ([], [], 2)


def test_a_link_lapses_with_time_and_with_a_newer_one(client, monkeypatch):
    ana, phone = Browser(client), Browser(client)
    older, newer = ana.do("/link")["player"], ana.do("/link")["player"]
    assert phone.post("/join", player=older).status_code == 401
    later = time.time() + joins.LINK_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert phone.post("/join", player=newer).status_code == 401


def test_the_owner_s_history_carries_over_and_moves_without_the_owner_key(client):
    earlier, guest = create(client, headers=client.owner), Browser(client)
    as_a_guest = guest.sit()
    guest.post("/owner", owner=OWNER_KEY, merge=True)
    owner, phone = Browser(client, guest.key, **client.owner), Browser(client)
    phone.join(owner)
    assert owner.match_ids() == phone.match_ids() == [as_a_guest.id, earlier.id]
    assert client.get("/api/tables", headers=phone.headers).status_code == 401
    forget_keys(client.services.database)
    assert phone.match_ids() == guest.match_ids() == []


def test_players_and_what_they_store_are_bounded(tmp_path):
    limits = {"stored_devices": 2, "edits_at_once": 4, "edits_a_second": 0, "local_factor": 1}
    with open_client(tmp_path, limits=limits) as client:
        ana, ben, late = Browser(client), Browser(client), Browser(client)
        for lessons in (["x" * 41], ["<b>"], ["a"] * 51):
            assert ana.post("/lessons", lessons=lessons).status_code == 422
        replies = [it.post("/lessons", lessons=["weight"]) for it in (ana, ben, late, ana, ana)]
        assert [reply.status_code for reply in replies] == [200, 200, 429, 200, 429]
        assert "2 players' devices" in replies[2].json()["detail"]


@pytest.mark.slow
def test_a_puzzle_moves_the_rating_once_and_the_daily_one_is_everybody_s(client):
    def answer(browser, puzzle, move):
        return browser.post("/puzzle", **{key: puzzle[key] for key in ("game", "theme", "seed")}, move=move)

    ana, ben = Browser(client), Browser(client)
    start, daily = ana.get()["rating"], ok(client.get("/api/practice/daily"))
    assert ok(client.get("/api/practice/daily", headers=ben.headers)) == daily
    right = ok(answer(ana, daily, daily["answer"]))
    wrong = ok(answer(ben, daily, daily["hints"][1]["move"]))
    assert wrong["rating"] < start < right["rating"]
    assert (right["daily_done"], right["puzzles_solved"], wrong["puzzles_solved"]) == (True, 1, 0)
    assert ok(answer(ben, daily, daily["answer"])) == wrong
    partners = ok(client.get("/api/practice/puzzle?game=partners&theme=keep-partner-playing&near=900"))
    assert (len(partners["names"]), answer(ana, partners, "pass").status_code) == (4, 422)
    assert ok(answer(ana, partners, None))["rating"] < right["rating"]


def test_pruning_clears_guests_who_have_gone_and_never_the_owner(client):
    gone, active, phone = Browser(client), Browser(client), Browser(client)
    phone.join(Browser(client, **client.owner))
    abandoned, older, owners = gone.sit(), active.sit(), phone.sit()
    for browser in (gone, active):
        browser.do("/lessons", lessons=["matching"])
    database, before = client.services.database, time.time()
    latest = active.sit()
    found = find_abandoned(database, before)
    assert sorted(it.kind for it in found) == ["players", "tables"]
    assert {it.id for it in found if it.kind == "tables"} == {abandoned.id}
    assert delete_abandoned(database, found) == found
    assert [it.match_ids() for it in (gone, active, phone)] == [[], [latest.id, older.id], [owners.id]]
    assert [it.get()["lessons"] for it in (gone, active)] == [[], ["matching"]]
    assert (stored(client, "players"), stored(client, "devices")) == (2, 3)
