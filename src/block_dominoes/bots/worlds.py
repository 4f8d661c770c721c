"""Guesses at everything hidden from a seat, each as likely as the others' choices make it."""

import numpy as np

from ..core.views import View
from ..engine.convert import board_of, code_of, four, game_of
from ..engine.inference.beliefs import CHOICE_FIELDS, draw_worlds, moves_in, weigh_choices
from ..engine.inference.clues import Clues, after_turn, first_clues, opening_clues
from ..engine.inference.deals import Deals, count_deals, deals_for, draw_deals, list_deals
from ..engine.masks import PASS, Floats, Ints, tile_bit
from ..engine.rules import MAX_SEATS, Board, empty_board
from ..engine.runtime.chance import Stream
from .policy import weights_for

# How likely a seat is to be skilled, heavy, careless or loose, before it has chosen anything.
OPPONENT_STYLES = (0.5, 0.12, 0.06, 0.32)
PARTNER_STYLES = (0.68, 0.1, 0.02, 0.2)

MOST_WORLDS = 1_000
FEWEST_WORLDS = 60
WORLDS_PER_DEAL = 30  # late in a round, few deals fit, and each needs only so many worlds
DEALS_PER_WORLD = 4  # how many deals are weighed for each world that is searched
WORK = 1_500_000  # worlds × moves × tiles held × tiles in a hand: what bounds the time in big games

_CHOOSER = Board._fields.index("seat")  # in a row of choices


def believed_worlds(view: View, choices: Ints, moves: int, effort: float, stream: Stream) -> Ints:
    """As many equally likely worlds as can be afforded, if this many moves are to be tried in each."""
    deals = deals_for(view)
    affordable = WORK // (moves * sum(view.hand_sizes) * max(view.hand_sizes))
    wanted = min(MOST_WORLDS, affordable, WORLDS_PER_DEAL * count_deals(deals))
    count = max(1, int(effort * max(FEWEST_WORLDS, wanted)))
    weighed = count * DEALS_PER_WORLD if len(choices) else count
    rows = some_deals(deals, weighed, stream)
    return draw_worlds(rows, _weighed(view, rows, choices), view.seat, count, stream)


def some_deals(deals: Deals, most: int, stream: Stream) -> Ints:
    """Every deal or, if they are more, `most` at random."""
    return list_deals(deals) if count_deals(deals) <= most else draw_deals(deals, most, stream)


def _weighed(view: View, deals: Ints, choices: Ints) -> Floats:
    """By deal, seat and style: the style's prior times the chance of that seat's choices.

    That chance depends on the seat's own hand alone, so it is worked out once for each hand.
    """
    rules, laid = view.rules, [0] * MAX_SEATS
    for turn in view.history:
        laid[turn.seat] |= 0 if turn.move.tile is None else tile_bit(code_of(turn.move))
    game, weights = game_of(rules), weights_for(rules)
    chances = np.empty((len(deals), MAX_SEATS, len(OPPONENT_STYLES)))
    for seat in range(MAX_SEATS):
        chances[:, seat] = (
            PARTNER_STYLES if rules.side_of(seat) == rules.side_of(view.seat) else OPPONENT_STYLES
        )
        if len(own := choices[choices[:, _CHOOSER] == seat]):
            _, firsts, places = np.unique(deals[:, seat], return_index=True, return_inverse=True)
            chances[:, seat] *= weigh_choices(game, weights, deals[firsts], four(laid), own)[places]
    return chances


def next_moves(view: View, worlds: Ints, key: int) -> Ints:
    """By world, the code of the move that the seat to play makes in it."""
    return moves_in(
        game_of(view.rules), weights_for(view.rules), worlds, board_of(view), replay(view)[0], key
    )


def replay(view: View) -> tuple[Clues, Ints]:
    """The clues now, and a flattened `Choice` for each tile that another seat chose to lay."""
    game, is_forced = game_of(view.rules), view.leader is None
    board = empty_board(view.history[0].seat if view.history else view.seat)
    clues = (
        opening_clues(game, code_of(view.history[0].move)) if is_forced and view.history else first_clues(0)
    )
    choices = []
    for index, turn in enumerate(view.history):
        move = code_of(turn.move)
        if move != PASS and turn.seat != view.seat and not (is_forced and index == 0):
            choices.append((*board, *clues, move))
        board, told = after_turn(game, board, clues, move)
        clues = clues if turn.false_pass else told
    return clues, np.array(choices, np.int64).reshape(-1, CHOICE_FIELDS)
