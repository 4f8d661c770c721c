import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

import block_dominoes as bd
from block_dominoes.core.refusals import StoreError
from block_dominoes.store import backups, schema
from block_dominoes.store import tables as table_store
from block_dominoes.store.backups import back_up, restore
from block_dominoes.store.database import Database
from block_dominoes.store.files import FILE_NAME, file_uri
from block_dominoes.store.match_lists import owners_matches
from block_dominoes.store.server_lock import sole_server
from block_dominoes.terminal.game.session import Session
from tests.support import random_match, run_command

PLAYERS = ["human", "heavy"]


def add_matches(folder, count=1):
    with Database.open(folder) as database:
        return [
            Session.start(database, random_match(bd.Rules(), 1, max_rounds=9), PLAYERS).id
            for _ in range(count)
        ]


def stored_ids(folder):
    with Database.open(folder) as database:
        return {summary.id for summary in owners_matches(database)}


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def overwrite_pages(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * (len(data) - 8192))


DAMAGE = {
    "text": (lambda path: path.write_text("not a database\n" * 50), "is damaged"),
    "one byte": (lambda path: path.write_text("x"), "is damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
    "overwritten": (overwrite_pages, "is damaged"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer release"),
    "foreign": (
        lambda path: (path.unlink(), run_sql(path, "CREATE TABLE notes (x)")),
        "not one of block-dominoes",
    ),
}


def test_a_new_store_is_in_wal_mode_and_syncs_each_commit(tmp_path):
    with Database.open(tmp_path / "a b#c?" / "é") as database, database.write() as sql:
        found = [
            sql.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]
        assert found == ["wal", 2, 1]
        assert schema.version_of(sql) == schema.latest_version()


def test_a_windows_network_path_gives_sqlite_no_authority(tmp_path):
    assert file_uri(PureWindowsPath(r"\\nas\my games\a.db")) == "file:////nas/my%20games/a.db"
    assert file_uri(PureWindowsPath(r"C:\100%\a.db")) == "file:///C:/100%25/a.db"
    if sys.platform == "linux":  # where two slashes mean the same as one, so SQLite can be asked
        ids = add_matches(Path(f"/{tmp_path}"))
        assert stored_ids(tmp_path) == set(ids)


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_bad_store_is_named_and_left_as_it_is(tmp_path, kind):
    add_matches(tmp_path, 5)
    spoil, words = DAMAGE[kind]
    path = tmp_path / FILE_NAME
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=words) as refusal:
        Database.open(tmp_path)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="not a folder"):
        Database.open(tmp_path / "file")


def test_one_damaged_match_spoils_no_other(tmp_path):
    bad_round, bad_body, good = add_matches(tmp_path, 3)
    run_sql(
        tmp_path / FILE_NAME,
        f"""UPDATE rounds SET body = replace(body, 'pass', '9-9') WHERE table_id = '{bad_round}';
        UPDATE tables SET body = '{{}}' WHERE id = '{bad_body}'""",
    )
    with Database.open(tmp_path) as database:
        for id in (bad_round, bad_body):
            with pytest.raises(StoreError, match="is damaged"):
                table_store.load_table(database, id)
        assert Session.resume(database).id == good
        assert len(list(owners_matches(database))) == 2


def test_a_migration_runs_whole_or_not_at_all(tmp_path, monkeypatch):
    ids = add_matches(tmp_path)
    released, new = schema.MIGRATIONS, "CREATE TABLE extra (x)"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (new, "DROP TABLE missing")))
    with pytest.raises(StoreError):
        Database.open(tmp_path)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (new,)))
    with Database.open(tmp_path) as database:
        assert database.read_one("PRAGMA user_version") == len(released) + 1
    assert stored_ids(tmp_path) == set(ids)


