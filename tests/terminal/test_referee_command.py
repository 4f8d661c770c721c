import json
import shutil

import pytest

import block_dominoes as bd
from block_dominoes.referee import check_file
from tests.referee.sheets import SAMPLES, sample
from tests.support import run_command, run_python


def test_json_has_exactly_the_fixed_keys():
    done = run_command("referee", SAMPLES / "false-pass.txt", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == json.loads(sample("expected.json"))["false-pass.txt"]


def test_standard_input_is_read_and_flags_override_the_sheet():
    done = run_command(
        "referee", "-", "--penalty", "5", stdin=sample("false-pass.txt").replace("Cy", "[red]李")
    )
    assert "[red]李" in done.stdout
    assert "domino: 13 + 9 = 22; penalty: Ana −5" in done.stdout


def test_a_score_keeps_its_sign_in_an_encoding_with_no_minus():
    done = run_command("referee", SAMPLES / "false-pass.txt", env={"PYTHONIOENCODING": "ascii"})
    assert "penalty: Ana -25" in done.stdout


def test_with_json_warnings_go_to_standard_error():
    done = run_command("referee", "-", "--json", "--cells", "left", stdin="Ana,Ben\n0,4-Jun\n")
    assert json.loads(done.stdout)["scores"] == [10, 0]
    assert "'4-Jun' was read as the tile 6-4" in done.stderr


@pytest.mark.slow
def test_running_totals_are_asked_about_and_then_read():
    pad = "Us  Them\n23  -\n-   14\n40  -\n"
    asked = run_command("referee", "-", "--json", stdin=pad)
    assert asked.returncode == 2
    assert "--cells totals for running totals (Us 40, Them 14)" in " ".join(asked.stderr.split())
    done = run_command("referee", "-", "--json", "--cells", "totals", stdin=pad)
    assert (json.loads(done.stdout)["scores"], done.stderr) == ([40, 14], "")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("bad.txt", "Players: Ana, Ben\nAnna: 6-6", "bad.txt: line 2: "), ("book.XLSX", "?", "save it as CSV")],
)
def test_a_bad_file_exits_with_2_and_one_message(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    done = run_command("referee", tmp_path / name)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_the_exports_are_written_but_never_over_the_sheet(tmp_path):
    shutil.copy(SAMPLES / "clean.txt", tmp_path)
    exports = ("--save-log", "a.txt", "--save-csv", "a.csv", "--save-record", "a.json")
    done = run_command("referee", "clean.txt", *exports, cwd=tmp_path)
    assert "The record holds 1 of 3 rounds" in done.stderr
    assert check_file(tmp_path / "a.txt").scores == check_file(tmp_path / "a.csv").scores == (51, 4)
    assert bd.loads((tmp_path / "a.json").read_bytes()).scores == (18, 0)
    assert run_command("referee", "clean.txt", "--save-csv", "./clean.txt", cwd=tmp_path).returncode == 2
    assert (tmp_path / "clean.txt").read_text() == sample("clean.txt")


def test_the_referee_needs_no_numba():
    script = "import sys, block_dominoes as bd; str(bd.referee.check('Players: A, B'))\n"
    script += "print('numba' in sys.modules)"
    assert run_python("-c", script).stdout == "False\n"
