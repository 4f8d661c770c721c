"""The parts that the expert's search is built from."""

import math

import numba
import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.bots.policy import FAMILIES, WEIGHTS_FILE, family_of, weights_for
from block_dominoes.bots.worlds import Worlds, replay
from block_dominoes.engine.convert import board_of, code_of, four, game_of, hands_of
from block_dominoes.engine.inference.clues import SEAT_BITS, numbers_of
from block_dominoes.engine.inference.deals import count_deals, deals_for, draw_deals, list_deals
from block_dominoes.engine.inference.features import move_features
from block_dominoes.engine.inference.network import FIRST_UNITS, FLAGS, INPUTS, SECOND_UNITS
from block_dominoes.engine.inference.network_code import store_features
from block_dominoes.engine.inference.ratings import policy_scores
from block_dominoes.engine.inference.situations import chance_to_lack, situation_features, situation_of
from block_dominoes.engine.masks import TILE_INDEX, tiles_with
from block_dominoes.engine.runtime.chance import new_stream
from block_dominoes.engine.runtime.maths import exponential
from block_dominoes.engine.search.match_chances import match_chance, measure_pace
from tests.support import any_rules, play, random_match, random_positions, round_of, seeds


@numba.njit(error_model="numpy")
def inputs_of(game, hands, board, clues, move):
    situation = situation_of(game, hands, board, clues)
    features, flags = move_features(game, board, clues, situation, move)
    row = np.empty(INPUTS - FLAGS, np.float32)
    store_features(row, (situation_features(game, board, situation), features))
    return row, flags


def by_formula(weights, inputs):
    first, second, output = np.split(weights.astype(float), [(INPUTS + 1) * FIRST_UNITS, -SECOND_UNITS])
    for layer in first.reshape(-1, FIRST_UNITS), second.reshape(-1, SECOND_UNITS):
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    return inputs @ output


def as_the_engine_sees(round):
    return hands_of(round.dealt), board_of(round), replay(round.view(round.to_play))[0]


@pytest.mark.slow
@settings(max_examples=40)
@given(any_rules(), seeds)
def test_the_network_is_its_formula_and_reads_no_hidden_tile(rules, seed):
    game, weights = game_of(rules), weights_for(rules)
    for round in random_positions(rules, seed, false_passes=0.05)[:-1]:
        if (move := round.legal_moves[0]) != bd.PASS and (round.history or round.leader is not None):
            hands, board, clues = as_the_engine_sees(round)
            row, flags = inputs_of(game, hands, board, clues, code_of(move))
            assert np.isfinite(row).all() and 0 <= flags < 1 << SEAT_BITS * rules.players
            expected = by_formula(
                np.load(WEIGHTS_FILE)[FAMILIES.index(family_of(rules))],
                np.append(row, flags >> np.arange(FLAGS) & 1),
            )
            score = policy_scores(game, weights, hands, board, clues)[code_of(move)]
            # The rounding to 16 bits costs this much at worst. Scores spread by 2 to 7.
            assert score == pytest.approx(expected, abs=0.5)
            others = four(draw_deals(deals_for(round.view(round.to_play)), 1, new_stream(seed))[0].tolist())
            assert policy_scores(game, weights, others, board, clues)[code_of(move)] == score


HANDS = ("6-6 6-2 5-4 4-0", "6-5 5-3 1-1 0-0", "6-4 4-3 2-2 3-3", "5-5 4-4 3-1 2-1")
MOVES = ("6-6", "6-5 on 6", "6-4 on 6", "5-5 on 5", "5-4 on 5", "pass")


def partners_round(turned=0):
    hands = HANDS[-turned:] + HANDS[:-turned]
    return play(round_of(*hands, teams=True, layout="line"), *MOVES)


def test_the_clues_say_what_each_seat_did_with_each_number():
    clues = as_the_engine_sees(partners_round())[2]

    def by_seat(field):
        return [[n for n in range(7) if numbers_of(field, seat) >> n & 1] for seat in range(4)]

    assert by_seat(clues.led) == [[6], [5], [4], [5]]
    assert by_seat(clues.shown) == [[4, 6], [5], [4], [5]]
    assert by_seat(clues.covered) == [[5], [6], [6], []]
    assert by_seat(clues.spared) == [[4], [], [5], [4]]
    assert by_seat(clues.passed) == [[], [4], [], []]
    assert by_seat(clues.repeated) == [[], [], [], []]
    again = play(partners_round(), "4-3 on 4", "4-4 on 4", "4-0 on 4", "5-3 on 3", "pass", "pass", "pass")
    assert by_seat(as_the_engine_sees(again)[2].repeated) == [[], [5], [], []]


