import pytest

import block_dominoes as bd
from block_dominoes.core.rules import preset_values
from block_dominoes.store.tables import load_table, save
from tests.server.clients import finish_round, ok, open_client, upload
from tests.server.devices import Browser


@pytest.fixture
def ana(tmp_path):
    with open_client(tmp_path, seed=5) as client:
        client.services.default_bot = "heavy"
        yield Browser(client)


@pytest.mark.slow
def test_careless_play_gets_a_low_level_a_lesson_and_an_easy_opponent(ana):
    seat = ana.play(3)
    early = ana.graded()
    assert (early["level"], early["suggested_bot"]) == (None, None)
    assert 0 < early["decisions"] < early["decisions_needed"]
    for _ in range(37):
        seat.do("/next", round=finish_round(seat)["round"])
    assert ana.get("/progress")["pending"] == 37
    progress = ana.graded()
    assert progress["level"]["place"] < 2
    assert progress["suggested_bot"] in progress["level"]["bots"]
    assert [(it["id"], it["place"]) for it in progress["by_match"]] == [(seat.id, progress["level"]["place"])]
    assert progress["mistakes_left"] > progress["costliest"]["times"] >= 3
    assert progress["left_out"] == {}


def test_a_first_short_match_suggests_an_opponent_by_its_result(ana):
    state = finish_round(ana.sit(rules={"award_from": "one", "target": 1}))
    assert ana.graded()["suggested_bot"] == {0: "counter", 1: "random"}[state["winner"]]


def test_what_is_left_out_is_said_and_a_take_back_costs_only_its_round(ana):
    seat = ana.play(1)
    kept = ana.graded()["decisions"]
    ok(seat.move())
    seat.do("/takeback", version=seat.state()["version"])
    seat.do("/next", round=finish_round(seat)["round"])
    while len(ok(seat.get("/hint"))["hints"]) < 2:
        ok(seat.move())
    seat.do("/next", round=finish_round(seat)["round"])
    seat.do("/seats/0/stand-in")
    ana.play(2, ["human", "heavy", "heavy"])
    finish_round(ana.claim(upload(ana.client, "6-6 6-1", "6-4 3-2")))
    host = ana.sit(["human", "human"])
    finish_round(host, ana.claim(host.guest()))
    progress = ana.graded()
    assert progress["decisions"] == kept > 0
    reasons = {
        "take_back": 1,
        "hints": 1,
        "stand_in": 1,
        "shared_device": 1,
    }
    assert progress["left_out"] == reasons
    assert [it["id"] for it in progress["games"]] == [
        "standard",
        "standard/hand_size=2",
        "standard/players=3",
    ]
    assert ana.get("/progress?game=standard/hand_size=2")["left_out"] == {"seen_before": 1}


@pytest.mark.slow
def test_each_game_has_its_own_choices_mistakes_and_record(ana):
    results = []
    for rival in ("heavy", "random", "heavy"):
        seats = ["human", rival, "counter", "random"]
        state = finish_round(ana.sit(seats, preset="jamaican", rules={"target": 1, "block_tie": "opener"}))
        results.append((rival, state["winner"] == 0))
    ana.play(3, seats, **{**preset_values("jamaican"), "target": 100})
    jamaican = ana.graded()
    ana.play(2)
    assert ana.graded()["game"]["id"] == "standard"
    again = ana.get("/progress?game=jamaican")
    assert again == {**jamaican, "games": [ana.graded()["game"], jamaican["game"]]}
    assert again["game"] == {"id": "jamaican", "label": "Jamaican", "preset": "jamaican"}
    assert again["decisions"] > 0 and again["decisions_needed"] == 60
    assert [(it["won"], it["lost"]) for it in again["record"]] == [
        (results.count((bot, True)), results.count((bot, False))) for bot in bd.bots.LADDER
    ]
    own = ana.get("/mistake?game=jamaican")
    assert 0 < own["left"] == again["mistakes_left"] and own["mistake"]["unit"] == "chance"
    assert ana.get("/mistake")["left"] == own["left"] + ana.graded()["mistakes_left"]


