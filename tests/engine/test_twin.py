"""The engine and the library agree, move for move, across all rule fields."""

import json

import numba
import numpy as np
import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.core import scoring
from block_dominoes.core.evidence import passed_numbers
from block_dominoes.core.opening import ruled_out_by_opening
from block_dominoes.core.score_items import changes_of
from block_dominoes.engine.convert import board_of, code_of, game_at, game_of, hands_of, numbers_mask
from block_dominoes.engine.inference.clues import after_turn, first_clues, numbers_of, opening_clues
from block_dominoes.engine.masks import MOVES, PASS, TILES, mask_of, numbers_in, pips_in, tiles_in
from block_dominoes.engine.rules import (
    GOES_ON,
    NOBODY,
    advance,
    count_moves,
    forced_opening,
    hand_of,
    is_blocked,
    moves_for,
    nth_move,
    take_move,
)
from block_dominoes.engine.scoring import change_for, margin_for, score, winning_seat
from tests.support import any_rules, cases, play, position, random_match, random_positions, seeds


def move_of(code, *, opening=False):
    if code == PASS:
        return bd.PASS
    tile = TILES[code >> 1]
    return bd.Move(tile, None if opening else tile.high if code & 1 else tile.low)


@numba.njit
def list_moves(hands, board):
    """The moves, found both ways that kernels find them."""
    moves = left = moves_for(board, hand_of(hands, board, board.seat))
    found = np.empty((2, count_moves(moves)), np.int64)
    for place in range(count_moves(moves)):
        found[0, place] = nth_move(moves, place)
        found[1, place], left = take_move(left)
    return found


@numba.njit
def step(game, hands, board, clues, move):
    skipped = (board, GOES_ON) if move == PASS else advance(game, hands, board, move)
    return after_turn(game, board, clues, move), skipped, is_blocked(hands, board)


@numba.njit
def open_and_score(game, hands, board, went_out, side):
    result = score(game, hands, board, went_out)
    opening, winner = forced_opening(game, hands), winning_seat(game, hands, board, result)
    return opening, result, winner, change_for(game, result, side), margin_for(game, result, side)


def past_passes(round):
    while round.legal_moves == (bd.PASS,):
        round = round.play(bd.PASS)
    return round


def check_turn(round, move, clues):
    game, hands, board = game_of(round.rules), hands_of(round.dealt), board_of(round)
    if round.history or round.leader is not None:
        for codes in list_moves(hands, board):
            moves = [move_of(int(code), opening=not round.history) for code in codes] or [bd.PASS]
            assert sorted(map(str, moves)) == sorted(map(str, round.legal_moves))
    after = round.play(move)
    (laid, told), (skipped, ending), blocked = step(game, hands, board, clues, code_of(move))
    assert laid[:3] == board_of(after)[:3]
    assert after.is_over or laid.seat == after.to_play
    assert after.history[-1].false_pass or laid.trail == board_of(after).trail
    if round.history:
        assert blocked == past_passes(round).is_over
    if move != bd.PASS:
        later = past_passes(after)
        if not later.is_over:
            assert (skipped, ending) == (board_of(later), GOES_ON)
        else:
            assert ending == (later.outcome.winner if later.outcome.kind == "domino" else NOBODY)
            assert skipped.trail == board_of(later).trail
    return clues if after.history[-1].false_pass else told


def check_round(round):
    """Follow a finished round from its deal."""
    rules, game = round.rules, game_at(round)
    now, clues = bd.Round.from_hands(rules, round.dealt, round.leader), first_clues(0)
    for turn in round.history:
        clues = check_turn(now, turn.move, clues)
        now = now.play(turn.move)
    went_out = round.outcome.winner if round.outcome.kind == "domino" else None
    outcome = round.outcome
    # Kernels never pass falsely, and only the solver resets, so that is all that they may leave out.
    left_out = changes_of(rules, (item for item in outcome.items if item.kind in ("penalty", "reset")))
    changes = [outcome.changes[side] - left_out[side] for side in range(len(rules.sides))]
    for side, expected in enumerate(changes):
        ending = NOBODY if went_out is None else went_out
        opening, result, winner, change, margin = open_and_score(
            game, hands_of(round.dealt), board_of(round), ending, side
        )
        assert (result.award, change) == (outcome.award, expected)
        assert result.winner == (NOBODY if outcome.winner is None else rules.side_of(outcome.winner))
        assert winner == (NOBODY if outcome.winner is None else outcome.winner)
        assert margin == pytest.approx(expected - (sum(changes) - expected) / (len(changes) - 1))
        if round.leader is None:
            assert opening == (round.history[0].seat, code_of(round.history[0].move))
    for seat in range(rules.players):
        assert numbers_of(clues.passed, seat) == numbers_mask(passed_numbers(round.history, seat))


@settings(max_examples=400)
@given(any_rules(), seeds)
def test_random_rounds(rules, seed):
    check_round(random_positions(rules, seed, false_passes=0.1)[-1])


@settings(max_examples=80)
@given(any_rules(max_top=4), seeds)
def test_rounds_of_random_matches_on_small_sets_where_ties_are_common(rules, seed):
    for round in random_match(rules, seed, false_passes=0.1, max_rounds=6).rounds:
        check_round(round)


@pytest.mark.slow
def test_every_round_of_the_regional_cases():
    for case in cases("regional_matches"):
        for round in bd.loads(json.dumps(case["record"])).rounds:
            check_round(round)


@pytest.mark.parametrize("fields", [{}, {"scoring": "subtract"}, {"players": 4, "teams": True}])
def test_one_point_that_the_engine_does_not_know_of_fails_the_check(monkeypatch, fields):
    def one_more(rules, items):
        return changes_of(rules, [*items, bd.ScoreItem("award", 1, 1)])

    check_round(random_positions(bd.Rules(**fields), 1)[-1])
    monkeypatch.setattr(scoring, "changes_of", one_more)
    with pytest.raises(AssertionError):
        check_round(random_positions(bd.Rules(**fields), 1)[-1])


def test_every_round_of_the_cases():
    for case in cases("rounds"):
        check_round(play(position(case), *(turn["move"] for turn in case["turns"])))


@settings(max_examples=30)
@given(any_rules())
def test_what_each_opening_rules_out(rules):
    for tile in rules.tiles:
        clues = opening_clues(game_of(rules), code_of(bd.Move(tile)))
        assert clues.boneyard == mask_of(ruled_out_by_opening(rules, tile))


def test_each_move_has_a_code_of_its_own():
    moves = {bd.Move(tile, half) for tile in TILES for half in (tile.high, tile.low)}
    assert {move_of(code_of(move)) for move in moves} == moves
    assert max(map(code_of, moves)) < MOVES


@given(seeds)
def test_pips_and_numbers_of_a_mask(seed):
    mask = int(np.random.default_rng(seed).integers(1 << len(TILES))) >> seed % 50 << seed % 50
    tiles = tiles_in(mask)
    assert pips_in(mask) == sum(tile.pips for tile in tiles)
    assert numbers_in(mask) == numbers_mask(half for tile in tiles for half in (tile.high, tile.low))
