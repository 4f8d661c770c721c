"""Rating bots against each other, with each deal played from every side so that luck cancels.

Read in this order: `games`, `jobs`, `dispatch`, `statistics`, `duels`, `tournaments`.
`exploiting` measures what an opponent who knew a bot's program could take from it.
"""

from .duels import duel
from .errors import ArenaError, BotFailure, Interrupted
from .exploiting.bounds import ExploitabilityBound, exploitability_bound
from .exploiting.exact import Exploitability, exploitability
from .results import Result, Tournament
from .statistics import Standing
from .tournaments import round_robin

__all__ = [
    "ArenaError",
    "BotFailure",
    "Exploitability",
    "ExploitabilityBound",
    "Interrupted",
    "Result",
    "Standing",
    "Tournament",
    "duel",
    "exploitability",
    "exploitability_bound",
    "round_robin",
]
