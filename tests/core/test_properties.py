"""What holds in every game, under any rules."""

import copy
import dataclasses
import pickle
import random

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.core.evidence import known_boneyard, passed_numbers, unseen_tiles
from block_dominoes.core.matches import match_of_rounds
from block_dominoes.core.moves import laid_tiles
from block_dominoes.core.rounds import positions
from block_dominoes.core.score_items import changes_of
from tests.support import any_rules, random_match, random_positions, seeds

FALSE_PASSES = 0.2


@given(any_rules(), seeds)
def test_tiles_are_conserved(rules, seed):
    game = random_positions(rules, seed, FALSE_PASSES)
    for round in game:
        held = [tile for hand in round.hands for tile in hand]
        assert sorted([*held, *laid_tiles(round.history), *game[0].boneyard]) == list(rules.tiles)
        assert round.dealt == game[0].hands


@given(any_rules(), seeds)
def test_every_round_ends_even_if_everyone_passes_whenever_they_may(rules, seed):
    round = bd.Round.deal(rules, seed)
    # Between two tiles, each player passes at most twice.
    for _ in range(rules.players * rules.hand_size * (2 * rules.players + 1)):
        try:
            round = round.play(bd.PASS)
        except bd.FalsePass:
            round = round.play(round.legal_moves[0])
        if round.is_over:
            break
    assert (round.is_over, round.to_play, round.legal_moves) == (True, None, ())


@settings(max_examples=40)
@given(any_rules(max_top=4), seeds)
def test_a_tile_is_accepted_just_where_it_is_listed_as_legal(rules, seed):
    for round in random_positions(rules, seed):
        numbers = range(rules.top + 1) if round.history else [None]
        accepted = set()
        for move in (bd.Move(tile, on) for tile in rules.tiles for on in numbers):
            try:
                accepted.add(round.play(move).history[-1].move)
            except bd.IllegalMove:
                continue
        assert accepted == set(round.legal_moves) - {bd.PASS}
        assert len(round.legal_moves) == len(set(round.legal_moves))


@given(any_rules(), seeds)
def test_the_winners_change_less_the_others_is_the_award(rules, seed):
    outcome = random_positions(rules, seed)[-1].outcome
    by_seat = changes_of(rules, (item for item in outcome.items if item.kind in ("award", "loss")))
    changes = by_seat[: len(rules.sides)]
    if outcome.winner is None:
        assert (outcome.award, set(changes)) == (0, {0})
    else:
        assert 2 * by_seat[outcome.winner] - sum(changes) == outcome.award >= 0


@settings(max_examples=50)
@given(any_rules(), seeds)
def test_a_record_round_trips_finished_or_not(rules, seed):
    match = random_match(rules, seed, false_passes=FALSE_PASSES, max_rounds=5)
    assert bd.loads(bd.dumps(match)) == match
    earlier = random.Random(seed).choice(positions(match.round))
    unfinished = match_of_rounds(rules, match.names, [*match.rounds[:-1], earlier])
    assert bd.loads(bd.dumps(unfinished)) == unfinished


def tiles_within(value):
    if isinstance(value, bd.Tile):
        return {value}
    assert not isinstance(value, bd.Round | bd.Match)
    if dataclasses.is_dataclass(value):
        value = tuple(getattr(value, field.name) for field in dataclasses.fields(value))
    return set().union(*map(tiles_within, value)) if isinstance(value, tuple) else set()


@settings(max_examples=50)
@given(any_rules(max_hand=8), seeds)
def test_a_view_names_no_hidden_tile(rules, seed):
    for round in random_positions(rules, seed, FALSE_PASSES):
        for seat in range(rules.players):
            known = {*round.hands[seat], *laid_tiles(round.history), rules.agreed_tile}
            assert tiles_within(round.view(seat)) <= known


@settings(max_examples=50)
@given(any_rules(max_hand=8), seeds)
def test_a_view_and_its_picture_stay_the_same_when_hidden_tiles_change_places(rules, seed):
    rng = random.Random(seed)
    round = rng.choice(random_positions(rules, seed, FALSE_PASSES)[:-1])
    seat = rng.randrange(rules.players)
    hidden = list(unseen_tiles(round.view(seat)))
    rng.shuffle(hidden)
    hands = [hand if at == seat else tuple(hidden.pop() for _ in hand) for at, hand in enumerate(round.hands)]
    view, other = round.view(seat), dataclasses.replace(round, hands=tuple(hands)).view(seat)
    assert (view, hash(view), view._repr_svg_()) == (other, hash(other), other._repr_svg_())


@given(any_rules(max_hand=8), seeds)
def test_what_a_view_proves_is_true(rules, seed):
    for round in random_positions(rules, seed, FALSE_PASSES):
        assert set(known_boneyard(round.view(0))) <= set(round.boneyard)
        for seat, hand in enumerate(round.hands):
            assert not any(number in tile for tile in hand for number in passed_numbers(round.history, seat))


MATCH = random_match(bd.Rules(players=3, agreed_tile="2-1", false_pass="deduct", target=30), 1, None, 0.2)
TURN = MATCH.round.history[1]
VALUES = [MATCH, MATCH.rules, MATCH.round, MATCH.round.outcome, MATCH.view(0), TURN, bd.PASS]


@pytest.mark.parametrize("value", [*VALUES, bd.Move("6-4", 4), bd.Tile(6, 4)], ids=lambda v: type(v).__name__)
def test_values_are_immutable_hashable_and_picklable(value):
    for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert (twin, hash(twin)) == (value, hash(value))
    for field in dataclasses.fields(value):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, field.name, None)
    assert not hasattr(value, "__dict__")


def test_play_leaves_the_old_value_and_the_callers_lists_alone():
    hands, names = [["6-6", "6-1"], ["6-4", "3-2"]], ["Ana", "Ben"]
    match = bd.Match(bd.Rules(hand_size=2), names).deal(hands=hands)
    before = bd.dumps(match)
    match.play("6-6")
    hands[0].clear()
    names.clear()
    assert bd.dumps(match) == before
