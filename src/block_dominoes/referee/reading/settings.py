"""The rules that a sheet sets at its top, and the flags that override them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...core.errors import DominoesError, RulesError, quoted, suggestion
from ...core.language import t
from ...core.presets import PRESETS
from ...core.rules import HOUSE_RULES, Rules, preset_values, rules_from_dict
from ...core.tiles import Tile
from ..sheets import SheetError, error_at
from .advice import typed, with_typed_rules
from .dates import tile_from_date
from .names import unaccented
from .values import read_number
from .words import COLUMN_UNITS, FEAT_WORDS, REGIONAL_GAMES, meaning

CELLS = ("left", "scored", "totals")
SETTINGS = (*HOUSE_RULES, "preset", "cells")

_WORDS = {
    **{
        name: tuple(it.value for it in rule.choices)
        for name, rule in HOUSE_RULES.items()
        if rule.kind == "choice"
    },
    "preset": tuple(PRESETS),
    "cells": CELLS,
}
_BY_LETTERS = {name.replace("_", ""): name for name in SETTINGS}
_LONGEST_FIRST = sorted(SETTINGS, key=len, reverse=True)
_SETTING = re.compile(
    "({})(?![a-z]) ?[:=,;]? ?(.*)".format("|".join(name.replace("_", "[-_ ]?") for name in _LONGEST_FIRST))
)
# Everyday words for a setting. Titles use them too, so they count only before a value that fits.
_OTHER_NAMES = {
    "target": r"meta|objetivo|hasta|(?:first|playing|play|game) to|(?:partida|juego) a",
    "preset": r"game|rules|juego|reglas|modalidad|estilo",
    "players": r"jugadores",
    "teams": r"parejas|equipos",
    "hand_size": r"fichas(?: por jugador)?",
    "penalty": r"castigo|multa|penalizacion",
    "cells": r"celdas|casillas",
    "round_bonuses": r"premios",
    **{f"{kind}_bonus": words for kind, words in FEAT_WORDS.items()},
}
_OTHER_NAME = re.compile(rf"({'|'.join(_OTHER_NAMES.values())})(?![a-z]) ?[:=,;]? ?(.+)")
_OTHER_VALUES = {
    "preset": {
        "standard": "estandar",
        "classic": "clasic[oa]",
        "partners": "(?:en )?parejas",
        "double-nine": "doble[- ]nueve",
        **REGIONAL_GAMES,
    },
    "cells": {name: COLUMN_UNITS[name] for name in CELLS},
}
# A spreadsheet saves TRUE and FALSE in its own language.
_YES = {
    "true",
    "yes",
    "y",
    "si",
    "sí",
    "on",
    "1",
    "wahr",
    "vrai",
    "verdadero",
    "verdadeiro",
    "vero",
    "waar",
    "истина",
}
_NO = {"false", "no", "n", "off", "0", "falsch", "faux", "falso", "onwaar", "ложь"}


def split_setting(folded: str) -> tuple[str, str] | None:
    """The rule that a line such as `false pass: deduct` names, and the text of its value."""
    if found := _SETTING.fullmatch(folded):
        return _BY_LETTERS[_letters(found[1])], found[2]
    found = _OTHER_NAME.fullmatch(unaccented(folded))
    name = found and meaning(_OTHER_NAMES, found[1])
    return (name, found[2]) if found and name and _fits(name, found[2]) else None


def slip_in_setting(folded: str) -> DominoesError | None:
    """What is wrong with a line such as `meta: 2oo`, which has an everyday word for a rule and a colon."""
    word, colon, text = folded.partition(":")
    if colon and (name := meaning(_OTHER_NAMES, word.strip())):
        try:
            _read_value(name, text.strip())
        except DominoesError as error:
            return error
    return None


def near_setting(folded: str) -> str:
    """A hint that names the rule which this may be a slip for; empty if none is near."""
    return suggestion(folded, (name.replace("_", " ") for name in SETTINGS))


def is_setting(folded: str) -> bool:
    """Whether this text is a rule with a value of the right kind."""
    setting = split_setting(folded)
    return setting is not None and _fits(*setting)


def _fits(name: str, text: str) -> bool:
    try:
        _read_value(name, text)
    except DominoesError:
        return False
    return True


@dataclass
class Settings:
    """The settings of a sheet so far, and the line of each."""

    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def add(self, name: str, text: str, line: int) -> None:
        value = _read_value(name, text)
        if self.values.setdefault(name, value) != value:
            raise SheetError(
                t("{rule} was set to something else on line {line}", rule=typed(name), line=self.lines[name])
            )
        self.lines.setdefault(name, line)

    def rules(self, names: int, line: int, overrides: Mapping[str, Any], may_be_sides: bool = True) -> Rules:
        """The sheet's rules for so many names on `line`, with `overrides` laid over them.

        With teams, two names are the two sides, if they `may_be_sides` or the rules say that four play.
        """
        written = {name: value for name, value in self.values.items() if name in HOUSE_RULES}
        preset = preset_values(overrides.get("preset", self.values.get("preset", "standard")))
        given = {**preset, **written, **overrides}
        given.pop("preset", None)
        players = (
            4 if names == 2 and given.get("teams") is True and (may_be_sides or "players" in given) else names
        )
        values = {"players": players, **given}
        if values["players"] != players:
            cause = t(
                "the sheet names {number} players, but the rules are for {wanted}",
                number=names,
                wanted=quoted(values["players"]),
            )
            raise error_at(line, cause)
        try:
            return rules_from_dict(values)
        except RulesError as error:
            blamed = error.arguments.get("rule")
            if blamed is None or blamed in overrides:
                raise
            raise error_at(self.lines.get(blamed, line), with_typed_rules(error)) from None


def _read_value(name: str, text: str) -> object:
    if name in _WORDS:
        for word in _WORDS[name]:
            if _letters(word) == _letters(text):
                return word
        if other := meaning(_OTHER_VALUES.get(name, {}), text):
            return other
        allowed = ", ".join(
            typed(word) if name in _OTHER_VALUES else word.replace("_", " ") for word in _WORDS[name]
        )
        raise SheetError(
            t(
                "{rule} must be one of {values}, not {text}",
                rule=typed(name),
                values=allowed,
                text=quoted(text),
            )
        )
    rule = HOUSE_RULES[name]
    if rule.kind == "switch":
        if text not in _YES | _NO:
            raise SheetError(
                t("{rule} must be yes or no, not {text}.", rule=typed(name), text=quoted(text))
                + " "
                + t(rule.help)
            )
        return text in _YES
    if rule.kind == "numbers":
        return rule.checked("" if text in ("none", "no", "-") else text, Rules())
    if rule.kind == "tile":
        return None if text in ("", "none", "no", "-") else tile_from_date(text) or Tile.parse(text)
    number = read_number(re.sub(r"^1[,. ]000\b", "1000", text))
    if number is None:
        raise SheetError(t("{rule} must be a whole number, not {text}", rule=typed(name), text=quoted(text)))
    return abs(number) if name == "penalty" else number


def _letters(text: str) -> str:
    return re.sub(r"[-_ ]", "", text)
