"""The built-in bots as a player knows them: by a level, and at a table by a short name."""

from typing import NamedTuple

from ..bots.registry import LADDER


class Level(NamedTuple):
    name: str
    nicknames: tuple[str, ...]


LEVELS = dict(
    zip(
        LADDER,
        (
            Level("Beginner", ("Beep", "Dash", "Tick")),
            Level("Easy", ("Bolt", "Cog", "Rivet")),
            Level("Medium", ("Chip", "Gizmo", "Pixel")),
            Level("Hard", ("Volt", "Watt", "Ohm")),
            Level("Expert", ("Zeta", "Sigma", "Omega")),
        ),
        strict=True,
    )
)
FIRST_OPPONENT = "heavy"

_HEAVY_DEFEAT = 0.5  # of the way to the target, behind the winner


def level_of(bot: str | None) -> str | None:
    """An installed bot from another package has no level."""
    return LEVELS[bot].name if bot in LEVELS else None


def opponent_after(bot: str, lead: float) -> str:
    """For a player with no level yet: a step up after a win, and a step down after a heavy defeat.

    `lead` is their final score minus the best of the others', as a share of the target.
    """
    step = 1 if lead > 0 else -1 if lead <= -_HEAVY_DEFEAT else 0
    return LADDER[min(max(LADDER.index(bot) + step, 0), len(LADDER) - 1)]
