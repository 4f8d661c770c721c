"""A preview asks what the command asks, and an upload stores what the preview showed."""

import pytest

import block_dominoes as bd
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.rules import rules_to_dict
from block_dominoes.referee import SheetError, check
from block_dominoes.server.sheets import upload_routes as sheet_uploads
from tests.referee.sheets import sample
from tests.server.clients import ok, open_client
from tests.server.keepers import Keeper

IN_DOUBT = "Ana,Ben\n0,23\n14,0\n"
FOUR = "Ana,Ben,Cy,Di\nout,23,4,9\n"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_client(tmp_path_factory.mktemp("uploads")) as opened:
        yield opened


def preview(client, content, **query):
    return client.post("/api/sheets/preview", content=content, params=query)


def scores(reply):
    return ok(reply)["is_ambiguous"], {it["cells"]: it["scores"] for it in reply.json()["readings"]}


def test_an_ambiguous_sheet_offers_just_the_readings_that_remain_and_stores_nothing(client):
    before = client.services.database.read_one("SELECT count(*) FROM sheets")
    assert scores(preview(client, IN_DOUBT)) == (True, {"left": [23, 14], "scored": [14, 23]})
    assert scores(preview(client, IN_DOUBT, cells="scored")) == (False, {"scored": [14, 23]})
    assert client.services.database.read_one("SELECT count(*) FROM sheets") == before


def test_a_sheet_that_reads_by_itself_has_that_reading_first(client):
    is_ambiguous, found = scores(preview(client, "Cells,scored\nAna,Ben\n0,23\n14,0\n"))
    assert (is_ambiguous, [*found.items()][:2]) == (False, [("scored", [14, 23]), ("left", [23, 14])])
    assert scores(preview(client, sample("false-pass.txt"))) == (False, {None: [-25, 22, 0]})


def test_a_refusal_is_no_question_and_lists_the_readings_that_it_advises(client, monkeypatch):
    def advising(data, cells):
        if cells is None:
            raise SheetError("that is too many pips: for points, use --cells scored", line=2)
        return check(data, cells=cells)

    monkeypatch.setattr(sheet_uploads, "check", advising)
    reply = preview(client, IN_DOUBT)
    assert reply.status_code == 422
    assert reply.json()["detail"] == "that is too many pips: for points, use “Points won”"
    assert reply.json()["arguments"] == {"line": 2, "readings": ["scored"]}


def test_a_sheet_that_is_refused_for_its_target_reads_with_another(client):
    pad = "Target,50\nUs,Them\n60,\n,20\n"
    refusal = preview(client, pad)
    assert (refusal.status_code, "target of 50" in refusal.json()["detail"]) == (422, True)
    first = ok(preview(client, pad, target=150))["readings"][0]
    assert (first["scores"][:2], first["target"], first["winner"]) == ([60, 20], 150, None)


@pytest.mark.parametrize("target", [None, 30])
@pytest.mark.parametrize("preset", PRESETS)
def test_what_is_stored_is_what_was_shown(client, preset, target):
    sheet, changes = f"Preset,venezuelan\n{FOUR}", {"target": target} if target else {}
    query, rules = {"preset": preset, **changes}, bd.Rules.preset(preset, players=4, **changes)
    shown = ok(preview(client, sheet, **query))["readings"][0]
    stored = ok(Keeper(client, client.post("/api/sheets/upload", content=sheet, params=query)).get())
    assert (shown["preset"], shown["target"], stored["rules"]) == (preset, rules.target, rules_to_dict(rules))
    for key in ("names", "scores", "winner", "standing"):
        assert stored[key] == shown[key]


@pytest.mark.parametrize(
    ("rules", "preset"),
    [("", "standard"), ("Preset,cuban\nTarget,150\n", "cuban"), ("Preset,cuban\nHand size,9\n", None)],
)
def test_a_reading_names_the_game_that_the_sheet_has(client, rules, preset):
    assert ok(preview(client, rules + FOUR))["readings"][0]["preset"] == preset


@pytest.mark.parametrize("route", ["preview", "upload"])
@pytest.mark.parametrize(
    ("query", "cause"), [({"preset": "chess"}, "no preset 'chess'"), ({"target": 0}, "from 1 to 1000, not 0")]
)
def test_a_game_or_a_target_that_cannot_be_is_refused(client, route, query, cause):
    reply = client.post(f"/api/sheets/{route}", content=FOUR, params=query)
    assert (reply.status_code, cause in reply.json()["detail"]) == (422, True)
