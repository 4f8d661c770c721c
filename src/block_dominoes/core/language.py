"""Wording a message in the reader's language, which is English unless the server has chosen another.

The English is the message's key in a catalogue, so it must be a literal: a whole sentence or label, with
named placeholders. `t`, `tn` and `tc` have twins of the same names in the page's `ui/language.js`.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Any


def whole(value: float) -> int:
    """As people round: a half goes away from zero, even where floating point has left it a hair short.

    The page has a twin in `ui/coach/units.js`.
    """
    return math.floor(abs(value) + 0.500000001) * (-1 if value < 0 else 1)


def rounded(value: float, decimals: int) -> float:
    if isinstance(value, int):
        return value
    scale: int = 10**decimals
    return whole(value * scale) / scale


class Language:
    """English. `languages.catalogues` makes the others."""

    code = "en"
    name = "English"
    translations = NullTranslations()

    def filled(self, message: str, values: Mapping[str, Any]) -> str:
        return message.format_map(values)

    def listed(self, words: Sequence[str], joiner: str) -> str:
        return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)

    def number(self, value: float, decimals: int = 0) -> str:
        return f"{rounded(value, decimals):,.{decimals}f}"


ENGLISH = Language()

_current: ContextVar[Language] = ContextVar("language", default=ENGLISH)


def current_language() -> Language:
    return _current.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Word everything within in this language. Threads get it only with a copy of the context."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def t(message: str, /, **values: Any) -> str:
    """`t("{name} sat down.", name="Ana")`."""
    # The translation of no words at all is the catalogue's header.
    language = _current.get()
    return message and language.filled(language.translations.gettext(message), values)


def tn(one: str, many: str, count: int, /, **values: Any) -> str:
    """`tn("{count} tile is left.", "{count} tiles are left.", 3)`."""
    language = _current.get()
    message = language.translations.ngettext(one, many, abs(count))
    return language.filled(message, {"count": language.number(count), **values})


def tc(context: str, message: str, /, **values: Any) -> str:
    """As `t`, for English that means different things in different places: `tc("verb", "Pass")`."""
    language = _current.get()
    return language.filled(language.translations.pgettext(context, message), values)


def mark(message: str) -> str:
    """Puts a message in the catalogue, and leaves it English. Give it to `t` when the reader is known."""
    return message
