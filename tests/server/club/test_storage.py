import time

import httpx

from block_dominoes.store import pruning
from block_dominoes.store.backups import back_up, restore
from block_dominoes.store.charges import heaviest_clients
from tests.server.clients import ok, open_client
from tests.server.club.organisers import organise, score
from tests.server.devices import Browser
from tests.server.running import Server


def test_an_acknowledged_result_survives_a_kill(tmp_path):
    with (
        Server(tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=120) as client,
    ):
        night = organise(client)
        room, sheet = night.link(), night.link(0).sheet()
        night.do("/clock", minutes=30)
        night.do("/results", sitting=0, table=1, scores=[8, 60])
        ok(score(sheet, 0, 132, 0))
        server.kill()
        server.start()
        assert room.scores() == [[132, 0], [8, 60]] and 0 < room.state()["seconds_left"] < 1800


def test_a_backup_has_the_events_and_a_restore_brings_back_no_link_and_takes_no_stale_change(tmp_path):
    with open_client(tmp_path) as client:
        night = organise(client)
        room, table = night.link(), night.link(0)
        score(sheet := table.sheet(), 0, 100, 0)
        back_up(tmp_path, tmp_path / "backup.db")
        ok(night.post("/links/replace", table=0, token=table.token))
        seen = night.do("/results", sitting=0, table=1, scores=[8, 60])["version"]
        restore(tmp_path, tmp_path / "backup.db")
        assert room.scores() == [[100, 0], None]
        assert [table.get().status_code, sheet.get().status_code] == [401, 401]
        assert night.link(0).sheet().scores()[0] == 100
        assert night.post("/clock", version=seen, minutes=5).status_code == 409
        assert night.do("/clock", minutes=5)["version"] > seen


def test_prune_keeps_a_season_with_its_sheets_and_its_organiser_and_takes_a_lone_night_whole(tmp_path):
    with open_client(tmp_path, address="203.0.113.9") as client:
        database, browser = client.services.database, Browser(client)
        first, lone = organise(client, browser=browser), organise(client, title="Once")
        second, owners = (
            organise(client, browser=browser, after=first.id),
            organise(client, browser=Browser(client, **client.owner)),
        )
        sheets = [it.link(0).sheet() for it in (first, lone, owners)]
        assert pruning.find_abandoned(database, time.time() - 60) == []
        found = pruning.find_abandoned(database, time.time() + 60)
        assert [(it.id, it.names) for it in found if it.kind != "players"] == [(lone.id, "Once")]
        pruning.delete_abandoned(database, found)
        assert [it.get().status_code for it in (first, second, owners, *sheets)] == [
            200,
            200,
            200,
            200,
            404,
            200,
        ]
        with database.read() as sql:
            (usage,) = heaviest_clients(sql, 5)
        assert usage.sheets == 3
        pruning.delete_abandoned(database, pruning.find_stored_by(database, usage.client), if_unused=False)
        with database.read() as sql:
            assert heaviest_clients(sql, 5) == []


def test_events_and_their_sheets_count_against_what_guests_may_store(tmp_path):
    with open_client(tmp_path, limits={"stored_sheets": 2}) as client:
        night = organise(client)
        night.link(0).sheet()
        assert night.link(1).post("/sheets").status_code == 429
        assert (
            client.post("/api/events", json={"names": ["A", "B"]}, headers=night.headers).status_code == 429
        )
        assert night.do("/results", sitting=0, table=1, scores=[8, 60])["tables"][1]["scores"] == [8, 60]
