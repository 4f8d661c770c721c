import json
from dataclasses import asdict

from block_dominoes import club
from tests.club.test_events import SAMPLE
from tests.support import run_command


def test_it_shows_the_tables_and_the_standings_and_exports_them(tmp_path):
    event = club.loads(SAMPLE.read_bytes()).rename("Ana", "[red]李")
    (file := tmp_path / "night.json").write_text(club.dumps(event), "utf-16")
    done = run_command("club", file, "--save-csv", tmp_path / "out.csv")
    assert (done.returncode, done.stderr) == (0, "")
    for words in (
        "Tuesday night",
        "Sitting 3",
        ": 132 to 28",
        "forfeited by",
        "no result yet",
        "[red]李",
        "Left: Ben",
    ):
        assert words in done.stdout
    assert (tmp_path / "out.csv").read_bytes() == club.to_csv(event).encode()
    assert "exists already" in run_command("club", file, "--save-csv", tmp_path / "out.csv").stderr


def test_several_files_are_a_season_and_one_night_counts_once(tmp_path):
    first, second = club.loads(SAMPLE.read_bytes()), tmp_path / "second.json"
    second.write_text(club.dumps(first.record(0, 0, (0, 100))), "utf-8")
    rows = club.season([first, club.loads(second.read_bytes())])
    assert json.loads(run_command("club", SAMPLE, second, "--json").stdout) == {
        "standings": list(map(asdict, rows))
    }
    second.write_bytes(SAMPLE.read_bytes())
    done = run_command("club", SAMPLE, second)
    assert done.returncode == 2 and "hold the same event" in done.stderr


def test_a_file_that_is_no_event_is_named(tmp_path):
    (file := tmp_path / "match.json").write_text('{"format": 1, "rounds": []}')
    done = run_command("club", file)
    assert done.returncode == 2 and f"{file}: this is not a saved event" in done.stderr
