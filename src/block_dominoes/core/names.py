"""The names that nobody chose. They are stored in English, and shown in each reader's language."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from .language import mark, t
from .phrases import listed

YOU = mark("You")
"""The name of someone who plays alone against bots, which takes other words than a name does."""

_NUMBERED = re.compile(r"Player ([1-4])")


def is_you(name: str) -> bool:
    return name in (YOU, t(YOU))


def shown_name(name: str) -> str:
    if numbered := _NUMBERED.fullmatch(name):
        return t("Player {number}", number=numbered[1])
    return t(YOU) if name == YOU else name


def shown_names(names: Iterable[str]) -> list[str]:
    return [shown_name(name) for name in names]


def stored_name(name: str) -> str:
    """The page may hand back a name as it was shown."""
    return YOU if is_you(name) else name


def said_of(who: Sequence[str], you: str, one: str, pair: str = "", /, **values: Any) -> str:
    """One of three marked sentences, whose subjects are "you", `{name}` and `{pair}`."""
    if len(who) > 1:
        return t(pair, pair=listed(shown_names(who)), **values)
    return t(you if is_you(who[0]) else one, name=shown_name(who[0]), **values)
