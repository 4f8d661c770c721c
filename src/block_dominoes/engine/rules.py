"""The twin of the library's opening and placement. Tests hold the two equal, move for move.

A round is the hands as they were dealt, which never change, and a `Board`, which everybody sees.
So one board can be played on with many different guesses at the hands.
"""

from typing import NamedTuple

from .masks import (
    DOUBLES,
    high_half_in,
    joined_number,
    low_half_in,
    nth_tile,
    shown_number,
    tile_bit,
    tiles_with,
)
from .runtime.bits import count_bits, either, highest_bit, lowest_bit
from .runtime.compiling import inlined
from .trail import OPENING_PASS, first_trail, opener_of, trail_after

# How a round stands: the seat that went out, or one of these.
NOBODY = -1
GOES_ON = -2

BY_SIDE, BY_HAND, BY_BLOCKER = range(3)
NEVER_RESET = -(10**9)

Hands = tuple[int, int, int, int]
"""Each seat's tiles, and 0 for a seat that is not in the game. Tiles that are down may be among them."""


class Game(NamedTuple):
    """`Rules`, as numbers, and what a match adds to this round."""

    players: int
    sides: int
    tiles: int
    hand_size: int
    agreed_tile: int  # a mask, empty if there is none
    first_double_opens: int
    later_double_opens: int
    own_pips_after_domino: int  # how the winning side's own pips count in the award: -1, 0 or 1 times
    own_pips_after_block: int
    subtracts: int
    target: int
    award_is_one: int
    block_winner: int  # BY_SIDE, BY_HAND or BY_BLOCKER
    opener_wins_ties: int
    both_ends_bonus: int
    double_blank_bonus: int
    opening_pass_bonus: int
    all_pass_bonus: int
    winner_bonus: int = 0  # the carry and the premio
    first_score: int = NEVER_RESET  # two sides' scores, where `love` may reset them. Only `solve` sets these.
    second_score: int = NEVER_RESET


class Board(NamedTuple):
    down: int  # the tiles laid
    ends: int  # four bits for each number: how many open ends show it
    open: int  # the numbers that any open end shows
    seat: int  # whose turn it is
    trail: int  # see `trail`


class Moves(NamedTuple):
    """A set of moves: the tiles that can join by their low half, and those that can by their high half."""

    by_low: int
    by_high: int


@inlined
def empty_board(opener: int) -> Board:
    return Board(0, 0, 0, opener, 0)


@inlined
def hand_of(hands: Hands, board: Board, seat: int) -> int:
    even, odd = either(seat & 2 != 0, hands[2], hands[0]), either(seat & 2 != 0, hands[3], hands[1])
    return either(seat & 1 != 0, odd, even) & ~board.down


@inlined
def next_seat(game: Game, seat: int) -> int:
    return either(seat + 1 < game.players, seat + 1, 0)


@inlined
def side_of(game: Game, seat: int) -> int:
    return either(seat < game.sides, seat, seat - game.sides)


@inlined
def ends_showing(board: Board, number: int) -> int:
    return board.ends >> (4 * number) & 15


@inlined
def forced_opening(game: Game, hands: Hands) -> tuple[int, int]:
    """The seat that must open, and its move: the highest double, else the agreed tile, else the heaviest."""
    dealt = hands[0] | hands[1] | hands[2] | hands[3]
    tile = highest_bit(dealt & DOUBLES or dealt & game.agreed_tile or dealt)
    return (hands[1] >> tile & 1) + 2 * (hands[2] >> tile & 1) + 3 * (hands[3] >> tile & 1), 2 * tile


@inlined
def moves_for(board: Board, hand: int) -> Moves:
    """The ways to lay a tile of this hand. On an empty board, that is a free lead."""
    if board.down == 0:
        return Moves(hand, 0)
    return Moves(hand & low_half_in(board.open), hand & high_half_in(board.open) & ~DOUBLES)


@inlined
def count_moves(moves: Moves) -> int:
    return count_bits(moves.by_low) + count_bits(moves.by_high)


@inlined
def has_move(moves: Moves) -> bool:
    return (moves.by_low | moves.by_high) != 0


@inlined
def take_move(moves: Moves) -> tuple[int, Moves]:
    """A move of the heaviest tile, and the moves that remain."""
    tile = highest_bit(moves.by_low | moves.by_high)
    move = 2 * tile + (moves.by_high >> tile & 1)
    return move, without_move(moves, move)


@inlined
def without_move(moves: Moves, move: int) -> Moves:
    tile, by_high = move >> 1, move & 1
    return Moves(moves.by_low ^ (1 - by_high) << tile, moves.by_high ^ by_high << tile)


@inlined
def nth_move(moves: Moves, place: int) -> int:
    """The move at this place among them, counted from 0."""
    low_count = count_bits(moves.by_low)
    by_high = place >= low_count
    tiles = either(by_high, moves.by_high, moves.by_low)
    return 2 * nth_tile(tiles, place - either(by_high, low_count, 0)) + by_high


@inlined
def after_move(game: Game, board: Board, move: int) -> Board:
    """The board once the seat to play has laid this tile."""
    tile, joined, shown = tile_bit(move), joined_number(move), shown_number(move)
    double_opens = either(board.down & DOUBLES != 0, game.later_double_opens, game.first_double_opens)
    opened, seat = either(joined == shown, double_opens, 1), board.seat
    if board.down == 0:
        ends = (1 << 4 * joined) + ((3 if opened == 3 else 1) << 4 * shown)
        return Board(tile, ends, 1 << joined | 1 << shown, next_seat(game, seat), first_trail(seat, move))
    closed = int(ends_showing(board, joined) == 1) << joined
    ends = board.ends - (1 << 4 * joined) + (opened << 4 * shown)
    trail = trail_after(board.trail, seat, side_of(game, seat), board.open, move)
    return Board(board.down | tile, ends, board.open & ~closed | 1 << shown, next_seat(game, seat), trail)


@inlined
def after_pass(game: Game, board: Board) -> Board:
    """The board after a true pass."""
    on_opening = (count_bits(board.down) == 1) & (board.seat == next_seat(game, opener_of(board.trail)))
    trail = board.trail | OPENING_PASS * on_opening
    return Board(board.down, board.ends, board.open, next_seat(game, board.seat), trail)


@inlined
def is_blocked(hands: Hands, board: Board) -> bool:
    """Whether nobody has a tile that fits, so that only passes remain."""
    return (hands[0] | hands[1] | hands[2] | hands[3]) & ~board.down & tiles_with(board.open) == 0


@inlined
def advance(game: Game, hands: Hands, board: Board, move: int) -> tuple[Board, int]:
    """Lay a tile and make the passes that follow. Also gives who went out, NOBODY for a block, or GOES_ON."""
    went_out = hand_of(hands, board, board.seat) == tile_bit(move)
    after = after_move(game, board, move)
    fitting = tiles_with(after.open) & ~after.down
    able = 0
    for seat in range(4):
        able |= int(hands[seat] & fitting != 0) << seat
    seat = after.seat + lowest_bit((able | able << game.players) >> after.seat)
    seat -= either(seat >= game.players, game.players, 0)
    ending = either(went_out, board.seat, either(able != 0, GOES_ON, NOBODY))
    on_opening = (board.down == 0) & (able >> after.seat & 1 == 0) & (not went_out)
    return Board(
        after.down, after.ends, after.open, seat & 3, after.trail | OPENING_PASS * on_opening
    ), ending
