"""Every token and link has an owner, and ends with whatever it was given through."""

from contextlib import contextmanager

import pytest
from starlette.websockets import WebSocketDisconnect

from block_dominoes.server import credentials
from block_dominoes.server.settings import Waits
from block_dominoes.store import access, owner_keys, people
from block_dominoes.tables import rejoining
from tests.server import keepers
from tests.server.clients import OWNER_KEY, Player, create, finish_match, finish_round, ok, open_client
from tests.server.devices import Browser

LONG = {"target": 1000}


@pytest.fixture
def client(tmp_path):
    with open_client(tmp_path, waits=Waits(0, 10_000, 10_000), seed=1) as client:
        client.services.default_bot = "heavy"
        yield client


@contextmanager
def closed_by(player, code=4401):
    """The block must close this seat's socket."""
    with player.socket() as socket:
        socket.receive_json()
        yield
        with pytest.raises(WebSocketDisconnect) as closed:
            while socket.receive_json():
                pass
    assert closed.value.code == code


def make_deputy(guest):
    with guest.socket() as socket:
        socket.receive_json()
        guest.client.portal.call(guest.client.tables.sweep)
    assert guest.state()["host"] == guest.state()["seat"]


def rejoin(host, seat, browser):
    body = {"rejoin": host.do(f"/seats/{seat}/rejoin")["rejoin"]}
    reply = host.client.post(f"/api/tables/{host.id}/rejoin", json=body, headers=browser.headers)
    return browser.claim(Player(host.client, host.id, ok(reply)["token"]))


def tokens(browser, table):
    reply = browser.client.post(f"/api/tables/{table.id}/tokens", headers=browser.headers)
    return [Player(table.client, table.id, it) for it in reply.json().get("tokens", ()) if it]


def deleting(table, headers):
    return table.client.delete(f"/api/tables/{table.id}", headers=headers).status_code


def seat_taken_by_the_deputy(client, ana, ben, **rules):
    founder = ana.sit(["human", "human"], name="Ana", rules={**LONG, **rules})
    deputy = founder.guest()
    make_deputy(deputy)
    taken = rejoin(deputy, 0, ben)
    deputy.do("/seats/0/stand-in")
    deputy.do("/next", round=finish_round(deputy)["round"])
    return founder, deputy, taken


@pytest.mark.parametrize("is_owner", [False, True])
def test_a_deputy_who_takes_the_founder_s_seat_gets_nothing_for_good(client, is_owner):
    ana, ben = Browser(client, **client.owner if is_owner else {}), Browser(client)
    founder, deputy, taken = seat_taken_by_the_deputy(client, ana, ben)
    hand = taken.state()["hand"]
    assert (len(hand), deputy.state()["seats"][0]["moved"]) == (7, True)
    assert (founder.get().status_code, founder.get().json()["kind"]) == (401, "seat_moved")
    assert [deleting(taken, headers) for headers in (taken.headers, ben.headers)] == [403, 403]
    assert ana.match_ids() == ben.match_ids() == [founder.id]
    (spare,) = tokens(ben, taken)
    (from_another_browser,) = tokens(ana, founder)
    with closed_by(taken):
        state = from_another_browser.do("/reclaim")
    assert (state["hand"], state["host"], state["notices"][-1]["kind"]) == (hand, 0, "seat_taken_back")
    assert [it.post("/reclaim").status_code for it in (taken, spare)] == [401, 401]
    assert (tokens(ben, taken), ben.match_ids(), founder.state()["hand"]) == ([], [], hand)
    finish_round(founder, deputy)
    assert ana.get("/progress")["left_out"]["stand_in"] == 2


def test_a_founder_who_returns_in_time_ends_the_link_to_her_seat(client):
    founder = create(client, ["human", "human"], rules=LONG)
    deputy = founder.guest()
    make_deputy(deputy)
    waiting = rejoin(deputy, 0, Browser(client))
    assert founder.state()["seats"][0]["moving"]
    founder.do("/here")
    assert (waiting.get().status_code, founder.state()["seats"][0]["moving"]) == (401, False)


def test_a_deputy_cannot_give_the_founder_s_seat_away(client):
    founder = create(client, ["human", "human"], lobby=True)
    deputy = founder.guest()
    make_deputy(deputy)
    assert deputy.post("/seats/0", player="heavy").status_code == 403
    assert deleting(deputy, deputy.headers) == 403


