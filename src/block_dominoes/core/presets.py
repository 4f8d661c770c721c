"""The well-known games, each as the rules in which it differs from the standard one."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Preset(NamedTuple):
    label: str
    about: str
    values: Mapping[str, Any]


_PARTNERS = {
    "players": 4,
    "teams": True,
    "hand_size": 7,
    "layout": "line",
    "opening": "winner",
    "award_from": "opponents",
}

PRESETS = {
    "standard": Preset("Standard", "A double opens two ends, so the layout branches.", {}),
    "classic": Preset(
        "Classic line", "A double opens one end, so the layout stays a line.", {"layout": "line"}
    ),
    "partners": Preset("Partners", "Two pairs share the whole set, and the winner leads.", _PARTNERS),
    "double-nine": Preset(
        "Double-nine",
        "Partners, with ten tiles each from a set of 55.",
        {**_PARTNERS, "top": 9, "hand_size": 10},
    ),
}
