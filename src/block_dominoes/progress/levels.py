"""The built-in bots as a player knows them: by a level, and at a table by a short name."""

import re
from typing import NamedTuple

from ..bots.registry import LADDER, LEVEL_NAMES
from ..core.language import ENGLISH, current_language, t
from ..core.names import shown_name


class Level(NamedTuple):
    name: str
    nicknames: tuple[str, ...]


_NICKNAMES = (
    ("Beep", "Dash", "Tick"),
    ("Bolt", "Cog", "Rivet"),
    ("Chip", "Gizmo", "Pixel"),
    ("Volt", "Watt", "Ohm"),
    ("Zeta", "Sigma", "Omega"),
)
LEVELS = dict(zip(LADDER, map(Level, LEVEL_NAMES, _NICKNAMES), strict=True))
FIRST_OPPONENT = "heavy"

_HEAVY_DEFEAT = 0.5  # of the way to the target, behind the winner


def level_of(bot: str | None) -> str | None:
    """An installed bot from another package has no level."""
    return t(LEVELS[bot].name) if bot in LEVELS else None


def shown_player(name: str, bot: str | None) -> str:
    """A bot with no nickname is called after its key, as `Heavy 2` is. Other languages use its level."""
    if bot in LEVELS and current_language() is not ENGLISH and re.fullmatch(rf"{bot.title()}( \d)*", name):
        return t(LEVELS[bot].name) + name[len(bot) :]
    return shown_name(name)


def opponent_after(bot: str, lead: float) -> str:
    """For a player with no level yet: a step up after a win, and a step down after a heavy defeat.

    `lead` is their final score minus the best of the others', as a share of the target.
    """
    step = 1 if lead > 0 else -1 if lead <= -_HEAVY_DEFEAT else 0
    return LADDER[min(max(LADDER.index(bot) + step, 0), len(LADDER) - 1)]
