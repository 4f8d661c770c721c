"""A store that a release wrote opens whole, with its secrets still good. The samples are never edited.

`schema-N.sql` is a dump of such a store, and `schema-N-replies.jsonl` what its server answered.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import block_dominoes as bd
from block_dominoes.store import owner_keys, schema
from block_dominoes.store.database import Database
from block_dominoes.store.files import FILE_NAME
from block_dominoes.store.match_lists import owners_matches
from block_dominoes.store.tables import load_table
from block_dominoes.terminal.game.session import Session
from tests.server.clients import OWNER_KEY, Player, finish_round, ok, open_client
from tests.server.devices import Browser

HERE = Path(__file__).parent


RELEASED = [version for version in range(1, schema.latest_version() + 1) if version != 2]
OWNERS_LOSS = "/api/progress"  # the samples have this route, whose place `/api/player/progress` has taken


@pytest.fixture
def replies(sample):
    return [asked for asked in sample if asked["path"] != OWNERS_LOSS]


@pytest.fixture(params=RELEASED)
def sample(request, tmp_path):
    """Puts that version's store in `tmp_path`."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        sql.executescript((HERE / f"schema-{request.param}.sql").read_text("utf-8"))
    lines = (HERE / f"schema-{request.param}-replies.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


# Sentences that are made afresh from the rules and the scores, and may be reworded.
PROSE = {"card", "explanation", "arithmetic", "summary", "columns", "how_ranked", "no_draw", "format_name"}


# Where a tile lies is not stored, and each release may draw a round in its own way. What it joins must stay.
PLACING = {"x", "y", "w", "h", "halves", "facing"}


def assert_holds(now, then, place):
    """All that was said then is said now. An object may have gained keys."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{place}: {key}"
            if key not in PROSE and key not in PLACING:
                assert_holds(now[key], value, f"{place}: {key}")
    elif isinstance(then, list):
        for new, old in zip(now, then, strict=True):
            assert_holds(new, old, place)
    else:
        assert now == then, place


def test_its_matches_sheets_and_reviews_read_as_they_did(tmp_path, replies):
    with open_client(tmp_path) as client:
        for asked in replies:
            assert_holds(
                ok(client.get(asked["path"], headers=asked["headers"])), asked["reply"], asked["path"]
            )


def test_its_notices_still_show(tmp_path, replies):
    with open_client(tmp_path) as client:
        states = [ok(client.get(asked["path"], headers=asked["headers"])) for asked in replies]
    assert "Ben sat down." in [notice["text"] for state in states for notice in state.get("notices", ())]


def test_its_matches_are_found_again_from_their_records(tmp_path, replies):
    with Database.open(tmp_path) as database:
        own = [it for it in owners_matches(database) if all(seat.bot or seat.owned for seat in it.seats)]
        for summary in own:
            record = bd.dumps(load_table(database, summary.id).match)
            assert Session.find(database, bd.loads(record)).id == summary.id
    assert own


def test_its_owner_key_is_still_good(tmp_path, replies):
    with Database.open(tmp_path) as database:
        assert owner_keys.is_owner_key(database, OWNER_KEY)


def test_its_unfinished_rounds_are_played_out(tmp_path, replies):
    tables = {asked["path"]: asked["reply"] for asked in replies if asked["reply"].get("phase") == "playing"}
    with open_client(tmp_path) as client:
        for path, state in tables.items():
            tokens = [it["headers"]["Authorization"].split()[1] for it in replies if it["path"] == path]
            players = [Player(client, path.rpartition("/")[2], token) for token in tokens]
            before, after = state["history"], finish_round(*players)["history"]
            assert len(after) > len(before)
            assert_holds(after[: len(before)], before, "history")
    assert any(state["history"] for state in tables.values())


def test_its_sheets_can_be_changed_and_taken_back_as_far_as_they_remember(tmp_path, replies):
    sheets = [it for it in replies if re.fullmatch(r"/api/sheets/\w+", it["path"])]
    with open_client(tmp_path) as client:
        for asked in (it for it in sheets if it["reply"].get("role") != "watch"):

            def post(path, state, asked=asked, **body):
                body["version"] = state["version"]
                return ok(client.post(asked["path"] + path, json=body, headers=asked["headers"]))

            before = ok(client.get(asked["path"], headers=asked["headers"]))
            state = post("/undo", post("/edits", before, round=0, action="delete"))
            assert state["rows"] == before["rows"]
            while state["undo"]:
                state = post("/undo", state)
            assert bool(state["rows"]) == (not before["undo"])
    assert sheets


@pytest.mark.slow
def test_its_owner_s_history_is_the_owner_s_as_a_player(tmp_path, sample):
    with open_client(tmp_path) as client:
        owner, phone = Browser(client, **client.owner), Browser(client)
        listed = ok(client.get("/api/tables", headers=client.owner))
        assert phone.match_ids() == []
        phone.join(owner)
        assert phone.get("/matches") == listed
        (before,) = (asked["reply"] for asked in sample if asked["path"] == OWNERS_LOSS)
        assert phone.get("/progress?game=standard")["decisions"] == before["decisions"] > 0
        assert phone.graded("standard")["mistakes_left"] > 0
