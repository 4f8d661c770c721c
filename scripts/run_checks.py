"""Runs every check with the tools of the Python that runs this. `./check` installs them first."""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from chromium import HOW_TO_INSTALL, find_or_install_chromium
from environment import ROOT
from launching import EXIT_INTERRUPTED

_LINTERS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as lint; lint(['--no-logo'])"],
    "deno lint": ["-m", "deno", "lint"],
    "deno fmt": ["-m", "deno", "fmt", "--check"],
    "mypy": ["-m", "mypy"],
}
# Compiled once here, the engine is in the cache before the tests' workers all ask for it.
_COMPILE = ["-m", "tests.engine.warmed"]
# Tests often wait for a browser, a server or a disk, so it takes a spare worker to keep every core busy.
_WORKERS = 1 + (len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)
# `-rfEs` lists each skipped test with its reason, such as a browser that is not installed.
_PYTEST = ["-m", "pytest", "-q", "-rfEs", f"--numprocesses={_WORKERS}"]
# A file's tests share a server or a computed fixture, so whole files go to the workers, in order.
_PYTEST += ["--dist=loadfile", "--no-loadscope-reorder"]
_QUICK = ["-m", "not slow and not browser"]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="check",
        description="Lint, check types and test. Other arguments go to pytest, run from the root.",
        allow_abbrev=False,
    )
    parser.add_argument("--quick", action="store_true", help="leave out the slow and the browser tests")
    parser.add_argument("--tests-only", action="store_true", help="leave out the linters")
    options, for_pytest = parser.parse_known_args()

    os.environ["DENO_NO_UPDATE_CHECK"] = "1"
    # The tests start hundreds of processes, each of which would otherwise compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The cores are taken already, and the idle threads of NumPy's linear algebra would spin on them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    linters = {} if options.tests_only else _LINTERS
    beside = ThreadPoolExecutor(2)
    try:
        compiling = beside.submit(_passes_quietly, "compile the engine", _COMPILE)
        linting = {name: beside.submit(_passes_quietly, name, it) for name, it in linters.items()}
        if not options.quick:
            os.environ["CHROMIUM"] = find_or_install_chromium() or sys.exit(HOW_TO_INSTALL)
        passed = {"compile the engine": compiling.result()}
        passed["pytest"] = _passes("pytest", [*_PYTEST, *(_QUICK if options.quick else []), *for_pytest])
        passed |= {name: linter.result() for name, linter in linting.items()}
    finally:
        beside.shutdown(cancel_futures=True)

    failed = [name for name in passed if not passed[name]]
    if failed:
        sys.exit(f"FAILED: {', '.join(failed)}")
    print("All checks passed.")


def _passes(name: str, arguments: list[str], **streams: Any) -> bool:
    start = time.monotonic()
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, **streams)
    verdict = f"== {name}: {'FAILED' if done.returncode else 'ok'} ({time.monotonic() - start:.0f} s)"
    print(f"\n{done.stdout or ''}{verdict}" if done.returncode else verdict, flush=True)
    return done.returncode == 0


def _passes_quietly(name: str, arguments: list[str]) -> bool:
    """For a step that runs beside others. Its output is shown in one piece, if it fails."""
    return _passes(name, arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
