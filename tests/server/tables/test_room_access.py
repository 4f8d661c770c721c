"""Who is in a room: the host's powers, a player's devices, deleting, and what outlasts a crash."""

import sqlite3
import time

import httpx
import pytest

from block_dominoes.server.settings import Waits
from block_dominoes.store.backups import back_up, restore
from block_dominoes.store.pruning import find_abandoned
from tests.server.clients import Player, finish_match, finish_round, ok, open_client
from tests.server.devices import Browser
from tests.server.families import come_in, entered, family, member, names, play_a_match
from tests.server.running import Server

SHORT = {"rules": {"target": 1}}


def delete(person, id):
    return person.client.delete(f"/api/tables/{id}", headers=person.headers).status_code


def stored_text(client):
    with sqlite3.connect(client.services.database.path) as sql:
        return "".join(sql.iterdump())


def test_somebody_who_is_removed_loses_the_room_and_keeps_their_earlier_matches(client):
    phone, (ana,) = Browser(client), family(client, 1, **SHORT)
    ben = entered(phone, ana, "Ben")
    play_a_match([ana, ben])
    ben.do("/talk", text="Something rude")
    state = ana.do("/start")
    assert ben.post(f"/members/{member(ana)}/remove").status_code == 403
    with ben.socket() as socket:
        socket.receive_json()
        after = ana.do(f"/members/{member(ben)}/remove")
        assert socket.receive()["code"] == 4401
    assert (after["seats"][1]["bot"], after["room"]["talk"], ben.get().status_code) == ("heavy", [], 401)
    assert client.post(f"/api/tables/{ana.id}/tokens", headers=phone.headers).status_code == 403
    assert (phone.match_ids(), phone.get("/rooms")["rooms"]) == ([state["parent"]], [])
    assert finish_round(ana)["outcome"]


@pytest.mark.parametrize("is_removed", [False, True])
def test_somebody_who_goes_at_the_result_keeps_that_match_and_its_place_in_the_tally(client, is_removed):
    phone, (ana,) = Browser(client), family(client, 1, **SHORT)
    ben = entered(phone, ana, "Ben")
    played = ana.do("/start")["id"]
    finish_match(ana, ben)
    assert (ana.post(f"/members/{member(ben)}/remove") if is_removed else ben.post("/leave")).is_success
    assert sorted(row["names"] for row in ana.state()["room"]["tally"]) == [["Ana"], ["Ben"]]
    assert (phone.match_ids(), ben.get().status_code, names(ana)) == ([played], 401, ["Ana", "Player 2"])


def test_a_watcher_who_asks_after_the_host_and_leaves_becomes_no_host(tmp_path):
    with open_client(tmp_path, waits=Waits(999, 0, 0)) as client:
        ana, _, cy = family(client, 3)
        cy.do("/seats/0/call"), cy.post("/leave")
        client.portal.call(client.tables.sweep)
        assert ana.state()["host"] == 0


def test_a_locked_room_lets_nobody_new_in(client):
    ana, ben = family(client, 2)
    assert ben.post("/room", locked=True).status_code == 403
    ana.do("/room", locked=True)
    assert come_in(Browser(client), ana, "Cy").json()["kind"] == "locked"
    assert ben.state()["room"]["locked"]
    ana.do("/room", locked=False)
    assert ana.guest("Cy").state()["place"] == 2


def test_a_restore_brings_back_no_replaced_link_and_nobody_who_was_removed(client, tmp_path):
    phone, (ana,) = Browser(client), family(client, 1)
    ben, cy, di = entered(phone, ana, "Ben"), ana.guest("Cy"), ana.guest("Di")
    ana.do("/start"), cy.do("/talk", text="Something rude")
    back_up(tmp_path, tmp_path / "backup.db")
    link = ana.do("/invite/replace", key="k")
    assert ana.do("/invite/replace", key="k") == link
    assert come_in(Browser(client), ana, "Eva", link["invite"]).is_success
    for person in (ben, cy):
        ana.do(f"/members/{member(person)}/remove")
    restore(tmp_path, tmp_path / "backup.db")
    assert come_in(Browser(client), ana, "Eva").status_code == 401
    assert [person.get().status_code for person in (ben, cy, di)] == [401, 401, 200]
    assert ana.state()["room"]["talk"] == []
    assert client.post(f"/api/tables/{ana.id}/tokens", headers=phone.headers).status_code == 403
    assert phone.get("/rooms")["rooms"] == []


def test_a_guest_leaves_at_any_time_and_the_maker_never(client):
    ana, ben, cy = family(client, 3)
    ana.do("/start")
    assert [it.post("/leave").status_code for it in (ana, ben, cy)] == [403, 204, 204]
    assert names(ana) == ["Ana", "Heavy"]


