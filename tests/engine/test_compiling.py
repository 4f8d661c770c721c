"""The cache of compiled code, tried on a private copy of the package."""

import shutil
import sys

import pytest

from tests.support import ROOT, run_python

pytestmark = pytest.mark.slow

SOLVE = """
import block_dominoes as bd
from block_dominoes.terminal.output import announce_compiling
announce_compiling()
print(bd.solve(bd.Round.from_hands(bd.Rules(hand_size=2), [["6-6", "6-1"], ["6-4", "3-2"]])))
"""

KERNEL = """
from block_dominoes.engine.runtime.compiling import recursive_kernel

@recursive_kernel(int, 1)
def triangle(n):
    return n + triangle(n - 1) if n else 0

print(triangle(4), "cached" if triangle.stats.cache_hits else "compiled")
"""

PACKAGE = ROOT / "src" / "block_dominoes"
# Only the cache is under test, and compiling is quicker without the optimiser.
UNOPTIMISED = {"NUMBA_OPT": "0"}


def copy_package(folder, *left_out):
    ignore = shutil.ignore_patterns("page", "*.pyc*", "*.tmp*", *left_out)
    return shutil.copytree(PACKAGE, folder / PACKAGE.name, ignore=ignore)


def solve(package, **env):
    """The printed value, and whether the process said that it was compiling."""
    done = run_python("-c", SOLVE, cwd=package.parent, env={"NUMBA_CACHE_DIR": "", **env})
    assert done.returncode == 0, done.stderr
    return int(done.stdout), "Compiling" in done.stderr


def test_the_second_process_starts_from_the_cache_until_a_helper_changes(tmp_path):
    solve(PACKAGE)  # fills the checkout's own cache, unless another test has
    package = copy_package(tmp_path)
    assert solve(package) == (5, False)
    helper = package / "engine" / "runtime" / "native" / "instructions.py"  # not in the solver's folder
    tripled = "builder.mul(builder.ctpop(mask), mask.type(3))"
    helper.write_text(helper.read_text().replace("builder.ctpop(mask)", tripled))
    assert solve(package, **UNOPTIMISED) == (15, True)


def test_an_install_with_nowhere_to_write_still_works(tmp_path):
    package = copy_package(tmp_path, "__pycache__")
    # A file where a folder is wanted stops everyone, where permissions would not stop root.
    blocked = package / "engine" / "search" / "__pycache__"
    blocked.write_text("")
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"), str(blocked))
    assert solve(package, **nowhere, **UNOPTIMISED) == (5, True)
    assert not list(package.rglob("*.nbi"))


def run_kernel(folder, first=""):
    script = folder / "kernel.py"
    if not script.exists():
        script.write_text(first + KERNEL)
    done = run_python(script, env={"NUMBA_CACHE_DIR": str(folder)})
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_a_damaged_cache_is_compiled_afresh_and_mended(tmp_path):
    assert run_kernel(tmp_path) == "10 compiled"
    for pattern, spoil in [
        ("*.nbi", lambda data: b""),
        ("*.nbi", lambda data: data[:-20]),
        ("*.nbc", lambda data: b""),
        ("*.nbc", lambda data: data[:300] + bytes(500) + data[800:]),  # still a sound pickle
    ]:
        (file,) = tmp_path.rglob(pattern)
        file.write_bytes(spoil(file.read_bytes()))
        assert [run_kernel(tmp_path), run_kernel(tmp_path)] == ["10 compiled", "10 cached"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_disk_too_full_for_the_cache_stops_nothing(tmp_path):
    no_room = """
import resource, sys
sys.dont_write_bytecode = True
resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))"""
    assert run_kernel(tmp_path, no_room) == "10 compiled"
    assert not list(tmp_path.rglob("*.nb?"))
