"""Getting the engine ready before anybody waits for it."""

from random import Random

from ..core.rounds import Round
from ..core.rules import Rules
from .registry import LADDER, load


def warm_up() -> None:
    """Load all the compiled code that the built-in bots need, compiling it first if the cache lacks it."""
    # A whole round, in which both seats choose, and deals are first drawn and later listed.
    round = Round.deal(Rules(opening="winner", hand_size=5), seed=0, leader=0)
    bots = [load(name) for name in reversed(LADDER)]
    while round.to_play is not None:
        moves = [bot.choose(round.view(round.to_play), Random(0)) for bot in bots]
        round = round.play(moves[0])
