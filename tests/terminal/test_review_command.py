import json
import re

import pytest

import block_dominoes as bd
from benchmarks.referee import as_workbook, workbook_row
from block_dominoes import coach
from block_dominoes.coach import reviewing
from tests.support import play, random_match, run_command
from tests.terminal.game.commands import prose, run

MATCH = random_match(bd.Rules(), 3, ["Ana", "[red]Ben"], max_rounds=1)
HANDS = [["5-5", "5-3", "3-3", "3-1"], ["6-4", "4-2", "2-0", "6-0"]]
UNFINISHED = play(
    bd.Match(bd.Rules(hand_size=4), ["Ana", "Ben"]).deal(hands=HANDS), "5-5", "pass", "5-3", "pass"
)


@pytest.fixture
def saved(tmp_path):
    def save(*matches):
        path = tmp_path / ("match.json" if len(matches) == 1 else "matches.jsonl")
        path.write_text("".join(json.dumps(json.loads(bd.dumps(it))) + "\n" for it in matches), "utf-8")
        return path

    return save


def test_json_has_a_line_for_each_match_and_just_the_fixed_keys(saved):
    result = run("review", saved(MATCH, UNFINISHED.play("3-1"), bd.Match()), "--json")
    whole, unfinished, empty = map(json.loads, result.out.splitlines())
    assert (result.code, empty) == (0, {"moves": []})
    assert [(it["round"], it["turn"], it["seat"], it["played"]) for it in unfinished["moves"]] == [
        (0, 4, 0, "3-1 on 3")
    ]
    assert {tuple(move) for move in whole["moves"]} == {("round", "turn", "seat", "played", "best", "loss")}
    losses = [grade.loss for grade in coach.review(MATCH).grades]
    assert [move["loss"] for move in whole["moves"]] == pytest.approx(losses, abs=1e-3)


@pytest.mark.slow
def test_another_process_gives_the_same_review(saved):
    path = saved(MATCH)
    assert (
        run_command("review", path, "--json", env={"PYTHONHASHSEED": "5"}).stdout
        == run("review", path, "--json").out
    )


@pytest.mark.slow
def test_a_game_that_counts_rounds_is_reviewed_in_chances(saved):
    match = random_match(bd.Rules.preset("jamaican"), 1, max_rounds=1)
    found, text = coach.review(match), run("review", saved(match), "--hindsight").out
    assert "Chance to win" in text and "points that" not in prose(text)
    assert f"{max(grade.loss for grade in found.grades):.1%}" in text
    assert "gives 100%" in text and "+0.50" in text
    assert json.loads(run("review", saved(match), "--json").out)["unit"] == "chance"


def test_the_report_keeps_hindsight_apart(saved):
    plain, longer = run("review", saved(MATCH)), run("review", saved(MATCH), "--hindsight", encoding="ascii")
    assert all(word in plain.out for word in ("[red]Ben", "mistake;", "Skill", "Luck"))
    assert max(map(len, plain.out.splitlines())) < 80
    assert "hindsight" not in plain.out
    assert "In hindsight, with all tiles face up" in longer.out
    assert run("review", saved(MATCH), "--hindsight", "--json").code == 2


def test_long_names_leave_room_for_the_grades_but_stay_distinct(saved):
    def report(*names):
        return run("review", saved(random_match(bd.Rules(), 3, names, max_rounds=1)), "--hindsight").out

    assert max(map(len, report("A" * 40, "B" * 40).splitlines())) < 80
    assert "A" * 20 + "2" in report("A" * 20 + "1", "A" * 20 + "2").split("Summary")[1]


def test_a_mistake_names_the_better_move_and_why(saved):
    said = prose(run("review", saved(MATCH)).out)
    mistakes = [grade for grade in coach.review(MATCH).grades if grade.verdict == "mistake"]
    assert mistakes
    assert all(f"{it.loss:.1f} mistake; {it.best} is better" in said for it in mistakes)
    assert all(
        re.search(f"At turn {it.turn + 1}, {it.played} [^.]+\\. .+?{it.best}", said) for it in mistakes
    )


def test_a_damaged_line_is_named_after_the_good_ones_are_reviewed(saved):
    path = saved(UNFINISHED, UNFINISHED)
    path.write_text(path.read_text()[:-30])
    result = run("review", path, "--json")
    assert (result.code, len(result.out.splitlines())) == (2, 1)
    assert "line 2" in result.err


def test_ctrl_c_stops_it_quietly(saved, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(reviewing, "review_round", interrupt)
    result = run("review", saved(MATCH), "--json")
    assert (result.code, result.out, result.err.strip()) == (130, "", "")


def test_count_and_hint_are_words_of_the_game(saved):
    said = prose(
        run("play", "--resume", saved(UNFINISHED), "--bot", "heavy", typed="count\nhint\nquit\n").out
    )
    assert "Unseen 7 6 7 4 7 5 7" in said
    assert "Ben can hold no 3s or 5s: passed on 3 and 5." in said
    assert "5-5 opened, so 6-6 is in the boneyard." in said
    assert "3-3 on 3 100%" in said
    assert "leaves only 3s and 5s open, which Ben has passed on" in said
    assert "the chance that Ben has nothing for the ends is 100% after 3-3 on 3" in said
    assert "By the count, Ben holds about 19 pips." in said  # 4 of 14 tiles, which have 66


LOG = "Players: José, Ben\nRound 1\nJosé: 6-6\nBen: 6-4\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_log_is_told_from_a_record_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "evening.txt"
    path.write_text(LOG, encoding)
    assert "all of José's tiles" in run("review", path, "--player", "josé").err
    path.write_text("\n " + bd.dumps(bd.Match(names=["José", "Ben"])), encoding)
    assert json.loads(run("review", path, "--json").out) == {"moves": []}


def test_a_workbook_goes_to_the_referee(tmp_path):
    path = tmp_path / "evening.xlsx"
    path.write_bytes(as_workbook(workbook_row([line]) for line in LOG.splitlines()))
    assert "all of José's tiles" in run("review", path, "--player", "josé").err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_that_begins_like_json_is_a_record_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "match.txt"
    path.write_bytes('\n {"format": 1'.encode(encoding))
    assert "cut short" in run("review", path).err
