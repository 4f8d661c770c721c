"""A seed gives one result: in this process, on local workers, and on a real Dask cluster."""

import socket
import subprocess
import sys
import threading
from dataclasses import replace

import psutil
import pytest

import block_dominoes as bd
from block_dominoes import arena
from tests.arena.bots import HEAVY, AlwaysDies, DiesOnce, Spy
from tests.support import run_command

pytestmark = pytest.mark.slow


def local_cluster(workers):
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    return pytest.importorskip("distributed").LocalCluster(
        n_workers=workers, threads_per_worker=2, **loopback
    )


@pytest.fixture(scope="module")
def scheduler():
    with local_cluster(2) as running:
        yield running.scheduler_address


@pytest.fixture(params=["processes", "dask"])
def pool(request):
    return (
        {"workers": 3}
        if request.param == "processes"
        else {"scheduler": request.getfixturevalue("scheduler")}
    )


def own_workers():
    alive = (child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in alive if "arena.processes" in " ".join(child.cmdline())]


def test_a_worker_killed_in_mid_round_changes_neither_the_result_nor_the_records(pool, tmp_path):
    (tmp_path / "spared").touch()
    alone, shared = tmp_path / "alone.jsonl", tmp_path / "shared.jsonl"
    expected = arena.duel(DiesOnce(tmp_path / "spared"), "random", deals=300, seed=3, workers=1, save=alone)
    assert (
        arena.duel(DiesOnce(tmp_path / "died"), "random", deals=300, seed=3, save=shared, **pool) == expected
    )
    assert (tmp_path / "died").exists()
    assert shared.read_bytes() == alone.read_bytes()


def test_every_worker_may_be_killed_from_outside_and_none_outlives_the_run():
    killed = []

    def kill(count):
        if count > 20 and not killed:
            killed.extend(own_workers())
            for worker in killed:
                worker.kill()

    result = arena.duel("heavy", "random", deals=400, seed=3, workers=2, progress=kill)
    assert len(killed) == 2
    assert result == arena.duel("heavy", "random", deals=400, seed=3, workers=1)
    assert not own_workers()


def test_the_sequential_test_stops_at_the_same_deal_with_a_bot_from_no_module(pool):
    class Local:
        def choose(self, view, rng):
            return HEAVY.choose(view, rng)

    expected = arena.duel("heavy", "random", sequential=True, seed=1, workers=1)
    result = arena.duel(Local(), "random", sequential=True, seed=1, **pool)
    assert result == replace(expected, names=("Local", "random"))


def test_the_first_failure_is_the_one_reported(pool):
    def failure(**options):
        with pytest.raises(arena.BotFailure) as caught:
            arena.duel("tests.arena.bots:RaisesByChance", "heavy", seed=2, **options)
        return str(caught.value), caught.value.match, caught.value.rng_seed

    assert failure(**pool) == failure(workers=1)


def test_the_cluster_gets_a_bot_from_the_current_folder_as_it_now_stands(scheduler, tmp_path):
    def rate(move):
        (tmp_path / "mine.py").write_text(f"class Bot:\n    def choose(self, view, rng): return {move}\n")
        return run_command("arena", "mine:Bot", "heavy", "--deals", 9, "--scheduler", scheduler, cwd=tmp_path)

    assert rate("view.legal_moves[0]").returncode == 0
    assert "chose 'edited'" in rate("'edited'").stderr


def test_the_cluster_gets_a_partner_by_its_path_and_refuses_two_files_of_one_name(scheduler, tmp_path):
    for folder in (tmp_path / "old", tmp_path / "new"):
        folder.mkdir()
        (folder / "afar.py").write_text(
            "class Bot:\n    def choose(self, view, rng): return view.legal_moves[0]"
        )
    old, new = (f"{tmp_path}/{folder}/afar.py:Bot" for folder in ("old", "new"))
    options = {"rules": bd.Rules.preset("partners"), "deals": 4, "seed": 1}
    alone = arena.duel(f"{new}+heavy", "heavy", workers=1, **options)
    assert arena.duel(f"{new}+heavy", "heavy", scheduler=scheduler, **options) == alone
    with pytest.raises(arena.ArenaError, match="give them different names"):
        arena.duel(new, old, scheduler=scheduler, **options)


def test_a_bot_that_kills_every_worker_ends_the_run():
    with pytest.raises(arena.ArenaError, match=r"every worker .* died, in deals 1 to 1 of seed 4"):
        arena.duel(AlwaysDies(), "heavy", deals=1, seed=4, workers=2)


def test_a_bot_that_cannot_be_pickled_is_told_what_to_do():
    bot = Spy()
    bot.lock = threading.Lock()
    with pytest.raises(arena.ArenaError, match=r"cannot send the bot Spy .* workers=1"):
        arena.duel(bot, "heavy", workers=2)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("block_dominoes.arena.cluster._SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with pytest.raises(arena.ArenaError, match="cannot reach a Dask scheduler at 'tcp://127"):
            arena.duel("heavy", "random", scheduler=f"tcp://127.0.0.1:{unanswered.getsockname()[1]}")


@pytest.mark.parametrize("address", ["foo://127.0.0.1:1", "127.0.0.1:port"])
def test_a_mistyped_address_is_refused(address):
    pytest.importorskip("distributed")
    with pytest.raises(arena.ArenaError, match="cannot reach a Dask scheduler"):
        arena.duel("heavy", "random", scheduler=address)


def test_losing_the_scheduler_keeps_the_figure_so_far():
    with (
        local_cluster(1) as running,
        pytest.raises(arena.ArenaError, match=r"lost the Dask .*\n.* so far, over"),
    ):
        arena.duel("heavy", "random", scheduler=running.scheduler_address, progress=lambda _: running.close())


def test_a_cluster_without_workers_is_not_waited_on_for_ever(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("block_dominoes.arena.cluster._SECONDS_FOR_A_WORKER", 0.2)
    with local_cluster(0) as empty, pytest.raises(arena.ArenaError, match="has no workers"):
        arena.duel("heavy", "random", scheduler=empty.scheduler_address)


UNGUARDED = """
import os

from block_dominoes import arena


class First:
    def choose(self, view, rng):
        return view.legal_moves[0]


# Without the check under test, this count is all that stops the workers from multiplying.
DEPTH = int(os.environ.get("UNGUARDED_DEPTH", "0"))
os.environ["UNGUARDED_DEPTH"] = str(DEPTH + 1)
if DEPTH < 2:
    arena.duel(First(), "random", deals=4, seed=1, workers=2)
"""


@pytest.mark.parametrize(
    "command",
    [
        ["-m", "block_dominoes", "arena", "unguarded:First", "random", "--deals", "4"],
        ["-c", "import unguarded"],
    ],
    ids=["by name", "as an object"],
)
def test_a_bot_whose_module_starts_a_run_is_refused(command, tmp_path):
    (tmp_path / "unguarded.py").write_text(UNGUARDED)
    done = subprocess.run(
        [sys.executable, *command], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode != 0
    assert "starts an arena run of its own" in done.stderr
