"""How `serve` takes a passphrase, and the files for a host, run as far as they can be uninstalled."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from block_dominoes.store.backups import restore
from tests.server.clients import create
from tests.server.running import Server
from tests.support import ROOT, run_command

pytestmark = pytest.mark.slow

DEPLOY = ROOT / "deploy"
WORDS, VARIABLE = "la mesa de mamá", "BLOCK_DOMINOES_PASSPHRASE"
KNOWS = {"X-Passphrase": "la%20mesa%20de%20mam%C3%A1"}
COMMAND = Path(sys.executable).with_name("block-dominoes")


def statuses(server):
    """Of making a table without the passphrase, and with it."""
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        body = {"seats": ["human"] * 2}
        return [client.post("/api/tables", json=body, headers=it).status_code for it in ({}, KNOWS)]


def unit(name, folder):
    """With its places moved to where the tests have them."""
    text = (DEPLOY / name).read_text("utf-8").replace("/opt/block-dominoes/bin/block-dominoes", str(COMMAND))
    return text.replace("/var/lib", str(folder))


def command_of(name, folder):
    line = re.search(r"(?m)^ExecStart=(.*)", unit(name, folder).replace("\\\n", " "))[1]
    return shlex.split(
        line.replace("${CREDENTIALS_DIRECTORY}", str(folder)).replace("$$", "$").replace("%%", "%")
    )


@pytest.mark.parametrize(
    ("flags", "env", "words"),
    [
        (["--public-host", "games.example.org"], {}, "say that it is --open"),
        (["--public-host", "games.example.org"], {VARIABLE: ""}, "say that it is --open"),
        (["--open"], {VARIABLE: WORDS}, "is not open"),
        (["--passphrase", "  short  "], {}, "8 to 200 characters"),
        (["--passphrase-file", "missing.txt"], {}, "missing.txt"),
        (["--passphrase-file", "missing.txt"], {VARIABLE: WORDS}, "not both"),
    ],
)
def test_a_server_does_not_start_open_by_mistake(tmp_path, flags, env, words):
    done = run_command("serve", "--no-browser", "--data", tmp_path / "data", *flags, env=env, cwd=tmp_path)
    assert done.returncode == 2 and words in " ".join(done.stderr.split())
    assert not (tmp_path / "data").exists()


def test_a_public_server_may_be_open(tmp_path):
    with Server(tmp_path, "--public-host", "games.example.org", "--open") as server:
        assert statuses(server) == [201, 201]


def test_the_container_s_command_takes_the_passphrase_from_the_environment(tmp_path):
    _, serve, *flags = json.loads(re.search("ENTRYPOINT (.*)", (DEPLOY / "Containerfile").read_text())[1])
    with Server(tmp_path, *flags, "--port", "0", env={VARIABLE: WORDS}) as server:
        assert (serve, statuses(server)) == ("serve", [401, 201])
    assert WORDS not in server.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_service_s_command_takes_it_from_a_file_however_that_was_saved(tmp_path, encoding):
    (tmp_path / "passphrase").write_bytes(f"{WORDS}\r\n".encode(encoding))
    _, serve, *flags = command_of("block-dominoes.service", tmp_path)
    with Server(tmp_path / "block-dominoes", *flags, "--port", "0") as server:
        assert (serve, statuses(server)) == ("serve", [401, 201])


@pytest.mark.skipif(sys.platform != "linux", reason="the units are for Linux")
def test_the_backup_s_command_keeps_one_for_each_day_of_the_week(tmp_path):
    (kept := tmp_path / "block-dominoes-backups").mkdir()
    # `date` is given another day each time.
    (date := tmp_path / "date").write_text(f'#!/bin/sh\nexec {shutil.which("date")} -d "$DAY" "$@"\n')
    date.chmod(0o755)
    with (
        Server(tmp_path / "block-dominoes") as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        for day in (1, 2, 8):
            create(client, ["human"] * 2)
            env = {
                **os.environ,
                "PATH": f"{tmp_path}:{os.environ['PATH']}",
                "DAY": f"2024-01-0{day}",
                "LC_ALL": "C",
            }
            subprocess.run(command_of("block-dominoes-backup.service", tmp_path), env=env, check=True)
    matches = {file.name: restore(tmp_path / file.stem, file).matches for file in list(kept.iterdir())}
    assert matches == {"Monday.db": 3, "Tuesday.db": 2}


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="no systemd")
def test_systemd_finds_no_fault_in_the_units(tmp_path):
    def faults(change=""):
        for name in names:
            (tmp_path / name).write_text(unit(name, tmp_path) + change)
        done = subprocess.run(
            ["systemd-analyze", "verify", *(tmp_path / it for it in names)], capture_output=True
        )
        return done.returncode, [
            line for line in done.stderr.decode().splitlines() if "block-dominoes" in line
        ]

    names = [file.name for file in DEPLOY.glob("block-dominoes*")]
    assert (len(names), faults()) == (3, (0, []))
    assert faults("Surprise=yes\n")[1]
