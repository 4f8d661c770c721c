"""The words that change the match, and `review`."""

import json

import pytest

import block_dominoes as bd
from block_dominoes.engine.runtime import startup
from tests.support import play
from tests.terminal.game.commands import Keyboard, prose, run

HANDS = [["6-6", "6-1", "4-1"], ["6-4", "3-2", "5-0"]]


@pytest.fixture
def resume(tmp_path):
    def resume(match, typed, *flags):
        path = tmp_path / "match.json"
        path.write_text(bd.dumps(match), encoding="utf-8")
        result = run("play", "--resume", path, *(flags or ["--bot", "heavy"]), typed=typed)
        assert result.code == 0, result.err
        return prose(result.out), path

    return resume


def begun(*moves):
    return play(bd.Match(bd.Rules(hand_size=3)).deal(hands=HANDS), *moves)


def test_undo_goes_back_to_before_the_last_move_and_the_record_follows(resume):
    out, path = resume(begun("6-6", "6-4"), "undo\nundo\n")
    assert out.count("is taken back") == 1 and "There is no move of yours to take back" in out
    assert "no longer kept" not in out
    assert bd.loads(path.read_bytes()) == begun() and json.loads(path.read_text())["practice"]


def test_undo_is_refused_between_people(resume):
    out, path = resume(begun("6-6", "6-4"), "undo\n", "--bot", "human")
    assert "only against bots" in out and bd.loads(path.read_bytes()) == begun("6-6", "6-4")


def test_a_finished_round_can_be_reviewed_and_its_last_move_undone(resume):
    out, path = resume(begun("6-6", "6-4"), Keyboard("review\n6-1\nreview\n1\nreview\nundo\n"))
    told = [
        "no choice to review yet",
        "This round so far",
        "End of round 1",
        "Review of round 1",
        "taken back",
    ]
    assert [out.index(words) for words in told] == sorted(out.index(words) for words in told)
    assert bd.loads(path.read_bytes()) == begun("6-6", "6-4", "6-1", "pass")


def test_a_first_compile_is_announced_once_whatever_words_were_typed(resume, monkeypatch, capsys):
    monkeypatch.setattr(startup, "_listeners", [])
    resume(begun("6-6", "6-4"), "review\nreview\n")
    startup.report_compiling()
    assert capsys.readouterr().err.count("Compiling the engine") <= 1


@pytest.mark.parametrize("leaving", ["\n", "quit\n", ""])
def test_the_last_round_of_a_match_can_be_reviewed(resume, leaving):
    match = play(bd.Match(bd.Rules(hand_size=3, target=1)).deal(hands=HANDS), "6-6", "6-4")
    out, path = resume(match, Keyboard(f"6-1\n1\nreview\n{leaving}"))
    assert out.index("End of the match") < out.index("Review of round 1") < out.index("The record is in")
    assert bd.loads(path.read_bytes()).is_over


def test_the_winner_is_offered_to_hand_the_lead_to_the_partner(resume):
    rules, hands = (
        bd.Rules.preset("cuban", hand_size=2),
        [["9-9", "9-1"], ["2-2", "3-3"], ["4-4", "5-5"], ["6-6", "7-7"]],
    )
    won = play(bd.Match(rules).deal(hands=hands), "9-9", "pass", "pass", "pass", "9-1")
    next_hands = [["5-4", "9-1"], *hands[1:]]  # Player 1 gets a turn, whichever tile the partner leads
    out, path = resume(won.deal(hands=next_hands), "partner\npartner\n")
    assert out.count("type partner to let Player 3 lead") == 1 and "The lead goes to Player 3." in out
    assert "Only the last round's winner may hand the lead" in out
    assert bd.loads(path.read_bytes()).rounds[1].history[0].seat == 2
