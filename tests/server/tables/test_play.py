"""The fixed routes, as an outside program uses them."""

import json

import pytest
from starlette.websockets import WebSocketDisconnect

import block_dominoes as bd
from tests.server.clients import Player, create, finish_match, finish_round, ok, seat_all, upload

HANDS = ("6-6 6-4 4-1 0-0", "6-1 5-5 3-2 2-2")


def test_a_match_against_bots_stops_only_where_the_person_has_a_tile_to_play(client):
    me = create(client, ["random", "human", "heavy"], rules={"target": 40}, name="Ana")
    state = me.state()
    while state["winner"] is None:
        if state["outcome"]:
            state = me.do("/next", round=state["round"])
        else:
            assert (state["seat"], state["to_play"]) == (1, 1)
            assert "pass" not in state["legal_moves"]
            state = me.do("/moves", version=state["version"], move=state["legal_moves"][-1])
    match = bd.loads(me.get("/record").text)
    assert (list(match.scores), match.winner) == (state["scores"], state["winner"])
    assert match.names == ("Random", "Ana", "Heavy")
    assert state["sheet"] == ok(me.get("/sheet"))["rows"][-10:]
    assert state["sheet"][-1]["scores"] == state["scores"]
    assert state["result"]["verdict"].startswith(f"{match.names[match.winner]} won the match")


def test_the_first_round_is_dealt_when_the_seats_are_full(client):
    host = create(client, ["human", "human"])
    state = host.state()
    assert (state["round"], state["hand"], state["to_play"], state["legal_moves"]) == (None, [], None, [])
    assert host.post("/moves", version=state["version"], move="6-6").status_code == 409
    assert ok(host.get("/record"))["rounds"] == []
    guest = host.guest().state()
    assert (guest["seat"], guest["round"], len(guest["hand"])) == (1, 0, 7)


def test_a_join_that_is_retried_gets_the_same_seat(client):
    host = create(client, ["human", "human"])

    def join(**body):
        return client.post(f"/api/tables/{host.id}/join", json={"invite": host.invite, "name": "Ben", **body})

    assert join(invite=host.token).status_code == 401
    assert ok(join(key="k1")) == ok(join(key="k1"))
    assert [join(key="k2").status_code, join().status_code] == [409, 409]


def test_a_stale_or_out_of_turn_move_is_refused_before_it_is_read(client):
    players = seat_all(client)
    state = players[0].state()
    mover, other, version = players[state["to_play"]], players[1 - state["to_play"]], state["version"]
    assert other.post("/moves", version=version, move="nonsense").status_code == 409
    assert mover.post("/moves", version=version - 1, move="nonsense").status_code == 409
    for move in ("nonsense", "pass", other.state()["hand"][0]):
        assert mover.post("/moves", version=version, move=move).status_code == 422
    legal = mover.state()["legal_moves"][0]
    assert [mover.post("/moves", version=version, move=legal).status_code for _ in range(2)] == [200, 409]


def test_the_next_round_waits_for_everybody_and_a_repeat_does_nothing(client):
    ana, ben = seat_all(client, rules={"target": 1000})
    assert ana.post("/next", round=0).status_code == 409
    finish_round(ana, ben)
    once = ana.do("/next", round=0)
    assert (once["round"], [seat["ready"] for seat in once["seats"]]) == (0, [True, False])
    assert ana.do("/next", round=0) == once
    dealt = ben.do("/next", round=0)
    assert dealt["round"] == 1
    assert ben.do("/next", round=0) == dealt
    assert len(ok(ana.get("/record"))["rounds"]) == 1
    finish_round(ana, ben)
    assert not ana.do("/next", round=0)["seats"][0]["ready"]


def test_next_after_the_last_round_deals_nothing(client):
    me = create(client, rules={"target": 1})
    state = finish_match(me)
    assert me.do("/next", round=state["round"]) == state


@pytest.mark.parametrize("end", [0, 1])
def test_a_tile_lies_on_the_chosen_end_and_stays_there(client, end):
    me = upload(client, "6-4 4-1 0-0", "6-6 3-2 2-2")
    spot = next(spot["tile"] for spot in me.state()["spots"] if spot["end"] == end)
    assert me.move("6-4", end=7).status_code == 422
    assert ok(me.move("four-six", end=end))["layout"]["tiles"][1] == spot
    client.tables.live.clear()
    assert me.state()["layout"]["tiles"][1] == spot


