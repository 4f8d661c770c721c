"""The expert's search: a tree of what the seat will know, and not of what is true.

All the worlds go down the tree together. At another seat's turn they part, by the move that the seat makes
in each. At the searcher's own turn, one move has to serve every world that is still together, since the
searcher cannot tell them apart. Where few worlds are left together, the best move for those few would be a
lucky one, so the searcher then plays by the policy, like everybody else.
"""

from typing import NamedTuple

import numpy as np

from ...core.rules import Rules
from ..convert import game_of
from ..inference.clues import Clues, after_turn
from ..inference.deals import hands_at
from ..inference.network import Weights
from ..inference.styles import World, choose, ending_of, play_on
from ..masks import MOVES, PASS, Floats, Ints
from ..rules import (
    GOES_ON,
    NOBODY,
    Board,
    Game,
    count_moves,
    empty_board,
    hand_of,
    has_move,
    moves_for,
    side_of,
    take_move,
)
from ..runtime.bits import count_bits
from ..runtime.chance import keyed_bits
from ..runtime.compiling import inlined, recursive_kernel, shared
from ..scoring import Result, margin_for
from .match_chances import Pace, Scores, match_chance, scores_after

FEWEST_WORLDS = 12  # fewer than this, together, do not branch
WIDEST = 64  # the most lines of the searcher's own that one world is taken down

POINTS, CHANCE, ENDING = range(3)
OUT, BLOCK_WON, BLOCK_TIED, BLOCK_LOST, BEATEN = range(5)  # an ENDING, for the searcher's side
_LEVELS = WIDEST.bit_length()
_BLOCKED = PASS - 1


class Goal(NamedTuple):
    """What the searcher plays for: the chance of the match times `match_weight`, plus the points."""

    seat: int
    scores: Scores
    pace: Pace
    match_weight: float


class Search(NamedTuple):
    game: Game
    weights: Weights
    goal: Goal
    worlds: Ints  # rows of four hands and the styles
    key: int
    order: Ints  # the worlds' numbers; those that are together are neighbours
    picked: Ints  # by world, the move just made in it
    values: Floats  # by level, world, and POINTS, CHANCE or ENDING: what the best line so far led to
    scores: Floats  # scratch space for the policy


class Node(NamedTuple):
    board: Board
    clues: Clues
    ending: int
    start: int  # the worlds that are together here: a slice of `Search.order`
    stop: int
    level: int  # how often the searcher has branched on the way here
    width: int  # the product of those branchings


def new_search(game: Game, weights: Weights, goal: Goal, worlds: Ints, key: int) -> Search:
    count = len(worlds)
    values = np.zeros((_LEVELS, count, 3))
    return Search(
        game, weights, goal, worlds, key, np.arange(count), np.zeros(count, np.int64), values, np.zeros(MOVES)
    )


def value_move(search: Search, board: Board, clues: Clues, move: int, rivals: int) -> Floats:
    """By world, the POINTS, CHANCE and ENDING that this move leads to, as one of `rivals` moves."""
    ending = ending_of(tuple(search.worlds[0, :4].tolist()), board, move)
    after, told = after_turn(search.game, board, clues, move)
    _explore(search, Node(after, told, ending, 0, len(search.worlds), 0, rivals))
    return np.array(search.values[0])


@inlined
def _world(search: Search, number: int) -> World:
    return World(hands_at(search.worlds, number), search.worlds[number, 4], keyed_bits(search.key, number))


@inlined
def _ending_for(result: Result, side: int) -> int:
    if not result.blocked:
        return OUT if result.winner == side else BEATEN
    return BLOCK_WON if result.winner == side else BLOCK_TIED if result.winner == NOBODY else BLOCK_LOST


@shared
def _play_each_out(search: Search, node: Node) -> float:
    game, goal = search.game, search.goal
    side, total = side_of(game, goal.seat), 0.0
    for place in range(node.start, node.stop):
        number = search.order[place]
        world = _world(search, number)
        result = play_on(game, search.weights, world, node.board, node.clues, node.ending, search.scores)
        points = margin_for(game, result, side)
        chance = match_chance(game, goal.pace, scores_after(game, goal.scores, result), side)
        search.values[node.level, number, POINTS] = points
        search.values[node.level, number, CHANCE] = chance
        search.values[node.level, number, ENDING] = _ending_for(result, side)
        total += points + goal.match_weight * chance
    return total


@inlined
def _pick_moves(search: Search, node: Node) -> None:
    for place in range(node.start, node.stop):
        number = search.order[place]
        world = _world(search, number)
        move = choose(search.game, search.weights, world, node.board, node.clues, search.scores)
        is_block = move == PASS and ending_of(world.hands, node.board, move) == NOBODY
        search.picked[number] = _BLOCKED if is_block else move


@inlined
def _gather(search: Search, start: int, stop: int) -> int:
    """Bring the worlds that picked the same move as the first to the front. Returns where they stop."""
    order, move = search.order, search.picked[search.order[start]]
    for place in range(start, stop):
        if search.picked[order[place]] == move:
            order[start], order[place] = order[place], order[start]
            start += 1
    return start


@inlined
def _child(search: Search, node: Node, move: int, start: int, stop: int, branches: int) -> Node:
    ending = ending_of(hands_at(search.worlds, search.order[start]), node.board, move)
    board, clues = after_turn(search.game, node.board, node.clues, move)
    return Node(board, clues, ending, start, stop, node.level + (branches > 1), node.width * branches)


@inlined
def _keep_line(search: Search, node: Node) -> None:
    for place in range(node.start, node.stop):
        for kind in (POINTS, CHANCE, ENDING):
            number = search.order[place]
            search.values[node.level, number, kind] = search.values[node.level + 1, number, kind]


_ANY_SEARCH = new_search(
    game_of(Rules()),
    np.zeros((1, 1), np.float32),
    Goal(0, (0, 0, 0, 0), Pace(1.0, 1.0), 0.0),
    np.zeros((1, 5), np.int64),
    0,
)


@recursive_kernel(float, _ANY_SEARCH, Node(empty_board(0), Clues(0, 0, 0), 0, 0, 0, 0, 0))
def _explore(search: Search, node: Node) -> float:
    """The summed worth of the node's worlds. Each world's own share is left in `search.values`."""
    board, seat = node.board, search.goal.seat
    hand = hand_of(hands_at(search.worlds, 0), board, seat)
    can_branch = node.stop - node.start >= FEWEST_WORLDS and 2 * node.width <= WIDEST and count_bits(hand) > 1
    if node.ending != GOES_ON or not can_branch:
        return _play_each_out(search, node)
    moves = moves_for(board, hand)
    branches = count_moves(moves)
    if board.seat == seat and branches > 1 and node.width * branches <= WIDEST:
        best = -np.inf
        while has_move(moves):
            move, moves = take_move(moves)
            total = _explore(search, _child(search, node, move, node.start, node.stop, branches))
            if total > best:
                best = total
                _keep_line(search, node)
        return best
    _pick_moves(search, node)
    total, start = 0.0, node.start
    while start < node.stop:
        move, stop = max(search.picked[search.order[start]], PASS), _gather(search, start, node.stop)
        total += _explore(search, _child(search, node, move, start, stop, 1))
        start = stop
    return total
