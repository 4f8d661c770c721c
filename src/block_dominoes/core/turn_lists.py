"""A list of tiles or turns as people paste it, cut into its items."""

import re

from .errors import NotationError
from .language import t
from .limits import MAX_POSITION_LENGTH
from .notation import normalise, read_move
from .phrases import grouped
from .seat_rounds import is_false_pass

_SEPARATOR = re.compile(r"[;\n]|,(?![^()\n]*\))")  # a comma in (6,4) separates nothing
_NUMBERING = re.compile(r"(?:^|(?<= ))\d{1,3}\.(?= |$)")
_MOST_WORDS = 6  # as in "6 - 4 por el 4"


def split_turns(text: str) -> list[str]:
    """Commas, lines or spaces separate the items, which may be numbered. What is no move stays whole."""
    if len(text) > MAX_POSITION_LENGTH:
        raise NotationError(
            t("a list of turns has at most {limit} characters", limit=grouped(MAX_POSITION_LENGTH))
        )
    parts = (_NUMBERING.sub("", normalise(part)).replace("][", "] [") for part in _SEPARATOR.split(text))
    return [item for part in parts for item in _moves_in(part.split())]


def _moves_in(words: list[str]) -> list[str]:
    moves = []
    while words:
        count = next((n for n in range(_MOST_WORDS, 0, -1) if _is_turn(" ".join(words[:n]))), len(words))
        moves.append(" ".join(words[:count]))
        words = words[count:]
    return moves


def _is_turn(text: str) -> bool:
    try:
        read_move(text)
    except NotationError:
        return is_false_pass(text)
    return True