def test_a_tile_that_fits_two_ways_needs_a_number_or_an_end(client):
    me = upload(client, *HANDS, moves=["6-6", "6-1", "4-1", "pass"])
    assert "two ways" in me.move("6-4").json()["detail"]
    four = next(end["id"] for end in me.state()["layout"]["ends"] if end["number"] == 4)
    assert me.move("6-4 on 6", end=four).status_code == 422
    assert ok(me.move("6-4", end=four))["history"][4]["move"] == "6-4 on 4"


def test_a_false_pass_gets_the_tables_penalty(client):
    strict = upload(client, *HANDS, moves=["6-6", "6-1"])
    assert not strict.state()["can_pass_falsely"]
    assert "must play" in strict.move("pass").json()["detail"]
    me = upload(client, *HANDS, moves=["6-6", "6-1"], false_pass="deduct")
    assert me.state()["can_pass_falsely"]
    state = ok(me.move("pass"))
    assert state["history"][2]["false_pass"]
    assert "costs 10 points" in state["notices"][-1]["text"]
    assert not state["can_pass_falsely"]


def test_taking_back_restores_the_position_and_marks_practice(client):
    me = create(client)
    before = me.state()
    assert not before["can_take_back"]
    assert me.post("/takeback", version=before["version"]).status_code == 409
    after = ok(me.move())
    back = me.do("/takeback", version=after["version"])
    assert me.post("/takeback", version=after["version"]).status_code == 409
    for key in ("hand", "history", "layout", "spots"):
        assert back[key] == before[key]
    assert (before["practice"], back["practice"]) == (False, True)


def test_taking_back_a_rounds_last_move_takes_back_its_score_and_review(client):
    me = upload(client, "6-6", "5-4", target=5)
    won = ok(me.move())
    with client.services.database.write() as sql:
        sql.execute("INSERT INTO reviews (table_id, round, seat, body) VALUES (?, 0, 0, '{}')", (me.id,))
    back = me.do("/takeback", version=won["version"])
    assert (won["scores"], back["scores"], back["sheet"], back["winner"]) == ([9, 0], [0, 0], [], None)
    assert client.services.database.read_one("SELECT count(*) FROM reviews") == 0


def test_no_move_is_taken_back_among_people(client):
    players = seat_all(client)
    mover = players[players[0].state()["to_play"]]
    assert mover.post("/takeback", version=ok(mover.move())["version"]).status_code == 403


@pytest.mark.parametrize("wrap", [str, json.dumps, lambda token: json.dumps({"token": token})])
def test_the_socket_pushes_the_state_and_then_every_turn(client, wrap):
    me = upload(client, *HANDS)
    with me.socket(wrap(me.token)) as socket:
        assert socket.receive_json() == me.state()
        reply = ok(me.move())
        pushes = [socket.receive_json() for _ in reply["history"]]
        assert [len(push["history"]) for push in pushes] == [1, 2]
        assert pushes[-1] == reply
        socket.send_text("still there?")
        assert socket.receive_json() == reply


def test_a_token_opens_its_own_table_and_no_other(client):
    mine, other = create(client), create(client)
    assert client.get(f"/api/tables/{mine.id}").status_code == 401
    assert Player(client, "missing", mine.token).get().status_code == 404
    for secret in (other.token, mine.invite, client.owner["X-Owner-Key"]):
        stranger = Player(client, mine.id, secret)
        assert {stranger.get(path).status_code for path in ("", "/record", "/sheet", "/rounds/0")} == {401}
        assert stranger.post("/next", round=0).status_code == 401
        with stranger.socket() as socket, pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_text()
        assert closed.value.code == 4401


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"seats": ["heavy", "heavy"]}, "needs a 'human'"),
        ({"seats": ["human"]}, "seats: list should have at least 2"),
        ({"seats": ["human", "os:getcwd"]}, "there is no bot"),
        ({"seats": ["human", "haevy"]}, "did you mean 'heavy'"),
        ({"rules": {"players": 3}}, "for 3 players, not 2 seats"),
        ({"rules": {"targt": 3}}, "did you mean 'target'"),
        ({"rules": {"name": 3}}, "no rule 'name'"),
        ({"preset": "martian"}, "no preset"),
        ({"name": "x" * 41}, "longer than 40"),
        ({"name": "\x1b[2J"}, "control character"),
        ({"name": "\ud800"}, "name"),
        ({"lobby": "yes"}, "lobby"),
        ({"seed": 1}, "seed: there is no such field"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(client, body, words):
    text = json.dumps({"seats": ["human", "heavy"], **body})
    reply = client.post("/api/tables", content=text, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    assert words in reply.json()["detail"]
