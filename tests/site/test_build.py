"""The command's refusals, and how it replaces a site. `tests/browser` runs what it builds."""

import re
import subprocess
import tomllib

import pytest

from block_dominoes.core.errors import DominoesError
from block_dominoes.site import build, tools
from tests.support import ROOT, run_command


def test_a_file_or_a_folder_of_other_things_is_refused(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    for target, cause in ((notes, "is a file"), (tmp_path, "holds other files, such as notes.txt")):
        result = run_command("site", target, "--cache", tmp_path / ".cache")
        assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert list(tmp_path.iterdir()) == [notes]


def test_a_new_release_replaces_the_old_and_nothing_else(tmp_path, monkeypatch):
    def build_with(digit):
        files = {f"release-{digit * 16}/index.html": b"", f"pieces/{digit}.bin": b"", "index.html": b""}
        monkeypatch.setattr(build, "_site", lambda _: files)
        build.build(tmp_path / "site", tmp_path / "cache")
        return {*files}

    build_with("1")
    (tmp_path / "site/CNAME").touch()
    written = build_with("2")
    found = {
        it.relative_to(tmp_path / "site").as_posix() for it in tmp_path.glob("site/**/*") if it.is_file()
    }
    assert found == {*written, "CNAME"}


def test_a_fetch_that_fails_says_why_and_leaves_nothing_half_made(tmp_path, monkeypatch):
    failed = subprocess.CompletedProcess([], 1, "error: no route to the registry\n")
    monkeypatch.setattr(tools.subprocess, "run", lambda *_, **__: failed)
    for _ in range(2):
        with pytest.raises(DominoesError, match=r"(?s)could not fetch Pyodide.*network.*no route"):
            build.build(tmp_path / "site", tmp_path / "cache")
    assert list((tmp_path / "site").iterdir()) == []


def test_the_product_needs_none_of_the_site_s_tools():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs, extra = (
        {re.match(r"[\w-]+", it)[0] for it in each}
        for each in (project["dependencies"], project["optional-dependencies"]["site"])
    )
    assert extra and not needs & extra
