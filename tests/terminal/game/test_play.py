import io
import json
import os
import signal
import subprocess
import sys

import pytest

import block_dominoes as bd
from block_dominoes.store.database import Database
from block_dominoes.terminal.game.session import Session
from tests.support import play
from tests.terminal.game.commands import Keyboard, prose, run

ONES = "1\n" * 2000
QUICK = ("play", "--bot", "heavy", "--seed", 1)


@pytest.fixture
def sit(tmp_path):
    """Plays from a chosen deal and some moves, and gives the result and the match that was kept."""

    def sit(hands, moves="", typed="", flags=(), names=None, **rules):
        hands = [hand.split() for hand in hands]
        match = bd.Match(bd.Rules(players=len(hands), hand_size=len(hands[0]), **rules), names)
        path = tmp_path / "match.json"
        path.write_text(bd.dumps(play(match.deal(hands=hands), *moves.split())), encoding="utf-8")
        result = run("play", "--resume", path, *(flags or ["--bot", "heavy"]), typed=typed)
        return result, bd.loads(path.read_bytes())

    return sit


def moves_of(match):
    return [str(turn.move) for turn in match.rounds[0].history]


@pytest.mark.parametrize(
    "flags",
    [
        ["--target", 30],
        ["--players", 3, "--layout", "spinner", "--target", 30, "--scoring", "subtract"],
        ["--preset", "double-nine", "--target", 60],
    ],
)
def test_piping_ones_plays_a_whole_match_within_80_columns(flags, tmp_path):
    path = tmp_path / "match.json"
    result = run(*QUICK, *flags, "--name", "W" * 40, "--save", path, typed=ONES)
    match = bd.loads(path.read_bytes())
    assert (result.code, result.err) == (0, "")
    assert match.is_over
    assert result.out.count("End of round") == match.round_count
    assert "won the match" in prose(result.out)
    assert "Press Enter" not in result.out
    assert "\x1b" not in result.out
    assert max(len(line) for line in result.out.splitlines() if str(path) not in line) < 80


def test_a_position_shows_hand_counts_passes_and_score_and_hides_the_rest(sit):
    result, _ = sit(["6-6 6-1 2-2", "5-4 3-0 5-0"], "6-6", names=["Ana", "Ben"])
    assert "Ben passed on 6." in result.out
    assert (
        "Ana  0 points  2 tiles\n"
        "Ben  0 points  3 tiles  passed on 6\n"
        "┌───────┐ ┌───────┐\n"
        "│ 6 · 1 │ │ 2 · 2 │\n"
        "└───────┘ └───────┘\n"
        "   [1]\n"
        "[1] 6-1 on 6\n"
        "Your move (ends 6 6; Enter plays 6-1 on 6)> "
    ) in result.out
    assert "5" not in result.out.partition("The match is saved")[0]


def test_a_block_shows_every_hand_and_the_arithmetic(sit):
    result, _ = sit(["6-6 4-0", "5-4 0-0", "5-5 1-1"], typed="66\n", target=17)
    for line in ("Player 1 4 pips [4|0]", "Player 2 9 pips [5|4] [0|0]", "blocked: 9 + 12 − 4 = 17"):
        assert line in prose(result.out)
    assert "Player 1 won the match in 1 round." in result.out


@pytest.mark.parametrize("typed", ["64", "4-6", "[6|4]", "Six-Four", "6-4 on 6", " 2 ", "\ufeff2\r", "２"])
def test_a_move_can_be_typed_in_many_ways(sit, typed):
    _, match = sit(["6-6 6-5 6-4", "3-2 1-0 2-0"], "6-6", f"{typed}\n")
    assert moves_of(match)[2] == "6-4 on 6"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("hlep", "(did you mean 'help'?)"),
        ("7", "There is no move 7 in the list: type 1 to 2"),
        ("0", "There is no move 0"),
        ("32", "You do not hold 3-2"),
        ("54", "You do not hold 5-4"),
        ("99", "9-9 is not in the set"),
        ("10-1", "'10-1' is not a move"),
        ("11", "1-1 fits no open end"),
        ("64", "6-4 fits two ways: type 1 for 6-4 on 6 or 2 for 6-4 on 4"),
        ("64 on 1", "6-4 has no 1"),
        ("knock", "The pass does not stand: 6-4 fits"),
        ("\x1b[2J", "is not a move"),
        pytest.param("6" * 5000, "too long", id="long"),
    ],
)
def test_a_mistake_gets_its_reason_and_asks_again(sit, typed, complaint):
    result, match = sit(["6-6 5-4 6-4 1-1", "6-5 3-0 3-2 2-0"], "66 65 54 pass", f"{typed}\n2\n")
    assert complaint in prose(result.out)
    assert "\x1b" not in result.out
    assert moves_of(match)[4] == "6-4 on 4"


