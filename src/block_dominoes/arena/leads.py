"""Single rounds that open with a free lead.

A match's first round always has the forced opening. So the rated round is a match's second, after one of
random play. That keeps each game a true match, which can be saved and read like any other.
"""

from random import Random

from ..core.matches import Match
from ..core.opening import next_leader
from .errors import ArenaError
from .games import derive_seed

_MOST_TRIES = 1_000


def after_a_random_round(empty: Match, seed: int) -> Match:
    """The match after a first round that has a winner, gives somebody the lead, and is not the last."""
    rules = empty.rules
    if rules.opening == "highest_double":
        raise ArenaError("a free lead needs an opening that has one: 'winner', 'winning_side' or 'rotate'")
    rng = Random(derive_seed("lead", seed))
    for _ in range(_MOST_TRIES):
        match = empty.deal(seed=rng.getrandbits(64))
        while (outcome := match.round.outcome) is None:
            match = match.play(rng.choice(match.round.legal_moves))
        leader = next_leader(rules, outcome, match.round.history[0].seat)
        if None not in (outcome.winner, leader) and not match.is_over:
            return match
    raise ArenaError("under these rules a match hardly ever comes to a free lead: raise the target")
