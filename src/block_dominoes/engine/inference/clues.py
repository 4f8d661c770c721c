"""What a round has told everybody, beyond the tiles on the board."""

from typing import NamedTuple

from ..masks import ALL_NUMBERS, DOUBLES, PASS, shown_number
from ..rules import Board, Game, after_move, after_pass
from ..runtime.compiling import inlined

_SEAT_BITS = 16


class Clues(NamedTuple):
    boneyard: int  # the tiles that the opening ruled out
    passed: int  # by seat, the numbers that it has passed on
    shown: int  # by seat, the numbers that it has left open


@inlined
def numbers_of(by_seat: int, seat: int) -> int:
    """One seat's numbers, out of `Clues.passed` or `Clues.shown`."""
    return by_seat >> _SEAT_BITS * seat & ALL_NUMBERS


@inlined
def opening_clues(game: Game, move: int) -> Clues:
    """What a forced opening with this move tells."""
    tile = 1 << (move >> 1)
    heavier = game.tiles & -(tile << 1)
    if tile & DOUBLES:
        return Clues(heavier & DOUBLES, 0, 0)
    outranking = 0 if tile == game.agreed_tile else heavier | game.agreed_tile
    return Clues(game.tiles & DOUBLES | outranking, 0, 0)


@inlined
def after_turn(game: Game, board: Board, clues: Clues, move: int) -> tuple[Board, Clues]:
    """The board and the clues after a tile or a true pass."""
    shift = _SEAT_BITS * board.seat
    if move == PASS:
        return after_pass(game, board), Clues(clues.boneyard, clues.passed | board.open << shift, clues.shown)
    shown = clues.shown | 1 << shown_number(move) + shift
    return after_move(game, board, move), Clues(clues.boneyard, clues.passed, shown)
