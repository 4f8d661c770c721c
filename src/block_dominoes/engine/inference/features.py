"""A move as the numbers and flags that the policy judges it by, all from the mover's hand and public facts.

Many features come in threes: for the number that the move shows, for the one that it joins, and for those
of the other ends, which it leaves alone.
"""

from typing import NamedTuple

import numpy as np

from ..masks import (
    ALL_NUMBERS,
    DOUBLES,
    END_BITS,
    END_MASK,
    NUMBERS,
    joined_number,
    numbers_in,
    pips_in,
    pips_of,
    pips_of_tile,
    shown_number,
    tile_bit,
    tiles_with,
)
from ..rules import BY_SIDE, Board, Game, after_move, ends_showing
from ..runtime.bits import count_bits, highest_bit
from ..runtime.compiling import inlined
from .clues import SEAT_BITS, Clues, seats_with
from .situations import Other, Situation, bonus_weight, chance_to_lack

_SIGNS = 5  # how many flags each seat has for each of the three numbers
_DOUBLE_BLANK = 1  # the lightest tile, as a mask

_END_COUNTERS = np.array(
    [
        sum(END_MASK << END_BITS * n for n in range(NUMBERS) if numbers >> n & 1)
        for numbers in range(ALL_NUMBERS + 1)
    ]
)
_ONE_END_EACH = sum(1 << END_BITS * number for number in range(NUMBERS))


class Three(NamedTuple):
    """Sets of numbers, or the tiles that carry them."""

    shown: int
    joined: int
    others: int


@inlined
def move_features(
    game: Game, board: Board, clues: Clues, situation: Situation, move: int
) -> tuple[tuple[tuple[float, ...], ...], int]:
    """MOVE_FEATURES numbers in groups, and a mask of FLAGS. The fitted weights depend on their order."""
    after = after_move(game, board, move)
    shown, joined = shown_number(move), joined_number(move)
    others = board.open & ~(int(ends_showing(board, joined) == 1) << joined)
    numbers = Three(1 << shown, 1 << joined, others)
    tiles = Three(tiles_with(numbers.shown), tiles_with(numbers.joined), tiles_with(others))
    rest, hidden, pips = situation.hand ^ tile_bit(move), situation.hidden, pips_of(move)
    mine, fitting = numbers_in(rest), tiles_with(after.open)
    exits, replies = mine & after.open, situation.next.may_hold & fitting
    passes = (
        chance_to_lack(situation.next, fitting),
        chance_to_lack(situation.across, fitting),
        chance_to_lack(situation.last, fitting),
    )
    all_pass = passes[0] * passes[1] * passes[2]
    blocks = all_pass * (exits == 0)
    the_ending = (
        all_pass,
        blocks,
        blocks * _lead_in_a_block(game, situation, situation.pips - pips),
        bonus_weight(game.opening_pass_bonus) * passes[0] * (board.down == 0),
        bonus_weight(game.double_blank_bonus) * (rest & _DOUBLE_BLANK),
        (count_bits(rest) == 1) & (count_bits(exits) == 2),
    )
    the_move = (
        pips,
        shown == joined,
        ends_showing(after, shown),
        ends_showing(after, joined),
        count_bits(after.open),
    )
    the_hand = (
        pips_in(rest & ~fitting),
        pips_of_tile(highest_bit(rest | _DOUBLE_BLANK)),
        count_bits(mine),
        count_bits(rest & DOUBLES),
        count_bits(rest & fitting),
        count_bits(rest & ~tiles_with(numbers_in(rest & fitting))),
        count_bits(rest & ~tiles_with(situation.hidden_numbers | after.open)),
    )
    the_exits = (
        exits == 0,
        _count_ends(after, exits),
        exits & ~situation.hidden_numbers != 0,
        count_bits(replies & tiles_with(exits)),
        count_bits(replies & tiles_with(mine & ~after.open)),
        count_bits(numbers_in(replies) & ~mine),
    )
    the_numbers = (
        _counts(rest, tiles),
        _counts(rest & DOUBLES, tiles),
        _counts(hidden, tiles),
        _counts(hidden & DOUBLES, tiles),
    )
    the_seats = (
        _counts(situation.next.may_hold, tiles),
        _counts(situation.across.may_hold, tiles),
        _counts(situation.last.may_hold, tiles),
    )
    signs = _signs(clues, numbers.shown) | _signs(clues, numbers.joined) << _SIGNS
    flags = _from_the_mover(game, board.seat, signs | _signs(clues, others) << 2 * _SIGNS)
    return (the_move, the_hand, the_exits, the_ending, passes, *the_numbers, *the_seats), flags


@inlined
def _counts(among: int, tiles: Three) -> tuple[int, int, int]:
    return count_bits(among & tiles.shown), count_bits(among & tiles.joined), count_bits(among & tiles.others)


@inlined
def _lead_in_a_block(game: Game, situation: Situation, pips: int) -> float:
    """How many pips fewer than its nearest rival the mover's side expects to count."""
    following, across, last = situation.next, situation.across, situation.last
    if game.sides == game.players:
        return min(following.mean_pips, _pips_or(across, following), _pips_or(last, following)) - pips
    if game.block_winner == BY_SIDE:
        return following.mean_pips + last.mean_pips - across.mean_pips - pips
    return min(following.mean_pips, last.mean_pips) - min(across.mean_pips, pips)


@inlined
def _pips_or(other: Other, stand_in: Other) -> float:
    return other.mean_pips if other.size else stand_in.mean_pips


@inlined
def _signs(clues: Clues, numbers: int) -> int:
    """By seat, what it has done with these numbers."""
    return (
        seats_with(clues.shown, numbers)
        | seats_with(clues.repeated, numbers) << 1
        | seats_with(clues.covered, numbers) << 2
        | seats_with(clues.spared, numbers) << 3
        | seats_with(clues.led, numbers) << 4
    )


@inlined
def _from_the_mover(game: Game, seat: int, by_seat: int) -> int:
    """The same bits, with the mover's first and then the others' in their order of play."""
    earlier = by_seat & (1 << SEAT_BITS * seat) - 1
    return by_seat >> SEAT_BITS * seat | earlier << SEAT_BITS * (game.players - 1 - seat) << SEAT_BITS


@inlined
def _count_ends(board: Board, numbers: int) -> int:
    """How many open ends show any of these numbers."""
    counters, count = board.ends & _END_COUNTERS[numbers & ALL_NUMBERS], 0
    for bit in range(END_BITS):
        count += count_bits(counters & _ONE_END_EACH << bit) << bit
    return count
