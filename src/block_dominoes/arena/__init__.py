"""Rating bots against each other, with each deal played from every side so that luck cancels.

Read in this order: `games`, `jobs`, `dispatch`, `statistics`, `duels`, `tournaments`, `placing`.
`exploiting` measures what an opponent who knew a bot's program could take from it.
"""

from .duels import duel
from .errors import ArenaError, BotFailure, Interrupted
from .exploiting.bounds import ExploitabilityBound, exploitability_bound
from .exploiting.exact import Exploitability, exploitability
from .losses import CostlyPosition, Losses, StageLoss
from .placing import Placing, place
from .results import Result, Tournament
from .statistics import Standing
from .tournaments import round_robin

__all__ = [
    "ArenaError",
    "BotFailure",
    "CostlyPosition",
    "Exploitability",
    "ExploitabilityBound",
    "Interrupted",
    "Losses",
    "Placing",
    "Result",
    "StageLoss",
    "Standing",
    "Tournament",
    "duel",
    "exploitability",
    "exploitability_bound",
    "place",
    "round_robin",
]
