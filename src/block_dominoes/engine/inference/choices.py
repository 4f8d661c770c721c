"""A round's turns, read as evidence: each tile that a seat chose to lay, and how things stood."""

from typing import NamedTuple

import numpy as np

from ..masks import PASS, IntRows, Ints, tile_bit
from ..rules import MAX_SEATS, Board, Game, Hands, after_pass, empty_board, hands_at
from ..runtime.compiling import as_tuple, inlined, kernel
from .clues import CLUE_FIELDS, Clues, after_turn, clues_in, first_clues, opening_clues

FALSE_PASS = PASS - 1

# A `Choice` in a row: the board's fields, then the clues', then the move.
CHOOSER = Board._fields.index("seat")
_CLUES = len(Board._fields)
_MOVE = _CLUES + CLUE_FIELDS


class Choice(NamedTuple):
    board: Board
    clues: Clues
    move: int


class Replay(NamedTuple):
    clues: Clues  # after the last turn
    laid: Hands  # the tiles that each seat has laid
    choices: IntRows  # a `Choice` in each row


@kernel
def replay_turns(game: Game, first: int, is_forced: int, moves: Ints) -> Replay:
    """The turns go round from the `first` seat. A forced opening is no choice, and a false pass no clue."""
    board, clues = empty_board(first), opening_clues(game, moves[0]) if is_forced else first_clues(0)
    laid, choices = np.zeros((1, MAX_SEATS), np.int64), np.empty((len(moves), _MOVE + 1), np.int64)
    count = 0
    for move in moves:
        if move == FALSE_PASS:
            board = after_pass(game, board)
            continue
        if move != PASS:
            laid[0, board.seat] |= tile_bit(move)
            if board.down or not is_forced:
                _store_choice(choices, count, Choice(board, clues, move))
                count += 1
        board, clues = after_turn(game, board, clues, move)
    return Replay(clues, hands_at(laid, 0), choices[:count])


@inlined
def choice_at(choices: Ints, row: int) -> Choice:
    fields = choices[row]
    return Choice(Board(*as_tuple(fields, _CLUES)), clues_in(fields[_CLUES:]), fields[_MOVE])


@inlined
def _store_choice(choices: Ints, row: int, choice: Choice) -> None:
    for field in range(_CLUES):
        choices[row, field] = choice.board[field]
    for field in range(CLUE_FIELDS):
        choices[row, _CLUES + field] = choice.clues[field]
    choices[row, _MOVE] = choice.move
