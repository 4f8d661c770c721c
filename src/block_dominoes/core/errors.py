"""One error class for each kind of mistake."""

import difflib
import reprlib
from collections.abc import Iterable


class DominoesError(ValueError):
    """The base of every error that bad input raises."""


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


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


def quoted(value: object) -> str:
    """A user's value as a message may show it: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return _SHORT.repr(value)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A hint to append to a message, such as " (did you mean 'target'?)"; empty if no choice is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    near = difflib.get_close_matches(word[:100].casefold(), by_folded, n=1)
    return f" (did you mean {quoted(by_folded[near[0]])}?)" if near else ""
