"""A title sets no rule, so one that names a target or a game which the rules lack gets a warning."""

import re
from collections.abc import Iterator

from ...core.errors import quoted
from ...core.rules import house_rules_of, preset_values
from ..sheets import Note, Sheet
from .names import fold, unaccented
from .words import REGIONAL_GAMES

_TARGET = re.compile(r"\b(?:to|a|hasta) (\d{1,2}[05])\b(?![-/:.]\d)")
_NOT_A_GAMES_OWN = {"players", "teams", "target"}


def title_warnings(sheet: Sheet) -> Iterator[Note]:
    text, advice = unaccented(fold(sheet.title)), []
    for name, words in REGIONAL_GAMES.items():
        own = set(preset_values(name)) - _NOT_A_GAMES_OWN
        if re.search(rf"\b(?:{words})\b", text) and own.isdisjoint(house_rules_of(sheet.rules)):
            advice.append(f"Preset: {name}")
    if (target := _TARGET.search(text)) and int(target[1]) != sheet.rules.target:
        advice.append(f"Target: {target[1]}")
    for line in advice:
        yield Note(
            None, f"The title {quoted(sheet.title)} sets no rule. If it should, add the rule '{line}'."
        )
