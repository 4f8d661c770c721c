"""The games that each family's network is fitted on: mostly the common ones, and some of each other kind."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from block_dominoes import Rules

_Changes = dict[str, Any]

_OTHER_KINDS: list[_Changes] = [
    {"opening": "winner"},
    {"award_from": "opponents"},
    {"award_from": "opponents", "opening": "winner"},
    {"award_from": "all", "opening": "winner"},
    {"scoring": "subtract"},
    {"award_from": "one", "block_winner": "hand", "opening": "winner"},
    {"both_ends_bonus": 25, "all_pass_bonus": 25, "opening_pass_bonus": 30, "opening": "winner"},
    {"top": 9, "hand_size": 10},
]
_SMALL_SETS: list[_Changes] = [{"top": 4, "hand_size": 4}, {"top": 5, "hand_size": 5}]


def _varied(usual: int, *more: _Changes, **base: Any) -> list[Rules]:
    """The usual game this many times, and each other kind once."""
    return [Rules(**{**base, **changes}) for changes in [*[{}] * usual, *_OTHER_KINDS, *more]]


def _presets(name: str, usual: int, *others: _Changes) -> list[Rules]:
    return [Rules.preset(name, **changes) for changes in [*[{}] * usual, *others]]


_GAMES = {
    "duel branch": _varied(14, *_SMALL_SETS * 3),
    "duel line": _varied(6, *_SMALL_SETS, {"layout": "spinner"}, layout="line"),
    "solo branch": [
        *_varied(14, {"hand_size": 7}, players=3),
        *_varied(14, {"hand_size": 7}, players=4),
    ],
    "solo line": [
        *_varied(4, {"hand_size": 7}, {"layout": "spinner"}, players=3, layout="line"),
        *_varied(4, {"hand_size": 7}, {"layout": "spinner"}, players=4, layout="line"),
        *_presets("cut-throat", 6),
    ],
    "teams branch": [*_varied(5, players=4, teams=True), *_varied(5, players=4, teams=True, hand_size=7)],
    "teams line": _presets(
        "partners",
        14,
        {"award_from": "all"},
        {"award_from": "all", "block_winner": "hand"},
        {"award_from": "difference", "hand_size": 5},
        {"award_from": "difference", "scoring": "subtract", "layout": "spinner"},
        {"block_winner": "blocker"},
    ),
    "teams line, big set": [
        *_presets("double-nine", 4, {"award_from": "all", "hand_size": 13}),
        *_presets("cuban", 4, {"award_from": "one"}, {"both_ends_bonus": 25, "all_pass_bonus": 25}),
    ],
    "teams line, bonuses": [
        *_presets("dominican", 6, {"block_winner": "blocker"}),
        *_presets("puerto-rican", 3),
        *_presets("partners", 0, {"both_ends_bonus": 25}),
    ],
    "teams line, rounds": _presets("jamaican", 5, {"block_winner": "side"}),
}


def games_of(family: str) -> Iterator[Rules]:
    """The family's games, over and over, in an order that keeps like ones apart."""
    games = _GAMES[family]
    return cycle(games[place] for start in range(4) for place in range(start, len(games), 4))
