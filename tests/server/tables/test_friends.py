"""The lobby, presence, people who leave and come back, and what follows a match."""

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server.clients import Player, create, finish_match, finish_round, ok, open_client, seat_all

LONG = {"target": 1000}


def connected(state):
    return [seat["connected"] for seat in state["seats"]]


def rejoin(host, link, **more):
    reply = host.client.post(f"/api/tables/{host.id}/rejoin", json={"rejoin": link["rejoin"], **more})
    return Player(host.client, host.id, ok(reply)["token"]) if reply.is_success else reply.status_code


def test_the_host_arranges_the_lobby_and_starts(client):
    ana = create(
        client, ["human"] * 4, preset="partners", lobby=True, name="Ana", rules={"false_pass": "deduct"}
    )
    preview = ok(client.post(f"/api/tables/{ana.id}/preview", json={"invite": ana.invite}))
    assert "costs 10 points" in dict(preview["card"])["False pass"]
    assert preview["free"] == 3
    ben = ana.guest("Ben")
    for path, body in [
        ("/arrange", {"order": [1, 0, 2, 3]}),
        ("/seats/2", {"player": "heavy"}),
        ("/start", {}),
    ]:
        assert ben.post(path, **body).status_code == 403
    assert ana.post("/start").status_code == 409
    assert ana.post("/arrange", order=[0, 0, 1, 2]).status_code == 422
    assert ana.do("/arrange", order=[2, 0, 3, 1])["host"] == 1
    assert ana.post("/seats/1", player="heavy").status_code == 403
    ana.do("/seats/0", player="heavy")
    assert ana.do("/seats/2", player="heavy")["round"] is None
    state = ana.do("/start")
    assert (state["round"], state["names"]) == (0, ["Heavy 1", "Ana", "Heavy 2", "Ben"])
    assert (state["seat"], ben.state()["seat"]) == (1, 3)
    assert ana.post("/seats/3", player="heavy").status_code == 409


def test_a_guest_who_is_removed_loses_the_seat_and_the_socket(client):
    ana = create(client, ["human"] * 2, lobby=True, name="Ana")
    guest = ana.guest("ana")
    with guest.socket() as socket:
        assert socket.receive_json()["names"] == ["Ana", "ana 2"]
        ana.do("/seats/1", player="human")
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert (closed.value.code, guest.get().status_code) == (4401, 401)


def test_the_invite_says_when_only_this_computer_can_use_it(client, tmp_path):
    host = create(client, ["human"] * 2)
    link = host.do("/invite", invite=host.invite)
    assert link["url"] == f"http://127.0.0.1:8642/t/{host.id}#invite={host.invite}"
    assert "--lan" in link["note"]
    assert link["qr"].startswith("data:image/svg+xml")
    with open_client(tmp_path / "public", public_origin="https://games.example.org") as public:
        host = create(public, ["human"] * 2)
        link = host.do("/invite")
        assert (link["note"], link["url"].partition("/t/")[0]) == (None, "https://games.example.org")
        host.invite = link["invite"]
        assert host.guest().post("/invite").status_code == 403


def test_people_who_share_a_device_get_a_token_each(client):
    body = {"seats": ["human", "heavy", "human", "human"], "name": "Ana", "companions": ["Ben"]}
    made = ok(client.post("/api/tables", json=body))
    assert [token is not None for token in made["tokens"]] == [True, False, True, False]
    state = Player(client, made["id"], made["tokens"][2]).state()
    assert (state["seat"], state["names"][2], state["phase"]) == (2, "Ben", "lobby")


def test_presence_is_pushed_and_makes_no_move_stale(client):
    ana, ben = seat_all(client)
    with ana.socket() as socket:
        first = socket.receive_json()
        with ben.socket() as tab, ben.socket() as other_tab:
            assert tab.receive_json() == other_tab.receive_json()
            came = socket.receive_json()
        went = socket.receive_json()
    assert [connected(state) for state in (first, came, went)] == [[True, False], [True, True], [True, False]]
    assert first["version"] == went["version"]


def test_a_bot_stands_in_for_somebody_who_left_until_they_are_back(client):
    ana, ben = seat_all(client, rules=LONG)
    assert ben.post("/seats/0/stand-in").status_code == 403
    with ben.socket() as socket:
        socket.receive_json()
        assert ana.post("/seats/1/stand-in").status_code == 409
    assert ana.do("/seats/1/stand-in", bot="random")["seats"][1]["stand_in"] == "random"
    finish_round(ana)
    assert ana.do("/next", round=0)["round"] == 1
    back = ben.do("/reclaim")
    assert [notice["kind"] for notice in back["notices"][-2:]] == ["stand_in", "reclaimed"]
    finish_round(ana, ben)
    assert ana.do("/next", round=1)["round"] == 1


def test_bots_that_stand_in_for_everybody_do_not_play_on_alone(client):
    state = create(client, rules=LONG).do("/seats/0/stand-in")
    assert (state["round"], state["phase"]) == (0, "round_over")