def test_a_false_pass_under_deduct_stands_and_costs(sit):
    result, match = sit(["6-6 6-1", "6-4 4-3"], "66 64", "pass\n", false_pass="deduct", penalty=7, target=1)
    assert "Player 1 passed with a tile that fits, which costs 7 points." in result.out
    assert "Player 1 loses 7 for passing falsely." in result.out
    assert match.scores == (-7, 7)


def test_moves_past_the_ninth_are_typed_as_tiles(sit):
    mine = "9-9 9-8 9-7 9-6 9-5 9-4 9-3 9-2 9-1 9-0 1-0"
    theirs = "8-1 7-0 7-1 7-2 7-3 7-4 7-5 7-6 6-0 6-1 6-2"
    result, match = sit([mine, theirs], "99 pass 98 81", "10\n", top=9)
    assert "[9] 9-0 on 9 1-0 on 1" in prose(result.out)
    assert "^" in result.out
    assert moves_of(match)[4] == "1-0 on 1"


def test_words_answer_and_leave_the_turn_open(sit):
    result, match = sit(["6-6 6-1", "6-4 4-3"], "66 64", "HELP\nrules\nhistory\nscore\nshow\nquit\n1\n")
    for answer in (
        "one digit plays",
        "so the layout branches",
        "Player 2 played 6-4 on 6.",
        "No round has ended",
    ):
        assert answer in prose(result.out)
    assert result.out.count("Round 1, playing to 100") == 2
    assert (result.code, len(moves_of(match))) == (0, 2)


def test_a_person_is_asked_between_rounds(sit):
    result, match = sit(["6-6 6-1", "6-4 4-3"], "66 64", Keyboard("1\nscore\nquit\n"))
    assert result.out.count("Press Enter for the next round") == 2
    assert match.round_count == 1


def test_people_who_share_the_keyboard_are_asked_before_a_hand_is_shown(sit):
    result, _ = sit(["6-6 6-1", "6-4 4-3"], "", Keyboard("\n1\nquit\n"), flags=["--bot", "human"])
    assert "Player 2, press Enter to see your hand" in result.out
    assert "│ 4 · 3 │" not in result.out


def test_a_name_is_shown_as_text():
    assert "[red]:smile:[/] and Heavy" in run(*QUICK, "--name", "[red]:smile:[/]").out


@pytest.mark.parametrize(("encoding", "corner"), [("ascii", "+---"), ("cp1252", "+---"), ("cp437", "┌───")])
def test_a_small_character_set_gets_stand_ins(encoding, corner):
    result = run(*QUICK, "--target", 20, "--scoring", "subtract", typed=ONES, encoding=encoding)
    assert corner in result.out
    assert "playing to -20" in result.out
    assert "?" not in result.out


def test_a_narrow_terminal_gets_a_narrow_table():
    result = run(*QUICK, "--target", 30, typed=ONES, columns=50)
    assert max(map(len, result.out.splitlines())) < 50


