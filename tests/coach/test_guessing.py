"""Beliefs, likely replies, deals that fit, and one seat's grades: all from a view alone."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from benchmarks import reasons
from block_dominoes import coach
from block_dominoes.bots.fitting_deals import deal_to_fit
from block_dominoes.coach.studies import study
from block_dominoes.core.lines import names_seen_by
from block_dominoes.core.steps import completed
from tests.coach.brute_force import SMALL_GAMES, must_pass, share, worlds
from tests.support import any_rules, play, random_match, random_positions, seeds

HAND = "hand=6-6,6-1,5-4,4-2,3-3,2-0,1-0/opener=0/turns=6-6"


@pytest.mark.parametrize("rules", SMALL_GAMES[:6])
def test_the_replies_are_exactly_the_moves_that_some_deal_allows(rules):
    for seed in range(4):
        for round in random_positions(rules, seed)[1:-1]:
            seat = (round.to_play + 1) % rules.players
            replies = coach.replies(round.view(seat))
            assert set(replies) == {move for world in worlds(round, seat) for move in world.legal_moves}
            assert sum(replies.values()) == pytest.approx(1)
            assert list(replies.values()) == sorted(replies.values(), reverse=True)


def test_before_any_choice_a_pass_is_as_likely_as_counting_makes_it():
    round = play(
        bd.Round.from_hands(bd.Rules(top=4, hand_size=3), [["4-4", "4-1", "2-0"], ["3-3", "1-0", "2-1"]]),
        "4-4",
    )
    assert coach.replies(round.view(0))[bd.PASS] == pytest.approx(
        share(must_pass, worlds(round, 0)), abs=0.02
    )
    assert coach.beliefs(round.view(0)) == bd.odds(round.view(0))


def test_the_chances_of_a_forced_opening_are_exact():
    rules = bd.Rules(top=3, hand_size=2, agreed_tile="2-1")
    hand, rest = ["1-0", "3-0"], [it for it in rules.tiles if str(it) not in ("1-0", "3-0")]
    rounds = [bd.Round.from_hands(rules, [hand, [a, b]]) for a in rest for b in rest if a < b]
    openings = Counter(round.legal_moves[0] for round in rounds if round.to_play == 1)
    expected = {move: times / openings.total() for move, times in openings.items()}
    assert coach.replies(bd.View.from_moves(rules, 0, hand, [], opener=1)) == pytest.approx(expected)


def test_a_light_tile_played_makes_a_heavy_one_less_likely():
    view = bd.load_position(f"{HAND},6-0")
    assert coach.beliefs(view)[bd.Tile(6, 5)][1] < bd.odds(view)[bd.Tile(6, 5)][1] - 0.05
    assert sum(chances[1] for chances in coach.beliefs(view).values()) == pytest.approx(6, abs=0.01)
    with pytest.raises(bd.DominoesError, match="another seat is to play"):
        coach.replies(view)


@settings(max_examples=30)
@given(any_rules(max_hand=8), seeds)
def test_any_position_can_be_studied_and_dealt_to_fit(rules, seed):
    rounds, seat = random_positions(rules, seed, false_passes=0.1), seed % rules.players
    for view in (rounds[at].view(seat) for at in (0, len(rounds) // 2, -1)):
        found = completed(study(view, names_seen_by(rules, seat)))
        assert bool(found.hints) + bool(found.replies) == (view.to_play is not None)
        for tile, chances in found.beliefs.items():
            assert [it > 0 for it in chances] == [it > 0 for it in found.count.odds[tile]]
        dealt = bd.Round.from_hands(rules, deal_to_fit(view, Random(seed)), view.leader)
        assert play(dealt, *(turn.move for turn in view.history)).view(seat) == view


def test_thinking_longer_narrows_the_margin():
    view = bd.load_position(f"{HAND},6-4")
    short, long = (completed(study(view, ("A", "B"), effort)) for effort in (1, 4))
    assert short.hints == coach.hints(view, ("A", "B"))
    assert long.worlds == 4 * short.worlds
    assert long.lead.margin == pytest.approx(short.lead.margin / 2, rel=0.25)


def test_one_seats_grades_are_those_of_the_whole_review():
    match = random_match(bd.Rules(3), 5, max_rounds=1)
    whole = coach.review(match).grades
    for seat in range(3):
        view = bd.load_position(bd.dump_position(match.round.view(seat)))
        assert coach.grades(view) == tuple(grade for grade in whole if grade.seat == seat)
    assert len(whole) > 3


@pytest.mark.parametrize("game", ["standard", "dominican"])
def test_a_continuation_can_be_played_and_starts_with_a_likeliest_reply(game):
    lengths = []
    for view, _ in islice(reasons.choices(bd.Rules.preset(game), seed=4), 3, 12, 2):
        for move, line in completed(study(view, reasons.NAMES[: view.rules.players])).continuations.items():
            text = bd.dump_position(view) + ("," if view.history else "/turns=") + str(move)
            for turn in line:
                after = bd.load_position(text)
                assert after.to_play == turn.seat and 0 < turn.chance <= 1
                if turn.seat != view.seat:
                    assert (turn.chance == 1) == (list(coach.replies(after)) == [turn.move])
                if turn is line[0]:
                    assert turn.chance == pytest.approx(max(coach.replies(after).values()), abs=0.06)
                text += f",{turn.move}"
            bd.load_position(text)
            lengths.append(len(line))
    assert max(lengths) == 4
