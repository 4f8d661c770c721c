"""A batch in which the engine plays some of the seats, so that a learner sees only its own turns.

These kernels stand apart from `batch`, so that a batch without opponents never compiles the policy.
"""

from typing import NamedTuple

from .batch import (
    ALL_LEGAL,
    LEADER,
    Outputs,
    Rounds,
    board_in,
    deal_round,
    first_illegal,
    legal_moves_in,
    show_round,
    take_turn,
)
from .inference.clues import CLUE_FIELDS, Clues, after_turn, clues_in, first_clues, opening_clues
from .inference.network import Weights
from .inference.styles import CARELESS, World, choose
from .masks import PASS, Floats, Ints, move_with, tile_of
from .rules import NOBODY, Game, count_moves, hands_at, has_move, nth_move
from .runtime.chance import Stream, random_below, random_bits
from .runtime.compiling import inlined, kernel, shared

LEARNER = -1


class Opponents(NamedTuple):
    styles: Ints  # by seat: a style, or LEARNER
    world_styles: int  # the same, as a `World` has them
    weights: Weights
    clues: Ints  # a row for each round, which is all zeros until its first turn
    scores: Floats  # scratch space
    stream: Stream


@kernel
def start_against(game: Game, rounds: Rounds, opponents: Opponents, out: Outputs) -> None:
    for index in range(len(rounds.rows)):
        deal_round(game, rounds, index, NOBODY)
        _store_clues(opponents.clues, index, first_clues(0))
        while _opponent_is_to_play(rounds, opponents, index):
            _take_turn(game, rounds, opponents, index, _reply(game, rounds, opponents, index), out)
        show_round(game, rounds, index, out)


@kernel
def step_against(game: Game, rounds: Rounds, opponents: Opponents, actions: Ints, out: Outputs) -> int:
    """As `step_rounds`, and opponents then play until a learner's turn, in this round or the next."""
    refused = first_illegal(game, rounds, actions)
    if refused == ALL_LEGAL:
        for index in range(len(actions)):
            _take_turn(game, rounds, opponents, index, rounds.moves[actions[index]], out)
            while _opponent_is_to_play(rounds, opponents, index):
                _take_turn(game, rounds, opponents, index, _reply(game, rounds, opponents, index), out)
            show_round(game, rounds, index, out)
    return refused


@inlined
def _opponent_is_to_play(rounds: Rounds, opponents: Opponents, index: int) -> bool:
    return bool(opponents.styles[board_in(rounds.rows, index).seat] != LEARNER)


@shared
def _reply(game: Game, rounds: Rounds, opponents: Opponents, index: int) -> int:
    board, moves = board_in(rounds.rows, index), legal_moves_in(game, rounds.rows, index)
    if not has_move(moves):
        return PASS
    if count_moves(moves) == 1 or opponents.styles[board.seat] == CARELESS:
        return nth_move(moves, random_below(opponents.stream, count_moves(moves)))
    world = World(hands_at(rounds.rows, index), opponents.world_styles, random_bits(opponents.stream))
    return choose(game, opponents.weights, world, board, clues_in(opponents.clues[index]), opponents.scores)


@shared
def _take_turn(game: Game, rounds: Rounds, opponents: Opponents, index: int, move: int, out: Outputs) -> None:
    board, clues = board_in(rounds.rows, index), clues_in(opponents.clues[index])
    if board.down == 0:
        move = move_with(tile_of(move), 0)  # an opening action names the high half, and the clues the low
        if rounds.rows[index, LEADER] == NOBODY:
            clues = opening_clues(game, move)
    _store_clues(opponents.clues, index, after_turn(game, board, clues, move)[1])
    take_turn(game, rounds, index, move, out)
    if board_in(rounds.rows, index).down == 0:
        _store_clues(opponents.clues, index, first_clues(0))


@inlined
def _store_clues(rows: Ints, index: int, clues: Clues) -> None:
    for field in range(CLUE_FIELDS):
        rows[index, field] = clues[field]
