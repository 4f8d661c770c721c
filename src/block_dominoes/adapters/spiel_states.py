"""A round as OpenSpiel's state, and what a player observes of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from ..bots.fitting_deals import deal_to_fit
from ..core.checks import check_seat
from ..core.errors import DominoesError, IllegalMove, quoted
from ..core.moves import PASS
from ..core.rounds import Round, start_round
from ..core.rules import Rules
from ..core.tiles import Hand, Tile, in_hand_order
from ..core.views import View
from ..extras import needs_extra
from .encoding import Encoding, describe_illegal, encoding_of, find_move

with needs_extra("spiel"):
    import pyspiel


@dataclass(frozen=True, slots=True)
class Position:
    """The tiles dealt so far, by number: seat 0's hand first. Once all are, the round."""

    rules: Rules
    leader: int | None
    dealt: tuple[int, ...] = ()
    round: Round | None = None

    def __deepcopy__(self, memo: object) -> "Position":
        return self  # OpenSpiel clones a state by copying it deeply, and nothing in here can change

    def dealt_to(self, seat: int) -> Hand:
        size, tiles = self.rules.hand_size, self.rules.tiles
        return in_hand_order(tiles[index] for index in self.dealt[seat * size : (seat + 1) * size])

    def dealt_again(self, seat: int, rng: Random) -> tuple[int, ...]:
        """A deal that has come as far, with the same tiles for this seat."""
        size = self.rules.hand_size
        own = self.dealt[seat * size : (seat + 1) * size]
        others = [index for index in range(len(self.rules.tiles)) if index not in own]
        drawn = rng.sample(others, len(self.dealt) - len(own))
        return *drawn[: seat * size], *own, *drawn[seat * size :]


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any, position: Position) -> None:
        super().__init__(game)
        self._position = position

    @property
    def round(self) -> Round | None:
        """The library's value, or `None` during the deal."""
        return self._position.round

    def current_player(self) -> Any:
        round = self.round
        if round is None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if round.to_play is None else round.to_play

    def is_terminal(self) -> bool:
        return self.round is not None and self.round.is_over

    def returns(self) -> list[float]:
        return self._encoding.rewards(self.round.outcome if self.round else None)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = self._undealt()
        return [(index, 1 / len(left)) for index in left]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that this player cannot tell from this one. Every such deal is equally likely."""
        position, rng = self._position, Random(sampler())
        seat = check_seat(player, position.rules.players)
        if position.round is None:
            actions = position.dealt_again(seat, rng)
        else:
            hands = deal_to_fit(position.round.view(seat), rng)
            moves = (self._encoding.action(turn.move) for turn in position.round.history)
            actions = (*_numbers(position.rules, hands), *moves)
        state: State = self.get_game().new_initial_state()
        for action in actions:
            state.apply_action(action)
        return state

    def known_to(self, player: int) -> View | Hand:
        """The player's view or, during the deal, the tiles that it has so far."""
        seat = check_seat(player, self._position.rules.players)
        return self._position.dealt_to(seat) if self.round is None else self.round.view(seat)

    def __str__(self) -> str:
        position = self._position
        hands = " | ".join(_words(position.dealt_to(seat)) for seat in range(position.rules.players))
        return f"dealt {hands}; played {_moves(self.round) if self.round else ''}"

    @property
    def _encoding(self) -> Encoding:
        return encoding_of(self._position.rules)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self._encoding.action, self.round.legal_moves)) if self.round else []

    def _apply_action(self, action: int) -> None:
        position = self._position
        rules, dealt, round = position.rules, position.dealt, position.round
        if round is not None:
            round = round.play(find_move(self._encoding, action, round.legal_moves))
        elif action in dealt or not 0 <= action < len(rules.tiles):
            raise IllegalMove(describe_illegal(action, self._undealt()))
        else:
            dealt = (*dealt, action)
            if len(dealt) == rules.players * rules.hand_size:
                hands = map(Position(rules, None, dealt).dealt_to, range(rules.players))
                round = start_round(rules, tuple(hands), position.leader)
        self._position = Position(rules, position.leader, dealt, round)

    def _action_to_string(self, player: int, action: int) -> str:
        tiles, is_deal = self._position.rules.tiles, player == pyspiel.PlayerId.CHANCE
        if not 0 <= action < (len(tiles) if is_deal else self._encoding.action_count):
            raise DominoesError(f"there is no action {quoted(action)}")
        if is_deal:
            return f"deal {tiles[action]}"
        if action == self._encoding.action(PASS):
            return str(PASS)
        tile = tiles[action // 2]
        if action % 2:
            return f"{tile} on {tile.low}"
        return f"{tile} on {tile.high}" if self.round and self.round.history else str(tile)

    def _undealt(self) -> list[int]:
        position = self._position
        return [index for index in range(len(position.rules.tiles)) if index not in position.dealt]


class Observer:
    """OpenSpiel's observation and its information state are the same here: the encoding forgets nothing."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(encoding.observation_size, np.float32)
        self.dict = encoding.split(self.tensor)

    def set_from(self, state: State, player: int) -> None:
        known = state.known_to(player)
        if isinstance(known, View):
            self.tensor[:] = self._encoding.observe(known)
            return
        self.tensor.fill(0)
        self.dict["seat"][player] = 1
        self.dict["hand"][:] = [tile in known for tile in self._encoding.rules.tiles]

    def string_from(self, state: State, player: int) -> str:
        known = state.known_to(player)
        if not isinstance(known, View):
            return f"seat {player}; hand {_words(known)}"
        opener = known.history[0].seat if known.history else known.to_play
        return f"seat {player}; hand {_words(known.hand)}; seat {opener} opens; played {_moves(known)}"


def guess_state(game: Any, view: View, rng: Random) -> State:
    """A state with this view and random hidden hands, for a search to start from.

    OpenSpiel's own `history()` starts empty here: it is slow to fill, and has no action for a false pass.
    """
    hands = deal_to_fit(view, rng)
    round = start_round(view.rules, hands, view.leader)
    for turn in view.history:
        round = round.play(turn.move)
    return State(game, Position(view.rules, view.leader, _numbers(view.rules, hands), round))


def _numbers(rules: Rules, hands: Sequence[Hand]) -> tuple[int, ...]:
    encoding = encoding_of(rules)
    return tuple(encoding.action(tile) // 2 for hand in hands for tile in hand)


def _words(tiles: Sequence[Tile]) -> str:
    return " ".join(map(str, tiles))


def _moves(position: Round | View) -> str:
    return ", ".join(str(turn.move) for turn in position.history)