def test_taking_a_seat_back_ends_the_links_that_were_made_from_it_and_holds_at_the_rematch(client):
    founder = create(client, ["human"] * 3, rules={"target": 1})
    guests = [founder.guest(), founder.guest("Cy")]
    finish_match(founder, *guests)
    make_deputy(guests[0])
    taken = rejoin(guests[0], 0, Browser(client))
    id = guests[0].do("/rematch")["id"]
    there = Player(client, id, taken.token)
    code = there.do("/seats/2/rejoin")["rejoin"]
    with closed_by(there):
        founder.do("/reclaim")
    assert client.post(f"/api/tables/{id}/rejoin", json={"rejoin": code}).status_code == 401
    assert Player(client, id, founder.token).state()["hand"]


def test_each_holder_can_take_a_seat_back_from_the_later_ones_alone(client):
    host = create(client, ["human", "human"], lobby=True)
    holders = [host.guest(), *(rejoin(host, 1, Browser(client)) for _ in range(rejoining.MOST_REJOINS))]
    assert host.post("/seats/1/rejoin").status_code == 429
    holders[1].do("/reclaim")
    assert [it.get().status_code for it in holders[:3]] == [401, 200, 401]
    assert [it.post("/reclaim").status_code for it in holders[2::-1]] == [401, 200, 200]


def test_a_later_holder_cannot_push_the_first_one_s_tokens_out(client):
    ana, ben = Browser(client), Browser(client)
    founder, _, _ = seat_taken_by_the_deputy(client, ana, ben)
    (second,) = tokens(ana, founder)
    for _ in range(40):
        tokens(ben, founder)
    assert second.do("/reclaim")["hand"]


def test_a_disconnected_device_keeps_no_seat_no_sheet_and_no_link(client):
    laptop, phone = Browser(client), Browser(client)
    phone.join(laptop)
    first, own = laptop.sit(), phone.sit(["human", "human"])
    (borrowed,), sheet = tokens(phone, first), keepers.start(client, phone.headers)
    watch = ok(client.post(f"{sheet.path}/links", json={"role": "watch"}, headers=sheet.headers))["token"]
    with closed_by(borrowed):
        laptop.do("/disconnect")
    assert [it.get().status_code for it in (borrowed, own, sheet, first)] == [401, 401, 401, 200]
    assert client.get(sheet.path, headers={"Authorization": f"Bearer {watch}"}).status_code == 401
    assert client.post(f"/api/tables/{own.id}/join", json={"invite": own.invite}).status_code == 401
    assert tokens(laptop, own)[0].state()["host"] == 0
    listed = [ok(client.get("/api/sheets", headers=it.headers))["sheets"] for it in (laptop, phone)]
    assert (list(map(len, listed)), client.get(sheet.path, headers=laptop.headers).status_code) == (
        [1, 0],
        200,
    )


def test_a_disconnected_device_keeps_no_owner_key_and_the_one_that_asks_gets_a_new_one(client):
    laptop, tablet = Browser(client, **client.owner), Browser(client, **client.owner)
    seat = tablet.sit()
    key = laptop.do("/disconnect")["owner"]
    assert (seat.get().status_code, tokens(tablet, seat)) == (401, [])
    assert client.get("/api/tables", headers=client.owner).status_code == 401
    laptop.headers["X-Owner-Key"] = key
    assert tokens(laptop, seat)[0].state()["hand"]
    assert laptop.do("/disconnect")["owner"] is None
    assert client.get("/api/tables", headers=laptop.headers).status_code == 200


def test_a_forgotten_key_takes_its_tokens_with_it_even_if_it_had_expired(client, monkeypatch):
    database, seat = client.services.database, create(client, ["human", "human"], client.owner)
    guest, sheet = seat.guest(), keepers.start(client, client.owner)
    monkeypatch.setattr(owner_keys, "KEYS_KEPT", 1)
    access.add_owner_key(database, "later")
    assert (client.get("/api/tables", headers=client.owner).status_code, seat.get().status_code) == (401, 200)
    access.forget_keys(database)
    access.add_owner_key(database, "new")
    assert [it.get().status_code for it in (seat, sheet, guest)] == [401, 401, 200]
    assert tokens(Browser(client, **{"X-Owner-Key": "new"}), seat)[0].state()["hand"]


@pytest.mark.parametrize("path", ["/tokens", "/link", "/disconnect"])
def test_a_request_that_was_let_in_just_before_its_device_was_disconnected_gains_nothing(
    client, monkeypatch, path
):
    laptop, tablet = Browser(client, **client.owner), Browser(client, **client.owner)
    seat, database = laptop.sit(), client.services.database
    tablet.get()

    def overtaken(*given):
        monkeypatch.setattr(credentials, "recognise", people.recognise)
        person = people.recognise(*given)
        access.disconnect_others(database, people.recognise(database, laptop.key, OWNER_KEY), "spare")
        return person

    monkeypatch.setattr(credentials, "recognise", overtaken)
    if path == "/tokens":
        assert [it.get().status_code for it in tokens(tablet, seat)] == [401]
    else:
        assert tablet.post(path).status_code == 401
    assert laptop.match_ids() == [seat.id]


