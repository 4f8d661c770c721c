"""How `./check` picks its steps, reports them, and finds its browser."""

import sys
from importlib import import_module
from subprocess import CompletedProcess

import pytest

from scripts import chromium
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="stands shell scripts in for programs")


@pytest.fixture
def checks(monkeypatch):
    """The script, with each step written down in `ran` instead of run."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setattr("os.environ", {})
    module, ran = import_module("run_checks"), []

    def run(*arguments, failing=None, browser="browser"):
        def step(command, **_):
            ran.append(" ".join(command[1:]))
            return CompletedProcess(command, int(failing in command), f"what {command[-1]} said\n")

        monkeypatch.setattr(module.subprocess, "run", step)
        monkeypatch.setattr(module, "find_or_install_chromium", lambda: browser)
        monkeypatch.setattr(sys, "argv", ["check", *arguments])
        module.main()

    run.ran = ran
    return run


def pytest_command(checks):
    (command,) = (command for command in checks.ran if command.startswith("-m pytest"))
    return command


def test_a_failed_step_fails_the_run_but_the_rest_still_run(checks, capsys):
    with pytest.raises(SystemExit, match=r"^FAILED: mypy$"):
        checks(failing="mypy")
    assert "-m tests.engine.warmed" in checks.ran and "-m deno lint" in checks.ran
    assert "not browser" not in pytest_command(checks)
    assert "what mypy said\n== mypy: FAILED" in capsys.readouterr().out


def test_without_a_browser_only_the_quick_subset_runs(checks):
    with pytest.raises(SystemExit, match="set CHROMIUM"):
        checks(browser=None)
    checks("--quick", "-x", browser=None)
    assert pytest_command(checks).endswith("-m not slow and not browser -x")


def write_program(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder in which a browser can be found."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.setattr(chromium, "_USUAL_PROGRAMS", ("chromium", "google-chrome"))
    monkeypatch.setattr(chromium, "_playwrights_path", lambda: "")
    return tmp_path


def test_a_browser_that_does_not_start_is_passed_over(programs, monkeypatch):
    write_program(programs / "chromium", "exit 1")
    assert chromium.find_chromium() is None
    chrome = write_program(programs / "google-chrome", "exit 0")
    assert chromium.find_chromium() == chrome
    monkeypatch.setenv("CHROMIUM", write_program(programs / "chosen", "exit 0"))
    assert chromium.find_chromium() == str(programs / "chosen")


def test_the_next_way_to_install_is_tried_when_one_fails(programs, monkeypatch):
    packed = write_program(programs / "packed", "exit 0")
    unpack = [sys.executable, "-c", f"import os; os.rename({packed!r}, {str(programs / 'chromium')!r})"]
    fail = [write_program(programs / "fail", "exit 1")]
    monkeypatch.setattr(chromium, "_ways_to_install", lambda: [[fail], [unpack]])
    assert chromium.find_or_install_chromium() == str(programs / "chromium")
