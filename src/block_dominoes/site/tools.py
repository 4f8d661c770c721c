"""The build's tools, what it fetches with them, and the cache that keeps whatever was slow to get."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path

from ..core.errors import DominoesError

PACKAGE = Path(__file__).parents[1]
PYODIDE_VERSION = "314.0.8"

_FOR_PYODIDE = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")
_REQUIREMENTS = Path(__file__).with_name("requirements.txt")
_CHECK_THE_NETWORK = "Check the network, and run the same command again"


def digest_of(*parts: str | bytes | Path) -> str:
    each = (it.read_bytes() if isinstance(it, Path) else it for it in parts)
    hashes = (hashlib.sha256(it.encode() if isinstance(it, str) else it).digest() for it in each)
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:16]


class Tools:
    """`tell` hears of each slow step as it begins."""

    def __init__(self, cache: Path, tell: Callable[[str], None]) -> None:
        self.cache, self.tell = cache, tell

    def kept(self, name: str, recipe: str, doing: str, make: Callable[[Path], object]) -> Path:
        """A folder that `make` fills, unless it has done so for this recipe. Only the latest one stays."""
        folder, draft = self.cache / f"{name}-{recipe}", self.cache / f"{name}-draft"
        if not folder.exists():
            self.tell(doing)
            for older in self.cache.glob(f"{name}-*"):
                shutil.rmtree(older)
            draft.mkdir()
            make(draft)
            draft.rename(folder)
        return folder

    def pyodide(self) -> Path:
        def fetch(folder: Path) -> None:
            (folder / "package.json").write_text(json.dumps({"dependencies": {"pyodide": PYODIDE_VERSION}}))
            (folder / "deno.json").write_text(
                json.dumps({"nodeModulesLinker": "hoisted", "nodeModulesDir": "manual"})
            )
            self._run(f"fetch Pyodide. {_CHECK_THE_NETWORK}", "deno", "install", folder=folder)

        return self.kept("pyodide", PYODIDE_VERSION, "Fetching Pyodide", fetch) / "node_modules/pyodide"

    def wheels(self) -> Path:
        def fetch(folder: Path) -> None:
            options = ("--no-deps", "--no-input", *_FOR_PYODIDE, "--dest", folder, "-r", _REQUIREMENTS)
            self._run(f"fetch the libraries. {_CHECK_THE_NETWORK}", "pip", "download", *options)

        return self.kept("wheels", digest_of(_REQUIREMENTS), "Fetching the libraries", fetch)

    def engine(self) -> bytes:
        def build(folder: Path) -> None:
            builder = f"{PACKAGE.name}.engine.runtime.wasm.building"
            self._run("compile the engine", builder, folder / "engine.o")
            # As a side module, it takes its memory and `malloc` from Pyodide.
            options = ("-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all")
            files = ("--export-dynamic", "engine.o", "-o", "engine.wasm")
            self._run("link the engine", "ziglang", "wasm-ld", *options, *files, folder=folder)

        sources = sorted((*PACKAGE.glob("engine/**/*.py"), *PACKAGE.glob("core/*.py")))
        recipe = digest_of(*sources, *map(version, ("numba", "llvmlite", "numpy", "ziglang")))
        return (self.kept("engine", recipe, "Compiling the engine", build) / "engine.wasm").read_bytes()

    def compile_python(self, folder: Path) -> None:
        """Put bytecode beside each `.py` file. Only the Python that is to run it can make it."""
        script, pyodide = Path(__file__).with_name("bytecode.js"), self.pyodide()
        command = ("run", "--allow-all", "--no-config", script, (pyodide / "pyodide.mjs").as_uri(), folder)
        self._run("compile Python", "deno", *command, folder=pyodide)

    def _run(self, purpose: str, module: str, *arguments: str | Path, folder: Path | None = None) -> None:
        settings = {"DENO_DIR": str(self.cache / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
        done = subprocess.run(
            [sys.executable, "-P", "-m", module, *arguments],
            cwd=folder,
            env={"DENO_TLS_CA_STORE": "mozilla,system", **os.environ, **settings},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        if done.returncode:
            raise DominoesError(f"could not {purpose}. The tool said:\n{_ending(done.stdout.splitlines())}")


def _ending(lines: Iterable[str]) -> str:
    return "\n".join([f"  {line}" for line in lines if line.strip()][-5:])
