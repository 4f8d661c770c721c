"""What a message tells the writer of a sheet to type or to choose."""

import re

from ...core.errors import RulesError
from ...core.language import tc
from ...core.rules import HOUSE_RULES

CELL_FLAGS = {"left": "--cells left", "scored": "--cells scored", "totals": "--cells totals"}
"""Messages take these as placeholders, so that the page can name its own choices in their place."""


def typed(word: str) -> str:
    """A rule or its value as a sheet in the reader's language has it. The rest are read in English alone."""
    # Translators: messages of the context "typed" must be words that docs/sheets.md lists.
    words = {
        "target": tc("typed", "target"),
        "preset": tc("typed", "preset"),
        "players": tc("typed", "players"),
        "teams": tc("typed", "teams"),
        "hand_size": tc("typed", "hand size"),
        "penalty": tc("typed", "penalty"),
        "cells": tc("typed", "cells"),
        "round_bonuses": tc("typed", "round bonuses"),
        "both_ends_bonus": tc("typed", "both ends bonus"),
        "double_blank_bonus": tc("typed", "double blank bonus"),
        "opening_pass_bonus": tc("typed", "opening pass bonus"),
        "all_pass_bonus": tc("typed", "all pass bonus"),
        "standard": tc("typed", "standard"),
        "classic": tc("typed", "classic"),
        "partners": tc("typed", "partners"),
        "double-nine": tc("typed", "double-nine"),
        "dominican": tc("typed", "dominican"),
        "puerto-rican": tc("typed", "puerto-rican"),
        "cuban": tc("typed", "cuban"),
        "venezuelan": tc("typed", "venezuelan"),
        "jamaican": tc("typed", "jamaican"),
        "left": tc("typed", "left"),
        "scored": tc("typed", "scored"),
        "totals": tc("typed", "totals"),
    }
    return words.get(word) or word.replace("_", " ")


def with_typed_rules(error: RulesError) -> RulesError:
    """The library names rules by their keys, which somebody who wrote `Meta: 5000` has never seen."""

    def spelled(key: re.Match[str]) -> str:
        word = typed(key[0])
        return key[0] if word == key[0].replace("_", " ") else f"'{word}'"

    text = re.sub(rf"\b(?:{'|'.join(HOUSE_RULES)})\b", spelled, str(error))
    return RulesError(text, kind=error.kind, **error.arguments)
