"""The package as users get it: built, then installed and run outside the checkout."""

import json
import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

import httpx
import pytest

import block_dominoes as bd
from tests.support import ROOT, run_command

needs_git = pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs git")


def run(*command, cwd, stdin=""):
    # A git hook's variables, or Python's, would point these commands at the checkout.
    variables = {name: it for name, it in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    variables["PYTHONUTF8"] = "1"
    result = subprocess.run(
        command, cwd=cwd, env=variables, input=stdin, capture_output=True, encoding="utf-8", timeout=300
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def source_files():
    paths = [path for path in (ROOT / "src" / "block_dominoes").rglob("*") if path.is_file()]
    kept = [path for path in paths if "__pycache__" not in path.parts and not path.name.startswith(".")]
    return {path.relative_to(ROOT / "src").as_posix() for path in kept}


def build_wheel(folder):
    """The wheel, made from the sdist."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository that holds what a commit of the working tree would."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message=All"]):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


def install(source, folder):
    """Install into a new environment, which borrows this one's dependencies. Gives its programs' folder."""
    venv.create(folder, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    python = Path(paths["scripts"], "python")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *offline, source, cwd=folder)
    where = run(python, "-c", "import block_dominoes; print(block_dominoes.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(folder)
    return python.parent


@pytest.mark.slow
def test_the_wheel_and_the_sdist_hold_every_file(tmp_path):
    with zipfile.ZipFile(build_wheel(tmp_path)) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert packed == source_files() >= {"block_dominoes/py.typed", "block_dominoes/page/home/index.html"}
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        tops = {name.split("/")[1] for name in sdist.getnames()}
    assert tops >= {"README.md", "docs", "examples", "play", "tests"}
    assert not any(top.startswith(".venv") for top in tops)


@pytest.mark.slow
@pytest.mark.parametrize("source", [build_wheel, pytest.param(git_url, marks=needs_git)])
def test_an_installed_copy_plays_a_match_and_serves_the_table(source, tmp_path):
    (tmp_path / "source").mkdir()
    command = install(source(tmp_path / "source"), tmp_path / "venv") / "block-dominoes"

    flags = ["--bot", "heavy", "--seed", "1", "--target", "30", "--save", "match.json"]
    run(command, "play", *flags, cwd=tmp_path, stdin="1\n" * 1000)
    assert max(json.loads(run(command, "replay", "match.json", "--json", cwd=tmp_path))["scores"]) >= 30

    serve = [command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            url = next(found for line in server.stdout if (found := re.search(rb"http://[\w.]+:\d+", line)))
            use_the_table(url[0].decode())
        finally:
            server.kill()


def use_the_table(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        files = re.findall(r'"(/static/[^"]+)"', client.get("/").text)
        assert {client.get(path).status_code for path in files} == {200}
        table = client.post("/api/tables", json={"rules": {}, "seats": ["human", "heavy"]}).json()
        state = client.get(
            f"/api/tables/{table['id']}", headers={"Authorization": f"Bearer {table['token']}"}
        )
        assert state.json()["round"] == 0


def test_python_m_gives_the_version():
    assert run_command("--version").stdout == f"block-dominoes {bd.__version__}\n"


@pytest.mark.parametrize(("typed", "offered"), [("rep", "replay"), ("play --hand", "--hand-size")])
def test_the_shell_completes_subcommands_and_flags(typed, offered):
    request = {
        "_BLOCK_DOMINOES_COMPLETE": "complete_bash",
        "COMP_WORDS": f"block-dominoes {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert run_command(env=request).stdout.split() == [offered]
