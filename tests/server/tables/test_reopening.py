"""A record that is opened again is the same match."""

import json

import pytest

import block_dominoes as bd
from tests.server.clients import Player, create, finish_round, ok, seat_all
from tests.support import random_match

LONG = {"target": 1000}


def reopen(client, record, query=""):
    made = ok(client.post(f"/api/records{query}", json=record))
    return Player(client, made["id"], made["token"])


def seating(player):
    summary = ok(player.get("/summary"))
    return player.state()["seat"], *(summary[key] for key in ("names", "players", "practice", "kind"))


def test_the_bots_the_seat_and_the_practice_mark_are_kept(client):
    me = create(client, ["random", "human", "heavy"], rules=LONG)
    assert not me.state()["has_record"]
    me.do("/takeback", version=ok(me.move())["version"])
    assert finish_round(me)["has_record"]
    record = ok(me.get("/record"))
    assert (record["seats"], record["practice"]) == (["random", "human", "heavy"], True)
    again = reopen(client, record)
    assert (seating(again), ok(again.get("/record"))) == (seating(me), record)
    assert seating(reopen(client, record, "?seat=2"))[2] == ["random", "heavy", "human"]
    assert seating(reopen(client, record, "?bot=random"))[2] == ["random", "human", "random"]


def test_an_other_seat_deal_is_opened_from_that_seat(client):
    me = create(client, ["human", "random"], rules=LONG)
    finish_round(me)
    made = me.do("/swap")
    other = Player(client, made["id"], made["token"])
    finish_round(other)
    again = reopen(client, ok(other.get("/record")))
    assert seating(again) == seating(other) == (1, ["Random", "Player 1"], ["random", "human"], True, "swap")


def test_no_download_is_offered_of_a_deal_with_a_free_lead(client):
    me = create(client, rules={**LONG, "opening": "rotate"}, headers=client.owner)
    finish_round(me)
    me.do("/next", round=0)
    finish_round(me)
    made = me.do("/swap")
    other = Player(client, made["id"], made["token"])
    replies = [finish_round(other), ok(other.get("/summary")), ok(other.get("/sheet"))]
    assert [reply["has_record"] for reply in replies] == [False] * 3
    assert [it["has_record"] for it in ok(client.get("/api/tables", headers=client.owner))["tables"]] == [
        False,
        True,
    ]
    assert other.get("/record").status_code == 409


@pytest.mark.parametrize(
    ("keys", "seats", "likely"),
    [
        ({}, [None, None], ["random", "human"]),
        ({"seats": ["os:getcwd", "human"]}, [None, "human"], [None, "human"]),
        ({"seats": 2, "practice": "hard"}, [None, None], ["random", "human"]),
    ],
)
def test_a_preview_tells_what_a_record_does_not_say(client, keys, seats, likely):
    record = {"format": 1, "names": ["Random", "Ana"], "rounds": [], **keys}
    preview = ok(client.post("/api/records/preview", json=record))
    assert (preview["seats"], preview["likely_seats"]) == (seats, likely)
    assert client.services.database.read_one("SELECT count(*) FROM tables") == 0
    assert sorted(seating(reopen(client, record))[2]) == ["heavy", "human"]
    chosen = reopen(client, record, "?seats=random&seats=human")
    assert seating(chosen) == (1, ["Random", "Ana"], ["random", "human"], False, "match")
    for query in ("seats=human", "seats=human&seats=os:getcwd", "seats=human&seats=heavy&bot=heavy"):
        assert client.post(f"/api/records?{query}", json=record).status_code == 422


def test_people_in_a_record_each_get_a_token(client):
    ana, ben = seat_all(client, rules=LONG)
    finish_round(ana, ben)
    made = ok(client.post("/api/records?seat=1", json=ok(ben.get("/record"))))
    assert (made["seat"], made["token"], all(made["tokens"])) == (1, made["tokens"][1], True)


@pytest.mark.parametrize("path", ["/api/records", "/api/records/preview"])
def test_a_file_of_several_matches_is_refused_in_words_that_fit(client, path):
    line = bd.dumps(random_match(bd.Rules(target=30), 3)) + "\n"
    assert client.post(path, content=line).is_success
    refusal = json.loads(client.post(path, content=line * 2).text)
    assert (refusal["kind"], ".jsonl" in refusal["detail"]) == ("several_records", False)
