"""A side of two different bots."""

import pytest

import block_dominoes as bd
from block_dominoes import arena
from block_dominoes.core.records import read_records
from tests.arena.bots import Answers, Spy
from tests.arena.test_duels import duel

PARTNERS = bd.Rules.preset("partners")


def test_each_partner_plays_one_seat_of_the_side_under_its_own_name(tmp_path):
    first, second = Spy(), Spy()
    result = duel((first, second), "heavy+easy", rules=PARTNERS, deals=3, save=tmp_path / "games.jsonl")
    assert result.names == ("Spy+Spy", "heavy+easy")
    assert [{view.seat for view, _ in spy.seen} for spy in (first, second)] == [{0, 1}, {2, 3}]
    names = {game.names for game in read_records(tmp_path / "games.jsonl")}
    assert names == {("Spy", "heavy", "Spy", "easy"), ("heavy", "Spy", "easy", "Spy")}


def test_two_of_a_kind_are_that_bot_and_a_side_is_level_with_itself():
    assert duel("heavy+heavy", rules=PARTNERS, deals=30).mean == duel("heavy", rules=PARTNERS, deals=30).mean
    assert duel("counter+random", "counter+random", rules=PARTNERS, deals=30).ci95 == (0, 0)


def test_workers_load_a_side_from_an_object_and_from_a_path_with_a_plus(tmp_path):
    (tmp_path / "c++.py").write_text(
        "class Bot:\n    def choose(self, view, rng): return view.legal_moves[0]"
    )
    name = f"{tmp_path}/c++.py:Bot"
    for side in (f"{name}+heavy", f"heavy+{name}", (Spy(), name), name, bd.bots.load(name)):
        assert duel(side, rules=PARTNERS, deals=6, workers=2) == duel(side, rules=PARTNERS, deals=6)


def test_a_failure_names_the_partner_that_failed():
    with pytest.raises(arena.BotFailure, match="the bot Answers chose None"):
        duel(("heavy", Answers(None)), rules=PARTNERS)


@pytest.mark.parametrize(
    ("side", "rules", "message"),
    [
        ("heavy+random", bd.Rules(4), "needs a game with partners"),
        ("heavy+random+heavy", PARTNERS, "one bot or two, not 3"),
        ("heavy+exprt", PARTNERS, "did you mean 'expert'"),
        (("heavy", 3), PARTNERS, "3 is not a bot"),
    ],
)
def test_refusals(side, rules, message):
    with pytest.raises(bd.DominoesError, match=message):
        duel(side, rules=rules)
