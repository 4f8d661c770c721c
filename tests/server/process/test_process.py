"""The server as a process, over real connections."""

import asyncio
import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks import disks, faults
from block_dominoes.core.errors import DominoesError
from block_dominoes.server.process import network
from tests.server.clients import Player, create, ok, seat_all
from tests.server.running import Server
from tests.support import run_command

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served"), "--log-requests", seed=7) as server:
        yield server


def http(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=60)


def live(server, player):
    return connect(f"ws://127.0.0.1:{server.port}/api/tables/{player.id}/live", proxy=None, open_timeout=60)


def test_eight_clients_racing_one_move_get_one_200_and_seven_409s(server):
    start = threading.Barrier(8)

    def race(player, body):
        with http(server) as own:
            start.wait()
            return Player(own, player.id, player.token).post("/moves", **body).status_code

    with http(server) as client, ThreadPoolExecutor(8) as pool:
        for players in (seat_all(client), [create(client)]):
            mover = players[players[0].state()["to_play"]]
            state = mover.state()
            body = {"version": state["version"], "move": state["legal_moves"][0]}
            assert sorted(pool.map(race, [mover] * 8, [body] * 8)) == [200] + [409] * 7
            assert [turn["move"] for turn in mover.state()["history"]].count(body["move"]) == 1


def test_a_socket_message_past_64_kb_closes_that_socket_alone(server):
    with http(server) as client:
        me = create(client)
        with live(server, me) as line, pytest.raises(ConnectionClosed) as closed:
            line.send("x" * (64 * 1024 + 1))
            line.recv(60)
        assert closed.value.rcvd is None or closed.value.rcvd.code == 1009
        assert me.move().status_code == 200


def test_a_second_server_on_the_folder_is_refused(server):
    second = run_command("serve", "--no-browser", "--port", "0", "--data", server.folder)
    assert second.returncode == 2
    assert f"already running on {server.folder}, at {server.url}" in second.stderr


def test_a_damaged_store_stops_the_start_and_is_left_alone(tmp_path):
    (tmp_path / "matches.db").write_text("my notes " * 100)
    result = run_command("serve", "--no-browser", "--port", "0", "--data", tmp_path)
    assert (result.returncode, "is damaged" in result.stderr) == (2, True)
    assert (tmp_path / "matches.db").read_text() == "my notes " * 100


def test_a_taken_default_port_gives_way_but_a_chosen_one_is_an_error(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(network, "DEFAULT_PORT", port)
        with network.listen(None, lan=False) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port
        with pytest.raises(DominoesError, match="another program is using it"):
            network.listen(port, lan=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_stops_cleanly_and_owner_keys_outlive_it(tmp_path):
    with Server(tmp_path, "--log-requests", "--lan") as server, http(server) as client:
        first_key = {"X-Owner-Key": server.owner_key}
        me = create(client, headers=first_key)
        state = ok(me.move())
        with live(server, me) as line:
            line.send(me.token)
            line.recv(60)
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed) as closed:
                line.recv(60)
        assert closed.value.rcvd.code == 1012
        assert "/moves' 200" in server.output and "Stopped" in server.output
        assert "owner=" not in server.output and "owner-link" in server.output
        assert me.token not in server.output and "Traceback" not in server.output
        assert ("█" in server.output) == bool(network.lan_addresses())
        assert not (tmp_path / "matches.db-wal").exists()
        server.start()
        assert me.state() == state
        for key in (first_key, {"X-Owner-Key": server.owner_key}):
            assert ok(client.get("/api/tables", headers=key))["tables"][0]["id"] == me.id
    with Server(tmp_path, "--forget-keys") as server, http(server) as client:
        assert client.get("/api/tables", headers=first_key).status_code == 401
        assert ok(client.get("/api/tables", headers={"X-Owner-Key": server.owner_key}))["tables"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_is_shown_the_owner_key_and_a_command_prints_a_new_link(tmp_path):
    assert "no server has run" in run_command("owner-link", "--data", tmp_path).stderr
    screen, terminal = os.openpty()
    flags = ["--no-browser", "--no-warm-up", "--port", "0", "--data", str(tmp_path)]
    command = [sys.executable, "-m", "block_dominoes", "serve", *flags]
    with subprocess.Popen(command, stdout=terminal) as server, os.fdopen(screen) as shown:
        os.close(terminal)
        try:
            links = [
                shown.readline().split()[-1],
                run_command("owner-link", "--data", tmp_path).stdout.strip(),
            ]

            def are_good():
                parts = (link.split("/#owner=") for link in links)
                return [
                    httpx.get(f"{url}/api/tables", headers={"X-Owner-Key": key}).is_success
                    for url, key in parts
                ]

            assert are_good() == [True, True]
            links.append(run_command("owner-link", "--forget-keys", "--data", tmp_path).stdout.strip())
            assert are_good() == [False, False, True]
        finally:
            server.terminate()


def test_kills_and_disk_faults_lose_no_acknowledged_move(tmp_path):
    disk_faults = [disks.files_cannot_grow, disks.no_write_allowed] if sys.platform == "linux" else []
    tally = asyncio.run(faults.run(tmp_path, 4, disk_faults, tables=6))
    assert tally["acknowledged"] > 0 and tally["cut_off"] > 0
    assert (tally["refused"] > 0) == bool(disk_faults)
    assert [tally[name] for name in faults.FAILURES] == [0] * len(faults.FAILURES)
