"""A view as one short text, which fits in a link's fragment and on a command line without quotes.

It is made from a `View`, so it can hold nothing that the seat did not know.
"""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from .checks import check_seat
from .errors import NotationError, quoted, suggestion
from .language import t
from .limits import MAX_POSITION_LENGTH
from .lines import dealt_to, first_seat, names_told_to
from .moves import Turn
from .phrases import grouped
from .placement import fitting_moves
from .presets import PRESETS
from .rules import HOUSE_RULES, Rules, house_rules_of, json_value
from .seat_rounds import FALSE_PASS
from .turn_lists import split_turns
from .views import View, check_view

_PARTS = ("game", "seat", "hand", "opener", "leader", "turns", "scores", "round", "carry", "variations")
_SWITCH = {"yes": True, "no": False}
_EXAMPLE = "hand=6-6,6-1,5-4,4-2,3-3,2-0,1-0/opener=0/turns=6-6,6-4"


def dump_position(view: View) -> str:
    """Such as `game=classic/hand=6-6,6-1,5-4,4-2,3-3,2-0,1-0/opener=0/turns=6-6,6-4`."""
    rules = check_view(view).rules
    game = min(PRESETS, key=lambda name: len(_differences(rules, name)))
    parts = {
        "game": None if game == "standard" else game,
        **_differences(rules, game),
        "seat": view.seat or None,
        "hand": list(dealt_to(view)),
        "opener" if view.leader is None else "leader": first_seat(view),
        "scores": _scores_of(view),
        "round": rules.round_bonuses.index(view.round_bonus) if view.round_bonus else None,
        "carry": view.carry or None,
        "turns": [_turn_text(turn) for turn in view.history] or None,
    }
    return "/".join(f"{name}={_text(value)}" for name, value in parts.items() if value is not None)


def load_position(text: str) -> View:
    """The view in a position's text, or in a whole link that ends with one."""
    return View.from_moves(**position_arguments(text))


def view_from_text(text: str, more_turns: str = "", names: Sequence[str] | None = None) -> View:
    """Like `load_position`, with further turns as people paste them, and with names for the messages."""
    given = position_arguments(text)
    return view_from_arguments({**given, "moves": [*given["moves"], *split_turns(more_turns)]}, names)


def view_from_arguments(given: dict[str, Any], names: Sequence[str] | None = None) -> View:
    seat = check_seat(given["seat"], given["rules"].players)
    return View.from_moves(**given, names=names_told_to(given["rules"], seat, names))


def position_arguments(text: str) -> dict[str, Any]:
    """The arguments of `View.from_moves` that a position's text gives."""
    parts = _parts_of(text)
    if "hand" not in parts:
        raise NotationError(t("the position has no hand: it should look like {example}", example=_EXAMPLE))
    changes = {name: _rule_value(name, value) for name, value in parts.items() if name in HOUSE_RULES}
    numbers: dict[str, int] = {
        name: _number(name, parts[name]) for name in ("opener", "leader", "carry") if name in parts
    }
    return {
        "rules": Rules.preset(parts.get("game", "standard"), **changes),
        "seat": _number("seat", parts.get("seat", "0")),
        "dealt": _items(parts["hand"]),
        "moves": _items(parts.get("turns", "")),
        "scores": [_number("scores", it) for it in _items(parts["scores"])] if "scores" in parts else None,
        "round_number": _number("round", parts["round"]) if "round" in parts else None,
        **numbers,
    }


def _scores_of(view: View) -> list[int] | None:
    """A deal that is played again has no scores of its own, but keeps the room that they left for bonuses."""
    if view.pass_room is not None:
        return [view.rules.target - room for room in view.pass_room]
    return list(view.scores) if any(view.scores) else None


def _differences(rules: Rules, game: str) -> dict[str, Any]:
    """The rules to write beside this preset's name. One that is set back to none is an empty list."""
    return {
        name: [] if (value := json_value(rules, name)) is None else value
        for name in house_rules_of(rules, game)
    }


def _turn_text(turn: Turn) -> str:
    tile = turn.move.tile
    if tile is None:
        return FALSE_PASS.replace(" ", "-") if turn.false_pass else "pass"
    return f"{tile}on{turn.move.on}" if len(fitting_moves([tile], turn.ends)) > 1 else str(tile)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)


def _parts_of(text: object) -> dict[str, str]:
    if not isinstance(text, str):
        raise NotationError(f"a position is text, such as {_EXAMPLE}, not {quoted(text)}")
    if len(text) > MAX_POSITION_LENGTH:
        raise NotationError(
            t("a position has at most {limit} characters", limit=grouped(MAX_POSITION_LENGTH))
        )
    parts: dict[str, str] = {}
    for part in filter(str.strip, unquote(text.rpartition("#")[2]).lower().split("/")):
        name, equals, value = (each.strip() for each in part.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise NotationError(
                t(
                    "{part} is no part of a position, which looks like {example}",
                    part=quoted(part.strip()),
                    example=_EXAMPLE,
                )
            )
        if name not in (*_PARTS, *HOUSE_RULES):
            raise NotationError(
                t(
                    "a position has no part {name}{hint}",
                    name=quoted(name),
                    hint=suggestion(name, (*_PARTS, *HOUSE_RULES)),
                )
            )
        if parts.setdefault(name, value) != value:
            raise NotationError(t("the position gives {name} twice", name=name))
    return parts


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _number(name: str, text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,10}", text):
        raise NotationError(
            t("the position's {name} must be a whole number, not {text}", name=name, text=quoted(text))
        )
    return int(text)


def _rule_value(name: str, text: str) -> object:
    kind = HOUSE_RULES[name].kind
    if kind == "number":
        return _number(name, text)
    return _SWITCH.get(text, text) if kind == "switch" else (text or None) if kind == "tile" else text
