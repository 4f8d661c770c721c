"""What a message tells the writer of a sheet to type or to choose."""

from ...core.language import tc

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
