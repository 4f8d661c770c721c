"""What each part of the product loads."""

import ast
import re
import sys
import tomllib

import pytest

from tests.support import ROOT, run_python

SOURCE = ROOT / "src" / "block_dominoes"
SAMPLE = ROOT / "tests" / "core" / "record-format-1.json"

# Modules that arrive with a declared package of another name.
COMES_WITH = {
    "anyio": "fastapi",
    "dask": "distributed",
    "gymnasium": "pettingzoo",
    "pydantic_core": "pydantic",
    "pyspiel": "open_spiel",
}


def outside_imports(folder):
    """The packages beyond the standard library that any file here imports, at any depth."""
    found = set()
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                found.add(node.module)
    return {name.partition(".")[0] for name in found} - sys.stdlib_module_names


def loaded_by(code):
    result = run_python("-c", f"import atexit, sys\natexit.register(lambda: print(*sys.modules))\n{code}")
    assert result.returncode == 0, result.stderr
    return set(result.stdout.splitlines()[-1].split())


def test_every_import_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [
        needs for name, needs in project["optional-dependencies"].items() if name not in ("dev", "test")
    ]
    declared = {
        re.match(r"[\w-]+", need)[0].replace("-", "_")
        for needs in (project["dependencies"], *extras)
        for need in needs
    }
    assert {COMES_WITH.get(name, name) for name in outside_imports(SOURCE)} - declared == set()


def test_importing_the_package_loads_core_and_the_standard_library_alone():
    loaded = loaded_by("import block_dominoes") - loaded_by("")
    outside = {name for name in loaded if name.partition(".")[0] not in sys.stdlib_module_names}
    assert {".".join(name.split(".")[:2]) for name in outside} == {"block_dominoes", "block_dominoes.core"}


@pytest.mark.parametrize(
    "arguments", [["--help"], ["replay", str(SAMPLE)], ["replay", str(SAMPLE), "--json"]], ids=len
)
def test_help_and_replay_do_not_load_numba(arguments):
    loaded = loaded_by(f"sys.argv[1:] = {arguments}\nfrom block_dominoes.terminal.app import main\nmain()")
    assert "typer" in loaded
    assert not {"numba", "llvmlite"} & loaded
