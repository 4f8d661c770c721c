from collections import Counter
from random import Random

import pytest

import block_dominoes as bd
from block_dominoes.bots.fitting_deals import deal_to_fit

RULES = bd.Rules(false_pass="deduct")
# Of the seven tiles with a 6, only 6-1 and 6-0 are unseen.
AFTER_A_FALSE_PASS = bd.View.from_moves(
    RULES, 0, ["6-6", "6-5", "6-4", "6-3", "6-2", "2-0", "1-0"], ["6-6", "false pass"], opener=0
)


def sixes(hand):
    return sum(6 in tile for tile in hand)


def test_a_seat_that_passed_falsely_holds_a_tile_that_fitted():
    held = Counter(sixes(deal_to_fit(AFTER_A_FALSE_PASS, Random(seed))[1]) for seed in range(2000))
    # It holds 7 of 21 unseen tiles: both in C(19, 5) ways, and just one in 2 C(19, 6).
    assert set(held) == {1, 2}
    assert held[2] / 2000 == pytest.approx(11_628 / (11_628 + 54_264), abs=0.03)


def test_openspiel_s_search_starts_from_the_same_deals():
    pytest.importorskip("pyspiel")
    from block_dominoes.adapters.openspiel import load_game
    from block_dominoes.adapters.spiel_states import guess_state

    game = load_game(RULES)
    for seed in range(200):
        round = guess_state(game, AFTER_A_FALSE_PASS, Random(seed)).round
        assert round.view(0) == AFTER_A_FALSE_PASS
        assert round.dealt == deal_to_fit(AFTER_A_FALSE_PASS, Random(seed))
