"""What `expert` thinks of each move. The coach reads the same analysis that `expert` plays by."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from ..core.moves import Move
from ..core.scoring import add_changes
from ..core.views import View
from ..engine.convert import board_of, code_of, four, game_at, game_of, penalties_in
from ..engine.inference.beliefs import CHOICE_FIELDS, draw_worlds, weigh_deals
from ..engine.inference.clues import Clues, after_turn, opening_clues
from ..engine.inference.deals import count_deals, deals_for, draw_deals, list_deals
from ..engine.masks import PASS, Floats, Ints, tile_bit
from ..engine.rules import Game, empty_board
from ..engine.runtime.chance import Stream, new_stream
from ..engine.search.lookahead import CHANCE, POINTS, Goal, new_search, value_move
from ..engine.search.match_chances import Pace, measure_pace
from .base import moves_to_choose_from
from .policy import weights_for

# How likely a seat is to be skilled, heavy or careless, before it has chosen anything.
OPPONENT_STYLES = (0.76, 0.15, 0.09)
PARTNER_STYLES = (0.94, 0.03, 0.03)

MOST_WORLDS = 1_000
FEWEST_WORLDS = 60
WORLDS_PER_DEAL = 30  # late in a round, few deals fit, and each needs only so many worlds
DEALS_PER_WORLD = 4  # how many deals are weighed for each world that is searched
WORK = 1_500_000  # worlds × moves × tiles held × tiles in a hand: what bounds the time in big games

_MATCH_WEIGHT = 1e6  # so large that points decide only between moves that are level for the match


@dataclass(frozen=True, eq=False)
class Analysis:
    """The legal moves, each played on in the same equally likely worlds. Arrays go by move, then world.

    `points` is the seat's change minus the mean of the other sides' changes, with every bonus but no
    penalty or reset. `chances` is the seat's chance of winning the match once the round is over. Under `love`
    the seat plays for the round, and `chances` is the same for every move.
    """

    moves: tuple[Move, ...]
    points: Floats
    chances: Floats
    best: Move


def analyse(view: View, rng: Random, *, effort: float = 1.0, for_match: bool = True) -> Analysis:
    """`effort` scales the number of worlds. Without `for_match`, the seat plays for points alone."""
    moves = moves_to_choose_from(view)
    game, weights, stream = game_at(view), weights_for(view.rules), new_stream(rng.getrandbits(64))
    board, (clues, choices) = board_of(view), _replay(game, view)
    worlds = _believed_worlds(view, choices, effort, stream)
    match_weight = _MATCH_WEIGHT * (for_match and not view.rules.love)
    goal = Goal(view.seat, _scores_with_penalties(view), _pace(game_of(view.rules)), match_weight)
    search = new_search(game, weights, goal, worlds, rng.getrandbits(53))
    values = np.array([value_move(search, board, clues, code_of(move), len(moves)) for move in moves])
    points, chances = values[:, :, POINTS], values[:, :, CHANCE]
    if view.rules.love:
        chances = np.full_like(chances, 1 / game.sides)
    # A running sum adds in one fixed order, so that every machine breaks near ties the same way.
    worth = (points + goal.match_weight * chances).cumsum(axis=1)[:, -1]
    return Analysis(moves, points, chances, moves[int(worth.argmax())])


def _replay(game: Game, view: View) -> tuple[Clues, Ints]:
    """The clues now, and a flattened `Choice` for each tile that another seat chose to lay."""
    is_forced = view.leader is None
    board = empty_board(view.history[0].seat if view.history else view.seat)
    clues = (
        opening_clues(game, code_of(view.history[0].move)) if is_forced and view.history else Clues(0, 0, 0)
    )
    choices = []
    for index, turn in enumerate(view.history):
        move = code_of(turn.move)
        if move != PASS and turn.seat != view.seat and not (is_forced and index == 0):
            choices.append((*board, *clues, move))
        board, told = after_turn(game, board, clues, move)
        clues = clues if turn.false_pass else told
    return clues, np.array(choices, np.int64).reshape(-1, CHOICE_FIELDS)


def _believed_worlds(view: View, choices: Ints, effort: float, stream: Stream) -> Ints:
    rules, deals = view.rules, deals_for(view)
    affordable = WORK // (len(view.legal_moves) * sum(view.hand_sizes) * max(view.hand_sizes))
    wanted = min(MOST_WORLDS, affordable, WORLDS_PER_DEAL * count_deals(deals))
    count = max(1, int(effort * max(FEWEST_WORLDS, wanted)))
    weighed = count * DEALS_PER_WORLD if len(choices) else count
    rows = list_deals(deals) if count_deals(deals) <= weighed else draw_deals(deals, weighed, stream)
    laid = [0] * rules.players
    for turn in view.history:
        laid[turn.seat] |= 0 if turn.move.tile is None else tile_bit(code_of(turn.move))
    own_side = rules.side_of(view.seat)
    priors = np.array(
        [PARTNER_STYLES if rules.side_of(seat) == own_side else OPPONENT_STYLES for seat in range(4)]
    )
    chances = weigh_deals(game_of(rules), weights_for(rules), rows, four(laid), choices, priors)
    return draw_worlds(rows, chances, view.seat, count, stream)


def _scores_with_penalties(view: View) -> tuple[int, int, int, int]:
    """By side. This round's penalties are not in the scores yet, and the engine knows nothing of them."""
    pending = penalties_in(view)
    return four(add_changes(view.scores, pending)[: len(view.rules.sides)])


@lru_cache(maxsize=256)
def _pace(game: Game) -> Pace:
    return measure_pace(game, new_stream(0))
