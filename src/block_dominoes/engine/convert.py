"""From the library's values to the engine's numbers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from ..core.moves import History, Move, is_true_pass, laid_tiles
from ..core.rounds import Round, stakes_of
from ..core.rules import Rules
from ..core.score_items import Scores, changes_of, items_in_play
from ..core.tiles import Tile
from ..core.views import View
from . import masks
from .masks import TILE_INDEX, Ints, mask_of
from .rules import ALL_FIT, BY_BLOCKER, BY_HAND, BY_SIDE, MOST_ROOM, ROOM_BITS, Board, Game, Hands
from .trail import FALSE_PASS_SINCE, OPENING_PASS, first_trail, trail_after

_DOUBLE_OPENS = {"branch": (2, 2), "line": (1, 1), "spinner": (3, 1)}
_OWN_PIPS = {"difference": (0, -1), "opponents": (0, 0), "all": (1, 1), "one": (0, 0)}
_BLOCK_WINNERS = {"side": BY_SIDE, "hand": BY_HAND, "blocker": BY_BLOCKER}


@lru_cache(maxsize=256)
def game_of(rules: Rules) -> Game:
    return Game(
        rules.players,
        len(rules.sides),
        mask_of(rules.tiles),
        rules.hand_size,
        mask_of([rules.agreed_tile] if rules.agreed_tile else []),
        *_DOUBLE_OPENS[rules.layout],
        *_OWN_PIPS[rules.award_from],
        int(rules.scoring == "subtract"),
        rules.target,
        int(rules.award_from == "one"),
        _BLOCK_WINNERS[rules.block_winner],
        int(rules.block_tie == "opener"),
        rules.both_ends_bonus,
        rules.double_blank_bonus,
        rules.opening_pass_bonus,
        rules.all_pass_bonus,
    )


def game_at(position: Round | View) -> Game:
    """The rules, with what this round's match adds for its winner, and its limit on pass bonuses."""
    return game_of(position.rules)._replace(
        winner_bonus=winner_bonus(position), pass_rooms=_pass_rooms(position)
    )


def _pass_rooms(position: Round | View) -> int:
    rooms = position.pass_room if isinstance(position, View) else stakes_of(position).pass_room
    if rooms is None:
        return ALL_FIT
    return sum(min(max(room, 0), MOST_ROOM) << ROOM_BITS * seat for seat, room in enumerate(rooms))


def winner_bonus(position: Round | View) -> int:
    if isinstance(position, View):
        return position.carry + position.round_bonus
    return stakes_of(position).carry + stakes_of(position).bonus


def penalties_in(position: Round | View) -> Scores:
    """By seat, what the false passes so far will do to its score. Kernels leave this out."""
    items = items_in_play(position.rules, position.history)
    return changes_of(position.rules, (item for item in items if item.kind == "penalty"))


def board_of(position: Round | View) -> Board:
    return Board(
        down=mask_of(laid_tiles(position.history)),
        ends=sum(1 << 4 * number for number in position.ends),
        open=numbers_mask(position.ends),
        seat=position.to_play or 0,
        trail=_trail_of(position.rules, position.history),
    )


def _trail_of(rules: Rules, history: History) -> int:
    if not history:
        return 0
    trail = first_trail(history[0].seat, code_of(history[0].move))
    for turn in history[1:]:
        if turn.move.tile is not None:
            side, numbers = rules.side_of(turn.seat), numbers_mask(turn.ends)
            trail = trail_after(trail, turn.seat, side, numbers, code_of(turn.move))
        elif turn.false_pass:
            trail |= FALSE_PASS_SINCE
    return trail | OPENING_PASS * any(map(is_true_pass, history[1:2]))


def hands_of(hands: Iterable[Iterable[Tile]]) -> Hands:
    return four([mask_of(hand) for hand in hands])


def four(values: Sequence[int]) -> tuple[int, int, int, int]:
    """A value for each of four seats, with 0 for those that are not in the game."""
    first, second, third, fourth = (*values, 0, 0)[:4]
    return first, second, third, fourth


def numbers_mask(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def code_of(move: Move) -> int:
    if move.tile is None:
        return masks.PASS
    return 2 * TILE_INDEX[move.tile] + (move.on is not None and move.on != move.tile.low)


def codes_of(moves: Iterable[Move]) -> Ints:
    return np.array([code_of(move) for move in moves], np.int64)
