"""The queue of heavy work: who counts as a client, whose turn it is, and what becomes of abandoned work."""

import asyncio
import threading
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect, Request

from block_dominoes.coach.appraisal import Appraisal
from block_dominoes.core.refusals import OverLimit
from block_dominoes.core.steps import gathered
from block_dominoes.referee.judging import judge
from block_dominoes.server.coach import views as coaching
from block_dominoes.server.credentials import Caller
from block_dominoes.server.jobs import Asker
from block_dominoes.server.tables import finished
from block_dominoes.store.sheets import load_sheet
from block_dominoes.store.tables import load_table
from tests.server.clients import OWNER_KEY, create, finish_round

GUEST, OTHER = "192.0.2.1", "192.0.2.2"


class Held:
    """A job that runs until it is let go."""

    def __init__(self):
        self.begun, self.release = threading.Event(), threading.Event()

    def __call__(self):
        self.begun.set()
        assert self.release.wait(60)


@pytest.fixture
def held(client):
    job = Held()
    yield job
    job.release.set()


@pytest.fixture
def ask(client, monkeypatch):
    """Put a job in the queue, and give its future and a way to hang up."""
    (loaded := asyncio.Event()).set()
    monkeypatch.setattr(client.services.engine, "start", lambda: loaded)

    def start(job, address=GUEST, subject="a", owner=False):
        gone = asyncio.Event()

        async def receive():
            await gone.wait()
            return {"type": "http.disconnect"}

        def settle():
            for _ in range(5):
                client.portal.call(asyncio.sleep, 0)

        headers = [(b"x-owner-key", OWNER_KEY.encode())] if owner else []
        scope = {"type": "http", "client": (address, 1), "headers": headers, "path_params": {"id": subject}}
        caller = Caller.of(Request({**scope, "app": client.app}, receive))
        future = client.portal.start_task_soon(caller.run, "heavy", job)
        settle()
        return SimpleNamespace(
            result=lambda: future.result(60), hang_up=lambda: (client.portal.call(gone.set), settle())
        )

    return start


@pytest.mark.parametrize(
    ("greedy", "other"),
    [
        ({}, {"address": OTHER}),
        ({}, {"owner": True}),
        ({"address": "127.0.0.1"}, {"address": "127.0.0.1", "subject": "b"}),
        ({"address": "2001:db8::1"}, {"address": "2001:db8:0:1::1"}),
    ],
)
def test_a_client_with_a_full_queue_holds_up_no_other(ask, held, greedy, other):
    for _ in range(16):
        ask(held, **greedy)
    with pytest.raises(OverLimit):
        ask(held, **greedy).result()
    assert ask(lambda: "done", **other).result() == "done"


@pytest.mark.parametrize("addresses", [(GUEST, f"::ffff:{GUEST}"), ("2001:db8::1", "2001:db8::2")])
def test_a_client_has_one_job_at_a_time_and_its_tables_take_turns(ask, held, addresses):
    order = []
    ask(held, addresses[0])
    jobs = [ask(lambda name=name: order.append(name), addresses[1], name) for name in "aab"]
    ask(lambda: order.append("other"), OTHER).result()
    held.release.set()
    for job in jobs:
        job.result()
    assert order == ["other", "b", "a", "a"]


def test_work_whose_caller_has_gone_is_dropped_but_what_has_begun_keeps_its_turn(ask, held):
    done = []
    first, second = ask(held), ask(lambda: done.append("dropped"))
    assert held.begun.wait(60)
    first.hang_up(), second.hang_up()
    with pytest.raises(ClientDisconnect):
        second.result()
    third = ask(lambda: done.append("third"))
    ask(lambda: done.append("other"), OTHER).result()
    held.release.set()
    third.result()
    assert done == ["other", "third"]


def test_an_abandoned_review_stops_at_the_next_position(client, ask, held, monkeypatch):
    player, judged, judge = create(client), [], Appraisal.judge
    finish_round(player)
    monkeypatch.setattr(Appraisal, "judge", lambda *given: (held(), judged.append(1), judge(*given))[-1])
    review = ask(lambda: coaching.review(finished(load_table(client.services.database, player.id), 0), 0))
    assert held.begun.wait(300)
    review.hang_up()
    held.release.set()
    with pytest.raises(ClientDisconnect):
        review.result()
    assert judged == [1]


def test_a_job_whose_caller_waits_is_not_stopped_and_its_error_is_the_callers(ask):
    with pytest.raises(ZeroDivisionError):
        ask(lambda: gathered(1 / number for number in (1, 0))).result()


def test_a_caller_who_leaves_while_the_engine_compiles_never_reaches_the_queue(client, monkeypatch):
    async def hung_up():
        return {"type": "http.disconnect"}

    monkeypatch.setattr(client.services.engine, "start", asyncio.Event)
    ran, run = [], client.services.jobs.run
    with pytest.raises(ClientDisconnect):
        client.portal.start_task_soon(run, "heavy", Asker(GUEST), hung_up, lambda: ran.append(1)).result(60)
    assert not ran


def test_an_abandoned_read_of_a_sheet_stops_at_the_next_round(client, ask, held, monkeypatch):
    made = client.post("/api/sheets/upload?cells=left", content="Round,Ana,Ben\n1,4,9\n2,8,3\n3,5,7").json()
    judged, judge_round = [], judge._judge_round
    monkeypatch.setattr(
        judge, "_judge_round", lambda *given: (held(), judged.append(1), judge_round(*given))[-1]
    )
    read = ask(lambda: load_sheet(client.services.database, made["id"]).judging())
    assert held.begun.wait(60)
    read.hang_up()
    held.release.set()
    with pytest.raises(ClientDisconnect):
        read.result()
    assert judged == [1]
