"""Compiled self-play: the decisions that the policy meets, and what each of their moves led to."""

from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from block_dominoes.engine.inference.clues import Clues, after_turn, first_clues, opening_clues
from block_dominoes.engine.inference.features import move_features
from block_dominoes.engine.inference.network import FLAGS, INPUTS, Weights
from block_dominoes.engine.inference.network_code import store_features
from block_dominoes.engine.inference.ratings import Memo
from block_dominoes.engine.inference.situations import situation_features, situation_of
from block_dominoes.engine.inference.styles import (
    CARELESS,
    HEAVY,
    SKILLED,
    STYLE_BITS,
    World,
    chance_of,
    choose,
    ending_of,
    play_on,
    style_of,
)
from block_dominoes.engine.masks import MOVES, Floats, Ints
from block_dominoes.engine.playouts import deal, fill_deck
from block_dominoes.engine.rules import (
    GOES_ON,
    Board,
    Game,
    Hands,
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
from block_dominoes.engine.runtime.chance import Stream, random_below, random_bits, random_fraction
from block_dominoes.engine.runtime.compiling import inlined
from block_dominoes.engine.scoring import margin_for, score

ONE_ODD_SEAT_IN = 6  # rounds; it plays heavily or carelessly, so that the policy relies on nobody too much
# Little is learned where the policy is sure, so such a decision is seldom played out, and then counts more.
_LEAST_KEPT, _KEPT_PER_DOUBT = 0.1, 3.0


class Batch(NamedTuple):
    """A row for each move. The moves of one decision are neighbours, and `starts` has each first row."""

    inputs: NDArray[np.float32]  # the features, the flags, and a 1 for the biases
    points: Floats
    counts_for: Floats
    starts: Ints


@inlined
def opened(game: Game, hands: Hands, is_free: bool) -> tuple[Board, Clues, int]:
    """The round at its first choice: seat 0's free lead, or the turn after the forced opening."""
    if is_free:
        return empty_board(0), first_clues(0), GOES_ON
    opener, move = forced_opening(game, hands)
    board, clues = after_turn(game, empty_board(opener), opening_clues(game, move), move)
    return board, clues, ending_of(hands, empty_board(opener), move)


@numba.njit(error_model="numpy")
def play_batch(
    game: Game, weights: Weights, free_leads: bool, rows: int, stream: Stream, memo: Memo
) -> Batch:
    """Whole rounds, until there are about this many rows. Each move of a kept decision is played out."""
    tiles = count_bits(game.tiles)
    room = rows + MOVES * tiles
    batch = Batch(
        np.empty((room, INPUTS + 1), np.float32), np.empty(room), np.empty(room), np.empty(room, np.int64)
    )
    deck, scores = np.empty(tiles, np.int64), np.empty(MOVES)
    played = np.empty((tiles, 2), np.int64)  # the row and the side of each move that the round itself made
    fill_deck(game, deck)
    row = decisions = 0
    while row < rows:
        hands = deal(game, deck, stream)
        world = World(hands, _styles(game, stream), random_bits(stream))
        board, clues, ending = opened(game, hands, free_leads)
        waiting = 0
        while ending == GOES_ON:
            moves = moves_for(board, hand_of(hands, board, board.seat))
            chosen = choose(game, weights, world, board, clues, scores)
            is_choice = count_moves(moves) > 1 and style_of(world, board.seat) == SKILLED
            kept = _share_kept(hands, board, scores) if is_choice else 0.0
            if random_fraction(stream) < kept:
                batch.starts[decisions] = row
                decisions += 1
                situation, side = situation_of(game, hands, board, clues), side_of(game, board.seat)
                while has_move(moves):
                    move, moves = take_move(moves)
                    features, flags = move_features(game, board, clues, situation, move)
                    store_features(batch.inputs[row], (situation_features(game, board, situation), features))
                    for flag in range(FLAGS):
                        batch.inputs[row, INPUTS - FLAGS + flag] = flags >> flag & 1
                    batch.inputs[row, INPUTS], batch.counts_for[row] = 1, 1 / kept
                    if move == chosen:
                        played[waiting, 0], played[waiting, 1] = row, side
                        waiting += 1
                    else:
                        after, told = after_turn(game, board, clues, move)
                        result = play_on(
                            game, weights, world, after, told, ending_of(hands, board, move), scores, memo
                        )
                        batch.points[row] = margin_for(game, result, side)
                    row += 1
            ending = ending_of(hands, board, chosen)
            board, clues = after_turn(game, board, clues, chosen)
        result = score(game, hands, board, ending)
        for place in range(waiting):
            batch.points[played[place, 0]] = margin_for(game, result, played[place, 1])
    return Batch(batch.inputs[:row], batch.points[:row], batch.counts_for[:row], batch.starts[:decisions])


@inlined
def _styles(game: Game, stream: Stream) -> int:
    seat = random_below(stream, ONE_ODD_SEAT_IN * game.players)
    style = HEAVY if random_below(stream, 2) else CARELESS
    return style << STYLE_BITS * seat if seat < game.players else SKILLED


@inlined
def _share_kept(hands: Hands, board: Board, scores: Floats) -> float:
    best, moves = take_move(moves_for(board, hand_of(hands, board, board.seat)))
    while has_move(moves):
        move, moves = take_move(moves)
        best = move if scores[move] > scores[best] else best
    return min(1.0, _LEAST_KEPT + _KEPT_PER_DOUBT * (1 - chance_of(best, SKILLED, 1.0, hands, board, scores)))
