"""The fitted weights of the policy: one small network for each family of games."""

from functools import cache
from pathlib import Path

import numpy as np

from ..core.rules import Rules
from ..core.scoring import has_play_bonuses
from ..engine.inference.network import Weights, pack

WEIGHTS_FILE = Path(__file__).with_name("policy.npy")
FAMILIES = (
    "duel branch",
    "duel line",
    "solo branch",
    "solo line",
    "teams branch",
    "teams line",
    "teams line, big set",
    "teams line, bonuses",
    "teams line, rounds",
)

_SMALLEST_BIG_SET = 8


def family_of(rules: Rules) -> str:
    """A spinner game is a line but for one tile, so it goes with the lines."""
    company = "teams" if rules.teams else "duel" if rules.players == 2 else "solo"
    family = f"{company} {'branch' if rules.layout == 'branch' else 'line'}"
    if family != "teams line":
        return family
    if rules.top >= _SMALLEST_BIG_SET:
        return "teams line, big set"
    if has_play_bonuses(rules):
        return "teams line, bonuses"
    return "teams line, rounds" if rules.award_from == "one" else family


def weights_for(rules: Rules) -> Weights:
    return _all_weights()[FAMILIES.index(family_of(rules))]


@cache
def _all_weights() -> list[Weights]:
    return [pack(row) for row in np.load(WEIGHTS_FILE)]
