"""Made-up rounds, which puzzles and drills are found in."""

import secrets
from collections.abc import Iterator
from random import Random

from ...bots.counter import CounterBot
from ...bots.heavy import HeavyBot
from ...core.checks import is_whole, plain_int
from ...core.errors import DominoesError, quoted
from ...core.names import YOU
from ...core.rounds import Round
from ...core.rules import Rules
from ...core.views import View

_NAMES = ("Ben", "Cleo", "Dev")
_BOTS = (HeavyBot(), HeavyBot(), CounterBot())


def chosen_seed(seed: int | None) -> int:
    seed = secrets.randbelow(10**9) if seed is None else plain_int(seed)
    if not is_whole(seed):
        raise DominoesError(f"a seed is a whole number, not {quoted(seed)}")
    return seed


def names_around(view: View) -> tuple[str, ...]:
    """By seat: the learner, then Ben, who plays next."""
    players = view.rules.players
    return tuple((YOU, *_NAMES)[(seat - view.seat) % players] for seat in range(players))


def played_out(rules: Rules, rng: Random) -> Iterator[Round]:
    """A fresh round after each of its turns, but for the last."""
    round = Round.deal(rules, rng.getrandbits(64))
    while round.to_play is not None:
        if round.history:
            yield round
        moves = round.legal_moves
        move = moves[0] if len(moves) == 1 else rng.choice(_BOTS).choose(round.view(round.to_play), rng)
        round = round.play(move)
