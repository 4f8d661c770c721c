"""Whatever the coach says comes in each reader's language, whoever asked first, and nothing else differs."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from block_dominoes.core.presets import PRESETS
from block_dominoes.store.files import FILE_NAME
from tests.server.clients import finish_round, ok, open_client, upload
from tests.server.devices import Browser

SPANISH = {"Accept-Language": "es"}
PROSE = {
    *(
        "figures",
        "reason",
        "why",
        "opening",
        "question",
        "explanation",
        "advice",
        "title",
        "summary",
        "moral",
    ),
    *("teaching", "prompt", "says", "coach"),
}
MAY_BE_PROSE = {"names", "options", "answer", "lesson", "game", "label", *PRESETS}
POSITION = "hand=5-5,6-1,5-4,5-2,3-3,2-0,1-0/opener=0/turns=5-5,pass,5-4,4-3"


def translated(english, spanish, key=""):
    """How many sentences two replies have. Each must differ, and every key, figure and move must agree."""
    if key == "rules":
        assert english == spanish
        return 0
    if isinstance(english, dict):
        assert english.keys() == spanish.keys()
        return sum(translated(english[name], spanish[name], name) for name in english)
    if isinstance(english, list):
        return sum(translated(*pair, key) for pair in zip(english, spanish, strict=True))
    if key in PROSE and english:
        assert spanish != english
        assert " on " not in spanish
        return 1
    assert spanish == english or (key in MAY_BE_PROSE and isinstance(english, str))
    return 0


def in_both(client, path, body=None, headers=None):
    """The Spanish, which is asked for both before and after the English."""

    def ask(language):
        method = "GET" if body is None else "POST"
        return ok(client.request(method, f"/api/{path}", json=body, headers={**(headers or {}), **language}))

    before, english, after = ask(SPANISH), ask({}), ask(SPANISH)
    assert before == after
    assert translated(english, after)
    return after


@pytest.mark.parametrize("path", ["puzzle?seed=11", "puzzle?seed=0&game=partners", "daily"])
def test_a_puzzle_that_is_kept_for_everybody_is_worded_for_each(client, path):
    puzzle = in_both(client, f"practice/{path}")
    assert puzzle["lesson"] != ok(client.get(f"/api/practice/{path}"))["lesson"]


def test_both_kinds_of_drill(client):
    assert {in_both(client, f"practice/drill?seed={seed}")["kind"] for seed in range(6)} == {
        "unseen",
        "lacks",
    }


def test_the_count_a_hint_and_a_review(client):
    ana = upload(client, "5-5 5-4 5-1 2-1", "4-4 4-3 3-2 1-0", moves=["5-5", "pass"])
    count = in_both(client, f"tables/{ana.id}/count", headers=ana.headers)
    assert count["opening"] == "Como la salida fue el 5-5, en el pozo está el 6-6"
    assert count["others"][0]["why"] == ["pasó a 5"]
    in_both(client, f"tables/{ana.id}/hint", headers=ana.headers)
    finish_round(ana)
    in_both(client, f"tables/{ana.id}/review/0/2", headers=ana.headers)


@pytest.mark.parametrize("path", ["analysis", "analysis/review"])
def test_the_analysis_board(client, path):
    in_both(client, path, {"position": POSITION})


def test_only_the_seat_that_is_coached_is_called_you(client):
    body = {"position": POSITION, "names": ["Bolt", "You"]}
    assert ok(client.post("/api/analysis/board", json=body))["names"] == ["Bolt", "Opponent"]


@pytest.mark.slow
def test_the_course_and_the_guided_round(client):
    in_both(client, "lessons")
    parts = ok(client.get("/api/lessons?game=dominican"))["parts"]
    for id, steps in ((it["id"], it["steps"]) for part in parts for it in part["lessons"]):
        paths = [f"/api/lessons/{id}/{at}?seed=3&game=dominican" for at in range(steps)]
        english, spanish = ([ok(client.get(path, headers=it)) for path in paths] for it in ({}, SPANISH))
        assert translated(english, spanish)
    for step in range(ok(client.get("/api/guided-round/0"))["steps"]):
        in_both(client, f"guided-round/{step}")


@pytest.mark.slow
def test_mistakes_that_an_earlier_release_stored_and_those_graded_in_english(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        sql.executescript((Path(__file__).parents[2] / "store/schema-3.sql").read_text("utf-8"))
    with open_client(tmp_path, seed=7) as client:
        owner = Browser(client, **client.owner)
        owner.graded("standard")
        in_both(client, "player/mistake", headers=owner.headers)
        owner.play(36)
        owner.graded()
        assert in_both(client, "player/progress", headers=owner.headers)["costliest"]
