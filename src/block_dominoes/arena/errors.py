"""The ways that a run ends early."""

from typing import Any

from ..core.errors import DominoesError
from ..core.matches import Match


class ArenaError(DominoesError):
    """A run that cannot start, or cannot go on."""


class WorkersLost(ArenaError):
    """Workers, or their scheduler, that died for good."""


class BotFailure(ArenaError):
    """A bot that raised, or chose an illegal move.

    `bot.choose(match.view(seat), random.Random(rng_seed))` makes the same call again.
    """

    match: Match
    seat: int
    rng_seed: int

    def __init__(self, message: str, match: Match, seat: int, rng_seed: int) -> None:
        super().__init__(message)
        self.match = match
        self.seat = seat
        self.rng_seed = rng_seed

    def __reduce__(self) -> tuple[Any, ...]:
        return BotFailure, (str(self), self.match, self.seat, self.rng_seed)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `result` is what the call would have returned so far, or `None` if no game had counted."""

    result: Any

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result
