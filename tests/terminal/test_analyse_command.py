import json

import pytest

import block_dominoes as bd
from tests.terminal.game.commands import prose, run

POSITION = "hand=6-6,6-1,5-4,4-2,3-3,2-0,1-0/opener=0/turns=6-6,6-4"
LOG = """Players: Ana, Ben
Round 1
Ana: 6-6
Ben: 6-4
Ana: 4-2 on 4
Ben: 2-2
Ana: 2-0 on 2
Left Ana: 6-1, 5-4, 3-3, 1-0
"""


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "evening.txt"
    path.write_text(LOG)
    return path


def as_json(*arguments):
    result = run(*arguments, "--json")
    assert result.code == 0, result.err
    return json.loads(result.out)


def test_the_text_a_link_the_flags_and_a_log_give_the_same_analysis(log):
    found = as_json("analyse", POSITION)
    assert [it["move"] for it in found["hints"]] == [
        str(it.move) for it in bd.coach.hints(bd.load_position(POSITION))
    ]
    assert found == as_json("analyse", f"http://localhost:8642/analyse#{POSITION}")
    assert found == as_json("analyse", "--hand", "66 61 54 42 33 20 10", "--opener", 0, "--turns", "66 64")
    from_log = as_json("analyse", log, "--turn", 3)
    assert (from_log["position"], from_log["lead"]) == (POSITION, found["lead"])


def test_the_screen_has_the_moves_or_the_replies():
    own = prose(run("analyse", POSITION, "--effort", 2).out)
    assert "Turn 3: You to play" in own and "By their choices" in own and "over 4,000 deals" in own
    theirs = prose(run("analyse", POSITION, "--turns", "4-2", encoding="ascii").out)
    assert "Turn 4: Opponent to play" in theirs and "The choices so far" in theirs


def test_review_grades_the_one_hand_that_a_log_shows(log):
    moves = as_json("review", log)["moves"]
    assert [(it["round"], it["turn"], it["seat"]) for it in moves] == [(0, 2, 0), (0, 4, 0)]
    assert [it["best"] for it in moves] == [it["best"] for it in as_json("analyse", log)["grades"]]
    assert "The hands that are known: Ana." in run("review", log).out
    assert "all of Ben's tiles" in run("review", log, "--player", "ben").err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "give a position's text, a log, or your tiles"),
        (["--hand", "66 61"], "say who opened"),
        ([POSITION, "--players", 3], "cannot go with a position's text"),
        ([POSITION, "--turn", 9], "there is no turn 9"),
        ([POSITION, "--turns", "6-2"], "turn 3: this turn is yours, and 6-2 is not in your hand"),
        (["missing.txt"], "missing.txt"),
    ],
)
def test_bad_input_gets_one_message(arguments, complaint):
    result = run("analyse", *arguments)
    assert (result.code, result.out) == (2, "")
    assert complaint in result.err
