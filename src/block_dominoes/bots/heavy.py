"""The `heavy` baseline: the tile with most pips, ties at random."""

from random import Random

from ..core.moves import Move
from ..core.views import View
from .base import BuiltInBot


class HeavyBot(BuiltInBot):
    def _decide(self, view: View, rng: Random) -> Move:
        pips = {move: move.tile.pips for move in view.legal_moves if move.tile is not None}
        most = max(pips.values())
        return rng.choice([move for move in pips if pips[move] == most])
