"""What a round has told everybody, beyond the tiles on the board."""

from typing import NamedTuple

from ..masks import ALL_NUMBERS, DOUBLES, NUMBERS, PASS, Ints, joined_number, shown_number, tile_bit
from ..rules import MAX_SEATS, Board, Game, after_move, after_pass
from ..runtime.bits import either
from ..runtime.compiling import as_tuple, inlined

SEAT_BITS = 16
EACH_SEAT = sum(1 << SEAT_BITS * seat for seat in range(MAX_SEATS))


class Clues(NamedTuple):
    """After the first, each field has a set of numbers for each seat, SEAT_BITS apart."""

    boneyard: int  # the tiles that the opening ruled out
    passed: int  # the numbers that the seat has passed on
    shown: int  # those that it has left open
    repeated: int  # those that it has left open twice or more
    covered: int  # those that it has joined, with a tile that is not a double
    spared: int  # those that were open when it played on another
    led: int  # those that its first tile left open


CLUE_FIELDS = len(Clues._fields)


@inlined
def clues_in(fields: Ints) -> Clues:
    return Clues(*as_tuple(fields, CLUE_FIELDS))


@inlined
def numbers_of(by_seat: int, seat: int) -> int:
    """One seat's numbers, out of a field of `Clues`."""
    return by_seat >> SEAT_BITS * seat & ALL_NUMBERS


@inlined
def seats_with(by_seat: int, numbers: int) -> int:
    """The lowest of each seat's SEAT_BITS, set if that seat has any of these numbers."""
    return (by_seat & numbers * EACH_SEAT) + ALL_NUMBERS * EACH_SEAT >> NUMBERS & EACH_SEAT


@inlined
def first_clues(boneyard: int) -> Clues:
    """The clues before any turn. A free lead rules out no tile."""
    return Clues(boneyard, 0, 0, 0, 0, 0, 0)


@inlined
def opening_clues(game: Game, move: int) -> Clues:
    """What a forced opening with this move tells."""
    tile = tile_bit(move)
    heavier = game.tiles & -(tile << 1)
    if tile & DOUBLES:
        return first_clues(heavier & DOUBLES)
    outranking = 0 if tile == game.agreed_tile else heavier | game.agreed_tile
    return first_clues(game.tiles & DOUBLES | outranking)


@inlined
def after_turn(game: Game, board: Board, clues: Clues, move: int) -> tuple[Board, Clues]:
    """The board and the clues after a tile or a true pass."""
    boneyard, passed, shown, repeated, covered, spared, led = clues
    shift = SEAT_BITS * board.seat
    if move == PASS:
        passed |= board.open << shift
        return after_pass(game, board), Clues(boneyard, passed, shown, repeated, covered, spared, led)
    joined, left = 1 << joined_number(move) + shift, 1 << shown_number(move) + shift
    left |= either(board.down == 0, joined, 0)
    led |= either(numbers_of(led, board.seat) == 0, left, 0)
    repeated |= shown & left
    covered |= joined & ~left
    spared |= board.open << shift & ~joined
    return after_move(game, board, move), Clues(
        boneyard, passed, shown | left, repeated, covered, spared, led
    )
