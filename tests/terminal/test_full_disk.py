"""Each command, with its output going to a disk that is full."""

import subprocess
import sys
from pathlib import Path

import pytest

import block_dominoes as bd
from block_dominoes.store.database import Database
from tests.support import CASES, random_match

FULL = Path("/dev/full")

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")]


@pytest.fixture
def run(tmp_path):
    (tmp_path / "match.json").write_text(bd.dumps(random_match(bd.Rules(hand_size=3), 1, max_rounds=1)))
    (tmp_path / "sheet.txt").write_bytes((CASES / "sheets" / "clean.txt").read_bytes())
    Database.open(tmp_path).close()

    def run(words, full):
        with FULL.open("w") as disk:
            streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, full: disk}
            command = [sys.executable, "-m", "block_dominoes", *words.split()]
            return subprocess.run(command, input="", text=True, cwd=tmp_path, timeout=600, **streams)

    return run


@pytest.mark.parametrize(
    "words",
    [
        "--help",
        "--version",
        "replay match.json",
        "replay match.json --json",
        "replay match.json --svg -",
        "review match.json",
        "referee sheet.txt",
        "simulate --rounds 10",
        "arena heavy random --deals 4 --workers 1",
        "play --bot heavy --data .",
        "prune --data .",
    ],
)
def test_a_result_that_cannot_be_written_gets_one_message(run, words):
    done = run(words, "stdout")
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr
    assert done.stderr.endswith("Error: cannot write the output: no space left on device\n")
    assert done.returncode == 2


def test_a_note_that_cannot_be_written_changes_no_outcome(run, tmp_path):
    assert run("backup copy.db --data .", "stderr").returncode == 0
    assert (tmp_path / "copy.db").exists()
    assert run("replay missing.json", "stderr").returncode == 2
