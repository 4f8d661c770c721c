"""One client gets its share of the store and of the bots, and light work never waits behind heavy."""

import asyncio
import threading
import zipfile
from io import BytesIO

import pytest
from typer.testing import CliRunner

from block_dominoes.core.refusals import NotFound
from block_dominoes.server.analysis import views as analysis_views
from block_dominoes.store import database, files, match_lists
from block_dominoes.store.charges import Room, client_name
from block_dominoes.tables import turns
from block_dominoes.terminal.app import app
from tests.server import keepers
from tests.server.clients import create, finish_match, ok, open_client, upload
from tests.server.devices import Browser

GUEST, OTHER = "192.0.2.1", "192.0.2.2"
HANDS = ("6-6 5-4 1-0", "6-5 6-1 3-2")  # after 6-6, the bot has a choice


@pytest.fixture
def client(tmp_path):
    with open_client(tmp_path, GUEST) as client:
        client.come_from = lambda address: setattr(client._transport, "client", (address, 50000))
        yield client


def repeated_rows(count):
    """A workbook of a few hundred bytes that holds so many rounds."""

    def row(*cells, repeats=1):
        text = "".join(
            f'<table:table-cell office:value-type="string"><text:p>{it}</text:p></table:table-cell>'
            for it in cells
        )
        return f'<table:table-row table:number-rows-repeated="{repeats}">{text}</table:table-row>'

    content = (
        '<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body>'
        f'<office:spreadsheet><table:table table:name="A">{row("Ana", "Ben")}{row(5, 5, repeats=count)}'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", content)
    return file.getvalue()


def new_sheet(client, headers=None):
    return client.post("/api/sheets", json={"names": ["A", "B"]}, headers=headers)


def prune(client, *flags):
    folder = str(client.services.database.folder)
    return CliRunner().invoke(app, ["prune", "--data", folder, *flags], catch_exceptions=False).output


@pytest.mark.slow
def test_a_small_workbook_is_charged_what_it_stores(tmp_path):
    data = repeated_rows(2000)
    with open_client(tmp_path, GUEST, limits={"tables_at_once": 5, "tables_a_second": 0}) as client:
        replies = [client.post("/api/sheets/upload?cells=left", content=data) for _ in range(2)]
        size = client.services.database.read_one("SELECT bytes FROM usage")
    assert [reply.status_code for reply in replies] == [201, 429]
    assert len(data) < 1000 and size > 200_000


@pytest.mark.slow
def test_a_client_that_has_stored_its_share_leaves_room_for_the_others(client):
    client.services.room = Room(1000, 1000, 1000, 50 * 200_000)
    long = keepers.upload(client, repeated_rows(2000), "?cells=left")
    refused = [new_sheet(client), client.post("/api/tables", json={"seats": ["human", "heavy"]})]
    assert [(reply.status_code, reply.json()["kind"]) for reply in refused] == [(429, "share_used")] * 2
    assert long.write(0, ("left", 0, 4), ("left", 1, 4)).status_code == 429
    assert (new_sheet(client, client.owner).status_code, client.get("/api/health").status_code) == (201, 200)
    client.come_from(OTHER)
    assert new_sheet(client).status_code == 201
    client.come_from(GUEST)
    client.delete(long.path, headers=long.headers)
    assert new_sheet(client).status_code == 201


@pytest.mark.parametrize("kind", ["tables", "sheets", "devices"])
def test_each_count_is_shared_out(client, kind):
    client.services.room = Room(**{**client.services.room._asdict(), kind: 500})
    make = {
        "tables": lambda: client.post("/api/tables", json={"seats": ["human", "human"]}),
        "sheets": lambda: new_sheet(client),
        "devices": lambda: Browser(client).post("/lessons", lessons=[]),
    }[kind]
    assert [make().is_success for _ in range(11)] == [True] * 10 + [False]
    client.come_from(OTHER)
    assert make().is_success


def test_play_and_rematches_are_charged_too(client):
    seat, usage = create(client, rules={"target": 1}), "SELECT tables, bytes FROM usage WHERE client = '*'"
    _, size = client.services.database.read_row(usage)
    finish_match(seat)
    assert client.services.database.read_row(usage)[1] > size
    seat.do("/rematch")
    assert client.services.database.read_row(usage)[0] == 2


def test_a_full_store_says_so_and_the_owner_removes_what_fills_it(client):
    client.services.room = Room(1000, 3, 1000, 10**9)
    greedy = [keepers.start(client), keepers.start(client), Browser(client).sit()]
    owners, with_a_guest = (create(client, ["human", "human"]) for _ in range(2))
    client.post(f"/api/tables/{owners.id}/join", json={"invite": owners.invite}, headers=client.owner)
    client.come_from(OTHER)
    small = keepers.start(client)
    Browser(client).claim(with_a_guest.guest())
    health = client.get("/api/health")
    assert (new_sheet(client).status_code, health.status_code) == (429, 503)
    assert "3 score sheets" in health.json()["detail"]
    assert small.counts(0, [], 7)["scores"] == [7, 0]
    first = prune(client, "--clients").partition("Devices")[2].splitlines()[1].split()
    assert (first[0], first[2:]) == (client_name(GUEST), ["3", "2", "1"])
    assert "Deleted 1 table, 2 score sheets and 1 player." in prune(client, "--client", first[0], "--yes")
    assert [it.get().status_code for it in (*greedy, owners, with_a_guest, small)] == [404] * 3 + [200] * 3
    assert (client.get("/api/health").status_code, new_sheet(client).status_code) == (200, 201)
    with client.services.database.read() as sql:
        assert OTHER not in "".join(sql.iterdump())


def test_health_knows_when_a_sheet_cannot_be_written_and_answers_head(client, monkeypatch):
    def cannot_grow(sql):
        sql.execute("PRAGMA max_page_count = 1")
        return sql

    assert client.head("/api/health").status_code == 200
    with monkeypatch.context() as patch:
        patch.setattr(database, "connect", lambda path: cannot_grow(files.connect(path)))
        with client.services.database.write() as sql:
            cannot_grow(sql)
        assert client.post("/api/sheets/upload?cells=left", content=repeated_rows(500)).status_code == 503
        assert client.get("/api/health").json()["status"] == "failing"
        assert client.head("/api/health").status_code == 503
    client.get("/api/health")  # its connection may be one that cannot grow
    assert client.get("/api/health").status_code == 200


def test_one_client_s_tables_hold_up_one_move_of_another_s_at_most(client, monkeypatch):
    order, release = [], threading.Event()

    def bot_move(table, _):
        assert release.wait(60)
        order.append(table.id)
        return table.round.legal_moves[0]

    monkeypatch.setattr(turns, "bot_move", bot_move)
    seats = []
    for address in [GUEST] * 5 + [OTHER]:
        client.come_from(address)
        seats.append(seat := upload(client, *HANDS))
        seat.do("/moves?wait=false", version=seat.state()["version"], move="6-6")
    release.set()
    for seat in seats:
        client.portal.call(client.tables.live[seat.id].rest)
    assert order.index(seats[-1].id) == 1


def test_tables_whose_bots_are_waiting_do_not_keep_others_out(tmp_path, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(turns, "bot_move", lambda table, _: release.wait(60) and table.round.legal_moves[0])
    with open_client(tmp_path, GUEST, limits={"live_tables": 1}) as client:
        seat = upload(client, *HANDS)
        seat.do("/moves?wait=false", version=seat.state()["version"], move="6-6")
        assert create(client, ["human", "human"]).state()["phase"] == "lobby"
        release.set()
        assert len(seat.state()["history"]) == 2


def test_a_household_keeps_score_while_its_own_analysis_runs(client, monkeypatch):
    begun, release = threading.Event(), threading.Event()

    def analysis(*_):
        begun.set()
        assert release.wait(60)
        raise NotFound("enough")

    monkeypatch.setattr(analysis_views, "analysis", analysis)
    (loaded := asyncio.Event()).set()
    monkeypatch.setattr(client.services.engine, "start", lambda: loaded)
    position = {"position": "hand=6-6,6-1,5-4,3-2,2-1,1-0,4-4/opener=0"}
    long = threading.Thread(target=lambda: client.post("/api/analysis", json=position))
    long.start()
    assert begun.wait(60)
    keeper, ana = keepers.start(client), Browser(client)
    seat = ana.play(1)
    assert keeper.counts(0, [], 7)["scores"] == [7, 0]
    assert keepers.upload(client, "Round,Ana,Ben\n1,4,9\n2,8,3", "?cells=left").get("/export").is_success
    assert keepers.upload(client, repeated_rows(3), "?cells=left").scores() == [0, 0]
    assert ok(client.post("/api/analysis/board", json=position))
    assert ok(seat.get("/rounds/0")) and ok(seat.get("/record")) and ana.get("/progress")["pending"]
    assert long.is_alive()
    release.set()
    long.join()


def test_listing_the_latest_matches_does_no_more_work_with_more_of_them(client):
    ana, store = Browser(client), client.services.database

    def steps():
        counted = []
        with store.read() as sql:  # the next reader gets the same connection
            sql.set_progress_handler(lambda: counted.append(1), 1)
        assert len(match_lists.list_matches(store, 1, None, 3)) == 3
        sql.set_progress_handler(None, 1)
        return len(counted)

    first, *_ = [ana.sit() for _ in range(5)]
    few = steps()
    latest = [ana.sit() for _ in range(30)][-1]
    assert 0 < steps() < 1.2 * few
    ok(first.move())
    assert ana.match_ids()[:2] == [first.id, latest.id]
