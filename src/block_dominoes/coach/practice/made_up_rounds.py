"""Made-up rounds, and the search of them that finds puzzles, drills and lessons."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import TypeVar

from ...bots.counter import CounterBot
from ...bots.heavy import HeavyBot
from ...core.dealing import check_seed
from ...core.names import YOU
from ...core.rounds import Round
from ...core.rules import Rules
from ...core.steps import Steps
from ...core.views import View

MOST_TILES = 4  # in any hand of a late position
_NAMES = ("Ben", "Cleo", "Dev")
_BOTS = (HeavyBot(), HeavyBot(), CounterBot())

_Position = TypeVar("_Position")
_Found = TypeVar("_Found")


def chosen_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else check_seed(seed)


def names_around(view: View) -> tuple[str, ...]:
    """By seat: the learner, then Ben, who plays next."""
    players = view.rules.players
    return tuple((YOU, *_NAMES)[(seat - view.seat) % players] for seat in range(players))


def played_out(rules: Rules, rng: Random, *, carelessly: bool = False) -> Iterator[Round]:
    """A fresh round after each of its turns, but for the last. Careless play leaves heavier hands."""
    leader = None if rules.opening == "highest_double" else rng.randrange(rules.players)
    round = Round.deal(rules, rng.getrandbits(64), leader)
    while round.to_play is not None:
        if round.history:
            yield round
        moves = round.legal_moves
        if len(moves) > 1 and not carelessly:
            round = round.play(rng.choice(_BOTS).choose(round.view(round.to_play), rng))
        else:
            round = round.play(rng.choice(moves) if carelessly else moves[0])


def first_found(
    source: Callable[[Random], Iterable[_Position]],
    pose: Callable[[_Position, Random], _Found | None],
    rng: Random,
    most_rounds: int,
) -> Steps[_Found | None]:
    """What `pose` makes of the first position that suits it. `source` gives those of one fresh round."""
    for _ in range(most_rounds):
        yield
        for position in source(rng):
            if found := pose(position, rng):
                return found
    return None


def late_choice(round: Round) -> View | None:
    """The view of the seat to play, if the round is nearly over and that seat has something to decide."""
    if round.to_play is None or max(map(len, round.hands)) > MOST_TILES:
        return None
    view = round.view(round.to_play)
    return view if has_a_choice(view) else None


def has_a_choice(view: View) -> bool:
    return len(view.legal_moves) > 1 and len(view.hand) > 1
