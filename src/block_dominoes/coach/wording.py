"""Numbers and suits as the coach says them."""

from collections.abc import Iterable

from ..core.language import current_language, mark, rounded, t, tc, whole
from ..core.phrases import MINUS, listed
from .terms import Unit

# Translators: the tiles that carry a number, as in "only 3s are open".
_SUITS = (
    mark("0s"),
    mark("1s"),
    mark("2s"),
    mark("3s"),
    mark("4s"),
    mark("5s"),
    mark("6s"),
    mark("7s"),
    mark("8s"),
    mark("9s"),
)


def suit(number: int | None) -> str:
    """`3s`. It takes a move's `on`, which only an opening and a pass lack."""
    assert number is not None
    return t(_SUITS[number])


def suits(numbers: Iterable[int], joiner: str = "and") -> str:
    """`3s and 5s`."""
    return listed(map(suit, sorted(set(numbers))), joiner)


def lacked_suits(numbers: Iterable[int]) -> str:
    """`3s or 5s`, to follow a negative, where many languages have a word of their own for "or"."""
    words = [suit(number) for number in sorted(set(numbers))]
    if len(words) < 2:
        return "".join(words)
    return tc("after a negative", "{others} or {last}", others=", ".join(words[:-1]), last=words[-1])


def percent(chance: float) -> str:
    """Rounded, but 0% and 100% only for what is certain."""
    number = whole(100 * chance)
    return t("{number}%", number=number if chance in (0, 1) else min(max(number, 1), 99))


def signed_points(points: float, places: int = 1) -> str:
    """`+3.2`, `−0.4`, `0.0`."""
    sign = "" if not rounded(points, places) else "+" if points > 0 else MINUS
    return sign + current_language().number(abs(points), places)


def figure(unit: Unit, value: float) -> str:
    """What a move can expect: `+3.2` points, or a chance of `64%`."""
    return signed_points(value) if unit == "points" else t("{number}%", number=whole(100 * abs(value)))
