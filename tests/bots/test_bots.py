"""What holds for every built-in bot, and what defines each baseline."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.bots import LADDER, load
from block_dominoes.engine.convert import board_of, code_of, game_of, hands_of
from block_dominoes.engine.inference.deals import deals_for, draw_deals
from block_dominoes.engine.masks import tiles_in
from block_dominoes.engine.runtime.chance import new_stream
from block_dominoes.engine.search.sampled_deals import value_face_up
from tests.support import any_rules, play, random_positions, round_of, seeds


def a_choice(rules, seed):
    """A position of a random round in which there is a choice, if it has any."""
    rounds = random_positions(rules, seed, false_passes=0.1)[:-1]
    return Random(seed).choice([round for round in rounds if len(round.legal_moves) > 1] or rounds)


def moves_of(name, round, times=1):
    view, rng = round.view(round.to_play), Random(1)
    return Counter(str(load(name).choose(view, rng)) for _ in range(times))


@pytest.mark.slow
@pytest.mark.parametrize("name", LADDER)
@settings(max_examples=40)
@given(rules=any_rules(max_hand=9), seed=seeds)
def test_moves_are_legal_and_repeatable_under_any_rules(name, rules, seed):
    round = a_choice(rules, seed)
    view = round.view(round.to_play)
    move = load(name).choose(view, Random(seed))
    assert move in round.legal_moves
    assert load(name).choose(view, Random(seed)) == move


@pytest.mark.slow
@pytest.mark.parametrize("name", LADDER)
@pytest.mark.parametrize("rules", [bd.Rules(), bd.Rules(3), bd.Rules.preset("partners")], ids=["2", "3", "4"])
def test_swapping_hidden_tiles_never_changes_a_move(name, rules):
    bot, swapped = load(name), 0
    for seed in range(8):
        found = [r for r in random_positions(rules, seed)[1:] if len(r.legal_moves) > 1]
        round = Random(seed).choice(found)
        view = round.view(round.to_play)
        hands = [
            tiles_in(mask) for mask in draw_deals(deals_for(view), 1, new_stream(seed))[0][: rules.players]
        ]
        for turn in round.history:
            hands[turn.seat] += [turn.move.tile] if turn.move.tile else []
        other = play(bd.Round.from_hands(rules, hands, round.leader), *(turn.move for turn in round.history))
        swapped += other.hands != round.hands
        assert bot.choose(other.view(view.seat), Random(seed)) == bot.choose(view, Random(seed))
    assert swapped >= 6


@pytest.mark.parametrize("name", LADDER)
def test_a_bot_refuses_what_is_not_its_turn_or_not_a_view(name):
    round = round_of("6-6 6-1", "6-4 3-2")
    with pytest.raises(bd.DominoesError, match="not that seat's turn"):
        load(name).choose(round.view(1), Random(1))
    with pytest.raises(bd.DominoesError, match="needs a View"):
        load(name).choose(round, Random(1))


def test_random_makes_each_move_equally_often():
    round = play(round_of("6-6 6-5 6-1", "6-0 2-2 2-1"), "6-6", "6-0")
    assert moves_of("random", round, 2000) == dict.fromkeys(
        ["6-5 on 6", "6-1 on 6"], pytest.approx(1000, abs=90)
    )


def test_heavy_sheds_the_most_pips_with_ties_at_random():
    round = play(round_of("6-6 6-3 5-4 5-0", "6-5 2-2 2-1 2-0"), "6-6", "6-5")
    assert moves_of("heavy", round, 2000) == dict.fromkeys(
        ["6-3 on 6", "5-4 on 5"], pytest.approx(1000, abs=90)
    )


def face_up_values(round):
    moves = np.array([code_of(move) for move in round.legal_moves])
    deals = np.array([hands_of(round.hands)])
    return value_face_up(game_of(round.rules), board_of(round), moves, deals, new_stream(1))[0].tolist()


@pytest.mark.parametrize("preset", ["standard", "dominican", "puerto-rican", "jamaican"])
def test_sampler_values_a_deal_by_solving_it(preset):
    for seed in range(20 if preset == "standard" else 6):
        round = next(r for r in random_positions(bd.Rules.preset(preset), seed)[1:] if len(r.legal_moves) > 1)
        sign = -1 if round.to_play % 2 else 1
        assert face_up_values(round) == [sign * bd.solve(round.play(move)) for move in round.legal_moves]


@pytest.mark.parametrize("rules", [bd.Rules(3, opening="winner"), bd.Rules.preset("double-nine")])
def test_sampler_uses_playouts_where_it_cannot_solve(rules):
    values = face_up_values(bd.Round.deal(rules, seed=1, leader=0))
    assert any(value != int(value) for value in values)
    assert all(value * 20 == pytest.approx(round(value * 20)) for value in values)


def test_counter_keeps_open_what_the_opponent_passed_on():
    round = round_of("6-6 6-1 6-2 5-1 2-1 0-0", "5-4 4-4 4-3 3-3 3-0 4-0", layout="line")
    round = play(round, "6-6", "pass", "6-1", "pass", "6-2", "pass")
    # The opponent has no 6, 1 or 2. The heavier 5-1 would let them in.
    assert set(moves_of("counter", round)) <= {"2-1 on 1", "2-1 on 2"}


def test_counter_opens_what_the_partner_has_not_passed_on():
    hands = ("6-6 6-1 6-2 5-1", "6-5 5-5 4-4 3-3", "1-1 2-2 4-3 0-0", "5-2 5-0 4-0 3-0")
    alone, together = (
        play(round_of(*hands, layout="line", teams=teams), "6-6", "6-5", "pass", "5-2")
        for teams in (False, True)
    )
    # Seat 2 passed on 5 and 6. With 2 and 6 open, 6-2 on 2 leaves sixes alone.
    assert moves_of("counter", alone) == {"6-2 on 2": 1}
    assert moves_of("counter", together) != {"6-2 on 2": 1}


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["dominican", "jamaican"])
def test_counter_still_beats_heavy_in_the_regional_games(preset):
    rules = bd.Rules.preset(preset)
    assert (
        bd.arena.duel("counter", "heavy", rules=rules, deals=300, seed=1, workers=1, free_lead=True).ci95[0]
        > 0
    )


def test_counter_sheds_a_double_before_a_heavier_tile():
    round = play(round_of("6-6 3-3 6-2 2-1 1-0", "6-3 5-5 5-4 4-4 4-0"), "6-6", "6-3")
    assert moves_of("counter", round) == {"3-3 on 3": 1}
