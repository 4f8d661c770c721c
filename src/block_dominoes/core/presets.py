"""The well-known games, each as the rules in which it differs from the standard one."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .language import mark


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
_CARIBBEAN = {"players": 4, "teams": True, "hand_size": 7, "layout": "line", "direction": "anticlockwise"}
_SIX_LOVE = {"award_from": "one", "block_winner": "hand", "block_tie": "carry", "love": True, "target": 6}

PRESETS = {
    "standard": Preset(mark("Standard"), mark("A double opens two ends, so the layout branches."), {}),
    "classic": Preset(
        mark("Classic line"), mark("A double opens one end, so the layout stays a line."), {"layout": "line"}
    ),
    "partners": Preset(
        mark("Partners"), mark("Two pairs share the whole set, and the winner leads."), _PARTNERS
    ),
    "double-nine": Preset(
        mark("Double-nine"),
        mark("Partners, with ten tiles each from a set of 55."),
        {**_PARTNERS, "top": 9, "hand_size": 10},
    ),
    "dominican": Preset(
        mark("Dominican"),
        mark(
            "Partners to 200. The winners score every pip left, "
            "with bonuses for capicúa and for forcing passes."
        ),
        {
            **_CARIBBEAN,
            "opening": "winner",
            "award_from": "all",
            "block_winner": "hand",
            "block_tie": "opener",
            "both_ends_bonus": 25,
            "all_pass_bonus": 25,
            "opening_pass_bonus": 30,
            "target": 200,
        },
    ),
    "puerto-rican": Preset(
        mark("Puerto Rican"),
        mark("Partners to 500, with 100 for a capicúa or a chuchazo, and premios for the first four rounds."),
        {
            **_CARIBBEAN,
            "opening": "winner",
            "award_from": "all",
            "both_ends_bonus": 100,
            "double_blank_bonus": 100,
            "round_bonuses": (100, 75, 50, 25),
            "target": 500,
        },
    ),
    "cuban": Preset(
        mark("Cuban"),
        mark(
            "Partners with ten tiles each from the double-nine set. The winners choose which of them leads."
        ),
        {
            **_CARIBBEAN,
            "top": 9,
            "hand_size": 10,
            "opening": "winning_side",
            "award_from": "opponents",
            "block_winner": "hand",
        },
    ),
    "venezuelan": Preset(
        mark("Venezuelan"),
        mark("Partners to 100. The lead moves round the table, whoever wins."),
        {**_CARIBBEAN, "opening": "rotate", "award_from": "opponents"},
    ),
    "jamaican": Preset(
        mark("Jamaican"),
        mark("Partners play for six-love: win six rounds before the other pair wins one."),
        {**_CARIBBEAN, "opening": "winning_side", **_SIX_LOVE},
    ),
    "cut-throat": Preset(
        mark("Cut-throat"),
        mark("Jamaican six-love without partners: reach six while somebody is still on 0."),
        {**_CARIBBEAN, "teams": False, "opening": "winner", **_SIX_LOVE},
    ),
}
