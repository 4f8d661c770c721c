"""Each viewer of a sheet gets their own language, whoever wrote it, and whenever it was stored."""

import json

import pytest

from tests.referee.sheets import sample
from tests.server.clients import ok, open_client
from tests.server.keepers import Keeper, start, upload

SPANISH = {"Accept-Language": "es"}
GRID = "Points won\nRound,Ana,Ben,Notes\n1,23,0,rain\n2,23,14,\n3,40,14,\n"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_client(tmp_path_factory.mktemp("sheets")) as opened:
        yield opened


def seen_by(keeper, headers):
    return ok(keeper.client.get(keeper.path, headers={**keeper.headers, **headers}))


def store_warnings(keeper, warnings):
    with keeper.client.services.database.write() as sql:
        sql.execute(
            "UPDATE sheets SET body = json_set(body, '$.warnings', json(?)) WHERE id = ?",
            (json.dumps(warnings), keeper.path.rpartition("/")[2]),
        )


@pytest.mark.parametrize("writer", [SPANISH, {}])
def test_warnings_follow_the_viewer_and_not_the_writer(client, writer):
    keeper = Keeper(client, client.post("/api/sheets/upload", content=GRID, headers=writer))
    for _ in range(2):
        spanish, english = (seen_by(keeper, each)["reading"] for each in (SPANISH, {}))
        assert spanish[1] == "Línea 2: la columna 'Notes' no es de ningún jugador, y no se tomó en cuenta."
        assert english[1] == "Line 2: the column 'Notes' is no player's, and was passed over."
        assert spanish[2].endswith("usa «Acumulado».")
        assert english[2].endswith("use “Running totals”.")
        ok(keeper.post("/terms", names=["Ana", "Beto"]))  # which stores the sheet again


def test_stored_warnings_keep_opening(client):
    keeper = upload(client, GRID)
    sentence = "nothing says what these numbers are. If they are points won, use --cells scored."
    store_warnings(
        keeper, [[2, sentence], [4, "wrong_total", {"written": [5, 9], "sums": ["Ana 4", "Ben 8"]}]]
    )
    ok(keeper.post("/terms", names=["Ana", "Ben"], rules={"target": 150}))
    assert seen_by(keeper, {})["reading"][1:] == [
        "Line 2: nothing says what these numbers are. If they are points won, use “Points won”.",
        "Line 4: the total says 5 and 9, but the rounds come to Ana 4 and Ben 8.",
    ]
    assert (
        seen_by(keeper, SPANISH)["reading"][2]
        == "Línea 4: el total dice 5 y 9, pero las manos dan Ana 4 y Ben 8."
    )


def test_findings_follow_the_viewer(client):
    keeper = upload(client, sample("false-pass.txt"))
    for headers, standing, finding in [
        (SPANISH, "Partida a 100.", "Línea 9: Ana pasó en falso. Las puntas eran 3 y 5"),
        ({}, "Playing to 100.", "Line 9: Ana passed falsely. The open ends were 3 and 5"),
    ] * 2:
        state = seen_by(keeper, headers)
        assert state["standing"] == standing
        assert state["rows"][0]["findings"][0].startswith(finding)


def test_a_refusal_keeps_its_kind_and_place(client):
    replies = [
        client.post("/api/sheets/preview", content="Mano,Ana,Beto\n1,dominó,6-4 x", headers=each).json()
        for each in (SPANISH, {})
    ]
    assert replies[0]["detail"].startswith("línea 2: celda de Beto: no se entiende '6-4 x'")
    assert replies[1]["detail"].startswith("line 2: under Beto: cannot read '6-4 x'")
    assert [(it["kind"], it["arguments"]["line"]) for it in replies] == [("sheet_error", 2)] * 2


def test_a_side_called_nosotros_wins_in_good_spanish(client):
    keeper = start(client, names=("Nosotros", "Ellos"), in_points=True)
    ok(keeper.write(0, ("scored", 0, 100)))
    assert seen_by(keeper, SPANISH)["standing"] == "Bando ganador: Nosotros."


def test_a_ruling_follows_the_asker(client):
    question = {"ends": [4, 6], "tiles": ["4-4", "2-1"]}
    reasons = [
        ok(client.post("/api/referee/pass", json=question, headers=it))["ruling"]["reason"]
        for it in ({}, SPANISH)
    ]
    assert reasons == [
        "No. 4-4 fits. You must play it, though it is a double.",
        "No. Te sirve el 4-4. Tienes que jugarlo, aunque sea un doble.",
    ]
