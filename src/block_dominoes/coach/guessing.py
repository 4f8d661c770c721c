"""What the others probably hold and will play, going by their choices as well as by the count."""

import math
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from ..bots.fitting_deals import opening_weights
from ..bots.worlds import Worlds, next_moves
from ..core.errors import DominoesError
from ..core.lines import turns_to_offer
from ..core.moves import PASS, Move, Turn
from ..core.passing import is_blocked
from ..core.placement import fitting_moves
from ..core.tiles import Tile
from ..core.views import View, awaits_forced_opening, check_view
from ..engine.convert import code_of
from ..engine.inference.deals import count_deals, deals_for
from ..engine.masks import TILE_INDEX, Ints
from ..engine.runtime.chance import new_stream
from .appraisal import EFFORT, seed_of
from .inference import Inference, hand_left_by

_LINES = 2  # as much work as a hint with this many moves
_RARE = 1e-4  # the chance given to what is possible, but came up in no world
_TURNS_AHEAD = 4
_FEWEST_WORLDS = 30  # to guess a turn from


class LikelyTurn(NamedTuple):
    """`chance` is an estimate, given the turns before it."""

    seat: int
    move: Move
    chance: float


def beliefs(view: View) -> dict[Tile, tuple[float, ...]]:
    """Like `bd.odds`, but a deal counts for more the better it explains the tiles that the others chose.

    The chances are estimates, which are 0 or 1 only where the count says so.
    """
    odds = Inference(check_view(view)).odds
    chosen = view.history[view.leader is None :]
    if not any(turn.seat != view.seat and turn.move.tile is not None for turn in chosen):
        return odds
    hands = _worlds(view)[:, : view.rules.players]
    shares = {tile: (hands >> TILE_INDEX[tile] & 1).mean(axis=0).tolist() for tile in odds}
    return {tile: tuple(map(_within_the_count, shares[tile], exact)) for tile, exact in odds.items()}


def replies(view: View) -> dict[Move, float]:
    """At another seat's turn, each move that it could make and the chance that it will, likeliest first."""
    seat = check_view(view).to_play
    if seat is None or seat == view.seat:
        raise DominoesError("there are replies to guess only while another seat is to play")
    weights = opening_weights(view) if awaits_forced_opening(view) else _choices(view, seat)
    total = math.fsum(weights.values())
    return {move: weights[move] / total for move in sorted(weights, key=lambda move: -weights[move])}


def continuation(view: View, move: Move, worlds: Ints) -> list[LikelyTurn]:
    """The likeliest turn after the seat's move, then the likeliest after that, and so on for a few.

    Each goes by those of the `worlds` in which the turns before it are taken.
    """
    line: list[LikelyTurn] = []
    view = _after(view, move)
    while view.to_play is not None and len(line) < _TURNS_AHEAD and len(worlds) >= _FEWEST_WORLDS:
        picked = next_moves(view, worlds, seed_of(view) >> 11)
        codes, times = np.unique(picked, return_counts=True)
        code = codes[times.argmax()]
        move = next(it for it in (PASS, *fitting_moves(view.rules.tiles, view.ends)) if code_of(it) == code)
        share = int(times.max()) / len(worlds)
        line.append(
            LikelyTurn(view.to_play, move, 1 - _RARE if share == 1 and not _is_forced(view) else share)
        )
        view, worlds = _after(view, move), worlds[picked == code]
    return line


def _is_forced(view: View) -> bool:
    """Whether the count leaves the seat to play only one turn."""
    seat = view.to_play or 0
    if seat == view.seat:
        return len(fitting_moves(view.hand, view.ends)) <= 1
    chances = {tile: by_seat[seat] for tile, by_seat in Inference(view).odds.items() if by_seat[seat]}
    moves = fitting_moves(chances, view.ends)
    return len(moves) <= 1 and all(move.tile and chances[move.tile] == 1 for move in moves)


def _after(view: View, move: Move) -> View:
    """Without its legal moves."""
    seat, players = view.to_play or 0, view.rules.players
    history = (*view.history, Turn(seat, move, view.ends))
    sizes = tuple(size - (at == seat and move != PASS) for at, size in enumerate(view.hand_sizes))
    is_over = 0 in sizes or is_blocked(view.rules, history)
    return replace(
        view,
        hand=hand_left_by(view, move),
        ends=view.ends_after(move),
        history=history,
        hand_sizes=sizes,
        to_play=None if is_over else (seat + 1) % players,
        legal_moves=(),
    )


def _worlds(view: View) -> Ints:
    stream = new_stream(Random(seed_of(view)).getrandbits(64))
    return Worlds(view, _LINES, EFFORT, stream).draw_all()


def _within_the_count(share: float, exact: float) -> float:
    return exact if exact in (0, 1) else min(max(share, _RARE), 1 - _RARE)


def _choices(view: View, seat: int) -> dict[Move, float]:
    odds, picked = Inference(view).odds, next_moves(view, _worlds(view), seed_of(view) >> 11)
    return {
        move: max(float(np.mean(picked == code_of(move))), _RARE)
        for move in turns_to_offer(view)
        if (_can_pass(view, seat) if move.tile is None else odds[move.tile][seat])
    }


def _can_pass(view: View, seat: int) -> bool:
    try:
        return count_deals(deals_for(replace(view, history=(*view.history, Turn(seat, PASS, view.ends))))) > 0
    except DominoesError:  # no deal would fit
        return False
