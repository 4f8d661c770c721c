"""What a move leaves undone, to be cheap, changes nothing that anybody sees."""

import json
import random
import time

import pytest

from block_dominoes.core.language import speaking
from block_dominoes.languages.catalogues import language_for
from block_dominoes.server.tables.live.broadcast import Broadcast
from block_dominoes.store import revocations
from block_dominoes.store import tables as table_store
from block_dominoes.tables.secrets import digest
from tests.server.clients import create, finish_round, ok, seat_all
from tests.server.loopback import serving


def to_play(players):
    """The player whose turn it is, and a body for their move."""
    player = players[players[0].state()["to_play"]]
    state = player.state()
    return player, {"version": state["version"], "move": state["legal_moves"][0]}


def revoke(client, player):
    """As a command in another process would, so that the server is not told."""
    with client.services.database.write() as sql:
        revocations.revoke(sql, [digest(player.token)])


def test_a_move_reads_nothing_and_writes_no_body_until_the_round_ends(client, monkeypatch):
    player, body = to_play(seat_all(client))
    for name in ("stored_marks", "body_text"):
        monkeypatch.setattr(table_store, name, None)
    assert player.do("/moves", **body)["history"]
    monkeypatch.undo()
    assert table_store.load_table(client.services.database, player.id) == client.tables.live[player.id].table


@pytest.mark.parametrize("change", [{}, {"move": "pass"}, {"version": 99}])
def test_a_token_that_was_revoked_elsewhere_makes_no_move_and_learns_nothing(client, change):
    players = seat_all(client)
    player, body = to_play(players)
    revoke(client, player)
    assert player.post("/moves", **body | change).status_code == 401
    assert players[players[0] is player].state()["history"] == []


@pytest.mark.parametrize("times_before", [0, 1])
def test_nor_does_it_see_a_result_even_by_saying_so_again(client, times_before):
    ana, ben = seat_all(client, rules={"target": 500})
    finish_round(ana, ben)
    for _ in range(times_before):
        ben.do("/next", round=0)
    ana.state()
    revoke(client, ben)
    assert ben.post("/next", round=0).status_code == 401


def test_a_move_is_made_though_the_store_has_changed_in_a_way_that_does_not_bear_on_it(client):
    player, body = to_play(seat_all(client))
    revoke(client, create(client))
    table = table_store.load_table(client.services.database, player.id)
    table_store.save(client.services.database, (table, table.amended(aids=True)))
    assert len(player.do("/moves", **body)["history"]) >= 1
    assert table_store.load_table(client.services.database, player.id).aids


@pytest.mark.parametrize("path", ["/moves", "/next"])
@pytest.mark.parametrize(
    "text",
    ['{"version": 99, "move": "1-1"}', '{"round": 3}', '{"round": 0.0}', '{"round": "0"}', "[]", "{", ""],
)
def test_the_short_cut_refuses_as_the_long_way_does(client, path, text):
    player = seat_all(client)[0]
    headers = {**player.headers, "Content-Type": "application/json"}
    short, long = (
        client.post(f"/api/tables/{player.id}{path}{query}", content=text, headers=headers)
        for query in ("", "?wait=1")
    )
    assert (short.status_code, short.json()) == (long.status_code, long.json())
    assert short.status_code in (409, 422)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard", "puerto-rican", "jamaican"])
def test_a_state_that_is_made_of_kept_parts_is_the_state_that_is_made_afresh(client, preset):
    rng = random.Random(preset)
    me = create(client, ["human", "random", "heavy", "random"], preset=preset, rules={"false_pass": "deduct"})
    live, state = client.tables.live[me.id], me.state()
    while state["phase"] != "over" and state["round"] < 6:
        if state["can_take_back"] and rng.random() < 0.15:
            me.do("/takeback", version=state["version"])
        elif state["outcome"]:
            me.do("/next", round=state["round"])
        else:
            moves = state["legal_moves"] + ["pass"] * state["can_pass_falsely"]
            me.do("/moves", version=state["version"], move=rng.choice(moves))
        for code in ("es", "en"):
            state = ok(client.get(f"/api/tables/{me.id}", headers={**me.headers, "Accept-Language": code}))
            with speaking(language_for(code)):
                assert state == json.loads(
                    Broadcast(live.table, live._news()).text_for(0, False, language_for(code))
                )
    assert state["round"] > 0


def test_a_move_that_comes_in_pieces_is_made(tmp_path):
    with serving(tmp_path) as server:
        player, body = to_play(seat_all(server.http))
        text = json.dumps(body).encode()

        def pieces():
            yield text[:9]
            time.sleep(0.2)
            yield text[9:]

        headers = {**player.headers, "Content-Type": "application/json"}
        assert ok(server.http.post(f"/api/tables/{player.id}/moves", content=pieces(), headers=headers))[
            "history"
        ]
