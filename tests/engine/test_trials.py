"""The short cuts of `expert`'s search, each held to the long way round."""

from random import Random

import numba
import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.bots.analysis import prepare
from block_dominoes.bots.policy import weights_for
from block_dominoes.bots.worlds import Worlds, replay, strangers
from block_dominoes.engine.convert import codes_of, game_of
from block_dominoes.engine.inference.beliefs import Evidence, weigh_deals, world_at
from block_dominoes.engine.inference.clues import after_turn
from block_dominoes.engine.inference.deals import deals_for, list_deals
from block_dominoes.engine.inference.ratings import new_memo
from block_dominoes.engine.inference.styles import STYLES, choose, ending_of
from block_dominoes.engine.masks import MOVES, TILE_INDEX
from block_dominoes.engine.rules import GOES_ON, side_of
from block_dominoes.engine.runtime.chance import new_stream
from block_dominoes.engine.scoring import margin_for, score
from block_dominoes.engine.search.race import still_running
from block_dominoes.engine.search.trials import POINTS, try_moves
from tests.support import any_rules, random_positions, seeds


@numba.njit(error_model="numpy")
def points_with_every_choice_rated(position, move, worlds, row, key):
    game, weights, board, clues, _, _ = position
    world, side, scores = world_at(worlds, row, key), side_of(game, board.seat), np.empty(MOVES)
    while True:
        ending = ending_of(world.hands, board, move)
        board, clues = after_turn(game, board, clues, move)
        if ending != GOES_ON:
            return margin_for(game, score(game, world.hands, board, ending), side)
        move = choose(game, weights, world, board, clues, scores)


@pytest.mark.slow
@settings(max_examples=25)
@given(any_rules(max_hand=10), seeds)
def test_the_memo_and_the_last_tile_s_short_cut_change_no_trial(rules, seed):
    for round in random_positions(rules, seed)[1:-1]:
        if len(round.legal_moves) > 1:
            any_style = np.ones((rules.players, STYLES))
            position, guesses = prepare(round.view(round.to_play), Random(seed), 1, any_style)
            worlds, moves, memo = guesses.draw(20), codes_of(round.legal_moves), new_memo()
            expected = [
                [points_with_every_choice_rated(position, it, worlds, row, 5) for row in range(20)]
                for it in moves
            ]
            for _ in ("empty", "filled"):
                assert try_moves(position, moves, worlds, 5, memo)[POINTS].tolist() == expected


def late_view(turns):
    return random_positions(bd.Rules.preset("partners"), 4)[turns].view(0)


def weighed(view, deals):
    evidence = Evidence(game_of(view.rules), weights_for(view.rules), replay(view), strangers(view))
    return weigh_deals(evidence, deals, view.seat)[1]


def test_a_hand_that_comes_up_again_weighs_what_it_would_alone():
    view = late_view(17)
    deals = list_deals(deals_for(view))[:300]
    assert len(np.unique(deals[:, 1])) < len(deals)
    assert weighed(view, deals).tolist() == [weighed(view, deal[None])[0] for deal in deals]


def test_worlds_that_are_drawn_in_heats_agree_with_weighing_every_deal():
    view = late_view(12)
    deals, worlds = list_deals(deals_for(view)), Worlds(view, 2, 0.1, new_stream(1))
    assert len(deals) > 10_000  # so that the heats sample them
    drawn, weights = np.vstack([worlds.draw(125) for _ in range(80)]), weighed(view, deals)
    exact, even, found = (
        np.array([np.average(rows[:, 1:4] >> TILE_INDEX[tile] & 1, 0, by) for tile in bd.odds(view)])
        for rows, by in ((deals, weights), (deals, None), (drawn, None))
    )
    assert abs(found - exact).max() < 0.04 < abs(even - exact).max() / 2


def test_the_race_drops_only_what_trails_by_two_standard_errors():
    noise = np.resize([10.0, -10.0], 100)  # a standard error of 1
    worths = np.array([noise - 2.1, noise - 1.9, 0 * noise, 0 * noise - 0.01])
    assert still_running(worths, np.zeros(4)).tolist() == [2, 1]
    assert still_running(worths, np.array([0.28, 0, 0, 0])).tolist() == [2, 0, 1]
    assert still_running(worths, np.array([0.0, 0, 0, 1]))[0] == 3
    assert still_running(worths[[2, 2]], np.zeros(2)).tolist() == [0]
