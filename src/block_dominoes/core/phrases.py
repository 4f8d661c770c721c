"""Small pieces that messages are built from."""

from collections.abc import Iterable

from .language import current_language

MINUS = "−"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`3`, `3 and 5`, `1, 3 and 5`."""
    return current_language().listed([str(item) for item in items], joiner)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 tile`, `1,200 tiles`. This is English alone, for the terminal: a translated message uses `tn`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def grouped(number: int) -> str:
    """`1,200`."""
    return current_language().number(number)


def signed(number: int) -> str:
    """`+17`, `−10`, `0`."""
    return f"{number:+}".replace("-", MINUS) if number else "0"
