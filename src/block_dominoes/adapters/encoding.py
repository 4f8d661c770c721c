"""Moves as numbers, and views as arrays. Every adapter uses this one encoding."""

import math
import operator
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..core.checks import plain_int
from ..core.errors import DominoesError, IllegalMove, quoted
from ..core.evidence import passed_numbers
from ..core.moves import PASS, Move
from ..core.placement import place
from ..core.rules import Rules, check_in_set, check_rules
from ..core.scoring import Outcome
from ..core.tiles import Tile
from ..core.views import View, check_view


class Encoding:
    """The actions, observations and rewards of one set of rules.

    Tile `t` is `rules.tiles[t]`. Action `2t` opens with it or joins its high half, action `2t + 1` joins its
    low half, and the last action is the pass. In an observation, seats count round from the observer.
    """

    rules: Rules
    action_count: int
    observation_size: int

    def __init__(self, rules: Rules) -> None:
        self.rules = check_rules(rules)
        players, tiles, numbers = rules.players, len(rules.tiles), rules.top + 1
        self._indices = {tile: index for index, tile in enumerate(rules.tiles)}
        self._shapes = {
            "hand": (tiles,),
            "ends": (numbers,),
            "hand_sizes": (players,),
            "passed": (players, numbers),
            "laid": (players, tiles),
            "order": (tiles,),
            "joined_low": (tiles,),
            "seat": (players,),
            "to_play": (players,),
            "leader": (players,),
        }
        self.action_count = 2 * tiles + 1
        self.observation_size = sum(map(math.prod, self._shapes.values()))

    def action(self, move: Move | Tile | str) -> int:
        """A move's number. A tile that is given without `on` counts as the opening tile."""
        move = Move.parse(move)
        if move.tile is None:
            return self.action_count - 1
        if move.on is not None and move.on not in move.tile:
            place(move.tile, move.on, (move.on,))  # refuses it
        joins_low = move.on is not None and move.on != move.tile.high
        return 2 * self._indices[check_in_set(self.rules, move.tile)] + joins_low

    def move(self, action: SupportsIndex, view: View) -> Move:
        """The legal move that has this number."""
        return find_move(self, action, self._checked(view).legal_moves)

    def mask(self, view: View) -> NDArray[np.bool_]:
        """By action, whether it is legal. Off turn, none is."""
        mask = np.zeros(self.action_count, np.bool_)
        mask[[self.action(move) for move in self._checked(view).legal_moves]] = True
        return mask

    def observe(self, view: View) -> NDArray[np.int8]:
        """All that the seat knows of the round."""
        observation = np.zeros(self.observation_size, np.int8)
        parts = self.split(observation)
        seats = [(self._checked(view).seat + step) % self.rules.players for step in range(self.rules.players)]
        parts["hand"][[self._indices[tile] for tile in view.hand]] = 1
        parts["ends"][:] = [view.ends.count(number) for number in range(self.rules.top + 1)]
        parts["hand_sizes"][:] = [view.hand_sizes[seat] for seat in seats]
        for row, seat in enumerate(seats):
            parts["passed"][row, list(passed_numbers(view.history, seat))] = 1
        laid = (turn for turn in view.history if turn.move != PASS)
        for order, turn in enumerate(laid, start=1):
            tile, joined_low = divmod(self.action(turn.move), 2)
            parts["laid"][seats.index(turn.seat), tile] = 1
            parts["order"][tile] = order
            parts["joined_low"][tile] = joined_low
        parts["seat"][view.seat] = 1
        parts["to_play"][:] = [seat == view.to_play for seat in seats]
        parts["leader"][:] = [seat == view.leader for seat in seats]
        return observation

    def split(self, observations: ArrayLike) -> dict[str, NDArray[Any]]:
        """The named parts of an observation, or of an array of them. They share its memory."""
        observations = np.asarray(observations)  # OpenSpiel gives its tensors as lists
        if observations.shape[-1:] != (self.observation_size,):
            raise DominoesError(
                f"an observation has {self.observation_size} entries, but the shape is {observations.shape}"
            )
        parts, start = {}, 0
        for name, shape in self._shapes.items():
            stop = start + math.prod(shape)
            parts[name] = observations[..., start:stop].reshape(*observations.shape[:-1], *shape)
            start = stop
        return parts

    def rewards(self, outcome: Outcome | None) -> list[float]:
        """By seat, its side's change minus the mean of the other sides'. Zero until the round is over."""
        if outcome is None:
            return [0.0] * self.rules.players
        if not isinstance(outcome, Outcome):
            raise DominoesError(f"this needs an Outcome, such as round.outcome, not {quoted(outcome)}")
        sides = len(self.rules.sides)
        total = sum(outcome.changes[:sides])
        return [(sides * change - total) / (sides - 1) for change in outcome.changes]

    def _checked(self, view: View) -> View:
        if (check_view(view).rules.top, view.rules.players) != (self.rules.top, self.rules.players):
            raise DominoesError("the view has another set, or another number of players, than this encoding")
        return view


encoding_of = lru_cache(maxsize=64)(Encoding)


def find_move(encoding: Encoding, action: Any, legal_moves: Iterable[Move]) -> Move:
    legal = {encoding.action(move): move for move in legal_moves}
    try:
        return legal[operator.index(action)]
    except (KeyError, TypeError):
        raise IllegalMove(describe_illegal(plain_int(action), sorted(legal))) from None


def describe_illegal(action: object, legal: list[int]) -> str:
    return f"action {quoted(action)} is not legal: the mask allows {', '.join(map(str, legal)) or 'none'}"
