"""A virtual environment with this checkout installed in it, kept up to date.

A stamp inside it says what was installed, and is written last. While an install runs, a marker stands
beside it; whoever finds that marker later knows that the install was cut short, and starts afresh.
"""

import hashlib
import json
import platform
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from locking import locked

ROOT = Path(__file__).resolve().parent.parent

_PIP_INSTALL = ["-m", "pip", "install", "-qq", "--no-input", "--no-user", "--disable-pip-version-check"]
_NO_VENV = (
    "This Python has no working venv module, which the setup needs.\n"
    "On Debian or Ubuntu, add it with: sudo apt install python{}.{}-venv".format(*sys.version_info)
)


class SetupError(Exception):
    """A setup that cannot go on. The message says what to do."""


def say(message: str) -> None:
    """Standard output belongs to the program that runs afterwards."""
    print(message, file=sys.stderr, flush=True)


def read_project() -> dict[str, Any]:
    try:
        return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise SetupError(f"pyproject.toml is damaged: {error}") from None


@dataclass(frozen=True)
class Environment:
    """`extra` is one of the project's extras; `pins` hold packages at versions, as in `rich==13.9`."""

    folder: Path
    extra: str | None = None
    pins: tuple[str, ...] = ()

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def prepare(self) -> None:
        """Install whatever is missing. With nothing missing, this writes nothing and needs no network."""
        if self._is_ready():
            return
        with locked(self._beside("lock"), lambda: say("Waiting for another setup to finish...")) as lock:
            if not self._is_ready():
                self._install(lock)

    def _is_ready(self) -> bool:
        stamp = self._read_stamp()
        return (
            stamp.get("place") == self._place()
            and stamp.get("recipe") == self._recipe()
            and (
                self.extra in (None, stamp.get("extra")) or stamp.get("extra") == "dev"
            )  # which has the others
            and self.program("python").exists()
            and self.program("block-dominoes").exists()
        )

    def _install(self, lock: tuple[int, ...]) -> None:
        before, reusable = self._read_stamp(), self._is_reusable()
        tools = {None: "", "site": " and the site's tools"}.get(self.extra, " and its development tools")
        say(f"Installing Block Dominoes{tools} into {self.folder}. This can take a minute or two...")
        marker = self._beside("unfinished")
        marker.touch()
        self._stamp_file.unlink(missing_ok=True)
        if not reusable:
            self._create(lock)
        status = self._run_pip(lock)
        if status == 0:
            self._write_stamp({"place": self._place(), "recipe": self._recipe(), "extra": self.extra})
            marker.unlink()
            return
        if status > 0 and reusable:
            # pip fetches everything before it changes anything, so what worked before still works.
            self._write_stamp(before)
            marker.unlink()
        raise SetupError(
            "The install failed, for the reason above. Check the network, and run the same command again.\n"
            f"If a package is not yet made for Python {platform.python_version()}, "
            "set PYTHON to an older one (3.11 at least)."
        )

    def _is_reusable(self) -> bool:
        """Whether pip can work on what is there, which may be an environment that the user made."""
        if self._beside("unfinished").exists():
            return False
        if self._read_stamp().get("place", self._place()) != self._place():
            return False
        probe = "import pip, sys; sys.exit(sys.version_info < (3, 11))"
        try:
            command = [str(self.program("python")), "-I", "-c", probe]
            return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
        except OSError:
            return False

    def _create(self, lock: tuple[int, ...]) -> None:
        if find_spec("venv") is None or find_spec("ensurepip") is None:
            raise SetupError(_NO_VENV)
        # This may be running from the very environment that is about to be cleared.
        python = getattr(sys, "_base_executable", sys.executable)
        if _run([python, "-m", "venv", "--clear", str(self.folder)], lock) != 0:
            raise SetupError(f"Python could not make an environment in {self.folder}, for the reason above.")

    def _run_pip(self, lock: tuple[int, ...]) -> int:
        command = [str(self.program("python")), *_PIP_INSTALL, "--prefer-binary"]
        if self.extra:  # the checks compile the few modules of their tools that they import
            command.append("--no-compile")
        return _run([*command, "--editable", f".[{self.extra}]" if self.extra else ".", *self.pins], lock)

    def _place(self) -> list[str]:
        """An environment holds these paths within it, so it breaks when one of them changes."""
        return [str(ROOT), str(self.folder), str(self.program("python").resolve())]

    def _recipe(self) -> str:
        project = read_project()
        wanted = [project.get("build-system"), project.get("project"), self.pins]
        return hashlib.sha256(json.dumps(wanted, sort_keys=True).encode()).hexdigest()

    @property
    def _stamp_file(self) -> Path:
        return self.folder / "installed.json"

    def _read_stamp(self) -> dict[str, Any]:
        try:
            stamp = json.loads(self._stamp_file.read_bytes())
        except (OSError, ValueError):
            return {}
        return stamp if isinstance(stamp, dict) else {}

    def _write_stamp(self, stamp: dict[str, Any]) -> None:
        self._stamp_file.write_text(json.dumps(stamp), encoding="utf-8")

    def _beside(self, ending: str) -> Path:
        return self.folder.with_name(f"{self.folder.name}.{ending}")


def _run(command: list[str], lock: tuple[int, ...]) -> int:
    """Run an installer, keeping it away from the user's standard input and output."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, pass_fds=lock)
