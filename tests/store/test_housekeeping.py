"""A backup, a restore, an upgrade and a look at the store lose nothing, and bring no access back."""

import os
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from block_dominoes.core.errors import FileError
from block_dominoes.core.refusals import StoreError
from block_dominoes.store import access, backups, files, schema
from block_dominoes.store.backups import back_up, restore
from block_dominoes.store.database import Database
from block_dominoes.store.files import FILE_NAME
from block_dominoes.store.owner_keys import is_owner_key
from block_dominoes.store.server_lock import sole_server
from block_dominoes.terminal.game.saving import check_not_the_store
from tests.server import keepers
from tests.server.clients import OWNER_KEY, Player, create, ok, open_client
from tests.server.devices import Browser
from tests.support import run_command


def column(path, query):
    with closing(sqlite3.connect(path)) as sql:
        return [row[0] for row in sql.execute(query)]


@pytest.fixture
def released(tmp_path):
    """A store with schema 3."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        sql.executescript(Path(__file__).with_name("schema-3.sql").read_text("utf-8"))
    return tmp_path / FILE_NAME


def test_what_is_acknowledged_during_a_restore_is_in_the_store_or_in_the_copy(tmp_path, monkeypatch):
    with open_client(tmp_path) as client:
        back_up(tmp_path, tmp_path / "backup.db")
        sheets = [keepers.start(client)]
        late = threading.Thread(target=lambda: sheets.append(keepers.start(client)))

        def keep_copy(*given):
            kept = files.keep_copy(*given)
            late.start()
            late.join(0.5)  # long enough for it to be stored, if it were let in
            return kept

        monkeypatch.setattr(backups, "keep_copy", keep_copy)
        kept = restore(tmp_path, tmp_path / "backup.db").kept
        late.join()
    found = [column(path, "SELECT '/api/sheets/' || id FROM sheets") for path in (kept, tmp_path / FILE_NAME)]
    assert found == [[sheet.path] for sheet in sheets]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_restore_brings_back_nothing_that_was_taken_back(tmp_path, is_damaged):
    with open_client(tmp_path) as client:
        laptop, phone, ana, ben = (Browser(client) for _ in range(4))
        phone.join(laptop)
        join = ben.join(ana)["last_join"]["id"]
        seats = [phone.sit(), create(client, headers=client.owner), laptop.sit(), ana.sit()]
        sheet = keepers.start(client, laptop.headers)
        link = ok(client.post(f"{sheet.path}/links", json={}, headers=sheet.headers))["token"]
        host = create(client, ["human", "human"], lobby=True)
        holder, code = host.guest(), host.do("/seats/1/rejoin")["rejoin"]
        other = ok(client.post(f"/api/tables/{host.id}/rejoin", json={"rejoin": code}))["token"]
        seats += [Player(client, host.id, other), holder]
        unused = laptop.do("/link")["player"]
        back_up(tmp_path, tmp_path / "backup.db")
        laptop.do("/disconnect"), ana.do("/separate", join=join), holder.do("/reclaim")
        client.delete(f"{sheet.path}/links", headers=sheet.headers)
        access.forget_keys(client.services.database)
    if is_damaged:
        (tmp_path / FILE_NAME).write_text("damaged " * 100)
    restore(tmp_path, tmp_path / "backup.db")
    with Database.open(tmp_path) as database:
        assert not is_owner_key(database, OWNER_KEY)
    with open_client(tmp_path) as client:
        for each in (*seats, laptop, phone, ana, ben):
            each.client = client
        assert [seat.get().status_code for seat in seats] == [401, 401, 200, 200, 401, 200]
        assert [len(it.match_ids()) for it in (laptop, phone, ana, ben)] == [2, 0, 1, 0]
        assert client.get(sheet.path, headers={"Authorization": f"Bearer {link}"}).status_code == 401
        assert phone.post("/join", player=unused).status_code == 401


def test_a_restore_keeps_the_present_keys_and_takes_none_from_the_backup(tmp_path):
    with Database.open(tmp_path / "old") as database:
        access.add_owner_key(database, "old")
    back_up(tmp_path / "old", tmp_path / "backup.db")
    with Database.open(tmp_path / "new") as database:
        access.add_owner_key(database, "new")
        restore(tmp_path / "new", tmp_path / "backup.db")
        assert [is_owner_key(database, key) for key in ("old", "new")] == [False, True]


def test_a_restore_counts_what_guests_have_stored_afresh(tmp_path):
    with open_client(tmp_path) as client:
        Browser(client).sit(), keepers.start(client)
        query = "SELECT tables || sheets || devices || ' ' || bytes FROM usage"
        before = column(tmp_path / FILE_NAME, query)
        back_up(tmp_path, tmp_path / "backup.db")
        create(client)
        restore(tmp_path, tmp_path / "backup.db")
        assert column(tmp_path / FILE_NAME, query) == before
        assert before[0].startswith("111 ")


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="asks Linux what each descriptor is")
def test_a_backup_is_synced_and_then_its_folder_after_the_rename(tmp_path, monkeypatch):
    Database.open(tmp_path / "data").close()
    target, synced = tmp_path / "backup.db", []
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((Path(f"/proc/self/fd/{fd}").resolve(), target.exists()))
    )
    back_up(tmp_path / "data", target)
    assert (synced[0][0].suffix, synced[0][1], synced[1:]) == (".tmp", False, [(tmp_path.resolve(), True)])
    assert target.stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_reading_never_upgrades_the_store(tmp_path, released):
    before = released.read_bytes()
    listed = run_command("prune", "--days", "0", "--data", tmp_path)
    assert ("Ana" in listed.stdout, "Nothing was deleted" in listed.stderr) == (True, True)
    assert "unknown" in run_command("prune", "--clients", "--data", tmp_path).stdout
    assert run_command("backup", tmp_path / "backup.db", "--data", tmp_path).returncode == 0
    assert released.read_bytes() == before
    assert {path.name for path in tmp_path.iterdir()} == {FILE_NAME, "backup.db"}


def test_an_upgrade_keeps_a_copy_first_or_does_not_happen(tmp_path, released, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    ids = column(released, "SELECT id FROM tables ORDER BY id")
    with monkeypatch.context() as patch, pytest.raises(StoreError, match=r"before the upgrade.*no space"):
        patch.setattr(files, "copy_to", refuse)
        Database.open(tmp_path)
    assert column(released, "PRAGMA user_version") == [3]
    Database.open(tmp_path).close(), Database.open(tmp_path).close()
    (kept,) = tmp_path.glob("before-upgrade-*.db")
    assert [column(it, "PRAGMA user_version") for it in (kept, released)] == [[3], [schema.latest_version()]]
    assert column(kept, "SELECT id FROM tables ORDER BY id") == ids


def test_an_upgrade_waits_until_the_older_server_has_stopped(tmp_path, released):
    with sole_server(tmp_path), pytest.raises(StoreError, match="a server is running"):
        Database.open(tmp_path)
    assert column(released, "PRAGMA user_version") == [3]


def test_the_owner_s_tokens_from_schema_3_end_with_the_keys(tmp_path, released):
    shutil.copy(released, tmp_path / "old.db")
    with open_client(tmp_path) as client:
        owners = Player(client, "f2606c0bd9c7856e", "0093578c2e8f847a386f73a141f93f4e")
        assert owners.get().status_code == 200
        access.forget_keys(client.services.database)
        restore(tmp_path, tmp_path / "old.db")
        assert owners.get().status_code == 401


@pytest.mark.parametrize("owned", [0, 1])
def test_a_sheet_from_schema_3_stays_its_maker_s_and_its_old_links_can_be_ended(tmp_path, released, owned):
    sheet, shared = "/api/sheets/3c06ab2a31dbd074", "576645ea897fbbf90d080b97f1a1a14e"
    with closing(sqlite3.connect(released)) as sql, sql:
        sql.execute("UPDATE sheets SET owned = ?", (owned,))
    shutil.copy(released, tmp_path / "old.db")

    def ask(method, path, token, browser=None):
        headers = {"Authorization": f"Bearer {token}", **(browser.headers if browser else {})}
        return client.request(method, sheet + path, headers=headers)

    with open_client(tmp_path) as client:
        maker, friend = Browser(client, **client.owner if owned else {}), Browser(client)
        assert [ok(ask("GET", "", shared, it))["role"] for it in (maker, friend)] == ["keep", "keep"]
        assert [ask("DELETE", path, shared, friend).status_code for path in ("", "/links")] == [403, 403]
        tokens = [
            shared,
            "e1ecd44fe8b226c78ee0449740b93c1e",
            ok(ask("DELETE", "/links", shared, maker))["token"],
        ]
        assert [ask("GET", "", it).status_code for it in tokens] == [401, 401, 200]
    released.write_text("damaged " * 100)
    restore(tmp_path, tmp_path / "old.db")
    with open_client(tmp_path) as client:
        assert [ask("GET", "", it).status_code for it in tokens] == [401, 401, 200]


@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", "revoked.txt"])
def test_no_command_writes_over_a_part_of_the_store(tmp_path, name):
    Database.open(tmp_path).close()
    with pytest.raises(StoreError, match="the store itself"):
        back_up(tmp_path, tmp_path / name, overwrite=True)
    with pytest.raises(FileError, match="choose another file"):
        check_not_the_store(tmp_path / name, tmp_path)


def test_a_long_read_holds_up_no_other(tmp_path):
    with Database.open(tmp_path) as database, database.read() as sql:
        sql.execute("SELECT * FROM players")
        assert database.read_one("SELECT count(*) FROM players") == 1
