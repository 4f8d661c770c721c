"""The road of somebody who has written a bot: every command finds it."""

import json
import re
import shlex

import httpx
import pytest

from tests.server.clients import create, finish_round, ok, open_client
from tests.server.running import Server
from tests.support import run_command
from tests.terminal.game.commands import prose, run

pytestmark = pytest.mark.slow

SOURCE = """
class Mine:
    def choose(self, view, rng):
        return min(view.legal_moves, key=lambda move: sum(view.ends_after(move)))
class Exits:
    def choose(self, view, rng):
        raise SystemExit(f"holding {view.hand}")
class Silent:
    def choose(self, view, rng): ...
class ByTile:
    def choose(self, view, rng):
        tiles = [move.tile for move in view.legal_moves]
        return next((tile for tile in tiles if tiles.count(tile) == 1), view.legal_moves[0])
"""
SMALL = ("--top", 3, "--hand-size", 3, "--seed", 1)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mybot.py").write_text(SOURCE)
    return tmp_path


@pytest.mark.parametrize("name", ["mybot:Mine", "./mybot.py:Mine"])
@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("play --target 5 --data data --bot", "won the match"),
        ("arena --deals 4 --workers 2 easy", "Points per round"),
        ("exploit --hands 5 --workers 1", "found exactly"),
    ],
)
def test_each_command_finds_it_by_its_module_or_its_path(folder, name, command, said):
    done = run_command(
        *command.split(), name, *SMALL, stdin="1\n" * 200, cwd=folder, env={"PYTHONSAFEPATH": "1"}
    )
    assert said in done.stdout, done.stderr


def test_resumed_from_another_folder_its_match_waits_and_says_where_to_go(folder):
    def play(*flags, cwd):
        return run_command("play", "--data", folder / "data", *flags, stdin="1\nquit\n", cwd=cwd)

    play("--bot", "mybot:Mine", "--seed", 1, cwd=folder)
    (elsewhere := folder / "elsewhere").mkdir()
    assert "from the folder where it began" in play("--resume", cwd=elsewhere).stderr
    assert play("--resume", cwd=folder).returncode == 0


def test_alone_it_plays_the_ladder_and_its_costliest_positions_open_in_analyse(folder):
    line = ("arena", f"{folder}/mybot.py:Mine", "--deals", 8, "--seed", 1, "--workers", 1)
    lines, values = run(*line).out.splitlines(), json.loads(run(*line, "--json").out)
    assert [row.split()[0] for row in lines[3:8]] == [duel["bots"][1] for duel in values["duels"]]
    assert [stage["stage"] for stage in values["losses"]["stages"]] == ["early", "middle", "late"]
    commands = [shlex.split(row)[-2:] for row in lines if " analyse " in row]
    assert len(commands) == 3
    for command, costly in zip(commands, values["losses"]["costliest"], strict=True):
        assert command == ["analyse", costly["position"]]
        assert costly["best"] in run(*command).out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--sequential", "give two bots"),
        ("--chart c.svg", "two bots or more"),
        ("--deals 2 --matches 2", "--deals or --matches"),
    ],
)
def test_the_ladder_refuses_what_belongs_to_a_duel(flags, message):
    result = run("arena", "heavy", *flags.split())
    assert result.code == 2 and message in prose(result.err)


def test_serve_offers_it_without_its_folder_and_lets_no_client_name_another(folder):
    path = f"{folder}/mybot.py:Mine"
    with (
        Server(folder / "data", "--bot", path, seed=1) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        assert ok(client.get("/api/info"))["bots"][-1]["name"] == "mybot:Mine"
        state = finish_round(create(client, ["human", "mybot:Mine"]))
        assert state["seats"][1]["name"] == "Mine" and not state["notices"]
        assert str(folder) not in json.dumps(state)
        for name in (path, "mybot:Other", "os:getcwd"):
            assert "there is no bot" in client.post("/api/tables", json={"seats": ["human", name]}).text


def test_a_server_that_was_not_told_of_it_refuses_it(folder, monkeypatch):
    monkeypatch.chdir(folder)
    with open_client(folder / "data") as client:
        assert "there is no bot" in client.post("/api/tables", json={"seats": ["human", "mybot:Mine"]}).text


def test_serve_does_not_start_with_a_bot_that_it_cannot_load_or_tell_apart(folder):
    (folder / "new").mkdir()
    (folder / "new" / "mybot.py").write_text(SOURCE)
    serve = ("serve", "--no-browser", "--port", 0, "--data", "data", "--bot", "./mybot.py:Mine", "--bot")
    assert "no attribute 'Other'" in run_command(*serve, "mybot:Other", cwd=folder).stderr
    assert "both be called mybot:Mine" in run_command(*serve, "new/mybot.py:Mine", cwd=folder).stderr


@pytest.mark.parametrize(
    ("name", "told"),
    [("Exits", r"raised SystemExit \(.*mybot\.py, line 7\)"), ("Silent", "chose none of view.legal_moves")],
)
def test_a_bot_that_fails_is_named_with_its_line_and_stops_neither_the_server_nor_the_match(
    folder, name, told
):
    path = f"{folder}/mybot.py:{name}"
    result = run("play", "--bot", path, "--seed", 1, typed="1\n" * 50)
    assert result.code == 2 and re.search(told, result.err) and "The match is saved" in result.out
    with (
        Server(folder / "data", "--bot", path, seed=1) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        assert finish_round(create(client, ["human", f"mybot:{name}"]))["notices"]
    assert re.search(told, server.output) and "holding" not in server.output


def test_a_bare_tile_serves_at_a_table_as_it_does_in_the_arena(folder):
    result = run("play", "--bot", f"{folder}/mybot.py:ByTile", "--target", 10, "--seed", 1, typed="1\n" * 500)
    assert (result.code, result.err) == (0, "") and "won the match" in result.out


def test_play_takes_no_side_of_two():
    assert "once for each seat" in run("play", "--bot", "heavy+expert", "--preset", "partners").err
