import re

import pytest

from tests.server.running import Server
from tests.support import ROOT, run_command, run_python

pytestmark = pytest.mark.slow

EXAMPLES = ROOT / "examples"


def lowest_lead(done):
    """The low end of the last interval that an example printed."""
    assert done.returncode == 0, done.stderr
    return float(re.findall(r"\((\S+) to \S+\)", done.stdout)[-1])


def test_the_written_bot_beats_heavy_and_the_command_finds_it():
    assert lowest_lead(run_python(EXAMPLES / "write_a_bot.py")) > 0
    done = run_command("arena", "write_a_bot:Varied", "heavy", "--deals", 2, "--workers", 1, cwd=EXAMPLES)
    assert done.stdout.startswith("write_a_bot:Varied against heavy")


def test_the_trained_policy_beats_heavy():
    assert lowest_lead(run_python(EXAMPLES / "train_a_policy.py")) > 1


def test_a_match_is_played_over_http_with_no_package_installed(tmp_path):
    with Server(tmp_path, seed=7) as server:
        printed = f"{server.url}/#owner={server.owner_key}"
        done = run_python("-I", "-S", EXAMPLES / "play_over_http.py", printed, env={"no_proxy": "*"})
        refused = run_python(EXAMPLES / "play_over_http.py", server.url, "nobody", env={"no_proxy": "*"})
    *_, last_round, verdict = done.stdout.splitlines()
    ours, theirs = map(int, re.search(r"\[(\d+), (\d+)\]", last_round).groups())
    assert max(ours, theirs) >= 50
    assert verdict == ("We won." if ours > theirs else "heavy won.")
    assert refused.stderr.startswith("The server refused (422)")