def test_a_restore_brings_the_backup_back_and_keeps_what_it_replaced(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "backup.db"
    old = add_matches(folder, 2)
    assert back_up(folder, file) == 2
    new = add_matches(folder)
    count, kept = restore(folder, file)
    assert (count, stored_ids(folder)) == (2, set(old))
    assert restore(tmp_path / "elsewhere", kept) == (3, None)
    assert stored_ids(tmp_path / "elsewhere") == {*old, *new}
    assert not list(tmp_path.rglob("*.tmp*"))


def test_a_backup_overwrites_nothing_unasked(tmp_path):
    with pytest.raises(StoreError, match="nothing to back up"):
        back_up(tmp_path, tmp_path / "backup.db")
    add_matches(tmp_path)
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(bd.DominoesError, match="exists already"):
        back_up(tmp_path, tmp_path / "notes")
    with pytest.raises(StoreError, match="the store itself"):
        back_up(tmp_path, tmp_path / FILE_NAME, overwrite=True)
    assert (tmp_path / "notes").read_text() == "mine"
    assert back_up(tmp_path, tmp_path / "notes", overwrite=True) == 1


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_bad_backup_is_not_restored(tmp_path, kind):
    ids, file = add_matches(tmp_path, 5), tmp_path / "backup.db"
    back_up(tmp_path, file)
    spoil, words = DAMAGE[kind]
    spoil(file)
    with pytest.raises(StoreError, match=words):
        restore(tmp_path, file)
    assert stored_ids(tmp_path) == set(ids)


def test_a_damaged_store_is_moved_aside_by_a_restore_once_the_server_has_stopped(tmp_path):
    ids, file = add_matches(tmp_path), tmp_path / "backup.db"
    back_up(tmp_path, file)
    (tmp_path / FILE_NAME).write_text("damaged " * 100)
    with sole_server(tmp_path), pytest.raises(StoreError, match="stop the server"):
        restore(tmp_path, file)
    assert restore(tmp_path, file).kept.read_text() == "damaged " * 100
    assert stored_ids(tmp_path) == set(ids)


@pytest.mark.slow
def test_the_backup_and_restore_commands(tmp_path):
    ids, file = add_matches(tmp_path / "a"), tmp_path / "backup.db"
    assert "Backed up 1 match" in run_command("backup", file, "--data", tmp_path / "a").stderr
    assert "Restored 1 match" in run_command("restore", file, "--data", tmp_path / "b").stderr
    assert stored_ids(tmp_path / "b") == set(ids)
    missing = run_command("restore", tmp_path / "missing.db")
    assert (missing.returncode, "no such file" in missing.stderr) == (2, True)


@pytest.fixture
def locked(tmp_path):
    """The ids in a store that another connection keeps locked. An older backup lies beside it."""
    ids = add_matches(tmp_path)
    back_up(tmp_path, tmp_path / "backup.db")
    ids += add_matches(tmp_path)
    with Database.open(tmp_path) as database, database.write():
        yield set(ids)


def test_a_restore_gives_up_on_a_lock_and_leaves_nothing_behind(tmp_path, locked, monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_FOR_A_LOCK", 0.2)
    before = set(tmp_path.iterdir())
    with pytest.raises(StoreError, match=r"locked\. Nothing was restored"):
        restore(tmp_path, tmp_path / "backup.db")
    assert (stored_ids(tmp_path), set(tmp_path.iterdir())) == (locked, before)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_stops_a_restore_that_waits_for_a_lock(tmp_path, locked):
    patient = """
import signal
from block_dominoes.store import backups
from block_dominoes.terminal.app import main
signal.signal(signal.SIGINT, signal.default_int_handler)
backups.SECONDS_FOR_A_LOCK = 600
main()"""
    process = subprocess.Popen(
        [sys.executable, "-c", patient, "restore", "backup.db", "--data", "."], cwd=tmp_path
    )
    try:
        while process.poll() is None and not list(tmp_path.glob(".*.tmp")):
            time.sleep(0.05)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.5)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    finally:
        process.kill()
    assert stored_ids(tmp_path) == locked and not list(tmp_path.glob("*.tmp"))
