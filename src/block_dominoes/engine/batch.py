"""Many rounds, a turn each at a time, with what each seat sees kept up to date as they go.

Here a pass is a turn like any other, and moves are numbered as the adapters' `Encoding` numbers them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .masks import PASS, Ints, joined_number, joins_high, move_with, shown_number, tile_bit
from .playouts import deal
from .rules import (
    GOES_ON,
    MAX_SEATS,
    NOBODY,
    Board,
    Game,
    Moves,
    after_move,
    after_pass,
    count_moves,
    empty_board,
    ends_showing,
    forced_opening,
    hand_of,
    hands_at,
    has_move,
    moves_for,
    next_seat,
    nth_move,
    side_of,
)
from .runtime.bits import lowest_bit
from .runtime.chance import Stream, random_below
from .runtime.compiling import inlined, kernel
from .scoring import margin_for, score, winning_seat
from .trail import opener_of

Bytes = NDArray[np.int8]
Flags = NDArray[np.bool_]

# A round is a row: its hands, its board, who led, the passes since the last tile, and the tiles laid.
_DOWN, _ENDS, _OPEN, _SEAT, _TRAIL, LEADER, PASSES, _LAID, FIELDS = range(MAX_SEATS, MAX_SEATS + 9)
ALL_LEGAL = -1

NO_LEAD, WINNER_LEADS, LEAD_ROTATES = range(3)


class Parts(NamedTuple):
    """Where each part of an observation starts."""

    hand: int
    ends: int
    hand_sizes: int
    passed: int
    laid: int
    order: int
    joined_low: int
    seat: int
    to_play: int
    leader: int


class Rounds(NamedTuple):
    rows: Ints
    seen: Bytes  # by round and seat: the observation, but for whose turn it is
    parts: Parts
    actions: Ints  # by move
    moves: Ints  # by action
    numbers: int
    lead: int  # of later rounds: NO_LEAD, WINNER_LEADS or LEAD_ROTATES
    deck: Ints
    stream: Stream


class Outputs(NamedTuple):
    """How the rounds stand. Where `done`, `rewards` are of the round that ended, and the rest of the next."""

    observations: Bytes
    masks: Flags
    to_play: Ints
    rewards: NDArray[np.float32]
    done: Flags


@kernel
def start_rounds(game: Game, rounds: Rounds, out: Outputs) -> None:
    for index in range(len(rounds.rows)):
        deal_round(game, rounds, index, NOBODY)
        show_round(game, rounds, index, out)


@kernel
def step_rounds(game: Game, rounds: Rounds, actions: Ints, out: Outputs) -> int:
    """Make a turn in every round, and give ALL_LEGAL. Or make none, and give the first that refuses."""
    refused = first_illegal(game, rounds, actions)
    if refused == ALL_LEGAL:
        for index in range(len(actions)):
            take_turn(game, rounds, index, rounds.moves[actions[index]], out)
            show_round(game, rounds, index, out)
    return refused


@kernel
def pick_actions(game: Game, rounds: Rounds, stream: Stream, actions: Ints) -> None:
    """For each round a legal action, each equally likely."""
    for index in range(len(actions)):
        moves = legal_moves_in(game, rounds.rows, index)
        move = nth_move(moves, random_below(stream, count_moves(moves)))
        actions[index] = _action(rounds, index, move) if has_move(moves) else len(rounds.moves) - 1


@inlined
def first_illegal(game: Game, rounds: Rounds, actions: Ints) -> int:
    for index in range(len(actions)):
        if not _is_legal(game, rounds, index, actions[index]):
            return index
    return ALL_LEGAL


@inlined
def take_turn(game: Game, rounds: Rounds, index: int, move: int, out: Outputs) -> None:
    """Lay a tile or pass. A round that ends is scored, and dealt again."""
    ending = _pass(game, rounds, index) if move == PASS else _lay(game, rounds, index, move)
    if ending != GOES_ON:
        _finish(game, rounds, index, ending, out)


@inlined
def legal_moves_in(game: Game, rows: Ints, index: int) -> Moves:
    hands, board = hands_at(rows, index), board_in(rows, index)
    if board.down == 0 and rows[index, LEADER] == NOBODY:
        return Moves(tile_bit(forced_opening(game, hands)[1]), 0)
    return moves_for(board, hand_of(hands, board, board.seat))


@inlined
def _is_legal(game: Game, rounds: Rounds, index: int, action: int) -> bool:
    if not 0 <= action < len(rounds.moves):
        return False
    moves, move = legal_moves_in(game, rounds.rows, index), int(rounds.moves[action])
    if move == PASS:
        return not has_move(moves)
    if board_in(rounds.rows, index).down == 0:
        return action & 1 == 0 and moves.by_low & tile_bit(move) != 0
    return (moves.by_high if joins_high(move) else moves.by_low) & tile_bit(move) != 0


@inlined
def _action(rounds: Rounds, index: int, move: int) -> int:
    """An opening tile joins nothing, and takes the even one of its two numbers."""
    return int(rounds.actions[move]) & ~int(board_in(rounds.rows, index).down == 0)


@inlined
def deal_round(game: Game, rounds: Rounds, index: int, leader: int) -> None:
    rows, seen, parts = rounds.rows, rounds.seen, rounds.parts
    hands = deal(game, rounds.deck, rounds.stream)
    rows[index, 0], rows[index, 1], rows[index, 2], rows[index, 3] = hands
    _store(rows, index, empty_board(forced_opening(game, hands)[0] if leader == NOBODY else leader))
    rows[index, LEADER], rows[index, PASSES], rows[index, _LAID] = leader, 0, 0
    for seat in range(game.players):
        own = seen[index, seat]
        for place in range(len(own)):
            own[place] = 0
        tiles = rows[index, seat]
        while tiles:
            own[parts.hand + (rounds.actions[move_with(lowest_bit(tiles), 0)] >> 1)] = 1
            tiles &= tiles - 1
        for other in range(game.players):
            own[parts.hand_sizes + other] = game.hand_size
        own[parts.seat + seat] = 1
        if leader != NOBODY:
            own[parts.leader + _seats_on(game, seat, leader)] = 1


@inlined
def _lay(game: Game, rounds: Rounds, index: int, move: int) -> int:
    rows, parts, board = rounds.rows, rounds.parts, board_in(rounds.rows, index)
    after, action = after_move(game, board, move), _action(rounds, index, move)
    _store(rows, index, after)
    rows[index, PASSES] = 0
    rows[index, _LAID] += 1
    for seat in range(game.players):
        own, player, tile = rounds.seen[index, seat], _seats_on(game, seat, board.seat), action >> 1
        own[parts.hand + tile] = 0
        own[parts.hand_sizes + player] -= 1
        own[parts.laid + player * len(rounds.deck) + tile] = 1
        own[parts.order + tile] = rows[index, _LAID]
        own[parts.joined_low + tile] = action & 1
        for number in (joined_number(move), shown_number(move)):
            own[parts.ends + number] = ends_showing(after, number)
    return board.seat if hand_of(hands_at(rows, index), after, board.seat) == 0 else GOES_ON


@inlined
def _pass(game: Game, rounds: Rounds, index: int) -> int:
    rows, board = rounds.rows, board_in(rounds.rows, index)
    _store(rows, index, after_pass(game, board))
    rows[index, PASSES] += 1
    for seat in range(game.players):
        start = rounds.parts.passed + _seats_on(game, seat, board.seat) * rounds.numbers
        for number in range(rounds.numbers):
            rounds.seen[index, seat, start + number] |= board.open >> number & 1
    return NOBODY if rows[index, PASSES] == game.players else GOES_ON


@inlined
def _finish(game: Game, rounds: Rounds, index: int, went_out: int, out: Outputs) -> None:
    hands, board = hands_at(rounds.rows, index), board_in(rounds.rows, index)
    result = score(game, hands, board, went_out)
    out.done[index] = True
    for seat in range(game.players):
        out.rewards[index, seat] = margin_for(game, result, side_of(game, seat))
    leader = winning_seat(game, hands, board, result) if rounds.lead == WINNER_LEADS else NOBODY
    if rounds.lead == LEAD_ROTATES:
        leader = next_seat(game, opener_of(board.trail))
    deal_round(game, rounds, index, leader)


@inlined
def show_round(game: Game, rounds: Rounds, index: int, out: Outputs) -> None:
    seat, moves = board_in(rounds.rows, index).seat, legal_moves_in(game, rounds.rows, index)
    own, shown = rounds.seen[index, seat], out.observations[index]
    for place in range(len(own)):
        shown[place] = own[place]
    shown[rounds.parts.to_play] = 1
    out.to_play[index] = seat
    out.masks[index, len(rounds.moves) - 1] = not has_move(moves)
    for by_high, tiles in ((0, moves.by_low), (1, moves.by_high)):
        while tiles:
            out.masks[index, _action(rounds, index, move_with(lowest_bit(tiles), by_high))] = True
            tiles &= tiles - 1


@inlined
def _seats_on(game: Game, observer: int, seat: int) -> int:
    return seat - observer + game.players * (seat < observer)


@inlined
def board_in(rows: Ints, index: int) -> Board:
    return Board(
        rows[index, _DOWN], rows[index, _ENDS], rows[index, _OPEN], rows[index, _SEAT], rows[index, _TRAIL]
    )


@inlined
def _store(rows: Ints, index: int, board: Board) -> None:
    rows[index, _DOWN], rows[index, _ENDS], rows[index, _OPEN], rows[index, _SEAT], rows[index, _TRAIL] = (
        board
    )