def test_bots_fill_the_seats():
    assert "You, Heavy and Random." in run("play", "--bot", "heavy", "--bot", "random").out
    assert "You, Heavy 1, Heavy 2 and Heavy 3." in run(*QUICK, "--players", 4).out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--bot", "hevy"], "did you mean 'heavy'"),
        (["--bot", "heavy", "--bot", "heavy", "--players", 4], "give it once, or once for each seat"),
        (["--bot", "heavy"] * 4, "seats 4 at most"),
        (["--bot", "heavy", "--name", "x" * 41], "longer than 40"),
        (["--bot", "heavy", "--name", ""], "cannot be empty"),
        (["--bot", "heavy", "--hand-size", 15], "hand_size"),
        (["--bot", "heavy", "--save", "no/such/folder.json"], "its folder does not exist"),
        (["--bot", "heavy", "--save", "."], "not an ordinary file"),
        (["--resume", "missing.json"], "missing.json"),
    ],
)
def test_bad_flags_exit_with_2_and_store_nothing(flags, message):
    result = run("play", *flags)
    assert (result.code, result.out) == (2, "")
    assert message in result.err
    assert "no unfinished match" in run("play", "--resume").err


@pytest.mark.slow
@pytest.mark.parametrize("resume", [["--resume"], ["--resume", "FILE"], ["--resume=FILE"]])
def test_a_match_that_is_left_and_resumed_is_the_same_match(resume, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = ["play", "--bot", "random", "--seed", 3, "--target", 20]
    run(*flags, "--save", "whole.json", typed=ONES)
    first = run(*flags, "--save", "FILE", "--data", "my data", typed="1\n" * 7)
    assert first.code == 0
    assert first.out.endswith("play --resume FILE --data 'my data'\n")
    saving = ["--save", "FILE"] if resume == ["--resume"] else []
    assert "Resuming in round" in run("play", *resume, "--data", "my data", *saving, typed=ONES).out
    assert (tmp_path / "FILE").read_text() == (tmp_path / "whole.json").read_text()
    assert "nothing left to play" in run("play", "--resume", "FILE").out


@pytest.mark.parametrize("flag", [["--target", 50], ["--bot", "random"], ["--seed", 2], ["--name", "Zed"]])
def test_resuming_refuses_a_flag_that_would_change_the_match(flag):
    run(*QUICK)
    assert run("play", "--resume", *flag).code == 2
    assert run(*QUICK, "--target", 100, "--resume").code == 0


def test_a_record_keeps_who_sat_where_and_its_practice_mark(tmp_path):
    path = tmp_path / "match.json"
    match = bd.Match(bd.Rules(hand_size=2), ["Ana", "Heavy"]).deal(hands=[["6-6", "6-1"], ["6-4", "4-3"]])
    keys = {"seats": ["random", "human"], "practice": True}
    path.write_text(json.dumps({**json.loads(bd.dumps(match)), **keys}))
    assert "Ana opened with 6-6." in run("play", "--resume", path).out
    kept = json.loads(path.read_text())
    assert (kept["rounds"][0]["moves"], kept["seats"], kept["practice"]) == (["6-6"], *keys.values())

    path.write_text(json.dumps({**kept, "seats": ["os:getcwd", "human"]}))
    assert "name the opponent with --bot" in prose(run("play", "--resume", path).err)
    assert run("play", "--resume", path, "--bot", "heavy").code == 0


def test_a_record_s_names_say_who_sits_where(sit):
    result, match = sit(["6-6 6-1", "6-4 4-3"], flags=["--seed", 1], names=["Heavy", "Ben"])
    assert moves_of(match) == ["6-6"]
    assert "│ 4 · 3 │" in result.out
    result, _ = sit(["6-6 6-1", "6-4 4-3"], flags=["--name", "Ben", "--bot", "heavy"], names=["Ana", "Ben"])
    assert "Ana opened with 6-6." in result.out


@pytest.mark.slow
@pytest.mark.parametrize("resume", [[], ["--resume"]])
@pytest.mark.parametrize("text", ["my notes", bd.dumps(bd.Match(names=["You", "Heavy"]).deal(seed=9))])
def test_save_overwrites_something_else_only_when_asked(resume, text, tmp_path):
    run(*QUICK)
    path = tmp_path / "precious.json"
    path.write_text(text)
    result = run(*QUICK, *resume, "--save", path, typed=ONES)
    assert (result.code, path.read_text()) == (2, text)
    assert result.err.endswith(f"{path} exists already: choose another file, or add --overwrite\n")
    assert run(*QUICK, *resume, "--save", path, "--overwrite", typed=ONES).code == 0
    assert bd.loads(path.read_text()).is_over


def test_save_never_overwrites_the_store(tmp_path):
    run(*QUICK, "--data", tmp_path)
    store = tmp_path / "matches.db"
    before = store.read_bytes()
    result = run(*QUICK, "--data", tmp_path, "--save", store, "--overwrite")
    assert (result.code, store.read_bytes()) == (2, before)
    assert "this command reads it" in result.err


def test_a_record_is_not_rewritten_until_the_match_moves(tmp_path):
    path = tmp_path / "match.json"
    text = '{"format": 1, "rules": {"hand_size": 1}, "rounds": [{"hands": [["6-6"], ["6-1"]], "moves": []}]}'
    path.write_text(text, "utf-16")
    assert run("play", "--resume", path, "--bot", "heavy").code == 0
    assert path.read_text("utf-16") == text


class Meddler(io.StringIO):
    """Input during which something else happens, just before the first line."""

    def __init__(self, text, meddle):
        super().__init__(text)
        self.meddle = meddle

    def readline(self, *limit):
        if not self.tell():
            self.meddle()
        return super().readline(*limit)


@pytest.mark.parametrize("flags", [[], ["--overwrite"]])
def test_a_record_file_that_is_replaced_during_play_is_left_alone(tmp_path, flags):
    path = tmp_path / "match.json"
    result = run(*QUICK, "--save", path, *flags, typed=Meddler("1\n1\n", lambda: path.write_text("my notes")))
    assert path.read_text() == "my notes"
    assert result.out.count("The record is no longer kept") == 1
    assert result.out.endswith("play --resume\n")


def test_a_move_made_elsewhere_is_taken_up():
    def move_elsewhere():
        with Database.open() as database:
            session = Session.resume(database)
            session.play(session.match.round.legal_moves[-1])

    result = run(*QUICK, typed=Meddler("1\n", move_elsewhere))
    assert result.code == 0
    assert "moved on in another window" in result.out
    assert "You played" not in result.out


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_loses_nothing_and_says_how_to_resume():
    command = [sys.executable, "-m", "block_dominoes", *map(str, QUICK)]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as game:
        game.stdin.write(b"1\n")
        game.stdin.flush()
        played = next(line for line in game.stdout if line.startswith(b"You played")).decode()
        game.send_signal(signal.SIGINT)
        rest = game.stdout.read().decode()
    assert game.returncode == 130
    assert rest.endswith("play --resume\n")
    assert played in run("play", "--resume", typed="history\n").out


@pytest.mark.slow
def test_the_default_opponent_is_the_expert():
    result = run("play", "--seed", 1, "--target", 1, typed=ONES)
    assert "You and Expert." in result.out
    assert "won the match" in result.out


def test_a_bonus_is_called_out_as_it_is_earned_and_a_premio_beforehand(sit):
    rules = {"layout": "line", "all_pass_bonus": 25, "round_bonuses": [40], "target": 1}
    result, match = sit(["6-6 4-1 6-5 1-0", "6-4 3-2 2-2 3-3"], "66 64", "4-1\n6-5\n1-0\n", **rules)
    assert "This round's winner gets a premio of 40." in result.out
    assert "played 6-5 on 6.\n¡Pase corrido! +25 for Player 1." in result.out
    assert "pase corrido +25" in result.out
    assert match.scores == (15 + 40 + 2 * 25, 0)


def test_enter_plays_the_only_move_and_never_one_of_several(sit):
    result, match = sit(["6-6 5-1 5-2", "6-5 3-2 0-0"], typed="\n\n\n")
    assert "(you open; Enter plays 6-6)>" in result.out and "Your move (ends 5 6)>" in result.out
    assert moves_of(match) == ["6-6", "6-5 on 6"]


def test_partners_see_one_score_for_each_side():
    out = run(*QUICK, "--preset", "partners", typed="quit\n").out
    assert "Scores: You and Heavy 2 (0), Heavy 1 and Heavy 3 (0)." in out and "0 points" not in out


def test_a_level_seats_its_bot_and_resumes_under_either_name():
    assert "You and Counter" in run("play", "--bot", "Medium", "--seed", 1).out
    assert [run("play", "--resume", "--bot", name).code for name in ("medium", "counter", "easy")] == [
        0,
        0,
        2,
    ]
