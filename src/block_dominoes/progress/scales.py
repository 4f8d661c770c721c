"""What each bot loses per decision, in the games for which that has been measured."""

from dataclasses import replace

from ..core.rules import Rules

GAMES = {
    "standard": Rules(),
    "classic": Rules(layout="line"),
    "quick": Rules(award_from="one", target=3),
    "quick-classic": Rules(layout="line", award_from="one", target=3),
}

SCALES: dict[str, tuple[float, ...]] = {
    "standard": (1.32, 0.98, 0.64, 0.216, 0.0171),
    "classic": (1.42, 0.812, 0.601, 0.243, 0.0206),
    "quick": (0.0726, 0.0564, 0.0301, 0.014, 0.00142),
    "quick-classic": (0.0597, 0.0437, 0.0371, 0.0174, 0.00171),
}
"""Weakest bot first, in the coach's unit for that game. From `benchmarks.levels --calibrate`."""


def essentials(rules: Rules) -> Rules:
    """Without the rules that hardly change what a choice of tile can cost."""
    return replace(
        rules, target=100, agreed_tile=None, false_pass="forced_play", penalty=10, direction="clockwise"
    )


_NAMES = {essentials(rules): name for name, rules in GAMES.items()}


def scale_for(rules: Rules) -> str | None:
    """The name of this game's scale, if it has one."""
    return _NAMES.get(essentials(rules))
