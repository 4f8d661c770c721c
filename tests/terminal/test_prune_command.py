"""Clearing what guests have abandoned, beside a running server."""

import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from block_dominoes.store import pruning
from block_dominoes.store.backups import restore
from block_dominoes.terminal.app import app
from tests.server.clients import Player, create, finish_match, ok, open_client
from tests.server.devices import Browser


@pytest.fixture
def client(tmp_path):
    with open_client(tmp_path) as opened:
        yield opened


def age(client, days):
    with client.services.database.write() as sql:
        for kind in ("tables", "sheets", "players"):
            sql.execute(f"UPDATE {kind} SET updated = updated - ?", (days * 86_400,))


def add_sheet(client, headers=None):
    made = ok(client.post("/api/sheets", json={"names": ["Cy", "Di"]}, headers=headers))
    return lambda: client.get(
        f"/api/sheets/{made['id']}", headers={"Authorization": f"Bearer {made['token']}"}
    )


def prune(client, *flags, **options):
    folder = str(client.services.database.folder)
    return (
        CliRunner().invoke(app, ["prune", "--data", folder, *flags], catch_exceptions=False, **options).output
    )


def test_only_old_guests_things_go_and_only_when_asked(client):
    old = [create(client, name="Ana").get, add_sheet(client)]
    kept = [create(client, headers=client.owner).get, add_sheet(client, client.owner)]
    age(client, 2)
    kept += [create(client).get, add_sheet(client)]
    age(client, 89)
    assert "No guest's table" in prune(client, "--days", "92", "--yes")
    told = prune(client, input="yes\n")  # a pipe is not the owner's answer
    assert (
        "gone for 90 days or more have left 1 table and 1 score sheet" in told
        and "Nothing was deleted" in told
    )
    assert "Ana, Heavy" in told and "Cy, Di" in told
    assert [
        client.services.database.read_one(f"SELECT count(*) FROM {it}") for it in ("tables", "sheets")
    ] == [3, 3]
    assert "Deleted 1 table and 1 score sheet." in prune(client, "--yes")
    assert [read().status_code for read in old + kept] == [404] * 2 + [200] * 4
    assert client.services.database.read_one("SELECT count(DISTINCT table_id) FROM rounds") == 2


def test_abandoned_means_that_the_person_has_gone(client):
    plays, visits, reads, gone, owners_phone = (Browser(client) for _ in range(5))
    owners_phone.join(Browser(client, **client.owner))
    kept = [
        plays.sit().get,
        visits.sit().get,
        add_sheet(client, plays.headers),
        add_sheet(client, owners_phone.headers),
    ]
    shared, program = gone.sit(["human", "human"]), create(client, rules={"target": 1})
    plays.claim(shared.guest())
    finish_match(program)
    rematch = Player(client, program.do("/rematch")["id"], program.token)
    opened, today = add_sheet(client, reads.headers), plays.sit()
    old = [gone.sit().get, add_sheet(client, gone.headers)]
    age(client, 100)
    ok(today.move()), ok(rematch.move()), visits.get(), ok(opened())
    assert "Deleted 1 table, 1 score sheet and 2 players." in prune(client, "--yes")
    assert [read().status_code for read in (*old, *kept, shared.get, program.get, opened)] == [404] * 2 + [
        200
    ] * 7


def test_what_was_pruned_comes_back_from_the_copy(client, tmp_path):
    player = create(client)
    told = prune(client, "--days", "0", "--yes")
    (kept,) = tmp_path.glob("before-prune-*.db")
    assert (kept.name in told, player.get().status_code) == (True, 404)
    restore(tmp_path, kept)
    assert player.get().status_code == 200


def test_what_is_used_after_the_listing_stays(client, monkeypatch):
    monkeypatch.setattr(pruning, "_SECONDS_A_BATCH", 0)
    players, database = [create(client) for _ in range(3)], client.services.database
    found = pruning.find_abandoned(database, float("inf"))
    ok(players[1].move())
    assert [it.id for it in pruning.delete_abandoned(database, found)] == [players[0].id, players[2].id]
    assert [player.get().status_code for player in players] == [404, 200, 404]


def test_a_long_list_is_cut_short_and_a_damaged_table_is_listed_too(client):
    ids = [create(client).id for _ in range(22)]
    with client.services.database.write() as sql:
        sql.execute("UPDATE tables SET body = 'damaged' WHERE id = ?", (ids[0],))
    short, whole = prune(client, "--days", "0"), prune(client, "--days", "0", "--list")
    assert "2 older" in short and [id in short for id in ids] == [False] * 2 + [True] * 20
    assert all(id in whole for id in ids)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_it_asks_first(client, tmp_path):
    player = create(client)
    command = [sys.executable, "-m", "block_dominoes", "prune", "--days", "0", "--data", str(tmp_path)]
    for answer, status in ((b"\n", 200), (b"yes\n", 404)):
        keyboard, terminal = os.openpty()
        os.write(keyboard, answer)
        done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=120)
        os.close(keyboard), os.close(terminal)
        assert (player.id in done.stdout, "Delete them?" in done.stderr) == (True, True)
        assert player.get().status_code == status
