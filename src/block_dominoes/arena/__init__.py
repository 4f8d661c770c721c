"""Rating bots against each other, with each deal played from every side so that luck cancels.

Read in this order: `games`, `jobs`, `dispatch`, `statistics`, `duels`, `tournaments`.
"""

from .duels import duel
from .errors import ArenaError, BotFailure, Interrupted
from .results import Result, Tournament
from .statistics import Standing
from .tournaments import round_robin

__all__ = [
    "ArenaError",
    "BotFailure",
    "Interrupted",
    "Result",
    "Standing",
    "Tournament",
    "duel",
    "round_robin",
]
