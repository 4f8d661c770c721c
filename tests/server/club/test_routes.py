import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from block_dominoes import club
from block_dominoes.server.club import change_routes
from tests.club.test_events import SAMPLE
from tests.server.clients import ok
from tests.server.club.organisers import Visitor, organise, score
from tests.server.devices import Browser


def wins(visitor):
    return sum(row["wins"] for row in visitor.state()["standings"]["rows"])


def test_a_table_s_sheet_has_its_names_and_rules_and_its_result_and_corrections_flow(client):
    night = organise(client, preset="dominican", rules={"pass_bonus_must_fit": True})
    room, sheet = night.link(), night.link(1).sheet()
    (a, c), (b, d) = room.state()["tables"][1]["sides"]
    state = ok(sheet.get())
    assert (state["names"], state["rules"], state["event"]) == ([a, b, c, d], room.state()["rules"], night.id)
    score(sheet, 0, 0, 90)
    assert (room.scores(), room.state()["tables"][1]["on_sheet"], wins(room)) == ([None, None], [0, 90], 0)
    score(sheet, 1, 210, 0)
    assert (room.scores(), wins(room)) == ([None, [210, 90]], 2)
    score(sheet, 0, 0, 19)
    assert room.scores() == [None, [210, 19]]
    ok(sheet.post("/edits", round=1, action="delete"))
    assert (room.scores(), wins(room)) == ([None, None], 0)


def test_an_old_sheet_is_corrected_after_the_next_draw_which_stands(client):
    night = organise(client, 4)
    table = night.link(0)
    score(first := table.sheet(), 0, 100, 0)
    drawn = night.do("/draw")["tables"]
    score(first, 0, 0, 100)
    assert (night.scores(sitting=0), night.state()["tables"]) == ([[0, 100]], drawn)
    assert table.sheet().path != first.path


def test_pairs_write_their_points_under_their_own_names(client):
    night = organise(client, names=["Ana & Cy", "Ben & Di"], preset="jamaican", format="swiss")
    state = ok(night.link(0).sheet().get())
    assert (sorted(state["names"][:2]), state["round"]["in_points"]) == (["Ana & Cy", "Ben & Di"], True)


def test_two_phones_that_send_one_result_count_it_once(client):
    night = organise(client)
    table = night.link(0)
    with ThreadPoolExecutor(4) as pool:
        sheets = list(pool.map(lambda _: table.sheet(), range(4)))
        replies = list(pool.map(lambda it: score(it, 0, 100, 0, version=0, merge=True), sheets))
        assert len({it.path for it in sheets}) == 1
        assert sorted(it.status_code for it in replies) == [200, 409, 409, 409]
        body = {"version": night.state()["version"], "sitting": 0, "table": 1, "scores": [3, 100]}
        replies = list(pool.map(lambda _: night.post("/results", **body), range(4)))
    assert sorted(it.status_code for it in replies) == [200, 409, 409, 409]
    assert (night.scores(), wins(night)) == ([[100, 0], [3, 100]], 4)


CHANGES = {
    "/results": {"sitting": 0, "table": 0, "scores": [100, 5]},
    "/swap": {"one": "Ana", "other": "Ben"},
    "/entrants": {"action": "join", "name": "Zoe"},
    "/clock": {"minutes": 5},
    "/withdraw": {},
    "/draw": {},
    "/terms": {"names": ["Cy", "Di", "Ed"]},
}


@pytest.mark.parametrize("path", CHANGES)
def test_a_repeated_or_stale_change_changes_nothing(client, path):
    night = organise(client, drawn=path not in ("/draw", "/terms"))
    body = {"version": night.state()["version"], "key": "once", **CHANGES[path]}
    version = ok(night.post(path, **body))["version"]
    assert ok(night.post(path, **body))["version"] == version
    assert night.post(path, **{**body, "key": None}).status_code == 409
    assert night.post(path, **{**body, "key": None, "version": version + 1}).status_code == 409
    version = night.do("/entrants", action="leave", name="Cy")["version"]
    assert (night.post(path, **body).status_code, night.state()["version"]) == (409, version)


def test_the_terms_stand_once_there_is_a_draw(client):
    night = organise(client)
    assert night.change("/terms", names=["Cy", "Di"]).status_code == 409
    night.do("/withdraw")
    assert night.do("/terms", names=["Cy", "Di"])["present"] == ["Cy", "Di"]


def test_terms_that_are_sent_again_make_one_event(client):
    browser = Browser(client)
    ids = {organise(client, browser=browser, drawn=False, key="once").id for _ in range(2)}
    assert [it["id"] for it in ok(client.get("/api/events", headers=browser.headers))["events"]] == [*ids]
    assert organise(client, drawn=False, key="once").id not in ids


