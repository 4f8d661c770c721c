import pytest

import block_dominoes as bd
from tests.server.clients import Player, create, ok

HAND = ["6-6", "6-1", "5-4", "4-2", "3-3", "2-0", "1-0"]
START = f"hand={','.join(HAND)}/opener=0"
ROUTES = ["", "/board", "/review", "/tables"]


def ask(client, path, **body):
    return client.post(f"/api/analysis{path}", json=body)


def test_a_position_is_entered_stepped_through_and_analysed_without_a_token(client):
    assert ok(ask(client, "/form", preset="jamaican"))["names"] == ["You", "Right", "Partner", "Left"]
    entered = ok(ask(client, "/entry", hand=HAND, first=0, turns="66", scores=[10, 95]))
    assert entered["position"] == f"{START}/scores=10,95/turns=6-6"
    assert entered["offered"] == ["6-5 on 6", "6-4 on 6", "6-3 on 6", "6-2 on 6", "6-0 on 6", "pass"]
    assert set(ok(ask(client, "", position=entered["position"]))["replies"]) == set(entered["offered"])

    position = ok(ask(client, "/board", position=entered["position"], turns="6-4"))["position"]
    assert ok(ask(client, "/board", position=position, at=1)) == entered
    hints = bd.coach.hints(bd.load_position(position), ["You", "Opponent"])
    found = ok(ask(client, "", position=position))
    assert [(it["move"], it["points"], it["reason"]) for it in found["hints"]] == [
        (str(it.move), it.points, it.reason) for it in hints
    ]
    (grade,) = ok(ask(client, "/review", position=f"{position},{hints[-1].move}"))["grades"]
    assert (grade["turn"], grade["points"]) == (2, hints[-1].points)
    assert ok(client.get("/api/tables", headers=client.owner))["tables"] == []


def test_a_slip_is_refused_with_its_reason(client):
    reply = ask(client, "/board", position=f"{START}/turns=6-6,pass,6-1", turns="6-4", names=["Ana", "Ben"])
    assert (reply.status_code, reply.json()["kind"]) == (422, "passed_on_it")
    assert reply.json()["detail"].startswith("turn 4: Ben passed on 6 at turn 2, and so cannot hold 6-4")


@pytest.mark.slow
@pytest.mark.parametrize("path", ROUTES)
@pytest.mark.parametrize(
    "text",
    [
        "",
        "x" * 5000,
        f"{START}/seat=7",
        f"{START}/turns={'pass,' * 700}",
        f"{START}/top=99",
        "hand=6-6/opener=0",
    ],
)
def test_bad_text_is_refused(client, path, text):
    assert ask(client, path, position=text).status_code == 422


def test_effort_is_bounded_and_all_work_takes_its_turn_in_the_queue(client, monkeypatch):
    assert ask(client, "", position=START, effort=33).status_code == 422
    queued, run = [], client.services.jobs.run
    monkeypatch.setattr(client.services.jobs, "run", lambda *given: queued.append(1) or run(*given))
    assert all(ask(client, path, position=START).is_success for path in [*ROUTES, "/draft"])
    assert len(queued) == len(ROUTES) + 1


def test_an_unfinished_hand_comes_back_in_its_parts(client):
    draft = ok(ask(client, "/draft", position="game=partners/seat=2/hand=6-4,5-5/leader=1/turns=6-6,6-4"))
    assert (draft["seat"], draft["hand"], draft["first"], draft["is_free"]) == (2, ["6-4", "5-5"], 1, True)


def test_playing_it_out_goes_on_from_the_position_as_practice(client):
    position = f"game=puerto-rican/seat=1/hand={','.join(HAND)}/leader=0/round=2/turns=5-1"
    made = ok(ask(client, "/tables", position=position, bot="heavy"))
    player = Player(client, made["id"], made["token"])
    state = player.state()
    assert (state["seat"], state["hand"], state["practice"]) == (1, HAND, True)
    assert [turn["move"] for turn in state["history"]] == ["5-1"]
    assert player.get("/positions/0").status_code == 409
    while player.state()["phase"] == "playing":
        ok(player.move())
    assert ok(player.get("/positions/0"))["positions"][1][1] == position


def test_a_tables_positions_need_its_token(client):
    assert client.get(f"/api/tables/{create(client).id}/positions/0").status_code == 401
