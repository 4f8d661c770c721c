"""The file of "Save my data". Its sample was saved by the site in a browser, and is never edited."""

import io
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from block_dominoes.core.errors import DominoesError
from block_dominoes.server.app import create_app
from block_dominoes.server.process.threads import Threads
from block_dominoes.server.settings import Settings
from block_dominoes.site.running import saved_file
from block_dominoes.site.running.saved_routes import saved_app
from block_dominoes.store.database import Database
from block_dominoes.store.files import FILE_NAME
from block_dominoes.store.tables import load_table

SAMPLE = Path(__file__).with_name("saved-format-1.dominoes").read_bytes()
AS_A_FILE = {"Content-Type": "application/octet-stream"}


def shown(folder):
    """The match's names and turns, the sheet's names and scores, and the finished lessons."""
    with Database.open(folder) as database:
        app = create_app(database, Settings(is_site=True, warm_up=False), Threads())
        with TestClient(app, base_url="http://localhost/api") as client:
            [match], [sheet] = (
                client.get("/player/matches").json()["tables"],
                client.get("/sheets").json()["sheets"],
            )
            lessons = client.get("/player").json()["lessons"]
        turns = load_table(database, match["id"]).match.round.history
    return (match["names"], len(turns)), (sheet["names"], sheet["scores"]), lessons


def rezipped(**changes):
    with zipfile.ZipFile(io.BytesIO(SAMPLE)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            data = changes.get(name.partition(".")[0], lambda it: it)(old.read(name))
            if data is not None:
                new.writestr(name, data)
    return file.getvalue()


def with_schema(version):
    return lambda database: database[:60] + version.to_bytes(4, "big") + database[64:]


def test_the_sample_opens_whole_and_is_saved_again_the_same(tmp_path):
    contents = saved_file.contents_of(SAMPLE)
    assert (contents["matches"], contents["sheets"]) == (1, 1)
    saved_file.restore(tmp_path / "first", SAMPLE)
    found = shown(tmp_path / "first")
    assert found == ((["You", "Bolt"], 3), (["Ana", "Íñigo"], [46, 0]), ["matching"])
    saved_file.restore(tmp_path / "second", saved_file.saved(tmp_path / "first"))
    assert shown(tmp_path / "second") == found


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (b'{"format": 1}', "damaged"),
        (SAMPLE[:-30], "damaged"),
        (SAMPLE[:900] + bytes(20) + SAMPLE[920:], "damaged"),
        (rezipped(about=lambda _: None), "damaged"),
        (rezipped(about=lambda _: b"[1]"), "damaged"),
        (rezipped(about=lambda _: b'{"format": 0, "saved": 1}'), "damaged"),
        (rezipped(about=lambda _: b'{"format": 1, "saved": NaN}'), "damaged"),
        (rezipped(matches=lambda _: None), "damaged"),
        (rezipped(matches=lambda _: b""), "damaged"),
        (rezipped(matches=lambda it: it[: len(it) // 2]), "damaged"),
        (rezipped(about=lambda _: json.dumps({"format": 2})), "newer version"),
        (rezipped(matches=with_schema(999)), "newer version"),
    ],
    ids=lambda it: it if isinstance(it, str) else len(it),
)
def test_a_damaged_or_newer_file_is_refused_and_changes_nothing(data, cause, tmp_path):
    saved_file.restore(tmp_path, SAMPLE)
    before = (tmp_path / FILE_NAME).read_bytes()
    client = TestClient(saved_app(tmp_path))
    for route in ("/api/saved/preview", "/api/saved"):
        reply = client.post(route, content=data, headers=AS_A_FILE)
        assert reply.status_code == 422
        assert cause in reply.json()["detail"]
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_no_file_is_written_that_could_not_be_read(tmp_path, monkeypatch):
    saved_file.restore(tmp_path, SAMPLE)
    monkeypatch.setattr(saved_file, "MAX_STORE_BYTES", 5000)
    with pytest.raises(DominoesError, match="past the limit"):
        saved_file.saved(tmp_path)
    with pytest.raises(DominoesError, match="Nothing was changed"):
        saved_file.contents_of(SAMPLE)


def test_a_file_takes_the_place_of_a_damaged_store(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    saved_file.restore(tmp_path, SAMPLE)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        assert sql.execute("SELECT count(*) FROM sheets").fetchone() == (1,)
