"""The `random` baseline: each legal move is equally likely."""

from random import Random

from ..core.moves import Move
from ..core.views import View
from .base import BuiltInBot


class RandomBot(BuiltInBot):
    def _decide(self, view: View, rng: Random) -> Move:
        return rng.choice(view.legal_moves)
