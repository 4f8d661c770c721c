import threading

import pytest

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.progress.mistakes import GradedChoices
from block_dominoes.server.coach import views as coaching
from block_dominoes.store import reviews
from block_dominoes.store.tables import load_table
from tests.server.clients import create, finish_round, ok, open_client, seat_all, upload

ANA = "5-5 5-3 3-3 3-1"
BEN = "6-4 4-2 2-0 6-0"
TWO_PASSES = ("5-5", "pass", "5-3 on 5", "pass")


@pytest.fixture
def client(tmp_path):
    with open_client(tmp_path, seed=7) as opened:
        yield opened


def played_round(client, **options):
    player = create(client, **options)
    finish_round(player)
    return player


def test_the_count_and_hints_are_the_same_whatever_is_hidden(client):
    one, other = (upload(client, ANA, hand, moves=TWO_PASSES) for hand in (BEN, "4-4 4-1 2-2 1-0"))
    count, hint = ok(one.get("/count")), ok(one.get("/hint"))
    assert (count, hint) == (ok(other.get("/count")), ok(other.get("/hint")))
    assert count["others"] == [{"seat": 1, "lacks": [3, 5], "why": ["passed on 3 and 5"]}]
    assert count["pass_chances"]["3-3 on 3"] == 1
    assert {entry["move"] for entry in hint["hints"]} == {"3-3 on 3", "3-1 on 3"}


def test_aids_are_off_among_people_until_all_agree(client):
    ana, ben = seat_all(client)

    def statuses():
        return {player.get(path).status_code for player in (ana, ben) for path in ("/count", "/hint")}

    assert statuses() == {403}
    ana.do("/aids", agree=True)
    assert statuses() == {403}
    ben.do("/aids", agree=True)
    assert statuses() == {200}
    assert sorted(len(ok(player.get("/hint"))["hints"]) for player in (ana, ben)) == [0, 1]
    ana.do("/aids", agree=False)
    assert statuses() == {403}


def test_a_stranger_gets_nothing(client):
    player = played_round(client)
    for path in ("/count", "/hint", "/review/0", "/review/0/2", "/review/0/2/hindsight"):
        assert client.get(f"/api/tables/{player.id}{path}").status_code == 401
    assert {client.request(it, "/api/player/progress").status_code for it in ("GET", "POST")} == {401}


def test_an_unfinished_round_is_never_reviewed(client):
    player = upload(client, ANA, BEN, moves=(*TWO_PASSES, "3-3 on 3", "pass"))
    for path in ("/review/0", "/review/0/4", "/review/0/4/hindsight"):
        reply = player.get(path)
        assert (reply.status_code, reply.json()) == (409, {"detail": "that round has not ended"})
    finish_round(player)
    assert ok(player.get("/review/0/4/hindsight"))["hands"][1] == ["6-4", "6-0", "4-2", "2-0"]
    for path in (
        "/review/-1",
        "/review/1",
        f"/review/{10**30}",
        "/review/0/0",
        "/review/0/-3",
        "/review/0/99",
    ):
        assert player.get(path).status_code == 404


def test_the_review_is_the_library_s_and_each_choice_agrees_with_it(client):
    player = played_round(client, rules={"target": 500})
    player.do("/next", round=0)
    finish_round(player)
    wanted = [
        grade for grade in coach.review(bd.loads(player.get("/record").text)).grades if grade.round == 1
    ]
    grades = ok(player.get("/review/1"))["grades"]
    assert [(it["turn"], it["best"], it["loss"]) for it in grades] == [
        (it.turn, str(it.best), it.loss) for it in wanted
    ]
    for grade in grades[:3]:
        position = ok(player.get(f"/review/1/{grade['turn']}"))
        (played,) = (hint for hint in position["hints"] if hint["move"] == grade["played"])
        assert (played["loss"], played["verdict"]) == (grade["loss"], grade["verdict"])
        assert grade["best"] in {spot["move"] for spot in position["spots"]}


def test_play_and_hints_go_on_while_a_review_is_stuck(client, monkeypatch):
    reviewed, live = played_round(client), create(client, ["human", "expert"])
    started, release, review = threading.Event(), threading.Event(), coaching.review

    def stuck(*arguments):
        started.set()
        release.wait(120)
        return review(*arguments)

    monkeypatch.setattr(coaching, "review", stuck)
    asking = threading.Thread(target=reviewed.get, args=["/review/0"])
    asking.start()
    try:
        assert started.wait(120)
        assert ok(live.get("/hint"))["hints"]
        assert finish_round(live)["outcome"]
        assert asking.is_alive()
    finally:
        release.set()
        asking.join()


def test_progress_counts_the_owner_s_own_rounds_once(client):
    def progress(method="GET"):
        return ok(client.request(method, "/api/player/progress?game=standard", headers=client.owner))

    assert (progress()["decisions"], progress()["pending"]) == (0, 0)
    own = played_round(client, headers=client.owner)
    played_round(client)
    finish_round(upload(client, ANA, BEN, headers=client.owner))
    assert progress()["pending"] == 1
    found, summary = progress("POST"), ok(own.get("/review/0"))["summaries"][0]
    assert found == progress()
    assert (found["pending"], found["decisions"]) == (0, summary["decisions"])
    assert (found["mistakes_left"], found["left_out"]) == (summary["mistakes"], {})
    client.delete(f"/api/tables/{own.id}", headers=own.headers)
    assert progress()["decisions"] == 0


