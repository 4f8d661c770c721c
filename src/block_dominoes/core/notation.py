"""Reading tiles and moves as people type them. Writing them is `str()`."""

import re
import unicodedata
from functools import lru_cache

from .errors import NotationError, quoted
from .language import mark, t

_MAX_LENGTH = 200
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPANISH_WORDS = ("cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve")
_NUMBERS = {
    "blank": 0,
    "blanco": 0,
    **{word: number for words in (_WORDS, _SPANISH_WORDS) for number, word in enumerate(words)},
    **{str(number): number for number in range(len(_WORDS))},
}
_PASSES = {"pass", "knock", "paso", "pasó"}
_BRACKETS = {"[]", "()"}
_MINUS_SIGNS = "\u2212\u2043\u02d7\u2796\u00ad"
# Unicode has the 49 ordered pairs of 0 to 6 twice: lying down, and standing up.
_DOMINO_BLOCKS = (0x1F031, 0x1F063)

_NUMBER = "|".join(_NUMBERS)
_PAIR = re.compile(rf"({_NUMBER}) ?[-|,:/x×]? ?({_NUMBER})")
_DOUBLE = re.compile(rf"dou?ble ?-? ?({_NUMBER})")
# A Spanish word stands apart from other letters, since "seven 4" is a tile.
_JOINED = re.compile(rf"(.+?) ?(?:on|(?<![a-z])(?:(?:por|en)(?: el)?|al)) ?({_NUMBER})")

Halves = tuple[int, int]


def read_halves(text: object) -> Halves:
    """The two numbers of the tile that this text names."""
    halves = _halves(normalise(_short_text(text, "tile")))
    if halves is None:
        raise NotationError(
            t("{text} is not a tile: write its two halves, each 0 to 9, such as 6-4", text=quoted(text))
        )
    return halves


def read_move(text: object) -> tuple[Halves | None, int | None]:
    """A move's tile (`None` for a pass) and the number that it joins (`None` if left out)."""
    plain = normalise(_short_text(text, "move"))
    if plain in _PASSES:
        return None, None
    joined = _JOINED.fullmatch(plain)
    halves = _halves(joined[1] if joined else plain)
    if halves is None:
        raise NotationError(
            t("{text} is not a move: write a tile such as 6-4, or 6-4 on 4, or pass", text=quoted(text))
        )
    return halves, _NUMBERS[joined[2]] if joined else None


@lru_cache(maxsize=1024)
def normalise(text: str) -> str:
    """Lower case, single spaces, one kind of dash, and each domino character as `[6-4]`."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return " ".join("".join(map(_plain_character, folded)).split())


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Pd" or character in _MINUS_SIGNS:
        return "-"
    if category == "Cf" or character in "\ufe0e\ufe0f":  # invisible, and picked up by copying and pasting
        return ""
    for start in _DOMINO_BLOCKS:
        if 0 <= ord(character) - start < 49:
            return "[{}-{}]".format(*divmod(ord(character) - start, 7))
    return character


def _short_text(text: object, kind: str) -> str:
    if not isinstance(text, str):
        raise NotationError(f"a {kind} is written as text, such as '6-4', not as {quoted(text)}")
    if len(text) > _MAX_LENGTH:
        too_long = (
            mark("{text} is too long to be a tile")
            if kind == "tile"
            else mark("{text} is too long to be a move")
        )
        raise NotationError(t(too_long, text=quoted(text)))
    return text


def _halves(plain: str) -> Halves | None:
    while plain[:1] + plain[-1:] in _BRACKETS:
        plain = plain[1:-1].strip()
    if pair := _PAIR.fullmatch(plain):
        return _NUMBERS[pair[1]], _NUMBERS[pair[2]]
    if double := _DOUBLE.fullmatch(plain):
        return _NUMBERS[double[1]], _NUMBERS[double[1]]
    return None
