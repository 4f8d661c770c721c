"""A move as the numbers that the policy judges it by. All come from the mover's own hand and public facts."""

from math import comb
from typing import NamedTuple

import numpy as np

from ..masks import (
    ALL_NUMBERS,
    DOUBLES,
    NUMBERS,
    TILES,
    joined_number,
    numbers_in,
    pips_in,
    shown_number,
    tile_bit,
    tiles_with,
)
from ..rules import Board, Game, Hands, after_move, ends_showing, hand_of, next_seat
from ..runtime.bits import count_bits, highest_bit
from ..runtime.compiling import inlined
from .clues import Clues, numbers_of

FEATURES = 56

_WAYS = np.array([[comb(pool, size) for size in range(32)] for pool in range(64)], np.float32)
_END_COUNTERS = np.array(
    [sum(15 << 4 * n for n in range(NUMBERS) if numbers >> n & 1) for numbers in range(ALL_NUMBERS + 1)]
)
_PIPS = np.resize([tile.pips for tile in TILES], 64)


class Other(NamedTuple):
    """Another seat, as the mover sees it."""

    size: int
    may_hold: int
    shown: int
    mean_pips: float
    per_hand: float  # one over the number of hands that it might hold


class Situation(NamedTuple):
    """What all the moves of one decision share."""

    hand: int
    hidden: int  # the tiles that some other seat might hold
    hidden_numbers: int
    next: Other
    across: Other  # the seat after the next; with two players, an empty one
    last: Other  # with four players, the seat before the mover; else an empty one


@inlined
def situation_of(game: Game, hands: Hands, board: Board, clues: Clues) -> Situation:
    """Of the other hands, this reads the sizes alone."""
    hand = hand_of(hands, board, board.seat)
    hidden = game.tiles & ~(board.down | hand | clues.boneyard)
    seat = next_seat(game, board.seat)
    following = _other(hands, board, clues, hidden, seat)
    across = last = Other(0, 0, 0, 0.0, 0.0)
    if game.players > 2:
        seat = next_seat(game, seat)
        across = _other(hands, board, clues, hidden, seat)
    if game.players > 3:
        last = _other(hands, board, clues, hidden, next_seat(game, seat))
    return Situation(hand, hidden, numbers_in(hidden), following, across, last)


@inlined
def _other(hands: Hands, board: Board, clues: Clues, hidden: int, seat: int) -> Other:
    size = count_bits(hand_of(hands, board, seat))
    may_hold = hidden & ~tiles_with(numbers_of(clues.passed, seat))
    pool = count_bits(may_hold)
    mean_pips = size * pips_in(may_hold) / pool
    return Other(size, may_hold, numbers_of(clues.shown, seat), mean_pips, 1.0 / _WAYS[pool, size & 31])


@inlined
def features_of(game: Game, board: Board, situation: Situation, move: int) -> tuple[tuple[float, ...], ...]:
    """FEATURES numbers in groups. The fitted weights depend on their order."""
    after = after_move(game, board, move)
    rest = situation.hand ^ tile_bit(move)
    mine, fitting = numbers_in(rest), tiles_with(after.open)
    shown, joined = shown_number(move), joined_number(move)
    exits = mine & after.open
    replies = situation.next.may_hold & fitting
    the_move = (
        _PIPS[move >> 1 & 63],
        shown == joined,
        ends_showing(after, shown),
        ends_showing(after, joined),
        count_bits(after.open),
        count_bits(rest & tiles_with(1 << shown)),
        count_bits(rest & tiles_with(1 << joined)),
        count_bits(situation.hidden & DOUBLES & fitting),
    )
    the_hand = (
        count_bits(rest),
        pips_in(rest),
        pips_in(rest & ~fitting),
        _PIPS[highest_bit(rest) & 63],
        count_bits(mine),
        count_bits(rest & DOUBLES),
        count_bits(rest & DOUBLES & fitting),
        count_bits(rest & fitting),
        count_bits(rest & ~tiles_with(numbers_in(rest & fitting))),
        count_bits(rest & ~tiles_with(situation.hidden_numbers | after.open)),
        count_bits(rest) == 1,
    )
    the_exits = (
        count_bits(exits),
        exits == 0,
        _count_ends(after, exits),
        exits & ~situation.hidden_numbers != 0,
        count_bits(replies & tiles_with(exits)),
        count_bits(replies & tiles_with(mine & ~after.open)),
        count_bits(numbers_in(replies) & ~mine),
    )
    the_rules = (game.own_pips_after_block, game.own_pips_after_domino, game.subtracts)
    return (
        the_move,
        the_hand,
        the_exits,
        the_rules,
        _against(situation.next, fitting, shown, joined),
        _against(situation.across, fitting, shown, joined),
        _against(situation.last, fitting, shown, joined),
    )


@inlined
def _against(other: Other, fitting: int, shown: int, joined: int) -> tuple[float, ...]:
    must_pass = _WAYS[count_bits(other.may_hold & ~fitting) & 63, other.size & 31] * other.per_hand
    return (
        other.size,
        other.size == 1,
        other.mean_pips,
        must_pass,
        count_bits(other.may_hold & fitting),
        count_bits(other.may_hold & tiles_with(1 << shown)),
        count_bits(other.may_hold & tiles_with(1 << joined)),
        other.shown >> shown & 1,
        other.shown >> joined & 1,
    )


@inlined
def _count_ends(board: Board, numbers: int) -> int:
    counters = board.ends & _END_COUNTERS[numbers & ALL_NUMBERS]
    return (
        count_bits(counters) + count_bits(counters & 0xEEEEEEEEEE) + 2 * count_bits(counters & 0xCCCCCCCCCC)
    )