def test_showing_the_owner_key_joins_nobody(client):
    tablet, phone = Browser(client), Browser(client)
    phone.join(tablet)
    owners = create(client, ["human", "human"], client.owner)
    childs = tablet.claim(owners.guest())
    with_key = Browser(client, tablet.key, **client.owner)
    assert with_key.match_ids() == [owners.id]
    assert tablet.post("/owner", owner=OWNER_KEY).json()["kind"] == "has_own_play"
    assert tablet.post("/owner", owner="junk", merge=True).status_code == 401
    assert [it.state()["seat"] for it in tokens(phone, childs)] == [1]


def test_a_join_with_the_owner_is_undone_whole(client):
    laptop, tablet, phone = Browser(client, **client.owner), Browser(client), Browser(client)
    phone.join(tablet)
    owners, childs = laptop.sit(), phone.sit()
    laptop.do("/lessons", lessons=["matching"]), phone.do("/lessons", lessons=["doubles"])
    assert tablet.post("/owner", owner=OWNER_KEY, merge=True).status_code == 204
    tablet.headers.update(client.owner)
    peeks = [*tokens(phone, owners), *tokens(tablet, owners), *tokens(laptop, childs)]
    assert [it.get().status_code for it in peeks] == [200] * 3
    join = phone.do("/lessons", lessons=["weight"])["last_join"]["id"]
    laptop.headers["X-Owner-Key"] = laptop.do("/separate", join=join)["owner"]
    assert [it.get().status_code for it in (*peeks, childs)] == [401, 401, 401, 200]
    assert [it.match_ids() for it in (laptop, tablet, phone)] == [[owners.id], [childs.id], [childs.id]]
    assert [it.get()["lessons"] for it in (laptop, phone)] == [["matching", "weight"], ["doubles", "weight"]]
    assert tablet.do("/separate", join=join)["other_devices"] == 1  # a repeat undoes no other


def test_an_open_sheet_is_closed_as_soon_as_its_player_is_separated(client, monkeypatch):
    monkeypatch.setattr("block_dominoes.server.bells._SECONDS_BETWEEN_LOOKS", 600)
    ana, ben = Browser(client), Browser(client)
    sheet, join = keepers.start(client, ana.headers), ben.join(ana)["last_join"]["id"]
    with client.websocket_connect(f"ws://127.0.0.1:8642{sheet.path}/live") as socket:
        socket.send_json({"player": ben.key})
        socket.receive_json()
        ana.do("/separate", join=join)
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


def test_a_stranger_cannot_undo_a_join_and_a_device_that_leaves_the_owner_gets_no_key(client):
    tablet = Browser(client)
    tablet.sit()
    tablet.post("/owner", owner=OWNER_KEY, merge=True)
    tablet.headers.update(client.owner)
    owners = keepers.start(client, tablet.headers)
    join, stranger = tablet.get()["last_join"]["id"], Browser(client)
    stranger.sit(), stranger.do("/separate", join=join)
    assert tablet.get()["last_join"]["id"] == join
    assert tablet.do("/separate", join=join)["owner"] is None
    assert [client.get(it, headers=tablet.headers).status_code for it in ("/api/tables", owners.path)] == [
        401
    ] * 2
    assert ok(client.get("/api/sheets", headers=tablet.headers))["sheets"] == []


def test_a_sheet_s_links_cannot_delete_it_and_its_maker_ends_them(client):
    maker = keepers.start(client)

    def link(role, headers=maker.headers):
        token = ok(client.post(f"{maker.path}/links", json={"role": role}, headers=headers))["token"]
        return {"Authorization": f"Bearer {token}"}

    keep = link("keep")
    links = [keep, link("watch"), link("watch", keep)]
    assert [client.delete(maker.path + it, headers=keep).status_code for it in ("", "/links")] == [403, 403]
    assert [ok(client.get(f"{maker.path}/links", headers=it))["may_end"] for it in (maker.headers, keep)] == [
        True,
        False,
    ]
    with client.websocket_connect(f"ws://127.0.0.1:8642{maker.path}/live") as socket:
        socket.send_json({"token": keep["Authorization"].split()[1]})
        socket.receive_json()
        assert ok(client.delete(f"{maker.path}/links", headers=maker.headers)) == {"token": None}
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 4401
    fresh = link("keep")
    assert [client.get(maker.path, headers=it).status_code for it in (*links, fresh)] == [401, 401, 401, 200]
