"""What a column's heading or a row's label says, and how an export keeps a name from saying it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from .values import is_value, read_number
from .words import (
    COLUMN_UNITS,
    EXTRAS,
    HEADINGS,
    IN_WORDS,
    ROUND,
    TOTAL,
    any_of,
    fold,
    meaning,
    says,
    unaccented,
)

_UNIT = any_of(COLUMN_UNITS)
_NAME_THEN_UNIT = re.compile(rf"(.*?[^ ])(?:['’]s)?[ (\[:-]{{1,3}}({_UNIT})[)\]]?", re.IGNORECASE)
_UNIT_THEN_NAME = re.compile(rf"({_UNIT})[ :(-]{{1,3}}(?:de |for )?(.+?)\)?", re.IGNORECASE)
_FORMULA_AFTER_SEPARATOR = r"(?=['\"\s]*[-=+@＝＋－＠])"
# A formula, a quotation, an error, a truth value, or figures such as 5%, $5, (1) and 3:30 pm.
_NO_TEXT_TO_A_SPREADSHEET = re.compile(r'[-=+@"#]|(true|false|verdadero|falso|\W*\d[\W\d]*([ap]m?)?)$')
_LONGEST = 100


@lru_cache(maxsize=1024)
def heading_kind(written: str) -> str | None:
    """The key of `HEADINGS`, `COLUMN_UNITS` or `EXTRAS` that this is; `None` for what may be a name."""
    folded = fold(written[:_LONGEST])
    return meaning(HEADINGS, folded) or meaning(COLUMN_UNITS, folded.strip("()[]")) or meaning(EXTRAS, folded)


def name_and_unit(written: str) -> tuple[str, str | None]:
    """The name in `Ana (points)` or `Total Ana`, and the key of `COLUMN_UNITS` beside it."""
    text = " ".join(written.split())
    if len(text) <= _LONGEST and not text.startswith("'"):
        if found := _NAME_THEN_UNIT.fullmatch(text):
            return found[1], meaning(COLUMN_UNITS, fold(found[2]))
        if found := _UNIT_THEN_NAME.fullmatch(text):
            return found[2], meaning(COLUMN_UNITS, fold(found[1]))
    return written, None


@lru_cache(maxsize=1024)
def label_of(cell: str) -> str | None:
    """`"total"`, or the key of `EXTRAS` that starts this cell."""
    if cell.isdecimal() or len(cell) > _LONGEST:
        return None
    bare = cell.strip("¡!*")
    return "total" if says(TOTAL, bare) else meaning(EXTRAS, bare, then=r"\b.*")


def is_units(cells: Sequence[str]) -> bool:
    """Whether a row of these cells only says what the columns hold: `pips`, `(points)`."""
    kinds = [heading_kind(cell) for cell in cells]
    return (
        sum(kind in COLUMN_UNITS for kind in kinds) > 1
        and all(kinds[1:])
        and "winner" not in kinds
        and not is_value(cells[0])
    )


def number_in(label: str) -> int | None:
    """The round's number in a label such as `3`, `3.0`, `P3`, `Round 3` or `Third`."""
    if digits := re.search(r"\d{1,9}", label):
        return read_number(label) or int(digits[0])
    words = re.sub(rf"\b(?:{ROUND})\b", "", label).strip()
    return next(
        (number for number, each in enumerate(IN_WORDS, start=1) if words and says(each, words)), None
    )


def guarded(text: str) -> str:
    """A name or title with an apostrophe wherever a spreadsheet, or this reader, would not see text.

    A spreadsheet set to another separator starts a cell after a semicolon, even within quotes.
    """
    text = re.sub(f"([;,]){_FORMULA_AFTER_SEPARATOR}", r"\1'", text)
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    text = text.strip()
    if text.startswith("'") and _needs_guard(text):
        text = text[1:]
    return re.sub(f"([;,])'{_FORMULA_AFTER_SEPARATOR}", r"\1", text)


def _needs_guard(text: str) -> bool:
    bare = fold(text).lstrip("' ")
    is_heading = heading_kind(bare) or name_and_unit(unaccented(bare))[1]
    return not bare or bool(_NO_TEXT_TO_A_SPREADSHEET.match(bare) or is_heading) or is_value(bare)
