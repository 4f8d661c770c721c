import json
import os
import signal
import subprocess
import sys
import time

import pytest

import block_dominoes as bd
from block_dominoes import arena
from tests.support import run_command

CHATTY = """
print("loading")
class Bot:
    def choose(self, view, rng):
        print("thinking")
        return view.legal_moves[0]
class Broken:
    def choose(self, view, rng):
        return view.hand[99]
"""


def run(line, **options):
    return run_command("arena", *line.split(), **options)


@pytest.mark.slow
def test_json_has_the_fixed_keys_and_the_figures_of_the_library():
    result = arena.duel("heavy", "random", deals=30, seed=1, rules=bd.Rules(3, layout="line"), workers=1)
    printed = run("heavy random --deals 30 --seed 1 --players 3 --layout line --json").stdout
    assert json.loads(printed) == {"deals": 30, "points_per_round": result.mean, "ci95": list(result.ci95)}


def test_deals_and_matches_are_saved_as_records_that_replay_reads(tmp_path):
    done = run(
        "heavy random --deals 3 --matches 2 --target 20 --save g.jsonl --workers 1 --json", cwd=tmp_path
    )
    keys = ["deals", "points_per_round", "ci95", "matches", "match_share", "match_ci95"]
    assert list(json.loads(done.stdout)) == keys
    games = [
        json.loads(line) for line in run_command("replay", tmp_path / "g.jsonl", "--json").stdout.splitlines()
    ]
    assert [len(game["rounds"]) for game in games[:6]] == [1] * 6
    assert [game["winner"] is not None for game in games[6:]] == [True] * 4


def test_the_sequential_test_says_its_answer_in_words():
    assert run("random heavy --sequential --seed 1 --workers 1").stdout.endswith(
        "random is worse than heavy.\n"
    )


@pytest.mark.slow
def test_a_round_robin_has_a_table_a_chart_and_json(tmp_path):
    line = "random heavy heavy --deals 150 --seed 1 --workers 1"
    rows = run(f"{line} --chart c.svg", cwd=tmp_path, env={"COLUMNS": "30"}).stdout.splitlines()[-3:]
    values = json.loads(run(f"{line} --json").stdout)
    assert len(values["duels"]) == 3
    last = values["standings"][-1]
    assert rows[-1].split()[:3] == ["3", "random", f"−{-last['points_per_round']:.2f}"]
    assert ">heavy (2)</text>" in (tmp_path / "c.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_in_the_current_folder_may_print(workers, tmp_path):
    (tmp_path / "mine.py").write_text(CHATTY)
    # As under the installed command, Python itself does not look in the current folder.
    done = run(
        f"mine:Bot heavy --deals 4 --workers {workers} --json", cwd=tmp_path, env={"PYTHONSAFEPATH": "1"}
    )
    assert json.loads(done.stdout)["deals"] == 4
    assert "thinking" in done.stderr


def test_a_bot_is_found_by_its_entry_point(tmp_path):
    (tmp_path / "mine.py").write_text(CHATTY)
    info = tmp_path / "mine-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[block_dominoes.bots]\nchatty = mine:Bot\n")
    done = run("chatty heavy --deals 4 --workers 2", env={"PYTHONPATH": str(tmp_path)})
    assert done.stdout.startswith("chatty against heavy: 4 deals")


def test_a_broken_bot_gets_its_line_and_the_position(tmp_path):
    (tmp_path / "mine.py").write_text(CHATTY)
    done = run("heavy mine:Broken --workers 2", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "raised IndexError" in done.stderr
    assert "mine.py, line 9" in done.stderr
    assert "bd.loads(" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("heavy " * 65, "needs 2 to"),
        ("heavy random heavy --sequential", "give two bots"),
        ("heavy random --chart c.png", "ends in .svg"),
        ("heavy random --deals -1", "deals must be"),
    ],
)
def test_bad_input_gets_one_message(line, message):
    done = run(line)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_ctrl_c_prints_the_result_so_far(tmp_path):
    path = tmp_path / "g.jsonl"
    line = (
        f"-m block_dominoes arena heavy random --deals 9000000 --seed 1 --workers 2 --json --save {path.name}"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *line.split()], cwd=tmp_path, process_group=0, **pipes) as process:
        while process.poll() is None and not (path.exists() and path.stat().st_size):
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=120)
    values = json.loads(out)
    assert (process.returncode, err) == (130, b"Interrupted. The result so far:\n")
    assert len(path.read_text().splitlines()) == 2 * values["deals"]
    expected = arena.duel("heavy", "random", deals=values["deals"], seed=1, workers=1)
    assert values["points_per_round"] == expected.mean
