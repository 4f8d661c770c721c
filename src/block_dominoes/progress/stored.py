"""Reading the grades that earlier releases stored, so that a level and its mistakes outlast an upgrade.

Those have no figures for the bots. Four games had a measured scale instead, and the others had no level.
"""

from dataclasses import replace

from ..core.rules import Rules

_LOSS_PER_DECISION = {
    Rules(): (1.32, 0.98, 0.64, 0.216, 0.0171),
    Rules(layout="line"): (1.42, 0.812, 0.601, 0.243, 0.0206),
    Rules(award_from="one"): (0.0726, 0.0564, 0.0301, 0.014, 0.00142),
    Rules(layout="line", award_from="one"): (0.0597, 0.0437, 0.0371, 0.0174, 0.00171),
}
IDEA_OF_KIND = {
    "partner": "keep-partner-playing",
    "early-double": "hold-the-double",
    "late-double": "shed-the-double",
    "reading": "force-a-pass",
    "counting": "scarce-numbers",
    "no-reply": "your-number",
}
"""The other kinds of mistake have their idea's name already."""


def bots_by_scale(rules: Rules, decisions: int) -> list[float]:
    """What each bot loses in so many decisions. It is empty for a game that had no scale."""
    plain = replace(
        rules, target=100, agreed_tile=None, false_pass="forced_play", penalty=10, direction="clockwise"
    )
    return [decisions * loss for loss in _LOSS_PER_DECISION.get(plain, ())]
