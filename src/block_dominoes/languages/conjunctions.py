"""Spanish `y` and `o`, which become `e` and `u` before their own sound. Babel's lists do not know that."""

import re
import unicodedata
from collections.abc import Mapping

# The page's `ui/words.js` gets the same answers from `Intl.ListFormat`.
_CHANGES = {
    "y": ("e", re.compile(r"i|hi(?![ae])|y[^\W\daeiou]")),  # Inés, Hilda, Ysabel; not Hierro or Yolanda
    "o": ("u", re.compile(r"h?o|8|11(?!\d)")),  # ocho, once
}
_BEFORE_A_PLACEHOLDER = re.compile(r"(?<= )([yo])(?= \{(\w+)\})")
_QUOTES = "'\"«“"


def _before(conjunction: str, word: str) -> str:
    """`y` or `o`, as it is written before this word."""
    changed, sound = _CHANGES[conjunction]
    start = unicodedata.normalize("NFD", word.lstrip(_QUOTES)[:6].lower()).replace(
        "\N{COMBINING ACUTE ACCENT}", ""
    )
    return changed if sound.match(start) else conjunction


def fitted(message: str, values: Mapping[str, object]) -> str:
    """A message whose conjunctions suit the values that will follow them."""
    return _BEFORE_A_PLACEHOLDER.sub(lambda found: _before(found[1], str(values[found[2]])), message)
