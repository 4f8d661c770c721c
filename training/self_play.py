"""Compiled self-play: the decisions that the policy meets, and what each of their moves led to."""

from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from block_dominoes.engine.inference.clues import Clues, after_turn, opening_clues
from block_dominoes.engine.inference.features import FEATURES, features_of, situation_of
from block_dominoes.engine.inference.network import Weights, store_features
from block_dominoes.engine.inference.styles import CARELESS, SKILLED, World, choose, ending_of, play_on
from block_dominoes.engine.masks import MOVES, Floats, Ints
from block_dominoes.engine.playouts import deal, fill_deck
from block_dominoes.engine.rules import (
    GOES_ON,
    Game,
    count_moves,
    empty_board,
    forced_opening,
    hand_of,
    has_move,
    moves_for,
    side_of,
    take_move,
)
from block_dominoes.engine.runtime.bits import count_bits
from block_dominoes.engine.runtime.chance import Stream, random_below, random_bits
from block_dominoes.engine.scoring import margin_for

_ONE_ODD_SEAT_IN = 8


class Batch(NamedTuple):
    """A row for each move. The moves of one decision are neighbours, and `starts` has each first row."""

    features: NDArray[np.float32]
    points: Floats
    starts: Ints


@numba.njit(error_model="numpy")
def play_batch(game: Game, weights: Weights, free_leads: bool, rows: int, stream: Stream) -> Batch:
    """Whole rounds, until there are about this many rows. Every move of each decision is played out."""
    room = rows + MOVES * count_bits(game.tiles)
    batch = Batch(np.empty((room, FEATURES), np.float32), np.empty(room), np.empty(room, np.int64))
    deck = np.empty(count_bits(game.tiles), np.int64)
    fill_deck(game, deck)
    scores = np.empty(MOVES)
    row = decisions = 0
    while row < rows:
        hands = deal(game, deck, stream)
        # Now and then one seat plays carelessly, so that the policy also meets what weak play leads to.
        odd_seat = random_below(stream, _ONE_ODD_SEAT_IN * game.players)
        world = World(hands, CARELESS << 2 * odd_seat if odd_seat < game.players else 0, random_bits(stream))
        board, clues, ending = empty_board(0), Clues(0, 0, 0), GOES_ON
        if not free_leads:
            opener, move = forced_opening(game, hands)
            board = empty_board(opener)
            ending = ending_of(hands, board, move)
            board, clues = after_turn(game, board, opening_clues(game, move), move)
        while ending == GOES_ON:
            moves = moves_for(board, hand_of(hands, board, board.seat))
            if count_moves(moves) > 1:
                batch.starts[decisions] = row
                decisions += 1
                situation = situation_of(game, hands, board, clues)
                trial = World(hands, SKILLED, random_bits(stream))
                while has_move(moves):
                    move, moves = take_move(moves)
                    store_features(batch.features[row], features_of(game, board, situation, move))
                    after, told = after_turn(game, board, clues, move)
                    result = play_on(game, weights, trial, after, told, ending_of(hands, board, move), scores)
                    batch.points[row] = margin_for(game, result, side_of(game, board.seat))
                    row += 1
            move = choose(game, weights, world, board, clues, scores)
            ending = ending_of(hands, board, move)
            board, clues = after_turn(game, board, clues, move)
    return Batch(batch.features[:row], batch.points[:row], batch.starts[:decisions])
