"""A view from one seat's tiles and the turns alone, and a view as text."""

import random
import re
from itertools import combinations

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes.core.matches import match_of_rounds
from block_dominoes.core.rounds import positions, view_of
from tests.support import any_rules, random_match, random_positions, seeds

NAMES = ["Ana", "Ben"]
HAND = ["6-6", "6-1", "5-4", "4-2", "3-3", "2-0", "1-0"]


def written(history):
    return ["false pass" if turn.false_pass else str(turn.move) for turn in history]


def first_seat(round):
    first = round.history[0].seat if round.history else round.to_play
    return {"opener" if round.leader is None else "leader": first}


@pytest.mark.slow
@given(any_rules(max_hand=10), seeds)
def test_it_equals_the_real_view_and_its_text_round_trips(rules, seed):
    match, rng = random_match(rules, seed, false_passes=0.15, max_rounds=3), random.Random(seed)
    before = match_of_rounds(rules, None, match.rounds[:-1]).scores
    for round in rng.choices(positions(match.round), k=4):
        seat = rng.randrange(rules.players)
        real = view_of(round, seat, match.scores if round.is_over else before)
        stakes = {"scores": real.scores, "round_number": match.round_count - 1, "carry": real.carry}
        for moves in (written(round.history), round.history):
            assert (
                bd.View.from_moves(rules, seat, round.dealt[seat], moves, **first_seat(round), **stakes)
                == real
            )
        text = bd.dump_position(real)
        assert re.fullmatch(r"[\w/=,-]+", text)
        assert bd.load_position(text) == bd.load_position(f"http://127.0.0.1/analyse#{text}") == real


def deals(rules, seat, hand):
    def fill(tiles, count):
        for picked in combinations(tiles, rules.hand_size) if count else ():
            for rest in (
                fill([tile for tile in tiles if tile not in picked], count - 1) if count > 1 else [[]]
            ):
                yield [picked, *rest]

    for others in fill([tile for tile in rules.tiles if tile not in hand], rules.players - 1):
        yield [*others[:seat], hand, *others[seat:]]


def after_each_turn(round):
    for move in {*round.legal_moves, bd.PASS}:
        try:
            yield round.play(move)
        except bd.IllegalMove:
            continue


@pytest.mark.slow
@settings(max_examples=40)
@given(any_rules(max_top=3, max_hand=3), seeds)
def test_a_turn_is_taken_exactly_when_some_deal_allows_it(rules, seed):
    rng, start = random.Random(seed), random_positions(rules, seed)[0]
    seat = rng.randrange(rules.players)
    hand, who = start.hands[seat], first_seat(start)
    dealt = (bd.Round.from_hands(rules, hands, start.leader) for hands in deals(rules, seat, hand))
    rounds = [round for round in dealt if round.to_play == start.to_play]
    moves = [bd.Move(tile, on) for tile in rules.tiles for on in {None, tile.high, tile.low}]
    while rounds:
        following = [after for round in rounds for after in after_each_turn(round)]
        taken = set()
        for move in (*moves, "pass", "false pass"):
            try:
                taken.add(bd.View.from_moves(rules, seat, hand, [*rounds[0].history, move], **who))
            except bd.DominoesError:
                continue
        assert taken == {after.view(seat) for after in following}
        chosen = rng.choice(sorted(taken, key=bd.dump_position)) if taken else None
        rounds = [after for after in following if after.view(seat) == chosen]


@pytest.mark.parametrize(
    ("moves", "more", "message"),
    [
        (
            "6-6,pass,6-1,6-4",
            {},
            "turn 4: Ben passed on 6 at turn 2, and so cannot hold 6-4.* only have been false$",
        ),
        ("6-6,pass,6-1,6-4", {"false_pass": "deduct"}, "write it as 'false pass'"),
        ("6-6,6-1", {}, "turn 2: this turn is for Ben, and 6-1 is in the hand of Ana"),
        ("6-6,6-4,4-4", {}, "turn 3: this turn is for Ana, and 4-4 is not in the hand of Ana"),
        ("6-6,6-4,5-4,6-4", {}, "turn 4: 6-4 was laid at turn 2"),
        ("6-6,5-5", {}, "turn 2: 5-5 fits no open end"),
        ("3-3", {}, "turn 1: 6-6 is in the hand of Ana, and opens before that"),
        ("6-6,6-4,pass", {}, "turn 3: 6-1, 5-4 and 4-2 fit, and a player with a tile that fits must play"),
        ("6-6,false pass", {}, "a false pass does not stand in this game"),
        ("6-6,9-6", {}, "9-6 is not in the set"),
    ],
)
def test_a_slip_is_refused_with_its_reason(moves, more, message):
    with pytest.raises(bd.DominoesError, match=message) as refusal:
        bd.View.from_moves(bd.Rules(**more), 0, HAND, moves.split(","), opener=0, names=NAMES)
    assert refusal.value.arguments["turn"] == moves.count(",")


def test_a_pass_that_the_tiles_left_rule_out_is_called_false():
    rules = bd.Rules(top=2, hand_size=3)
    with pytest.raises(bd.FalsePass, match=r"Ben must hold a 2, .* can only have been false"):
        bd.View.from_moves(rules, 0, ["2-2", "1-0", "0-0"], ["2-2", "pass"], opener=0, names=NAMES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no hand"),
        ("hand=6-6,6-1", "say who opened"),
        ("hand=6-6,6-1/opener=0", "has 2 tiles, but hand_size is 7"),
        ("hand_size=2/hand=6-6,6-6/opener=0", "6-6 is twice"),
        ("hand_size=1/hand=6-6/opener=1", "6-6 is in the hand of seat 0, and must open"),
        ("hand_size=1/hand=6-6/leader=1", "a leader only under"),
        ("hand_size=1/hand=6-6/opener=0/scores=1", "must be 2 whole numbers"),
        ("hand_size=1/hand=6-6/opener=0/carry=1", "carry is 1 after a tie"),
        ("game=partners/hand=5-5,6-1,5-4,4-2,3-3,2-0,1-0/opener=0", "5-5 cannot open, .* such as 6-6"),
        ("hnad=6-6", "did you mean 'hand'"),
        ("seat=0/seat=1", "gives seat twice"),
        ("seat=x/hand=1-0", "seat must be a whole number"),
        ("6-6", "no part of a position"),
        ("x" * 4001, "at most 4,000 characters"),
    ],
)
def test_a_bad_text_is_refused_with_its_reason(text, message):
    with pytest.raises(bd.DominoesError, match=message):
        bd.load_position(text)


def test_a_text_is_short_and_may_be_typed_loosely():
    view = bd.View.from_moves(bd.Rules.preset("classic", target=50), 0, HAND, ["66", "64"], opener=0)
    assert bd.dump_position(view) == f"game=classic/target=50/hand={','.join(HAND)}/opener=0/turns=6-6,6-4"
    typed = " Game=Classic / target=50 / hand=66, 61, 54, 42, 33, 20, 10 / opener=0 / turns=66, 4-6%20on 6"
    assert bd.load_position(typed) == view
