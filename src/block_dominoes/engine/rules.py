"""The twin of the library's opening and placement. Tests hold the two equal, move for move.

A round is the hands as they were dealt, which never change, and a `Board`, which everybody sees.
So one board can be played on with many different guesses at the hands.
"""

from typing import NamedTuple

from .masks import (
    DOUBLES,
    END_BITS,
    END_MASK,
    Ints,
    high_half_in,
    joined_number,
    joins_high,
    low_half_in,
    move_with,
    shown_number,
    tile_bit,
    tile_of,
    tiles_with,
)
from .runtime.bits import count_bits, either, highest_bit, lowest_bit, nth_bit
from .runtime.compiling import inlined
from .trail import OPENING_PASS, first_trail, opener_of, trail_after

# How a round stands: the seat that went out, or one of these.
NOBODY = -1
GOES_ON = -2

BY_SIDE, BY_HAND, BY_BLOCKER = range(3)
NEVER_RESET = -(10**9)

ROOM_BITS = 15
MOST_ROOM = (1 << ROOM_BITS) - 1  # more than any round's pass bonuses
ALL_FIT = -1
MAX_SEATS = 4
SEAT_MASK = MAX_SEATS - 1
_SPINNER_OPENS = 3  # ends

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
    pass_rooms: int = ALL_FIT  # ROOM_BITS bits for each side: the most that its pass bonuses may come to
    first_score: int = NEVER_RESET  # two sides' scores, where `love` may reset them. Only `solve` sets these.
    second_score: int = NEVER_RESET


class Board(NamedTuple):
    down: int  # the tiles laid
    ends: int  # END_BITS bits for each number: how many open ends show it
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
def hands_at(rows: Ints, row: int) -> Hands:
    """From a row that begins with each seat's tiles."""
    return rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]


@inlined
def hand_of(hands: Hands, board: Board, seat: int) -> int:
    is_late, is_odd = seat & 2 != 0, seat & 1 != 0
    even, odd = either(is_late, hands[2], hands[0]), either(is_late, hands[3], hands[1])
    return either(is_odd, odd, even) & ~board.down


@inlined
def next_seat(game: Game, seat: int) -> int:
    return either(seat + 1 < game.players, seat + 1, 0)


@inlined
def side_of(game: Game, seat: int) -> int:
    return either(seat < game.sides, seat, seat - game.sides)


@inlined
def ends_showing(board: Board, number: int) -> int:
    return board.ends >> END_BITS * number & END_MASK


@inlined
def _ends_at(number: int, count: int) -> int:
    """So many open ends with this number, as `Board.ends` counts them."""
    return count << END_BITS * number


@inlined
def _seats_holding(hands: Hands, tiles: int) -> int:
    """A bit for each seat that was dealt any of these tiles."""
    seats = 0
    for seat in range(MAX_SEATS):
        seats |= int(hands[seat] & tiles != 0) << seat
    return seats


@inlined
def forced_opening(game: Game, hands: Hands) -> tuple[int, int]:
    """The seat that must open, and its move: the highest double, else the agreed tile, else the heaviest."""
    dealt = hands[0] | hands[1] | hands[2] | hands[3]
    tile = highest_bit(dealt & DOUBLES or dealt & game.agreed_tile or dealt)
    return lowest_bit(_seats_holding(hands, 1 << tile)), move_with(tile, 0)


@inlined
def moves_for(board: Board, hand: int) -> Moves:
    """The ways to lay a tile of this hand. On an empty board, that is a free lead."""
    if board.down == 0:
        return Moves(hand, 0)
    return joining_moves(board, hand)


@inlined
def joining_moves(board: Board, hand: int) -> Moves:
    """The ways to join a tile of this hand to an open end."""
    return Moves(hand & low_half_in(board.open), hand & high_half_in(board.open))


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
    move = move_with(tile, moves.by_high >> tile & 1)
    return move, without_move(moves, move)


@inlined
def without_move(moves: Moves, move: int) -> Moves:
    tile, by_high = tile_of(move), joins_high(move)
    return Moves(moves.by_low ^ (1 - by_high) << tile, moves.by_high ^ by_high << tile)


@inlined
def nth_move(moves: Moves, place: int) -> int:
    """The move at this place among them, counted from 0."""
    low_count = count_bits(moves.by_low)
    by_high = place >= low_count
    tiles = either(by_high, moves.by_high, moves.by_low)
    return move_with(nth_bit(tiles, place - either(by_high, low_count, 0)), int(by_high))


@inlined
def after_move(game: Game, board: Board, move: int) -> Board:
    """The board once the seat to play has laid this tile."""
    return _after_opening(game, board, move) if board.down == 0 else after_joining(game, board, move)


@inlined
def _after_opening(game: Game, board: Board, move: int) -> Board:
    joined, shown, seat = joined_number(move), shown_number(move), board.seat
    is_spinner = (joined == shown) & (game.first_double_opens == _SPINNER_OPENS)
    ends = _ends_at(joined, 1) + _ends_at(shown, either(is_spinner, _SPINNER_OPENS, 1))
    numbers = 1 << joined | 1 << shown
    return Board(tile_bit(move), ends, numbers, next_seat(game, seat), first_trail(seat, move))


@inlined
def after_joining(game: Game, board: Board, move: int) -> Board:
    """`after_move`, for a board that is not empty."""
    joined, shown, seat = joined_number(move), shown_number(move), board.seat
    double_opens = either(board.down & DOUBLES != 0, game.later_double_opens, game.first_double_opens)
    opened = either(joined == shown, double_opens, 1)
    ends = board.ends - _ends_at(joined, 1) + _ends_at(shown, opened)
    closed = int(ends & _ends_at(joined, END_MASK) == 0) << joined
    numbers = board.open & ~closed | 1 << shown
    trail = trail_after(board.trail, seat, side_of(game, seat), board.open, move)
    return Board(board.down | tile_bit(move), ends, numbers, next_seat(game, seat), trail)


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
    laid = after_move(game, board, move)
    seat, ending = next_to_lay(hands, laid, board.seat)
    passed = (ending == NOBODY) | (ending == GOES_ON) & (seat != laid.seat)
    trail = laid.trail | OPENING_PASS * (passed & (board.down == 0))
    return Board(laid.down, laid.ends, laid.open, seat, trail), ending


@inlined
def next_to_lay(hands: Hands, board: Board, last: int) -> tuple[int, int]:
    """Once seat `last` has laid a tile: the next seat with one that fits, and `advance`'s ending."""
    able = _seats_holding(hands, tiles_with(board.open) & ~board.down)
    later = able & ~1 << last
    ending = either(hand_of(hands, board, last) == 0, last, either(able != 0, GOES_ON, NOBODY))
    return lowest_bit(either(later != 0, later, able)) & SEAT_MASK, ending
