"""Finding the Chromium that browser tests drive, and installing one where there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

HOW_TO_INSTALL = """\
The browser tests need Chromium or Chrome, and none could be found or installed. Do one of these:
  - install it with your package manager, as in: sudo apt install chromium
  - run: python -m playwright install --with-deps chromium
  - set CHROMIUM to the path of a Chromium or Chrome that you have
`./check --quick` runs without a browser."""

_USUAL_PROGRAMS = (
    "chromium-headless-shell",  # the same engine with no window around it, on which the tests cost less
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_SECONDS_TO_DOWNLOAD = 240


def find_chromium() -> str | None:
    """The program that `CHROMIUM` names, else the system's browser, else Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    for name in _USUAL_PROGRAMS:
        if (path := shutil.which(name)) and _starts(path):
            return path
    own = _playwrights_path()
    return own if Path(own).is_file() and _starts(own) else None


def find_or_install_chromium() -> str | None:
    if (found := find_chromium()) or os.environ.get("CHROMIUM"):
        return found
    for commands in _ways_to_install():
        for command in commands:
            print(f"Installing Chromium: {' '.join(command)}", flush=True)
            with suppress(subprocess.TimeoutExpired):
                environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
                timeout = _SECONDS_TO_DOWNLOAD if "playwright" in command else None
                subprocess.run(command, stdin=subprocess.DEVNULL, env=environment, timeout=timeout)
        if found := find_chromium():
            return found
    return None


def _ways_to_install() -> list[list[list[str]]]:
    """The system's package comes first where we may install it, because it brings its own libraries."""
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if sys.platform == "win32" or os.geteuid() != 0 or shutil.which("apt-get") is None:
        return [[download]]
    install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", "fonts-dejavu-core"]
    return [
        [["apt-get", "update", "-qq"], [*install, "chromium-headless-shell"]],
        [[*install, "chromium"]],
        [[*download, "--with-deps"]],
    ]


def _starts(path: str) -> bool:
    """Some systems have only a stub under the browser's name, and a download may lack its libraries."""
    if sys.platform == "win32":
        return True  # there, --version opens a window
    try:
        return subprocess.run([path, "--version"], capture_output=True, timeout=60).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _playwrights_path() -> str:
    # In a process of its own, because the caller may already be running Playwright.
    code = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
    )
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip()