def test_a_take_back_costs_the_progress_that_round_alone_and_there_is_no_second_count(client):
    player = played_round(client, headers=client.owner, rules={"target": 500})
    player.do("/takeback", version=player.state()["version"])
    finish_round(player)
    player.do("/next", round=0)
    finish_round(player)
    found = ok(client.post("/api/player/progress", headers=client.owner))
    assert found["left_out"] == {"take_back": 1}
    assert found["decisions"] == ok(player.get("/review/1"))["summaries"][0]["decisions"] > 0
    assert client.get("/api/progress", headers=client.owner).status_code == 404


def test_a_game_that_counts_rounds_is_graded_in_chances_and_has_a_level_of_its_own(client):
    in_points = played_round(client, headers=client.owner)
    in_chances = create(client, headers=client.owner, rules={"award_from": "one", "target": 3})
    hint = ok(in_chances.get("/hint"))
    assert hint["unit"] == "chance" and all(0 <= (it["points"] or 0) <= 1 for it in hint["hints"])
    finish_round(in_chances)
    points, chances = (ok(player.get("/review/0")) for player in (in_points, in_chances))
    assert [(it["unit"], it["even"]) for it in (points, chances)] == [("points", 0), ("chance", 0.5)]
    turn = chances["grades"][0]["turn"]
    assert ok(in_chances.get(f"/review/0/{turn}"))["unit"] == "chance"
    assert set(ok(in_chances.get(f"/review/0/{turn}/hindsight"))["values"].values()) <= {0, 0.5, 1}
    found = ok(client.post("/api/player/progress", headers=client.owner))
    assert found["game"]["id"] == "standard/award_from=one"
    assert found["decisions"] == chances["summaries"][0]["decisions"]


def test_a_round_taken_back_during_its_review_is_not_kept(client):
    player, database = played_round(client), client.services.database
    round = load_table(database, player.id).match.round
    player.do("/takeback", version=player.state()["version"])
    reviews.save_grading(database, player.id, 0, round, 0, GradedChoices(1, 5.0, [0] * 5, ()))
    assert database.read_one("SELECT count(*) FROM reviews") == 0


def test_practice_repeats_by_seed_and_refuses_what_is_unknown(client):
    for path in ("/api/practice/puzzle?theme=shed-the-double&", "/api/practice/drill?"):
        fresh = ok(client.get(path))
        assert ok(client.get(f"{path}seed={fresh['seed']}")) == fresh
        assert client.get(f"{path}seed=-1").status_code == 422
    assert "did you mean 'block'" in client.get("/api/practice/puzzle?theme=blok").json()["detail"]


def test_a_review_and_the_board_say_the_same_of_a_choice_at_any_effort(client):
    player = create(client, ["human", "heavy", "heavy", "heavy"], preset="dominican")
    names, review = finish_round(player)["names"], ok(player.get("/review/0"))
    for grade in review["grades"][-4:]:
        for effort in (1, 2):
            choice = ok(player.get(f"/review/0/{grade['turn']}?effort={effort}"))
            body = {
                "position": review["positions"][grade["seat"]][grade["turn"]],
                "names": names,
                "effort": effort,
            }
            board = ok(client.post("/api/analysis", json=body))
            assert all(choice[key] == board[key] for key in ("hints", "count", "worlds", "believed_pips"))
    assert player.get(f"/review/0/{grade['turn']}?effort=33").status_code == 422


def test_the_partners_lessons_and_the_puzzles_are_in_the_game_that_is_asked_for(client):
    def get(path):
        return ok(client.get(f"/api/{path}"))

    assert [it["game"] for it in get("lessons?game=cuban")["parts"]] == ["standard", "standard", "cuban"]
    assert get("lessons?game=cut-throat") == get("lessons")
    assert "lowest single hand" in get("lessons/closing/0?game=jamaican")["teaching"]
    assert "add their pips" in get("lessons/closing/0?game=venezuelan")["teaching"]
    assert [get(f"lessons/{it}/0?game=cuban")["game"] for it in ("weight", "partner", "bonuses")] == [
        "The standard game, for two",
        "Cuban",
        "Dominican",
    ]
    puzzle = get("practice/puzzle?game=jamaican&theme=block&seed=1")
    assert (puzzle["game"], puzzle["unit"]) == ("jamaican", "chance")
    assert (puzzle["hints"][0]["idea"]["lesson"], puzzle["hints"][0]["idea"]["game"]) == (
        "closing",
        "jamaican",
    )
    answer = {"game": "jamaican", "theme": "block", "seed": 1, "move": puzzle["answer"]}
    assert ok(client.post("/api/player/puzzle", json=answer, headers=client.owner))["rating"] > 900
    for path in ("lessons?game=chess", "practice/puzzle?game=chess"):
        refused = client.get(f"/api/{path}")
        assert refused.status_code == 422 and "there is no preset" in refused.text
