"""Checks on plain values that come from outside: numbers, seats and names."""

import unicodedata
from collections.abc import Iterable
from numbers import Integral
from typing import Any, TypeGuard

from .errors import DominoesError, quoted
from .language import t
from .limits import MAX_NAME_LENGTH

# Control characters and direction overrides could rewrite the screen around a name.
_UNPRINTABLE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Spaces, format characters and marks with no letter show nothing, and nor do these letters and symbols.
_BLANK_CATEGORIES = {"Zs", "Cf", "Mn", "Me"}
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def is_whole(value: object) -> TypeGuard[int]:
    """Whether this is an integer. `True` is not one, whatever Python says."""
    return isinstance(value, int) and not isinstance(value, bool)


def plain_int(value: Any) -> Any:
    """Another library's integer, such as NumPy's, as Python's own. Anything else comes back as it is."""
    return int(value) if not isinstance(value, int | None) and isinstance(value, Integral) else value


def check_seat(seat: object, players: int) -> int:
    seat = plain_int(seat)
    if not is_whole(seat) or not 0 <= seat < players:
        raise DominoesError(
            t("there is no seat {seat}: the seats are 0 to {last}", seat=quoted(seat), last=players - 1)
        )
    return seat


def check_name(name: object) -> str:
    """A player's name that is safe to show anywhere as text."""
    if not isinstance(name, str):
        raise DominoesError(f"a name must be text, not {quoted(name)}")
    if len(name) > MAX_NAME_LENGTH:
        raise DominoesError(
            t("the name {name} is longer than {limit} characters", name=quoted(name), limit=MAX_NAME_LENGTH)
        )
    if not name.strip():
        raise DominoesError(t("a name cannot be empty"))
    if not all(map(is_printable, name)):
        raise DominoesError(t("the name {name} holds a control character", name=quoted(name)))
    return name


def check_new_name(name: object) -> str:
    """A name that somebody gives now. It must show, though a stored one that does not still opens."""
    name = check_name(name)
    if not is_visible(name):
        raise DominoesError(t("a name needs a character that can be seen"))
    return name


def is_visible(text: str) -> bool:
    return not all(it in _BLANKS or unicodedata.category(it) in _BLANK_CATEGORIES for it in text)


def is_printable(character: str) -> bool:
    return (
        unicodedata.category(character) not in _UNPRINTABLE_CATEGORIES
        and unicodedata.bidirectional(character) not in _DIRECTION_OVERRIDES
    )


def check_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    if names is None:
        return tuple(f"Player {seat + 1}" for seat in range(players))
    if isinstance(names, str | bytes | dict | set | frozenset) or not isinstance(names, Iterable):
        raise DominoesError(t("the names must be a list, not {names}", names=quoted(names)))
    given = tuple(names)
    if len(given) != players:
        raise DominoesError(
            t("{players} players need {players} names, not {found}", players=players, found=len(given))
        )
    return tuple(map(check_name, given))
