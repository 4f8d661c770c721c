"""A server with a passphrase: what a stranger can reach, what a guest can, and guessing."""

import re
from urllib.parse import quote

import pytest

from block_dominoes.server.app import routers
from tests.server.clients import create, finish_round, ok, open_client
from tests.server.devices import Browser
from tests.server.families import entered, family, play_a_match

WORDS = "La mesa de Abuela’s ñ"
KNOWS = {"X-Passphrase": quote(WORDS)}

# Apart from those for one stored thing, which need a secret of that thing. These store and search nothing.
FOR_STRANGERS = {
    *(f"GET /api/{it}" for it in ("info", "health", "lessons", "guided-round/0", "sheets", "events")),
    *(f"GET /api/player{it}" for it in ("", "/matches", "/rooms", "/progress", "/mistake")),
    *(f"POST /api/player/{it}" for it in ("progress", "disconnect", "separate")),
    *(f"POST /api/analysis/{it}" for it in ("board", "form", "entry", "draft")),
    "DELETE /api/player/matches/0",
    "HEAD /api/health",
    "POST /api/rules",
    "POST /api/referee/pass",
}
BODIES = {
    "/api/events": {"names": ["Ana", "Ben"]},
    "/api/player/lessons": {"lessons": []},
    "/api/player/puzzle": {"theme": "x", "seed": 1, "move": None},
    "/api/player/join": {"player": "x"},
    "/api/player/owner": {"owner": "x"},
    "/api/player/mistake": {"table": "0", "round": 0, "turn": 0, "move": None},
    **{f"/api/tables/0/{it}": {"invite": "x"} for it in ("preview", "join")},
    "/api/tables/0/rejoin": {"rejoin": "x"},
}


@pytest.fixture
def client(tmp_path):
    with open_client(tmp_path, passphrase=WORDS) as client:
        client.services.default_bot = "heavy"
        yield client


def try_with(client, words):
    return client.post("/api/sheets", json={"names": ["A", "B"]}, headers={"X-Passphrase": quote(words)})


def test_a_stranger_makes_nothing_by_any_route(client):
    stranger, reached = Browser(client), set()
    client.event_hooks["response"].clear()
    for route in (route for router in routers() for route in router.routes):
        for method in getattr(route, "methods", ()):
            path = re.sub(r"\{\w+\}", "0", route.path)
            reply = client.request(method, path, headers=stranger.headers, json=BODIES.get(path, {}))
            if reply.status_code not in (401, 404):
                reached.add(f"{method} {path}")
    assert reached == FOR_STRANGERS
    assert set(ok(client.get("/api/owner", headers=client.owner))["stored"].values()) == {0}


def test_the_owner_and_whoever_knows_it_are_let_in_however_a_phone_types_it(client):
    assert client.post("/api/tables", json={"seats": ["human"] * 2}).json()["kind"] == "needs_passphrase"
    assert create(client, headers=client.owner).state()["hand"]
    assert try_with(client, " la  MESA de abuela's n\u0303 ").status_code == 201
    assert try_with(client, "la mesa de abuela").json()["kind"] == "wrong_passphrase"


@pytest.mark.slow
def test_an_invited_guest_needs_none_for_what_they_were_invited_to(client):
    phone, tablet = Browser(client), Browser(client)
    (ana,) = family(client, 1, headers=KNOWS, rules={"target": 1}, aids=True)
    ben = entered(phone, ana, "Ben")
    play_a_match([ana, ben])
    ana.do("/start")
    ok(ben.get("/count")), ok(ben.get("/hint")), finish_round(ana, ben), ok(ben.get("/review/0"))
    tablet.join(phone)
    assert len(tablet.match_ids()) == 2
    assert ben.post("/swap").json()["kind"] == "needs_passphrase"
    assert client.post("/api/tables", json={}, headers=phone.headers | ben.headers).status_code == 401


def test_guesses_are_limited_and_the_right_one_uses_none_up(client):
    known, other = ({**Browser(client).headers, **KNOWS} for _ in range(2))
    create(client, headers=known)
    assert {try_with(client, WORDS).status_code for _ in range(12)} == {201}
    assert [try_with(client, f"guess {it}").status_code for it in range(11)] == [401] * 10 + [429]
    assert try_with(client, WORDS).status_code == 429
    made = [client.post("/api/sheets", json={"names": ["A", "B"]}, headers=it) for it in (known, other)]
    assert [reply.status_code for reply in made] == [201, 429]
    assert create(client, headers=client.owner).state()["hand"]
    client.services.passphrase.check(quote(WORDS), "203.0.113.9")
