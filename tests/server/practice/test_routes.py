"""The guided round and the course over HTTP."""

import pytest

from tests.server.clients import ok
from tests.support import run_python


def test_the_guided_round_shows_everything_once_and_keeps_the_chosen_ends(client):
    ends, sequels = [], []
    for number in range(ok(client.get("/api/guided-round/0"))["steps"]):
        step = ok(client.get(f"/api/guided-round/{number}", params={"end": ends}))
        assert step["table"]["hands"] is None
        if sequels and not sequels[-1]["outcome"]:
            assert step["table"]["layout"] == sequels[-1]["layout"]
        best = {spot["end"] for spot in step["table"]["spots"] if spot["best"]}
        sequel = min(step["sequels"], key=lambda it: it["end"] in best)
        ends.append(sequel["end"] or 0)
        sequels.append(sequel["table"])
    out, block = (table for table in sequels if table["outcome"])
    assert [turn["move"] for turn in out["history"] if turn["seat"] == 0] == [
        *("6-6", "4-2 on 4", "2-2 on 2", "5-2 on 2", "pass", "3-1 on 1")
    ]
    assert out["outcome"] == {"kind": "domino", "winner": 0, "award": 8, "pips": [0, 8], "changes": [8, 0]}
    assert block["outcome"] == {"kind": "block", "winner": 0, "award": 9, "pips": [5, 14], "changes": [9, 0]}


def test_the_guided_round_never_waits_for_the_engine(tmp_path):
    program = tmp_path / "guided.py"
    program.write_text(
        "import sys\n"
        "from block_dominoes.server.app import routers\n"
        "from block_dominoes.server.practice.lesson_views import guided_step\n"
        "routers()\n"
        "guided_step(3, [])\n"
        "print('numba' in sys.modules)\n"
    )
    assert run_python(program, cwd=tmp_path).stdout == "False\n"


@pytest.mark.slow
def test_every_step_of_the_course_is_served_with_a_sequel_for_each_right_move(client):
    lessons = [lesson for part in ok(client.get("/api/lessons"))["parts"] for lesson in part["lessons"]]
    assert len(lessons) == 14
    for lesson, following in zip(lessons, [*lessons[1:], None], strict=True):
        for number in range(lesson["steps"]):
            step = ok(client.get(f"/api/lessons/{lesson['id']}/{number}?seed=3"))
            table, right = step["table"], {it["answer"] for it in step["answers"] if it["right"]}
            assert step["next_lesson"] == following
            assert {it["move"] for it in step["sequels"]} == (set() if step["options"] else right)
            assert table["hands"] is None or table["outcome"] or lesson["id"] == "scoring"


def test_an_example_is_the_same_for_everybody_and_a_position_is_new_unless_its_seed_is_given(client):
    assert ok(client.get("/api/lessons/matching/0")) == ok(client.get("/api/lessons/matching/0"))
    one, other = (ok(client.get("/api/lessons/matching/3")) for _ in range(2))
    assert one["table"] != other["table"]
    assert ok(client.get(f"/api/lessons/matching/3?seed={one['seed']}")) == one


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("lessons/dubles/0", 404, "doubles"),
        ("lessons/doubles/4", 404, "steps 0 to 3"),
        ("lessons/doubles/-1", 404, "steps 0 to 3"),
        ("lessons/doubles/1?seed=-1", 422, "seed"),
        ("guided-round/8", 404, "steps 0 to 7"),
        ("guided-round/-1", 404, "steps 0 to 7"),
        ("guided-round/2?end=-1", 422, "end"),
        ("guided-round/2?" + "end=0&" * 9, 422, "end"),
    ],
)
def test_a_step_that_does_not_exist_is_refused_by_name(client, path, status, words):
    reply = client.get(f"/api/{path}")
    assert reply.status_code == status
    assert words in reply.json()["detail"]
