"""No table waits for ever: for a host who has gone, a player who has walked off, or a link that was lost."""

import json
from contextlib import contextmanager

import pytest

from block_dominoes.core.errors import DominoesError
from block_dominoes.server.settings import WAITS_VARIABLE, Settings, Waits
from tests.server.clients import Player, create, finish_match, finish_round, ok, open_client, seat_all

LONG = {"target": 1000}
NEVER = 10_000


@contextmanager
def waiting(folder, *, host=NEVER, turn=NEVER, answer=NEVER):
    with open_client(folder, waits=Waits(host, turn, answer), seed=1) as client:
        client.services.default_bot = "heavy"
        client.tick = lambda: client.portal.call(client.tables.sweep)
        yield client


@contextmanager
def connected(player):
    with player.socket() as socket:
        socket.receive_json()
        yield


def last_notice(player):
    return player.state()["notices"][-1]["text"]


def to_play(*players):
    """The player whose turn it is, and then the others."""
    seat = players[0].state()["to_play"]
    return players[seat], *players[:seat], *players[seat + 1 :]


def test_the_hosts_powers_pass_on_and_come_back_and_show_no_hand(tmp_path):
    with waiting(tmp_path, host=0) as client:
        ana, ben, cy = seat_all(client, 3, rules=LONG)
        client.tick()
        assert ben.state()["host"] == 0  # nobody is there to take them
        with connected(cy):
            before = cy.state()
            client.tick()
            assert (cy.state()["host"], last_notice(cy)) == (2, "Cy is the host while Ana is away.")
            assert cy.state()["hand"] == before["hand"]
            assert client.delete(f"/api/tables/{cy.id}", headers=cy.headers).status_code == 403
        with connected(ben):
            client.tick()
            assert ben.do("/seats/0/stand-in")["seats"][0]["stand_in"] == "heavy"
            assert cy.post("/seats/0/rejoin").status_code == 403
            with connected(ana):
                assert ana.state()["host"] == 1  # a bot still has the seat
                assert (ana.do("/reclaim")["host"], last_notice(ana)) == (0, "Ana is the host again.")


def test_a_host_keeps_the_powers_for_the_wait_and_regains_them_by_asking(tmp_path):
    with waiting(tmp_path / "patient") as client:
        ana, ben = seat_all(client)
        with connected(ben):
            client.tick()
            assert ben.state()["host"] == 0
    with waiting(tmp_path, host=0) as client:
        ana, ben = seat_all(client, lobby=True)
        with connected(ben):
            client.tick()
        client.tables.live.clear()
        assert ben.state()["host"] == 1
        assert ana.do("/start")["host"] == 0


def test_a_host_who_lost_their_token_is_let_back_in(tmp_path):
    with waiting(tmp_path, host=0) as client:
        _, ben = seat_all(client, rules=LONG, headers=client.owner)
        with connected(ben):
            client.tick()
            code = ben.do("/seats/0/rejoin")["rejoin"]
            token = ok(client.post(f"/api/tables/{ben.id}/rejoin", json={"rejoin": code}))["token"]
            ana = Player(client, ben.id, token)
            with connected(ana):
                seat = ben.state()["seats"][0]
                assert (seat["connected"], seat["returning"], ana.state()["hand"]) == (True, True, [])
                ben.do("/seats/0/stand-in")
                finish_round(ben)
                ben.do("/next", round=0)
                client.tick()
                assert (ana.state()["host"], len(ana.state()["hand"])) == (0, 7)
        assert len(ok(client.get("/api/tables", headers=client.owner))["tables"]) == 1


def test_nobody_is_called_before_the_wait_is_over(tmp_path):
    with waiting(tmp_path) as client:
        slow, other = to_play(*seat_all(client))
        assert other.state()["overdue"] == []
        assert other.post(f"/seats/{slow.state()['seat']}/call").status_code == 409


@pytest.mark.parametrize("answer", ["here", "move"])
def test_somebody_who_is_called_can_refuse(tmp_path, answer):
    with waiting(tmp_path, turn=0) as client:
        slow, other = to_play(*seat_all(client))
        seat = slow.state()["seat"]
        assert slow.post(f"/seats/{1 - seat}/call").status_code == 409
        assert other.do(f"/seats/{seat}/call")["called"] == [seat]
        client.tick()
        assert slow.state()["notices"][-1]["kind"] == "called"
        state = slow.do("/here") if answer == "here" else ok(slow.move())
        assert (state["called"], state["seats"][seat]["stand_in"]) == ([], None)