def test_a_table_s_play_makes_only_a_result_for_that_table_stale(client):
    night = organise(client)
    seen = {"version": night.state()["version"], "sitting": 0, "scores": [100, 5]}
    score(night.link(0).sheet(), 0, 30, 0)
    assert [night.post("/results", table=table, **seen).status_code for table in (0, 1)] == [409, 200]


def test_a_draw_is_made_again_if_a_result_changes_while_it_is_worked_out(client, monkeypatch):
    night, save = organise(client, 4), change_routes.save_event
    score(sheet := night.link(0).sheet(), 0, 100, 0)

    def save_late(database, new):
        with database.write() as sql:
            sql.execute("UPDATE sheets SET summary = json_set(summary, '$.winner', NULL)")
        return save(database, new)

    monkeypatch.setattr(change_routes, "save_event", save_late)
    assert "has no result yet" in night.change("/draw").json()["detail"]
    assert (night.state()["sittings"], sheet.scores()[0]) == (1, 100)


def test_the_organiser_s_result_counts_in_place_of_the_sheet_s_until_it_is_cleared(client):
    night = organise(client, 4)
    sheet = night.link(0).sheet()
    night.do("/results", sitting=0, table=0, forfeited=["Ana"])
    score(sheet, 0, 100, 0)
    assert (night.scores(), wins(night), ok(sheet.get("/event"))["is_entered"]) == ([None], 3, True)
    night.do("/results", sitting=0, table=0)
    assert (night.scores(), wins(night)) == ([[100, 0]], 2)


def test_a_table_ends_its_match_once_the_time_is_up_and_the_scores_differ(client, monkeypatch):
    night = organise(client, 4)
    sheet = night.link(0).sheet()

    def end(**body):
        return sheet.post("/event", **{"version": ok(sheet.get("/event"))["version"], **body})

    assert 1190 < night.do("/clock", minutes=20)["seconds_left"] <= 1200
    assert end().json()["detail"] == "the time is not up yet"
    later = time.time() + 1200
    monkeypatch.setattr(time, "time", lambda: later)
    assert "level" in end().json()["detail"]
    before = night.state()["version"]
    score(sheet, 0, 60, 0)
    assert end(version=before).status_code == 409
    seen = night.state()["version"]
    assert [end(version=seen).status_code for _ in range(2)] == [200, 200]
    assert (night.scores(), night.state()["seconds_left"]) == ([[60, 0]], 0)
    ok(end(has_ended=False))
    assert (end(version=seen).status_code, night.scores()) == (409, [None])
    ok(end())
    assert (night.do("/draw")["seconds_left"], night.state()["minutes"]) == (None, 20)


def test_an_open_sheet_follows_a_swap_or_a_spelling_and_one_that_is_begun_holds_the_draw(client):
    night = organise(client, 9)
    sheet, state = night.link(0).sheet(), night.state()
    (bye,), first = state["byes"], ok(sheet.get())["names"][0]
    night.do("/swap", one=bye, other=first)
    assert ok(sheet.get())["names"][0] == bye
    assert score(sheet, 0, 9, 0, version=0, merge=True).status_code == 409
    ok(sheet.write(0, ("played", 0, "6-6")))
    assert night.state()["version"] > state["version"] + 2 and not night.state()["tables"][0]["may_swap"]
    for refused in (night.change("/swap", one=bye, other=first), night.change("/withdraw")):
        assert "has begun" in refused.json()["detail"]
    night.do("/entrants", action="rename", name=bye, new_name='Zoë "Z"')
    assert ok(sheet.get("/summary"))["names"][0] == ok(sheet.post("/undo"))["names"][0] == 'Zoë "Z"'
    night.do("/withdraw")
    assert (sheet.get().status_code, night.link(0).post("/sheets").status_code) == (404, 409)


def test_each_link_does_only_its_own_part(client):
    night, other = organise(client), organise(client)
    room, table, sheet = night.link(), night.link(0), night.link(0).sheet()
    for visitor in (room, table):
        replies = [visitor.change(path, **body) for path, body in CHANGES.items()]
        replies += [
            visitor.post("/links", tables=[1]),
            visitor.post("/links/replace", token=room.token),
            visitor.post("/sheets", table=1),
            visitor.post("/sheets", sitting=0),
            visitor.get("/export"),
            client.delete(night.path, headers=visitor.headers),
        ]
        assert {it.status_code for it in replies} == {403}
    assert [room.post("/sheets").status_code, table.post("/links", tables=[None]).status_code] == [403, 403]
    assert room.link().url == room.url == night.link().url
    for headers in ({}, other.headers, other.link().headers, sheet.headers, client.owner):
        assert Visitor(client, night.id, headers).get().status_code == 401
    assert client.get(night.link(1).sheet().path, headers=sheet.headers).status_code == 401
    assert sheet.post("/terms", names=list("ABCD"), rules={"teams": True}).status_code == 403
    assert {client.delete(sheet.path + it, headers=sheet.headers).status_code for it in ("", "/links")} == {
        403
    }
    terms = {"names": ["A", "B"], "after": night.id}
    assert (
        client.post("/api/events", json=terms, headers={**other.headers, **room.headers}).status_code == 401
    )


