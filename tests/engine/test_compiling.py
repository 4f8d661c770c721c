"""The cache of compiled code, tried on a private copy of the package."""

import shutil

import pytest

from tests.support import ROOT, run_python

pytestmark = pytest.mark.slow

SOLVE = """
import block_dominoes as bd
from block_dominoes.terminal.output import announce_compiling
announce_compiling()
print(bd.solve(bd.Round.from_hands(bd.Rules(hand_size=2), [["6-6", "6-1"], ["6-4", "3-2"]])))
"""


@pytest.fixture
def package(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__", "static")
    return shutil.copytree(ROOT / "src" / "block_dominoes", tmp_path / "block_dominoes", ignore=ignore)


def solve(package, **env):
    """The printed value, and whether the process said that it was compiling."""
    done = run_python("-c", SOLVE, cwd=package.parent, env={"NUMBA_CACHE_DIR": "", **env})
    assert done.returncode == 0, done.stderr
    return int(done.stdout), "Compiling" in done.stderr


def test_the_second_process_starts_from_the_cache_until_a_helper_changes(package):
    assert solve(package) == (5, True)
    assert solve(package) == (5, False)
    scoring = package / "engine" / "scoring.py"
    scoring.write_text(scoring.read_text().replace("winner, opponents +", "winner, 100 + opponents +"))
    assert solve(package) == (105, True)
    with (package / "engine" / "runtime" / "bits.py").open("a") as helper_in_a_subfolder:
        helper_in_a_subfolder.write("# changed\n")
    assert solve(package) == (105, True)


def test_an_install_with_nowhere_to_write_still_works(package):
    # A file where a folder is wanted stops everyone, where permissions would not stop root.
    blocked = package / "engine" / "search" / "__pycache__"
    blocked.write_text("")
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(blocked))
    assert solve(package, **nowhere) == (5, True)
    assert not list(package.rglob("*.nbi"))