def test_a_game_without_choices_promises_no_level(ana):
    finish_round(ana.sit(rules={"hand_size": 1}))
    assert (ana.graded()["level"], ana.graded()["decisions_needed"]) == (None, None)


def as_an_earlier_release_stored_it(browser):
    with browser.client.services.database.write() as sql:
        sql.execute("UPDATE reviews SET body = json_remove(body, '$.bots')")
        sql.execute("UPDATE mistakes SET kind = 'late-double'")


@pytest.mark.slow
def test_a_level_from_an_earlier_release_is_there_at_once(ana):
    ana.play(24)
    before = ana.graded()
    as_an_earlier_release_stored_it(ana)
    after = ana.get("/progress")
    assert (after["pending"], after["decisions"]) == (0, before["decisions"])
    assert after["level"]["place"] == pytest.approx(before["level"]["place"], abs=1)
    assert (after["costliest"]["kind"], after["costliest"]["times"]) == (
        "shed-the-double",
        before["mistakes_left"],
    )


def test_a_game_that_had_no_level_is_graded_again_and_keeps_what_was_solved(ana):
    ana.play(6, award_from="all")
    ana.graded()
    first = ana.get("/mistake")["mistake"]
    ana.do(
        "/mistake", **{key: first[key] for key in ("table", "round", "turn")}, move=first["hints"][0]["move"]
    )
    before = ana.graded()
    as_an_earlier_release_stored_it(ana)
    waiting = ana.get("/progress")
    assert (waiting["pending"], waiting["mistakes_left"]) == (6, before["mistakes_left"])
    assert ana.graded() == before
    assert (
        ana.client.services.database.read_one("SELECT count(*) FROM mistakes WHERE kind='late-double'") == 0
    )


def test_a_take_back_in_an_unknown_round_leaves_out_all_before_the_next_one(ana):
    seat, database = ana.play(2), ana.client.services.database
    table = load_table(database, seat.id)
    save(database, (table, table.amended(practice=True)))
    assert ana.graded()["left_out"] == {"take_back": 2}
    ok(seat.move())
    seat.do("/takeback", version=seat.state()["version"])
    for _ in range(2):
        seat.do("/next", round=finish_round(seat)["round"])
    assert ana.graded()["left_out"] == {"take_back": 3}


@pytest.mark.slow
def test_a_mistake_comes_back_until_it_is_got_right(ana):
    def retry(mistake, move):
        return ana.do("/mistake", **{key: mistake[key] for key in ("table", "round", "turn")}, move=move)

    seat = ana.play(6)
    for number in range(6):  # a review counts the mistakes, but does not keep them
        ok(seat.get(f"/review/{number}"))
    count, first = ana.graded()["mistakes_left"], ana.get("/mistake")["mistake"]
    assert count > 1
    assert retry(first, first["played"]) == retry(first, None) == {"right": False, "left": count}
    served = []
    while mistake := ana.get("/mistake")["mistake"]:
        served.append(mistake)
        assert retry(mistake, mistake["hints"][0]["move"]) == {"right": True, "left": count - len(served)}
    assert served[-1] == first
    ok(seat.get(f"/review/{first['round']}"))
    assert ana.graded()["mistakes_left"] == 0
    ana.client.delete(f"/api/tables/{seat.id}", headers=seat.headers)
    assert ana.client.services.database.read_one("SELECT count(*) FROM mistakes") == 0


def test_bots_can_have_short_names_and_always_have_their_level(ana):
    seats = ["human", "heavy", "heavy", "expert"]
    host = ana.sit(seats, name="Bolt", lobby=True, nicknames=True)
    assert host.state()["names"] == ["Bolt", "Cog", "Rivet", "Zeta"]
    state = host.do("/seats/3", player="heavy")
    assert len(set(state["names"])) == 4
    assert [(it["bot"], it["level"]) for it in state["seats"]] == [(None, None), *[("heavy", "Easy")] * 3]
    assert ana.sit(seats, lobby=True).state()["names"][1:] == ["Heavy 1", "Heavy 2", "Expert"]
