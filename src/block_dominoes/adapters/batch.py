"""Thousands of rounds stepped at once in the compiled engine."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..core.checks import is_whole, plain_int
from ..core.dealing import check_seed
from ..core.errors import DealError, DominoesError, IllegalMove, quoted
from ..core.moves import PASS, Move
from ..core.rounds import Round
from ..core.rules import STANDARD, Rules
from ..engine import batch as kernels
from ..engine import masks
from ..engine.convert import code_of, game_of
from ..engine.masks import Ints
from ..engine.opponents import start_against, step_against
from ..engine.rules import NOBODY
from ..engine.runtime.chance import new_stream
from .encoding import Encoding, describe_illegal, find_move
from .opponents import new_opponents, styles_by_seat

__all__ = ["Batch", "Step"]

_MAX_SIZE = 2**20
_LEADS = {
    "highest_double": kernels.NO_LEAD,
    "winner": kernels.WINNER_LEADS,
    "winning_side": kernels.WINNER_LEADS,  # the winner keeps the lead, as bots do
    "rotate": kernels.LEAD_ROTATES,
}


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """New arrays, with a row for each round, as the seat to play sees it.

    Where `done`, `rewards` are of the round that ended, and the rest of the next. It is no tuple, because
    Gymnasium's `observation, reward, terminated, truncated, info = step` would unpack it wrongly in silence.
    """

    observations: NDArray[np.int8]
    masks: NDArray[np.bool_]
    to_play: Ints
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class Batch:
    """`size` rounds, each of which is dealt again as soon as it ends.

    `opponents` maps seats to "random", "heavy" or "policy". The batch plays those seats itself, and
    its steps show only the turns of the others.
    """

    size: int
    encoding: Encoding

    def __init__(
        self,
        size: int,
        rules: Rules = STANDARD,
        *,
        seed: int | None = None,
        opponents: Mapping[int, str] | None = None,
    ) -> None:
        size = plain_int(size)
        if not is_whole(size) or not 1 <= size <= _MAX_SIZE:
            raise DominoesError(f"a batch holds 1 to {_MAX_SIZE:,} rounds, not {quoted(size)}")
        self.size = size
        self.encoding = Encoding(rules)
        self._game = game_of(rules)
        self._styles = styles_by_seat(rules, {} if opponents is None else opponents)
        self._start(secrets.randbits(128) if seed is None else seed)
        self._is_dealt = False

    def reset(self, seed: int | None = None) -> Step:
        """Deal every round afresh. The same seed and the same actions then give the same steps."""
        if seed is not None:
            self._start(seed)
        out = self._blank_outputs()
        if self._opponents is None:
            kernels.start_rounds(self._game, self._rounds, out)
        else:
            start_against(self._game, self._rounds, self._opponents, out)
        self._is_dealt = True
        return Step(*out)

    def step(self, actions: ArrayLike) -> Step:
        """Make one turn in each round, and let opponents reply. If any action is not legal, none changes."""
        given = self._checked(actions)
        out, rounds, actions = self._blank_outputs(), self._dealt(), np.ascontiguousarray(given, np.int64)
        if self._opponents is None:
            index = kernels.step_rounds(self._game, rounds, actions, out)
        else:
            index = step_against(self._game, rounds, self._opponents, actions, out)
        if index != kernels.ALL_LEGAL:
            legal = sorted(map(self.encoding.action, self.round(index).legal_moves))
            raise IllegalMove(f"round {index} of the batch: {describe_illegal(int(given[index]), legal)}")
        return Step(*out)

    def random_actions(self) -> Ints:
        """For each round a legal action, each equally likely."""
        actions = np.empty(self.size, np.int64)
        kernels.pick_actions(self._game, self._dealt(), self._choices, actions)
        return actions

    def round(self, index: int) -> Round:
        """One round as the library's value, with every hand in it: for drawing, or for a bot's view."""
        if not is_whole(plain_int(index)) or not 0 <= index < self.size:
            raise DominoesError(f"there is no round {quoted(index)}: the batch has 0 to {self.size - 1}")
        rules, row = self.encoding.rules, self._dealt().rows[index].tolist()
        leader = None if row[kernels.LEADER] == NOBODY else row[kernels.LEADER]
        round = Round.from_hands(rules, map(masks.tiles_in, row[: rules.players]), leader)
        parts = self.encoding.split(self._rounds.seen[index, 0])
        for laid in sorted(np.flatnonzero(parts["order"]), key=lambda tile: parts["order"][tile]):
            while round.legal_moves == (PASS,):
                round = round.play(PASS)
            action = 2 * int(laid) + int(parts["joined_low"][laid])
            round = round.play(find_move(self.encoding, action, round.legal_moves))
        for _ in range(row[kernels.PASSES]):
            round = round.play(PASS)
        return round

    def _start(self, seed: int) -> None:
        seed, encoding, rules = check_seed(seed), self.encoding, self.encoding.rules
        places = encoding.split(np.arange(encoding.observation_size))
        actions, moves = _translations(encoding)
        self._choices = new_stream(seed, 1)
        self._opponents = new_opponents(rules, self._styles, self.size, new_stream(seed, 2))
        self._rounds = kernels.Rounds(
            rows=np.zeros((self.size, kernels.FIELDS), np.int64),
            seen=np.zeros((self.size, rules.players, encoding.observation_size), np.int8),
            parts=kernels.Parts(**{name: int(part.flat[0]) for name, part in places.items()}),
            actions=actions,
            moves=moves,
            numbers=rules.top + 1,
            lead=_LEADS[rules.opening],
            deck=np.array([masks.mask_of([tile]) for tile in rules.tiles], np.int64),
            stream=new_stream(seed, 0),
        )

    def _dealt(self) -> kernels.Rounds:
        if not self._is_dealt:
            raise DealError("no round has been dealt yet: call reset() first")
        return self._rounds

    def _blank_outputs(self) -> kernels.Outputs:
        size, encoding = self.size, self.encoding
        return kernels.Outputs(
            observations=np.empty((size, encoding.observation_size), np.int8),
            masks=np.zeros((size, encoding.action_count), np.bool_),
            to_play=np.empty(size, np.int64),
            rewards=np.zeros((size, encoding.rules.players), np.float32),
            done=np.zeros(size, np.bool_),
        )

    def _checked(self, actions: ArrayLike) -> Ints:
        wanted = f"the batch needs {self.size:,} actions, one whole number for each round"
        try:
            given = np.asarray(actions)
        except ValueError:
            raise IllegalMove(f"{wanted}, not {quoted(actions)}") from None
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMove(f"{wanted}, not an array of {given.dtype} with the shape {given.shape}")
        return given


def _translations(encoding: Encoding) -> tuple[Ints, Ints]:
    """The action for each of the engine's moves, and the move for each action."""
    actions = np.zeros(masks.MOVES, np.int64)
    # A double's odd action stands for the engine's odd move of that tile, which is never legal either.
    moves = np.full(encoding.action_count, masks.PASS, np.int64)
    for tile in encoding.rules.tiles:
        for on in {tile.high, tile.low}:
            code, action = code_of(Move(tile, on)), encoding.action(Move(tile, on))
            actions[code] = action
            moves[action], moves[action ^ 1] = code, code ^ 1
    return actions, moves
