"""What a title says: what the numbers under it are, and perhaps a target or a game."""

import re
from collections.abc import Iterator

from ...core.errors import quoted
from ...core.rules import house_rules_of, preset_values
from ..sheets import Note, Sheet
from .names import fold, unaccented
from .settings import CELLS
from .warnings import warning
from .words import AGAINST, COLUMN_UNITS, POINTS, READINGS, REGIONAL_GAMES, meaning

_TARGET = re.compile(r"\b(?:to|a|hasta) (\d{1,2}[05])\b(?![-/:.]\d)")
_NOT_A_GAMES_OWN = {"players", "teams", "target"}


def title_says(title: str) -> set[str]:
    """The readings that a title names. `Points` does so, but not in `100 points to win` or `West Point`."""
    text = unaccented(fold(title))
    said = {reading for reading, words in READINGS.items() if re.search(rf"\b(?:{words})(?![\w'])", text)}
    said = said or {meaning(COLUMN_UNITS, text.strip(":")) or ""} & set(CELLS)
    if not said and re.search(rf"\b{POINTS}(?<=s)\b", text) and not re.search(rf"\d ?{POINTS}", text):
        return {"left", "scored"} if re.search(rf"\b(?:{AGAINST})\b", text) else {"scored"}
    return said - {"scored"} if "totals" in said else said


def title_warnings(sheet: Sheet) -> Iterator[Note]:
    """A title sets no rule, so one that names a target or a game which the rules lack gets a warning."""
    text, title = unaccented(fold(sheet.title)), quoted(sheet.title)
    for name, words in REGIONAL_GAMES.items():
        own = set(preset_values(name)) - _NOT_A_GAMES_OWN
        if re.search(rf"\b(?:{words})\b", text) and own.isdisjoint(house_rules_of(sheet.rules)):
            yield warning(None, "title_names_game", text=title, game=name)
    if (target := _TARGET.search(text)) and int(target[1]) != sheet.rules.target:
        yield warning(None, "title_names_target", text=title, target=int(target[1]))
