"""Slow bots, failing bots, the compiling engine, slow sockets and a disk that refuses."""

import json
import threading

import pytest

from block_dominoes.bots import warmup
from block_dominoes.core.refusals import StoreError
from block_dominoes.engine.runtime.startup import report_compiling
from block_dominoes.server.sockets import Outbox
from block_dominoes.server.tables.live import writer
from block_dominoes.tables import turns
from block_dominoes.tables.secrets import digest
from tests.server.clients import Player, create, finish_match, ok, seat_all, upload

HANDS = ("6-6 5-4 1-0", "6-5 6-1 3-2")  # after 6-6, the bot has a choice


class HeldBot:
    def __init__(self):
        self.thinking, self.release = threading.Event(), threading.Event()

    def choose(self, view, rng):
        self.thinking.set()
        assert self.release.wait(60)
        return view.legal_moves[0]


@pytest.fixture
def held(monkeypatch):
    bot = HeldBot()
    monkeypatch.setattr(turns, "_bot", lambda name: bot)
    yield bot
    bot.release.set()


def open_without_waiting(me):
    return me.do("/moves?wait=false", version=me.state()["version"], move="6-6")


def until(socket, wanted):
    while not wanted(state := socket.receive_json()):
        pass
    return state


def test_others_play_on_while_a_bot_thinks(client, held):
    me = upload(client, *HANDS)
    with me.socket() as socket:
        assert open_without_waiting(me)["to_play"] == 1
        assert held.thinking.wait(60)
        assert finish_match(*seat_all(client, rules={"target": 1}))["winner"] is not None
        assert me.state()["to_play"] == 1
        held.release.set()
        assert until(socket, lambda state: len(state["history"]) == 2)["to_play"] == 0


def test_a_take_back_overtakes_a_bot_that_is_thinking(client, held):
    me = upload(client, *HANDS)
    version = open_without_waiting(me)["version"]
    assert held.thinking.wait(60)
    back = me.do("/takeback", version=version)
    held.release.set()
    client.portal.call(client.tables.live[me.id].rest)
    assert me.state() == back
    assert back["history"] == []


def test_a_bot_that_fails_does_not_stop_the_match(client, monkeypatch):
    monkeypatch.setattr(turns, "_bot", lambda name: None)
    state = ok(upload(client, *HANDS).move())
    assert (state["history"][1]["move"], state["notices"][-1]["kind"]) == ("6-5 on 6", "bot_failed")


def test_the_page_is_told_while_the_engine_compiles(client, monkeypatch, held):
    compiled = threading.Event()
    monkeypatch.setattr(warmup, "warm_up", lambda: (report_compiling(), compiled.wait(60)))
    held.release.set()
    record = {
        "format": 1,
        "rules": {"hand_size": 3},
        "rounds": [{"hands": [h.split() for h in HANDS], "moves": []}],
    }
    made = ok(client.post("/api/records?bot=sampler", json=record))
    me = Player(client, made["id"], made["token"])
    with me.socket() as socket:
        open_without_waiting(me)
        assert until(socket, lambda state: state["engine"] == "compiling")["to_play"] == 1
        assert (client.get("/").status_code, ok(client.get("/api/info"))["engine"]) == (200, "compiling")
        assert create(client).move().status_code == 200
        compiled.set()
        assert until(socket, lambda state: state["to_play"] == 0)["engine"] == "ready"


@pytest.mark.slow
def test_a_socket_that_is_never_read_holds_up_nobody_and_keeps_only_the_latest(client):
    ana, ben = seat_all(client, rules={"target": 30})
    stuck = Outbox()
    client.portal.call(client.tables.live[ana.id].broadcast.add, stuck, digest(ben.token), 1)
    for _ in range(20):
        ana.do("/aids", agree=True), ana.do("/aids", agree=False)
    last = finish_match(ana, ben)["version"]
    versions = [json.loads(client.portal.call(stuck.next_text))["version"] for _ in range(32)]
    assert versions == sorted(set(versions))
    assert versions[-1] == last


def test_a_move_that_the_disk_refuses_is_refused_and_a_bots_is_made_later(client, monkeypatch, held):
    def refuse(*_):
        raise StoreError("the disk is full")

    me, other = upload(client, *HANDS), upload(client, *HANDS)
    before = other.state()
    with me.socket() as socket:
        open_without_waiting(me)
        with monkeypatch.context() as patch:
            patch.setattr(writer, "write_table", refuse)
            patch.setattr("block_dominoes.server.info.routes.try_writing", refuse)
            held.release.set()
            assert len(until(socket, lambda state: state["trouble"])["history"]) == 1
            assert (other.move().status_code, other.state()) == (503, before)
            assert client.get("/api/health").status_code == 503
        assert len(until(socket, lambda state: not state["trouble"])["history"]) == 2
    assert (client.get("/api/health").status_code, other.move().status_code) == (200, 200)
