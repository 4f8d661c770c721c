"""Getting the engine ready before anybody waits for it."""

from random import Random

from ..core.rounds import Round
from ..core.rules import Rules
from .registry import LADDER, load


def warm_up() -> None:
    """Load all the compiled code that the built-in bots need, compiling it first if the cache lacks it."""
    view = Round.deal(Rules(opening="winner", hand_size=3), seed=0, leader=0).view(0)
    for name in reversed(LADDER):
        load(name).choose(view, Random(0))
