"""A real server in a process of its own, on loopback, for the benchmarks and the tests."""

import os
import re
import subprocess
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from block_dominoes.store.access import add_owner_key
from block_dominoes.store.database import Database
from block_dominoes.tables.secrets import new_secret

_SECONDS_TO_START = 120
_ADDRESS = re.compile(r"Your table: (http://127\.0\.0\.1:(\d+))(?:/#owner=(\w+))?")


class Server:
    """Starts on a free port, and keeps that port when it is started again."""

    def __init__(
        self,
        folder: Path,
        *flags: str,
        seed: int | None = None,
        warm_up: bool = False,
        env: Mapping[str, str] | None = None,
        with_owner: bool = True,
    ) -> None:
        self.folder, self.port, self.url, self.owner_key = folder, 0, "", ""
        self._with_owner = with_owner  # another checkout's store may be one that this one cannot write to
        self.lines: list[str] = []
        self._flags = [*flags, *([] if warm_up else ["--no-warm-up"])]
        self._env = {**os.environ, "PYTHONUTF8": "1", **(env or {})}
        if seed is not None:
            self._env["BLOCK_DOMINOES_TEST_SEED"] = str(seed)

    @property
    def output(self) -> str:
        """All that it has printed and logged."""
        return "".join(self.lines)

    def start(self) -> None:
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.folder), *self._flags]
        self.process = self._launch(["serve", *options])
        self.url, told = "", threading.Event()
        self._reader = threading.Thread(target=self._read, args=(told,), daemon=True)
        self._reader.start()
        if not told.wait(_SECONDS_TO_START) or not self.url:
            self.kill()
            raise RuntimeError(f"the server did not start:\n{self.output}")
        if self._with_owner and not self.owner_key:
            self.owner_key = new_secret()
            with Database.open(self.folder) as database:
                add_owner_key(database, self.owner_key)

    def stop(self) -> int:
        """Send SIGTERM, and give the exit code."""
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._reader.join()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _launch(self, arguments: list[str]) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [sys.executable, "-m", "block_dominoes", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self._env,
        )

    def _read(self, told: threading.Event) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line)
                if found := _ADDRESS.search(line):
                    self.url, self.port, self.owner_key = found[1], int(found[2]), found[3] or ""
                if "Ctrl-C" in line:
                    told.set()
        told.set()
