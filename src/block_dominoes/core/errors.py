"""One error class for each kind of mistake."""

import difflib
import re
import reprlib
from collections.abc import Iterable
from typing import Any, TypeVar

from .language import t


class DominoesError(ValueError):
    """The base of every error that bad input raises.

    The message is for people. A program goes by `kind`, which unless given is the class's name in snake case,
    and by `arguments`, which hold plain JSON values and never a hidden tile.
    """

    def __init__(self, *message: object, kind: str | None = None, **arguments: Any) -> None:
        super().__init__(*message)
        self.kind = kind or re.sub(r"(?<=.)(?=[A-Z])", "_", type(self).__name__).lower()
        self.arguments = arguments


class NotationError(DominoesError):
    """Text that is not a tile or a move."""


class RulesError(DominoesError):
    """An unknown rule, or a value that the rule does not allow."""


class DealError(DominoesError):
    """Hands that the set cannot give, or a deal at the wrong moment."""


class IllegalMove(DominoesError):
    """A move that the rules do not allow now."""


class AmbiguousMove(IllegalMove):
    """A tile that fits two different numbers, given without the one it joins."""


class FalsePass(IllegalMove):
    """A pass with a tile that fits, where the rules do not let it stand."""


class RecordError(DominoesError):
    """A record that is damaged, past a limit, or from a newer release."""


class FileError(DominoesError):
    """A file that cannot be read or written."""


class SearchLimit(DominoesError):
    """A search that needs more work than it was allowed."""


class UnknownBot(DominoesError):
    """A name that leads to no bot."""


_Error = TypeVar("_Error", bound=DominoesError)


def placed(error_class: type[_Error], place: object, cause: DominoesError, **where: Any) -> _Error:
    """The cause with a place in front of its message. It keeps its kind, and its own words as `cause`."""
    arguments = {"cause": str(cause), **cause.arguments, **where}
    return error_class(f"{place}: {cause}", kind=cause.kind, **arguments)


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return t("a huge number") if x.bit_length() > 128 else super().repr_int(x, level)


_SHORT = _Short()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


def quoted(value: object) -> str:
    """A user's value as a message may show it: short, and with control characters escaped."""
    return _SHORT.repr(value)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A hint to append to a message, such as " (did you mean 'target'?)"; empty if no choice is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    near = difflib.get_close_matches(word[:100].casefold(), by_folded, n=1)
    return " " + t("(did you mean {choice}?)", choice=quoted(by_folded[near[0]])) if near else ""
