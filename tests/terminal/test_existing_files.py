"""Every command treats a file that exists as `backup` does. `play` has its cases beside its other tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import block_dominoes as bd
from tests.referee.sheets import SAMPLES
from tests.terminal.game.commands import run

ARENA = "arena heavy random --deals 2 --workers 1"
EXPORTS = "referee clean.txt --save-log a.txt --save-csv a.csv --save-record a.json"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "clean.txt", tmp_path)
    Path("record").write_text(bd.dumps(bd.Match().deal(seed=1)))


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def refusal(line):
    """The message of a command that must print and change nothing."""
    before, result = contents(), run(*line.split(), columns=200)
    assert (result.code, result.out, contents()) == (2, "", before)
    return result.err


@pytest.mark.parametrize(
    ("line", "name"),
    [
        *((f"{ARENA} --save a.jsonl --chart a.svg", name) for name in ("a.jsonl", "a.svg")),
        *((EXPORTS, name) for name in ("a.txt", "a.csv", "a.json")),
        ("replay record --svg a.svg", "a.svg"),
    ],
)
def test_a_file_is_replaced_only_when_asked(line, name):
    Path(name).write_text("precious")
    assert refusal(line) == f"Error: {name} exists already: choose another file, or add --overwrite\n"
    assert run(*line.split(), "--overwrite").code == 0
    assert b"precious" not in Path(name).read_bytes()


@pytest.mark.parametrize("line", ["referee missing --save-csv", "replay missing --svg"])
def test_the_outputs_are_checked_before_the_input_is_read(line):
    assert "exists already" in refusal(f"{line} clean.txt")


@pytest.mark.parametrize("flag", ["", "--overwrite"])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("referee clean.txt --save-log a --save-csv folder/../a", "two outputs"),
        ("referee clean.txt --save-log a --save-csv folder/../clean.txt", "this command reads it"),
        ("referee clean.txt --save-log a --save-csv missing/a", "its folder does not exist"),
        ("referee clean.txt --save-log a --save-csv folder", "not an ordinary file"),
        ("referee clean.txt --save-log a --save-csv -", "a file's name"),
        ("replay record --svg record", "this command reads it"),
        (f"{ARENA} --save missing/a.jsonl", "its folder does not exist"),
    ],
)
def test_some_outputs_are_refused_whatever_is_asked(line, cause, flag):
    Path("folder").mkdir()
    assert cause in refusal(f"{line} {flag}")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links")
def test_a_link_is_the_file_that_it_leads_to():
    Path("a.svg").symlink_to("a.jsonl")
    os.link("clean.txt", "twin.txt")
    assert "two outputs" in refusal(f"{ARENA} --save a.jsonl --chart a.svg --overwrite")
    assert "this command reads it" in refusal("referee clean.txt --save-log twin.txt --overwrite")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/stdin to be the file itself")
def test_a_sheet_on_standard_input_is_not_replaced():
    command = [
        sys.executable,
        "-m",
        "block_dominoes",
        "referee",
        "-",
        "--save-csv",
        "clean.txt",
        "--overwrite",
    ]
    with Path("clean.txt").open() as sheet:
        done = subprocess.run(command, stdin=sheet, capture_output=True, text=True, check=False)
    assert (done.returncode, "this command reads it" in done.stderr) == (2, True)
