"""`expert`: the strongest bot. It searches what its seat knows, and plays for the match."""

from random import Random

from ..core.moves import Move
from ..core.views import View
from .analysis import analyse
from .base import BuiltInBot


class ExpertBot(BuiltInBot):
    def _decide(self, view: View, rng: Random) -> Move:
        return analyse(view, rng).best
