"""`./play` and `./check`, in a copy of the checkout whose installer is a fake."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="runs the shell scripts")

FAKES = Path(__file__).parent / "fakes"


class Checkout:
    def __init__(self, root):
        self.root = root
        shutil.copytree(ROOT / "scripts", root / "scripts", ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("play", "check", "pyproject.toml"):
            shutil.copy(ROOT / name, root)
        (root / "scripts" / "run_checks.py").write_text("import sys; print('checking', *sys.argv[1:])")

    def start(self, *arguments, script="play", cwd=None, **variables):
        return subprocess.Popen(
            [self.root / script, *arguments],
            cwd=cwd or self.root,
            env={**os.environ, "PYTHON": sys.executable, "PYTHONPATH": str(FAKES), **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def run(self, *arguments, status=0, **options):
        process = self.start(*arguments, **options)
        output, errors = process.communicate(timeout=120)
        assert process.returncode == status, errors
        assert "Traceback" not in errors
        return output, errors

    def start_held(self):
        """A `./play` whose installer is running, and will be until `release`."""
        (self.root / "hold").touch()
        process = self.start()
        wait_for(process, "pip is running")
        return process

    def release(self):
        (self.root / "hold").unlink(missing_ok=True)

    def edit_project(self, old, new):
        path = self.root / "pyproject.toml"
        path.write_text(path.read_text().replace(old, new, 1))

    def leave_trace(self):
        """A file that lasts until the environment is made afresh."""
        trace = self.root / ".venv" / "trace"
        trace.touch()
        return trace

    @property
    def installs(self):
        return (self.root / "installs.log").read_text().splitlines()


def wait_for(process, words):
    assert any(words in line for line in process.stderr)


@pytest.fixture
def checkout(tmp_path):
    checkout = Checkout(tmp_path / "my dominoes")
    yield checkout
    checkout.release()


def test_play_becomes_the_command_from_any_folder_and_through_links(checkout, tmp_path):
    (tmp_path / "first").symlink_to("my dominoes/play")
    (tmp_path / "second").symlink_to(tmp_path / "first")
    process = checkout.start("a b", "", "*", script=tmp_path / "second", cwd=tmp_path, EXIT_WITH="7")
    output, errors = process.communicate("6-6\n")
    seen = {"arguments": ["a b", "", "*"], "cwd": str(tmp_path), "pid": process.pid, "in": "6-6\n"}
    assert (json.loads(output), process.returncode) == (seen, 7)
    assert "Installing Block Dominoes" in errors


def test_each_script_installs_once_and_is_silent_after(checkout):
    checkout.run()
    assert checkout.run("--quick", script="check")[0] == "checking --quick\n"
    assert checkout.run()[1] == checkout.run(script="check")[1] == ""
    assert checkout.installs == [".", ".[dev]"]


def test_changed_dependencies_are_installed_in_place_but_other_changes_are_not(checkout):
    checkout.run()
    trace = checkout.leave_trace()
    checkout.edit_project("line-length", "# a comment\nline-length")
    checkout.run()
    assert len(checkout.installs) == 1
    checkout.edit_project("dependencies = [", 'dependencies = ["another",')
    checkout.run()
    assert (len(checkout.installs), trace.exists()) == (2, True)


def test_a_moved_checkout_gets_a_new_environment(checkout, tmp_path):
    checkout.run()
    checkout.leave_trace()
    checkout.root = checkout.root.rename(tmp_path / "moved")
    checkout.run()
    assert not (checkout.root / ".venv" / "trace").exists()


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["bin/python", "bin/block-dominoes", "installed.json"])
def test_a_damaged_environment_is_mended(checkout, lost):
    checkout.run()
    (checkout.root / ".venv" / lost).unlink()
    checkout.run()
    assert len(checkout.installs) == 2


def test_an_environment_that_the_user_made_is_kept(checkout):
    subprocess.run([sys.executable, FAKES / "venv.py", checkout.root / ".venv"], check=True)
    trace = checkout.leave_trace()
    checkout.run()
    assert trace.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stop", "number", "status"),
    [("killpg", "SIGINT", 130), ("kill", "SIGTERM", 143), ("killpg", "SIGKILL", -9)],
)
def test_an_interrupted_install_starts_afresh(checkout, stop, number, status):
    process = checkout.start_held()
    getattr(os, stop)(process.pid, getattr(signal, number))
    assert (process.communicate(timeout=60)[0], process.returncode) == ("", status)
    trace = checkout.leave_trace()
    checkout.release()
    checkout.run()
    assert not trace.exists()


def test_two_starts_at_once_share_one_install(checkout):
    first, second = checkout.start_held(), checkout.start()
    wait_for(second, "Waiting for another setup")
    checkout.release()
    for process in (first, second):
        assert json.loads(process.communicate()[0])["pid"] == process.pid
    assert checkout.installs == ["."]


def test_a_failed_install_says_so_and_spoils_nothing(checkout):
    checkout.run()
    (checkout.root / "offline").touch()
    output, errors = checkout.run(script="check", status=1)
    assert output == ""
    assert "pip has no network\nThe install failed" in errors
    assert checkout.run()[1] == ""


def test_a_python_that_is_too_old_is_told_plainly(checkout, tmp_path):
    pretence = "import sys, platform; sys.version_info = (3, 9); platform.python_version = lambda: '3.9.2'"
    (tmp_path / "sitecustomize.py").write_text(pretence)
    for script in ("play", "check"):
        errors = checkout.run(script=script, status=1, PYTHONPATH=str(tmp_path))[1]
        assert "needs Python 3.11 or newer, but this is Python 3.9.2" in errors


def test_a_python_without_venv_is_told_plainly(checkout, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['ensurepip'] = None")
    assert "apt install python3" in checkout.run(status=1, PYTHONPATH=str(tmp_path))[1]


def test_a_newer_python_on_the_path_is_found_behind_an_old_one(checkout, tmp_path):
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("sh", "dirname", "readlink"):
        (programs / name).symlink_to(shutil.which(name))
    assert "found no Python" in checkout.run(status=1, PYTHON="", PATH=str(programs))[1]
    for name, text in (("python3", "exit 3"), ("python3.12", f'exec "{sys.executable}" "$@"')):
        (programs / name).write_text(f"#!/bin/sh\n{text}\n")
        (programs / name).chmod(0o755)
    checkout.run(PYTHON="", PATH=str(programs))
    assert checkout.installs == ["."]


def test_the_oldest_versions_are_the_declared_bounds(checkout):
    checkout.edit_project("dependencies = [", 'dependencies = ["another>=1.2",')
    arguments = [checkout.root / "scripts" / "check_versions.py", "--oldest", "-x"]
    assert checkout.run(*arguments, script=sys.executable)[0] == "checking --tests-only -x\n"
    assert checkout.installs[0].startswith(".[test] another==1.2 ")
    checkout.edit_project("another>=1.2", "another")
    assert "no lower bound for another" in checkout.run(*arguments, script=sys.executable, status=1)[1]
