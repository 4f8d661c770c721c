"""What a seat knows when it must choose, and the policy's features that are the same for all its moves."""

from math import comb
from typing import NamedTuple

import numpy as np

from ..masks import TILES, numbers_in, pips_in, tiles_with
from ..rules import BY_BLOCKER, BY_HAND, Board, Game, Hands, hand_of, side_of
from ..runtime.bits import count_bits, either
from ..runtime.compiling import inlined
from ..trail import opener_of
from .clues import Clues, numbers_of

_WAYS = np.array([[comb(pool, size) for size in range(len(TILES))] for pool in range(len(TILES) + 1)], "f4")
_USUAL_BONUS = 25


class Other(NamedTuple):
    """Another seat, as the mover sees it. A seat that is not in the game holds nothing."""

    size: int
    may_hold: int
    must_hold: int  # where the boneyard has no unknown tile, those that no other seat may hold
    mean_pips: float
    per_hand: float  # one over the number of hands that it might hold


class Situation(NamedTuple):
    """What all the moves of one decision share."""

    hand: int
    pips: int
    hidden: int  # the tiles that some other seat might hold
    hidden_numbers: int
    next: Other
    across: Other  # the seat after the next
    last: Other  # the seat after that


@inlined
def situation_of(game: Game, hands: Hands, board: Board, clues: Clues) -> Situation:
    """Of the other hands, this reads the sizes alone."""
    hand = hand_of(hands, board, board.seat)
    unseen = game.tiles & ~(board.down | hand | clues.boneyard)
    next_size, next_may = _seat_after(game, hands, board, clues, unseen, 1)
    across_size, across_may = _seat_after(game, hands, board, clues, unseen, 2)
    last_size, last_may = _seat_after(game, hands, board, clues, unseen, 3)
    hidden = next_may | across_may | last_may
    held = either(count_bits(hidden) == next_size + across_size + last_size, hidden, 0)
    return Situation(
        hand,
        pips_in(hand),
        hidden,
        numbers_in(hidden),
        _other(next_size, next_may, held & ~(across_may | last_may)),
        _other(across_size, across_may, held & ~(next_may | last_may)),
        _other(last_size, last_may, held & ~(next_may | across_may)),
    )


@inlined
def chance_to_lack(other: Other, tiles: int) -> float:
    """The chance that a seat holds none of these, if each hand that it might hold is as likely."""
    free, pool = other.size - count_bits(other.must_hold), other.may_hold & ~other.must_hold
    ways = _WAYS[np.uint64(count_bits(pool & ~tiles)), np.uint64(free)]
    return float(ways * other.per_hand * (other.must_hold & tiles == 0))


@inlined
def situation_features(game: Game, board: Board, situation: Situation) -> tuple[tuple[float, ...], ...]:
    """SITUATION_FEATURES numbers in groups. The fitted weights depend on their order."""
    size, opener = count_bits(situation.hand), either(board.down == 0, board.seat, opener_of(board.trail))
    the_round = (
        size,
        size == 2,
        situation.pips,
        count_bits(situation.hidden),
        count_bits(game.tiles),
        board.down == 0,
        opener == board.seat,
        side_of(game, opener) == side_of(game, board.seat),
    )
    the_rules = (
        game.own_pips_after_block,
        game.own_pips_after_domino,
        game.subtracts,
        game.award_is_one,
        game.block_winner == BY_HAND,
        game.block_winner == BY_BLOCKER,
        bonus_weight(game.all_pass_bonus),
        bonus_weight(game.both_ends_bonus),
        bonus_weight(game.winner_bonus),
    )
    return the_round, the_rules, _about(situation.next), _about(situation.across), _about(situation.last)


@inlined
def bonus_weight(bonus: int) -> float:
    """From 0 to 1, so that a bonus larger than any that was fitted on does not swamp the rest."""
    return bonus / (bonus + _USUAL_BONUS)


@inlined
def _seat_after(
    game: Game, hands: Hands, board: Board, clues: Clues, unseen: int, steps: int
) -> tuple[int, int]:
    """How many tiles the seat this many turns on has, and which it may hold."""
    if steps >= game.players:
        return 0, 0
    seat = board.seat + steps
    seat -= either(seat >= game.players, game.players, 0)
    return count_bits(hand_of(hands, board, seat)), unseen & ~tiles_with(numbers_of(clues.passed, seat))


@inlined
def _other(size: int, may_hold: int, must_hold: int) -> Other:
    if size == 0:
        return Other(0, 0, 0, 0.0, 1.0)
    free, pool = size - count_bits(must_hold), may_hold & ~must_hold
    mean_pips = (pips_in(must_hold) if must_hold else 0) + free * pips_in(pool) / max(count_bits(pool), 1)
    return Other(
        size, may_hold, must_hold, mean_pips, 1.0 / _WAYS[np.uint64(count_bits(pool)), np.uint64(free)]
    )


@inlined
def _about(other: Other) -> tuple[float, ...]:
    return other.size, other.size == 1, other.size == 2, other.mean_pips, count_bits(other.may_hold)