def test_a_bot_takes_over_from_anybody_who_does_not_answer(tmp_path):
    with waiting(tmp_path, turn=0, answer=0) as client:
        ana, ben = seat_all(client, rules=LONG)
        finish_round(ana, ben)
        with connected(ana):
            assert ben.state()["overdue"] == []  # nobody is waiting yet
            assert ben.do("/next", round=0)["overdue"] == [0]
            ben.do("/seats/0/call")
            client.tick()
            state = ben.state()
        assert (state["round"], state["seats"][0]["stand_in"]) == (1, "heavy")


def test_a_host_who_walks_off_from_the_lobby_is_replaced_as_host(tmp_path):
    with waiting(tmp_path, turn=0, answer=0) as client:
        ana, ben = seat_all(client, lobby=True)
        with connected(ana), connected(ben):
            ben.do("/seats/0/call")
            client.tick()
            client.tick()
            assert ben.do("/start")["round"] == 0


def test_the_waits_can_be_set(monkeypatch):
    monkeypatch.setenv(WAITS_VARIABLE, "1, 2,3")
    assert Settings().waits == Waits(host=1, turn=2, answer=3)
    monkeypatch.setenv(WAITS_VARIABLE, "soon")
    with pytest.raises(DominoesError, match="three numbers"):
        Settings()


def test_a_rejoin_link_is_shown_again_or_replaced_aloud(client):
    ana, ben = seat_all(client)
    first = ana.do("/seats/1/rejoin")
    state = ben.state()
    assert (ana.do("/seats/1/rejoin", rejoin=first["rejoin"]), ben.state()) == (first, state)
    assert (first["replaced"], state["seats"][1]["has_rejoin_link"]) == (False, True)
    second = ana.do("/seats/1/rejoin", rejoin="chosen by the host")
    assert second["replaced"] and second["rejoin"] not in (first["rejoin"], "chosen by the host")
    assert "earlier one no longer works" in last_notice(ben)


def test_a_guest_corrects_their_name_or_leaves_until_the_deal(client):
    ana, ben = seat_all(client, lobby=True)
    assert ben.do("/name", name=" ana ")["names"] == ["Ana", "ana 2"]
    assert (ben.do("/name", name="Benito")["names"][1], last_notice(ana)) == (
        "Benito",
        "ana 2 is now called Benito.",
    )
    assert (ana.post("/leave").status_code, ben.post("/leave").status_code) == (403, 204)
    assert (ben.get().status_code, last_notice(ana)) == (401, "Benito left the table.")
    cy = ana.guest("Cy")
    ana.do("/start")
    assert (cy.post("/leave").status_code, cy.post("/name", name="Di").status_code) == (409, 409)


def test_a_summary_leads_to_the_rematch(client):
    ana, ben = seat_all(client, rules={"target": 1})
    finish_match(ana, ben)
    assert ana.do("/rematch")["id"] == ok(ben.get("/summary"))["rematch"]


def test_a_companion_takes_the_seat_that_was_meant(client):
    body = {"seats": ["human"] * 3 + ["heavy"], "preset": "partners", "companions": ["Ben"]}
    made = ok(client.post("/api/tables", json={**body, "companion_seats": [2]}))
    assert Player(client, made["id"], made["tokens"][2]).state()["names"][1:3] == ["Player 2", "Ben"]
    for seats in ([0], [3], [9], [], [1, 2]):
        assert client.post("/api/tables", json={**body, "companion_seats": seats}).status_code == 422


def test_only_a_change_to_the_match_makes_a_move_stale(client):
    mover, other = to_play(*seat_all(client))
    state = mover.state()
    other.do("/aids", agree=True)
    other.do("/aids", agree=False)
    move = {"version": state["version"], "move": state["legal_moves"][0]}
    assert mover.post("/moves", **{**move, "version": state["version"] + 3}).status_code == 409
    assert [mover.post("/moves", **move).status_code for _ in range(2)] == [200, 409]


@pytest.mark.parametrize("name", ["\u200b", " \u200d\ufeff ", "\u3164", "\u2800\u00a0", "\u0301", "\ufe0f"])
def test_a_name_that_shows_nothing_is_refused_but_a_stored_one_opens(client, name):
    ana = create(client, ["human"] * 2, lobby=True, name="👩\u200d💻")
    for path, body in [
        ("", {"seats": ["human"] * 2, "name": name}),
        ("", {"seats": ["human"] * 2, "companions": [name]}),
        (f"/{ana.id}/join", {"invite": ana.invite, "name": name}),
        (f"/{ana.id}/name", {"name": name}),
    ]:
        assert "can be seen" in client.post(f"/api/tables{path}", json=body, headers=ana.headers).text
    record = json.dumps({"format": 1, "names": [name, "Ben"], "rounds": []})
    made = ok(client.post("/api/records?bot=heavy", content=record))
    client.tables.live.clear()
    assert Player(client, made["id"], made["token"]).state()["names"][0] == name
