"""Slow answers from the rules library alone, to hold the coach to."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations

import block_dominoes as bd
from block_dominoes.core.evidence import unseen_tiles
from block_dominoes.core.opening import opening_tile
from block_dominoes.core.tiles import in_hand_order
from tests.support import random_positions

_BONUSES = {"both_ends_bonus": 25, "double_blank_bonus": 40, "opening_pass_bonus": 30, "all_pass_bonus": 15}
SMALL_GAMES = [
    bd.Rules(top=4, hand_size=5),
    bd.Rules(top=4, hand_size=4, layout="line", opening="winner"),
    bd.Rules(top=3, hand_size=4, layout="spinner", false_pass="deduct"),
    bd.Rules(top=4, hand_size=2, agreed_tile="2-1"),
    bd.Rules(3, top=3, hand_size=3, scoring="subtract"),
    bd.Rules(4, top=3, hand_size=2, teams=True, layout="line"),
    bd.Rules(top=3, hand_size=4, layout="line", opening="rotate", block_tie="opener", **_BONUSES),
    bd.Rules(3, top=3, hand_size=3, opening="winner", award_from="all", block_winner="blocker", **_BONUSES),
    bd.Rules.preset("jamaican", top=3, hand_size=2),
    bd.Rules.preset("cut-throat", players=3, top=3, hand_size=3),
]


def choices(rules, seeds):
    """The positions of random rounds in which there is a tile to lay, forced openings aside."""
    for seed in seeds:
        for round in random_positions(rules, seed, false_passes=0.15):
            if (round.history or round.leader is not None) and any(move.tile for move in round.legal_moves):
                yield round


def _hands(tiles, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(tiles, sizes[0]):
        for rest in _hands([tile for tile in tiles if tile not in hand], sizes[1:]):
            yield (hand, *rest)


def _with_hidden_hands(round, seat, others):
    """The round with other hidden hands, or None if its opening or a true pass forbids them."""
    hands = [*map(in_hand_order, others)]
    hands.insert(seat, round.hands[seat])
    for turn in round.history:
        is_true_pass = turn.move.tile is None and not turn.false_pass
        if is_true_pass and any(number in tile for tile in hands[turn.seat] for number in turn.ends):
            return None
    other = replace(round, hands=tuple(hands))
    if round.leader is None:
        first = opening_tile(round.rules, [tile for hand in other.dealt for tile in hand])
        return other if first == round.history[0].move.tile else None
    return other


def _hidden(round, seat):
    view = round.view(seat)
    return list(unseen_tiles(view)), [size for other, size in enumerate(view.hand_sizes) if other != seat]


@cache
def worlds(round, seat):
    """Every round that looks the same as this one from the seat."""
    found = (_with_hidden_hands(round, seat, others) for others in _hands(*_hidden(round, seat)))
    return [world for world in found if world is not None]


def lookalike(round, seat, seed=0):
    """One such round with other hidden tiles, or None if a few shuffles find none."""
    (tiles, sizes), rng = _hidden(round, seat), random.Random(seed)
    for _ in range(200):
        rng.shuffle(tiles)
        other = _with_hidden_hands(round, seat, next(_hands(tiles, sizes)))
        if other is not None and other != round:
            return other
    return None


def must_pass(round):
    return round.legal_moves == (bd.PASS,)


def is_blocked(round):
    while must_pass(round):
        round = round.play(bd.PASS)
    return round.is_over and round.outcome.kind == "block"


def share(test, rounds):
    return sum(map(test, rounds)) / len(rounds)


def margin(round, seat):
    """What a finished round is worth to the seat, in the coach's unit."""
    rules, outcome = round.rules, round.outcome
    if bd.coach.unit(rules) == "chance":
        return (
            even(rules) if outcome.winner is None else int(outcome.winner in rules.sides[rules.side_of(seat)])
        )
    items = [item for item in outcome.items if item.kind != "reset"]
    changes = [sum(item.points for item in items if item.seat in side) for side in rules.sides]
    own = changes.pop(rules.side_of(seat))
    return own - sum(changes) / len(changes)


def even(rules):
    return 1 / len(rules.sides) if bd.coach.unit(rules) == "chance" else 0


def minimax(round, seat):
    if round.is_over:
        return margin(round, seat)
    is_ours = round.rules.side_of(round.to_play) == round.rules.side_of(seat)
    return (max if is_ours else min)(minimax(round.play(move), seat) for move in round.legal_moves)
