import json
from xml.etree import ElementTree

import pytest

import block_dominoes as bd
from block_dominoes.drawing.svg import round_svg
from tests.support import random_match, run_python
from tests.terminal.game.commands import prose, run

FIRST = {"hands": [["6-6", "6-1"], ["6-4", "3-2"]], "moves": ["6-6", "6-4 on 6", "6-1 on 6"]}
SECOND = {"hands": [["5-5", "6-1"], ["5-4", "3-2"]], "moves": ["5-5"]}
RECORD = {"format": 1, "rules": {"hand_size": 2}, "names": ["Ana", "Zoë"], "rounds": [FIRST, SECOND]}
OUTCOME = {"kind": "domino", "winner": 0, "award": 5, "pips": [0, 5], "changes": [5, 0]}
SUMMARY = {"scores": [5, 0], "winner": None, "rounds": [OUTCOME, None]}


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "match.json"
    path.write_text(json.dumps(RECORD))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_gives_scores_winner_and_outcomes(record, encoding):
    record.write_text(json.dumps(RECORD, indent=1, ensure_ascii=False), encoding, newline="\r\n")
    assert json.loads(run("replay", record, "--json").out) == SUMMARY


def test_text_tells_each_round_and_the_standing(record):
    shown = prose(run("replay", record).out)
    for part in ("2. Zoë played 6-4 on 6.", "domino: 5", "with Zoë to play", "unfinished: Ana (5), Zoë (0)"):
        assert part in shown
    alone = run("replay", record, "--round", 2).out
    assert "Round 2" in alone
    assert "Round 1" not in alone


def test_text_fits_80_columns_with_the_longest_names(record):
    match = random_match(bd.Rules.preset("double-nine"), 1, [letter * 40 for letter in "ABCD"], 0.1)
    record.write_text(bd.dumps(match))
    assert max(map(len, run("replay", record).out.splitlines())) < 80


def test_a_jsonl_file_gives_a_line_a_match_up_to_the_damage(tmp_path):
    path = tmp_path / "matches.jsonl"
    line = json.dumps(RECORD)
    path.write_text(f"{line}\n\n{line}\n{line[:-30]}\n")
    result = run("replay", path, "--json")
    assert [json.loads(line) for line in result.out.splitlines()] == [SUMMARY, SUMMARY]
    assert result.code == 2
    assert "line 4" in result.err
    assert "several matches" in run("replay", path, "--svg", "-").err
    assert "several matches" in run("play", "--resume", path).err


@pytest.mark.parametrize("command", [["replay"], ["replay", "--json"], ["play", "--resume"]])
@pytest.mark.parametrize(
    ("text", "place"),
    [
        (json.dumps(RECORD)[:-12], "cut short"),
        (json.dumps({**RECORD, "rounds": 3}), '"rounds"'),
        (json.dumps(RECORD).replace("6-4 on 6", "3-2"), "round 1, move 2"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["cut short", "wrong type", "illegal move", "deep"],
)
def test_a_damaged_record_exits_with_2_and_names_the_place(record, command, text, place):
    record.write_text(text)
    result = run(*command, record)
    assert (result.code, result.out, record.read_text()) == (2, "", text)
    assert place in result.err


def test_svg_draws_the_last_round_or_the_one_asked_for(record, tmp_path):
    match, out = bd.loads(record.read_text()), tmp_path / "round.svg"
    assert json.loads(run("replay", record, "--svg", out, "--json").out) == SUMMARY
    assert out.read_text("utf-8").strip() == round_svg(match.round, match.names)
    printed = run("replay", record, "--svg", "-", "--round", 1, encoding="ascii").out
    assert ElementTree.canonicalize(printed) == ElementTree.canonicalize(
        round_svg(match.rounds[0], match.names)
    )


def test_what_cannot_be_shown_is_refused(record):
    assert "no round 3: the match has 2 rounds" in run("replay", record, "--round", 3).err
    assert run("replay", record, "--json", "--svg", "-").code == 2
    assert run("replay", record, "--svg", record).code == 2
    assert json.loads(record.read_text()) == RECORD
    record.write_text(json.dumps({**RECORD, "rounds": []}))
    assert run("replay", record).code == 0
    assert "no rounds" in run("replay", record, "--svg", "-").err


def test_replay_does_not_load_numba(record):
    result = run_python("-X", "importtime", "-m", "block_dominoes", "replay", record)
    assert "domino: 5" in result.stdout
    assert "block_dominoes.drawing" in result.stderr
    assert "numba" not in result.stderr
