"""Small pieces of English that messages are built from."""

from collections.abc import Iterable

MINUS = "−"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`3`, `3 and 5`, `1, 3 and 5`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 tile`, `1,200 tiles`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    """`+17`, `−10`, `0`."""
    return f"{number:+}".replace("-", MINUS) if number else "0"
