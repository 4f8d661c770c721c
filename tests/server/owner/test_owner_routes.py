"""What the owner sees of everybody's things, and removing them."""

import pytest

from tests.server.clients import create, ok
from tests.server.club.organisers import organise
from tests.server.devices import Browser
from tests.server.families import family, play_a_match

KINDS = ("rooms", "tables", "sheets", "events", "players")


def owner(client, path="", method="GET"):
    return client.request(method, f"/api/owner{path}", headers=client.owner)


def test_it_shows_what_is_live_and_stored_and_removes_each_kind(client):
    guest = Browser(client)
    ana, _, cy = people = family(client, 3, headers=guest.headers, rules={"target": 1})
    play_a_match(people)
    hand = ana.do("/start")["hand"]
    ana.do("/talk", text="Between ourselves")
    ok(client.post("/api/sheets", json={"names": ["Di", "Eva"]}))
    organise(client, 4, guest, title="Tuesday").link(0).sheet()
    with cy.socket() as socket:
        socket.receive_json()
        overview = ok(owner(client))
        live = {
            "kind": "rooms",
            "id": ana.id,
            "names": ["Ana", "Ben", "Cy"],
            "phase": "playing",
            "connected": 1,
        }
        assert (overview["live"], overview["stored"]) == ([live], dict.fromkeys(KINDS, 1))
        lists = {kind: ok(owner(client, f"/{kind}"))["entries"] for kind in KINDS}
        assert [it["names"] for (it,) in lists.values()] == [
            "Ana, Ben",
            "Ana, Ben",
            "Di, Eva",
            "Tuesday",
            "Ana",
        ]
        assert not any(secret in f"{overview}{lists}" for secret in ("ourselves", *map(repr, hand)))
        for kind, (entry,) in [*lists.items()] * 2:
            assert owner(client, f"/{kind}/{entry['id']}", "DELETE").status_code == 204
        assert socket.receive()["code"] == 4404
    assert ok(owner(client))["stored"] == dict.fromkeys(KINDS, 0)
    with client.services.database.read() as sql:
        assert sql.execute("SELECT * FROM charges").fetchall() == []


def test_a_long_list_comes_in_pages_and_a_damaged_match_can_be_removed(client):
    ids = [create(client, headers=headers).id for headers in (None, None, client.owner)][::-1]
    with client.services.database.write() as sql:
        sql.execute("UPDATE tables SET body = 'damaged' WHERE id = ?", (ids[2],))
    first = ok(owner(client, "/tables?limit=2"))
    rest = ok(owner(client, f"/tables?before={first['entries'][-1]['number']}"))
    listed = [(it["id"], it["is_guests"]) for it in first["entries"] + rest["entries"]]
    assert (listed, first["more"], rest["more"]) == (
        list(zip(ids, [False, True, True], strict=True)),
        True,
        False,
    )
    owner(client, f"/tables/{ids[2]}", "DELETE"), owner(client, "/players/0", "DELETE")
    assert len(ok(owner(client, "/tables"))["entries"]) == 2
    assert ok(client.post("/api/player/lessons", json={"lessons": ["a"]}, headers=client.owner))["lessons"]


@pytest.mark.parametrize(("method", "path"), [("GET", ""), ("GET", "/tables"), ("DELETE", "/tables/{}")])
def test_nobody_else_gets_in(client, method, path):
    guest = Browser(client)
    seat = guest.sit()
    reply = client.request(method, f"/api/owner{path.format(seat.id)}", headers=guest.headers | seat.headers)
    assert (reply.status_code, seat.get().status_code) == (401, 200)