def test_the_inputs_are_the_same_from_whichever_seat_the_round_began():
    seen = []
    for turned in range(4):
        round = partners_round(turned)
        row, flags = inputs_of(
            game_of(round.rules), *as_the_engine_sees(round), code_of(round.legal_moves[0])
        )
        seen.append((row.tolist(), flags))
    assert seen[0][1] and seen == [seen[0]] * 4


def test_the_chance_of_a_pass_is_certain_only_where_every_deal_agrees():
    rules, certain = bd.Rules.preset("partners"), 0
    for round in (round for seed in range(12) for round in random_positions(rules, seed)[14:-1]):
        deals = deals_for(round.view(round.to_play))
        if count_deals(deals) < 2_000:
            hands = list_deals(deals)[:, (round.to_play + 1) % 4]
            following = situation_of(game_of(rules), *as_the_engine_sees(round)).next
            for tiles in (tiles_with(1 << number) for number in range(7)):
                if (chance := chance_to_lack(following, tiles)) == 0 or chance > 0.9999:
                    assert np.mean(hands & tiles == 0) == (chance > 0)
                    certain += bool(following.must_hold & tiles)
    assert certain > 10


def test_a_partner_who_leads_a_number_probably_has_more_of_it():
    rules = bd.Rules.preset("partners")
    view = bd.View.from_moves(
        rules, 2, ["6-1", "6-2", "5-4", "4-3", "2-1", "1-0", "0-0"], ["3-3", "6-3 on 3"], leader=0
    )
    hands = Worlds(view, 2, 1.0, new_stream(1)).draw_all()[:, 0]
    odds, threes = bd.odds(view), [bd.Tile(3, number) for number in (0, 1, 2, 5)]
    believed = sum((hands >> TILE_INDEX[tile] & 1).mean() for tile in threes)
    assert believed > sum(odds[tile][0] for tile in threes) + 0.2


def test_exponential():
    powers = np.linspace(-29, 29, 500)
    assert (np.diff([exponential(power) for power in powers]) > 0).all()
    for power in np.linspace(-5, 5, 21):
        assert exponential(power) == pytest.approx(math.exp(power), rel=0.01)


def chance(rules, scores, side=0):
    game = game_of(rules)
    return match_chance(game, measure_pace(game, new_stream(0)), four(scores), side)


@pytest.mark.parametrize(
    ("rules", "scores", "expected"),
    [
        (bd.Rules(), (100, 99), 1),
        (bd.Rules(), (100, 120), 0),
        (bd.Rules(), (104, 104), 0.5),
        (bd.Rules(4), (0, 0, 0, 0), 0.25),
        (bd.Rules(3, scoring="subtract"), (-40, -100, -41), 1),
        (bd.Rules(3, scoring="subtract"), (-42, -100, -41), 0),
    ],
)
def test_match_chances_that_are_certain(rules, scores, expected):
    assert chance(rules, scores) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [bd.Rules(target=40), bd.Rules(3, target=60), bd.Rules(scoring="subtract", target=60)]
)
def test_match_chances_come_true_in_random_matches(rules):
    game = game_of(rules)
    pace, forecasts = measure_pace(game, new_stream(0)), []
    for seed in range(400):
        match = random_match(rules, seed)
        scores = np.cumsum([round.outcome.changes for round in match.rounds[:-1]], axis=0)
        for row in scores.tolist():
            forecasts += [
                (match_chance(game, pace, four(row), s), match.winner == s) for s in range(rules.players)
            ]
    forecast, won = np.array(forecasts).T
    for low in (0, 0.25, 0.5, 0.75):
        band = (low <= forecast) & (forecast < low + 0.25)
        assert won[band].mean() == pytest.approx(forecast[band].mean(), abs=0.08)
