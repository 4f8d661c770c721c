"""A line or row that sets a rule, such as `Target: 150` or `Meta,200`. Text comes folded."""

import re
from contextlib import suppress

from ...core.errors import DominoesError, quoted, suggestion
from ...core.language import t
from ...core.presets import PRESETS
from ...core.rules import HOUSE_RULES, Rules
from ...core.tiles import Tile
from ..sheets import SheetError, refused
from .dates import tile_from_date
from .spelling import CELL_FLAGS, SPELLINGS, typed
from .values import read_number
from .words import COLUMN_UNITS, GAMES, meaning, unaccented

CELLS = tuple(CELL_FLAGS)
SETTINGS = (*HOUSE_RULES, "preset", "cells")

# Titles use these words too, so they set a rule only before a value that fits.
_EVERYDAY = {
    "target": "objetivo,goal,limit,limite,points to win,winning score,target score,puntos para ganar",
    "preset": "game,rules,variant,juego,reglas,estilo,variante",
    "teams": "equipos",
    "hand_size": "fichas",
    "penalty": "multa,penalizacion",
    "cells": "casillas",
    "both_ends_bonus": "capicu,both ends",
    "opening_pass_bonus": "paso de salida,opening pass",
    "all_pass_bonus": "paso corrido,pase redondo,paso redondo,all pass",
}
_VALUES = {
    **{
        name: [it.value for it in rule.choices] for name, rule in HOUSE_RULES.items() if rule.kind == "choice"
    },
    "preset": list(PRESETS),
    "cells": list(CELLS),
}
_OTHER_VALUES = {"preset": {**GAMES, "classic": "clasico"}, "cells": {it: COLUMN_UNITS[it] for it in CELLS}}
# A spreadsheet saves TRUE and FALSE in its own language.
_SWITCH = {
    "yes": "true|yes|y|si|on|1|wahr|vrai|verdadero|verdadeiro|vero|waar|истина",
    "no": "false|no|n|off|0|falsch|faux|falso|onwaar|ложь",
}


def _spellings(word: str) -> list[str]:
    return [word.replace("_", " "), *(unaccented(each[word]) for each in SPELLINGS.values())]


def _letters(text: str) -> str:
    return re.sub(r"[-_ ]", "", unaccented(text))


_OWN_NAMES = {word: name for name in SETTINGS for word in _spellings(name)}
_NAMES = {word: name for name, words in _EVERYDAY.items() for word in words.split(",")} | _OWN_NAMES
_BY_LETTERS = {_letters(word): word for word in _NAMES}
_LONGEST_FIRST = "|".join(word.replace(" ", "[-_ ]?") for word in sorted(_NAMES, key=len, reverse=True))
_SETTING = re.compile(rf"({_LONGEST_FIRST})(?![a-z]) ?([:=,;]?) ?(.*?)[,;.]?")


def read_setting(folded: str) -> tuple[str, object] | None:
    """The rule that this sets, and its value; `None` unless it names a rule and has a value that fits."""
    if found := _SETTING.fullmatch(unaccented(folded)):
        with suppress(DominoesError):
            name = _NAMES[_BY_LETTERS[_letters(found[1])]]
            return name, _read_value(name, found[3])
    return None


def refuse_slip(folded: str, needs_colon: bool = True) -> None:
    """Raise what is wrong with a line such as `meta: 2oo`. With no colon, `Opening night` is a title."""
    found = _SETTING.fullmatch(unaccented(folded))
    if found and (found[2] or not needs_colon) and (name := _OWN_NAMES.get(_BY_LETTERS[_letters(found[1])])):
        _read_value(name, found[3])


def starts_like_a_rule(folded: str) -> bool:
    return bool(_SETTING.fullmatch(unaccented(folded)))


def near_setting(folded: str) -> str:
    """A hint that names the rule which this may be a slip for; empty if none is near."""
    return suggestion(folded, (name.replace("_", " ") for name in SETTINGS))


def _read_value(name: str, text: str) -> object:
    rule, shown = typed(name), quoted(text)
    if name in _VALUES:
        own = (word for word in _VALUES[name] if _letters(text) in map(_letters, _spellings(word)))
        if value := next(own, None) or meaning(_OTHER_VALUES.get(name, {}), text):
            return value
        values = ", ".join(map(typed, _VALUES[name]))
        raise refused(
            None, "{rule} must be one of {values}, not {text}", rule=rule, values=values, text=shown
        )
    kind, is_none = HOUSE_RULES[name].kind, text in ("none", "no", "-")
    if kind == "switch":
        if answer := meaning(_SWITCH, text):
            return answer == "yes"
        cause = t("{rule} must be yes or no, not {text}.", rule=rule, text=shown)
        raise SheetError(f"{cause} {t(HOUSE_RULES[name].help)}")
    if kind == "numbers":
        return HOUSE_RULES[name].checked("" if is_none else text, Rules())
    if kind == "tile":
        return None if is_none or not text else tile_from_date(text) or Tile.parse(text)
    number = read_number(re.sub(r"^1[,. ]000\b", "1000", text))
    if number is None:
        raise refused(None, "{rule} must be a whole number, not {text}", rule=rule, text=shown)
    return abs(number) if name == "penalty" else number
