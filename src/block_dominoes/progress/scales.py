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
    "standard": (1.34, 0.985, 0.63, 0.199, 0.00979),
    "classic": (1.47, 0.864, 0.595, 0.217, 0.00892),
    "quick": (0.0721, 0.0581, 0.0331, 0.0139, 0.000554),
    "quick-classic": (0.0601, 0.0418, 0.0368, 0.0149, 0.000712),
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
