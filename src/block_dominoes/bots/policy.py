"""The fitted weights of the policy: one small network for each family of games."""

from functools import cache
from pathlib import Path

import numpy as np

from ..core.rules import Rules
from ..engine.inference.network import Weights

WEIGHTS_FILE = Path(__file__).with_name("policy.npy")
FAMILIES = ("duel branch", "duel line", "solo branch", "solo line", "teams branch", "teams line")

# Fitting keeps the policy unsure on purpose. A skilled player is surer, so its scores are scaled up.
_SHARPNESS = 1.4


def family_of(rules: Rules) -> str:
    """A spinner game is a line but for one tile, so it goes with the lines."""
    company = "teams" if rules.teams else "duel" if rules.players == 2 else "solo"
    return f"{company} {'branch' if rules.layout == 'branch' else 'line'}"


def weights_for(rules: Rules) -> Weights:
    return _all_weights()[FAMILIES.index(family_of(rules))]


@cache
def _all_weights() -> list[Weights]:
    weights = np.load(WEIGHTS_FILE).astype(np.float32)
    weights[:, -1] *= _SHARPNESS
    return list(weights)