def test_a_replaced_link_ends_with_all_that_it_opened_and_a_repeat_ends_nothing_more(client):
    night = organise(client)
    room, table, next_table = night.link(), night.link(1), night.link(0)
    score(sheet := table.sheet(), 0, 40, 0)
    watch = ok(client.post(f"{sheet.path}/links", json={"role": "watch"}, headers=sheet.headers))["token"]
    new = [ok(night.post("/links/replace", table=1, token=table.token))["token"] for _ in range(2)]
    assert new == [night.link(1).token] * 2 != [table.token] * 2
    assert [it.get().status_code for it in (table, sheet, room, next_table)] == [401, 401, 200, 200]
    assert client.get(sheet.path, headers={"Authorization": f"Bearer {watch}"}).status_code == 401
    assert night.link(1).sheet().scores()[0] == 40


def test_the_room_hears_of_a_sheet_s_result_and_is_closed_with_its_link(client, monkeypatch):
    monkeypatch.setattr("block_dominoes.server.bells._SECONDS_BETWEEN_LOOKS", 600)
    night = organise(client)
    room, sheet = night.link(), night.link(0).sheet()
    with client.websocket_connect(f"ws://127.0.0.1:8642{night.path}/live") as socket:
        socket.send_text(room.token)
        before = socket.receive_json()["version"]
        score(sheet, 0, 100, 0)
        assert socket.receive_json()["version"] == room.state()["version"] > before
        ok(night.post("/links/replace", token=room.token))
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 4401


def test_a_night_follows_its_organiser_to_another_device_and_leaves_with_a_disconnected_one(client):
    laptop, phone = Browser(client), Browser(client)
    night = organise(client, browser=laptop)
    phone.join(laptop)
    there = Visitor(client, night.id, phone.headers)
    links = [night.link(), there.link(), there.link(0), there.sheet(table=0)]
    assert there.state()["role"] == "organiser"
    laptop.do("/disconnect")
    assert [it.get().status_code for it in (there, *links)] == [401, 200, 401, 401, 401]


def test_the_next_night_joins_the_season_and_a_deleted_one_leaves_it_with_its_sheets(client):
    browser = Browser(client)
    first = organise(client, 4, browser)
    second = organise(client, 4, browser, after=first.id)
    organise(client, 4, browser).do("/results", sitting=0, table=0, scores=[100, 0])
    score(sheet := first.link(0).sheet(), 0, 100, 0)
    second.do("/results", sitting=0, table=0, scores=[100, 50])
    season = ok(second.link().get("/season"))
    best = season["rows"][0]
    assert (season["nights"], best["nights_won"], best["margin"]) == (2, 2, 150)
    assert first.get("/export", format="season").text.splitlines()[1].endswith(",2,2,2,0,150,200,50")
    assert client.delete(first.path, headers=first.headers).status_code == 204
    assert (ok(second.get("/season"))["nights"], sheet.get().status_code) == (1, 404)


def test_a_saved_night_has_its_sheets_results_and_opens_again(client):
    browser = Browser(client)
    id = client.post("/api/events/upload", content=SAMPLE.read_bytes(), headers=browser.headers).json()["id"]
    night = Visitor(client, id, browser.headers)
    score(night.link(1).sheet(), 0, 0, 101)
    event = club.loads(SAMPLE.read_bytes()).record(2, 1, (0, 101))
    assert club.loads(night.get("/export").content) == event
    assert night.get("/export", format="csv").content == club.to_csv(event).encode()
    assert ok(night.get("/entrant", name="ana", other="Zoe"))["why"] == [
        club.why_in_order(event, "Ana", "Zoe")
    ]


@pytest.mark.parametrize(
    "name", ["Round", "Total", "Us", "pass", "6-6", "O’Neil", "\u0301a", "You", "Player 1", "ı"]
)
def test_any_entrant_can_have_a_sheet(client, name):
    night = organise(client, names=[name, "O'Neill", "I", "Them"])
    assert name in ok(night.link(0).sheet().get())["names"]