def test_a_player_is_one_person_in_a_room_on_all_their_devices(client):
    phone, tablet, (ana, _) = Browser(client), Browser(client), family(client, 2)
    entered(phone, ana, "Cy")
    tablet.join(phone)
    assert come_in(tablet, ana, "Cy again").json()["kind"] == "in_room"
    assert tablet.get("/rooms")["rooms"] == [{"id": ana.id, "names": ["Ana", "Ben", "Cy"]}]
    *seats, token = ok(client.post(f"/api/tables/{ana.id}/tokens", headers=tablet.headers))["tokens"]
    there = Player(client, ana.id, token)
    assert (seats, there.state()["place"], tablet.match_ids()) == ([None, None], 2, [])
    phone.do("/disconnect")
    assert there.get().status_code == 401


def test_a_rejoin_link_gives_no_player_a_second_place(client):
    hosts, new_phone = Browser(client), Browser(client)
    ana, _ = family(client, 2, headers=hosts.headers)
    ana.do("/start")
    watching, body = entered(new_phone, ana, "Ben"), {"rejoin": ana.do("/seats/1/rejoin")["rejoin"]}
    path = f"/api/tables/{ana.id}/rejoin"
    assert client.post(path, json=body, headers=hosts.headers).json()["kind"] == "in_room"
    back = Player(client, ana.id, ok(client.post(path, json=body, headers=new_phone.headers))["token"])
    assert (names(ana), watching.get().status_code, back.state()["hand"]) == (["Ana", "Ben"], 401, [])


@pytest.mark.parametrize("way", [("/sit", {"seat": None}), ("/leave", {})])
def test_a_rejoin_link_gives_no_second_hand_to_somebody_who_has_just_got_up(client, way):
    phone, (ana, _) = Browser(client), family(client, 2, ["human"] * 3)
    cy, body = entered(phone, ana, "Cy"), {"rejoin": ana.do("/seats/1/rejoin")["rejoin"]}
    ana.do("/start")
    assert cy.post(way[0], **way[1]).is_success
    token = ok(client.post(f"/api/tables/{ana.id}/rejoin", json=body, headers=phone.headers))["token"]
    state = Player(client, ana.id, token).state()
    assert (state["seat"], state["waiting"], state["hand"]) == (1, True, [])


def test_deleting_a_room_at_the_result_keeps_that_match(client):
    phone = Browser(client)
    ana, ben = family(client, 2, headers=phone.headers, **SHORT)
    played = ana.do("/start")["id"]
    finish_match(ana, ben)
    assert (delete(ana, ana.id), ben.get().status_code, phone.match_ids()) == (204, 404, [played])


def test_deleting_a_match_keeps_the_room_and_deleting_the_room_keeps_earlier_matches(client):
    ana, ben = people = family(client, 2, **SHORT)
    ben.do("/talk", text="Only in the room")
    play_a_match(people)
    state = ana.do("/start")
    assert (delete(ben, ana.id), delete(ana, state["id"])) == (403, 204)
    room = ben.state()["room"]
    assert (len(room["tally"]), len(room["talk"]), stored_text(client).count("Only in the room")) == (2, 1, 1)
    assert delete(ana, ana.id) == 204
    earlier = Player(client, state["parent"], ben.token)
    assert [it.status_code for it in (ben.get(), earlier.get(), earlier.post("/rematch"))] == [404, 200, 404]
    assert "Only in the room" not in stored_text(client)


def test_a_room_in_which_anybody_has_played_is_never_taken_for_abandoned(client):
    (unused,), people = family(client, 1), family(client, 2, **SHORT)
    play_a_match(people), play_a_match(people)
    found = find_abandoned(client.services.database, time.time() + 60)
    assert [it.id for it in found] == [unused.state()["id"]]


@pytest.mark.slow
def test_a_room_outlasts_a_restart_and_a_kill(tmp_path):
    with Server(tmp_path, seed=7) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        ana, ben = people = family(client, 2, ["human", "heavy", "human"], **SHORT)
        play_a_match(people)
        ana.do("/start")
        people.append(cy := ana.guest("Cy"))
        for stop, seat in ((server.stop, None), (server.kill, 1)):
            cy.do("/sit", seat=seat), ben.do("/talk", call="hello"), ana.do("/room", winners_stay=bool(seat))
            before = [{**person.state(), "engine": None} for person in people]
            stop()
            server.start()
            assert [{**person.state(), "engine": None} for person in people] == before
        ana.do("/abandon")
        assert (names(ana.guest("Di")), len(ana.state()["room"]["tally"])) == (["Ana", "Cy", "Ben", "Di"], 2)
