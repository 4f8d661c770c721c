"""What every bot is."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol

from ..core.errors import DominoesError
from ..core.moves import Move
from ..core.views import View, check_view


class Bot(Protocol):
    def choose(self, view: View, rng: Random) -> Move:
        """One of `view.legal_moves`. The same view and `rng` state must give the same move."""


class BuiltInBot(ABC):
    """Makes forced moves at once, so that a subclass only ever decides among several."""

    def choose(self, view: View, rng: Random) -> Move:
        moves = moves_to_choose_from(view)
        return moves[0] if len(moves) == 1 else self._decide(view, rng)

    @abstractmethod
    def _decide(self, view: View, rng: Random) -> Move: ...


def moves_to_choose_from(view: View) -> tuple[Move, ...]:
    if not check_view(view).legal_moves:
        raise DominoesError(f"seat {view.seat} has no move to choose: it is not that seat's turn")
    return view.legal_moves