def test_a_rejoin_link_is_announced_and_shows_no_hand_until_the_next_round(client):
    ana, ben = seat_all(client, rules=LONG)
    assert ben.post("/seats/0/rejoin").status_code == 403
    link = ana.do("/seats/1/rejoin")
    assert ben.state()["notices"][-1]["kind"] == "rejoin_link"
    again = rejoin(ana, link, key="k")
    assert (rejoin(ana, link, key="k"), rejoin(ana, link)) == (again, 401)
    state = again.state()
    assert (state["waiting"], state["hand"], state["legal_moves"], state["spots"]) == (True, [], [], [])
    assert again.post("/moves", version=state["version"], move="pass").status_code == 409
    assert again.post("/reclaim").status_code == 409
    ana.do("/seats/1/stand-in")
    finish_round(ana)
    ana.do("/next", round=0)
    state = again.state()
    assert (state["waiting"], len(state["hand"]), state["seats"][1]["stand_in"]) == (False, 7, None)
    assert ben.get().status_code == 401


def test_somebody_who_still_has_their_token_can_withdraw_a_rejoin_link(client):
    ana, ben = seat_all(client)
    usurper = rejoin(ana, ana.do("/seats/1/rejoin"))
    ben.do("/reclaim")
    assert usurper.get().status_code == 401


def test_an_unused_rejoin_link_lapses_when_the_seat_plays_on(tmp_path):
    with open_client(tmp_path, seed=1) as client:
        ana, ben = seat_all(client, rules=LONG)
        link = ana.do("/seats/1/rejoin")
        finish_round(ana, ben)
        ana.do("/next", round=0), ben.do("/next", round=0)
        finish_round(ana, ben)
        assert rejoin(ana, link) == 401


def test_aids_need_everybodys_agreement(client):
    assert create(client).state()["aids"]
    assert seat_all(client, aids=True)[1].state()["aids"]
    ana, ben = seat_all(client)
    votes = [ana.do("/aids", agree=True), ben.do("/aids", agree=True), ana.do("/aids", agree=False)]
    assert [state["aids"] for state in votes] == [False, True, False]


def test_a_rematch_keeps_the_seats_and_their_tokens(client):
    ana, ben = seat_all(client, rules={"target": 5})
    assert ana.post("/rematch").status_code == 409
    finish_match(ana, ben)
    id = ben.do("/rematch")["id"]
    assert (ana.state()["rematch"], ana.do("/rematch")["id"]) == (id, id)
    state = Player(client, id, ben.token).state()
    assert (state["seat"], state["names"], state["scores"], state["round"]) == (1, ["Ana", "Ben"], [0, 0], 0)
    client.delete(f"/api/tables/{id}", headers=ana.headers)
    assert ana.do("/rematch")["id"] != id


def test_an_unused_rejoin_link_opens_the_rematch_too(client):
    ana, ben = seat_all(client, rules={"target": 5})
    finish_match(ana, ben)
    link = ana.do("/seats/1/rejoin")
    id = ana.do("/rematch")["id"]
    client.tables.live.clear()
    again = rejoin(ana, link, key="k")
    assert (rejoin(ana, link, key="k"), again.do("/rematch")["id"]) == (again, id)
    state = Player(client, id, again.token).state()
    assert (state["seat"], len(state["hand"]), state["notices"][-1]["kind"]) == (1, 7, "rejoined")
    assert Player(client, id, ben.token).get().status_code == 401
    assert "at the rematch" in ana.post("/seats/1/rejoin").json()["detail"]


def test_a_rejoin_link_does_not_open_a_rematch_at_which_it_was_withdrawn(client):
    ana, ben = seat_all(client, rules={"target": 5})
    finish_match(ana, ben)
    link = ana.do("/seats/1/rejoin")
    id = ana.do("/rematch")["id"]
    players = [Player(client, id, player.token) for player in (ana, ben)]
    players[1].do("/reclaim")
    assert rejoin(ana, link) == 401
    assert players[1].get().status_code == 200


def test_a_deal_is_played_again_from_the_other_seat_outside_the_score(tmp_path):
    with open_client(tmp_path, seed=2) as client:
        me = create(client, rules={**LONG, "opening": "winner"}, name="Ana")
        assert me.post("/swap").status_code == 409
        finish_round(me)
        me.do("/next", round=0)
        before = finish_round(me)
        original = ok(me.get("/rounds/1"))
        made = me.do("/swap")
        other = Player(client, made["id"], made["token"])
        state = other.state()
        assert (state["names"], state["hand"]) == (["Heavy", "Ana"], original["dealt"][1])
        state = finish_round(other)
        assert state["history"][0]["seat"] == original["history"][0]["seat"]
        assert (state["phase"], state["winner"], state["parent"]) == ("over", None, me.id)
        client.tables.live.clear()
        assert (other.state(), me.state()) == (state, before)
