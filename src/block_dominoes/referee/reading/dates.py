"""Getting back a tile that a spreadsheet took for a date or a time.

A tile is the same either way round, so it never matters which number was the day.
"""

import re

from ...core.limits import MAX_TOP
from ...core.tiles import Tile
from .words import unaccented

# How spreadsheets abbreviate January to September, in the languages that use the Latin or Cyrillic script.
_MONTH_STEMS = (
    "jan ene gen sty oca ian янв",
    "feb fev lut sub фев",
    "mar mrz mrt мар",
    "apr abr avr kwi nis апр",
    "may mai mag mei maj маи мая",
    "jun juin giu cze haz iun июн",
    "jul juil lug lip tem iul июл",
    "aug ago aou sie agu авг",
    "sep set wrz eyl сен",
)
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")

_MIDNIGHT = re.compile(r"[ t](?:0?0:00(?::00)?|12:00(?::00)? ?am)$")
_TIME = re.compile(r"(\d\d?):(\d\d)(?::00)?(?: ?am)?")
_PART = re.compile(r"\d+|[^\W\d_]+")
_SHAPE = re.compile(r"\w+(?:[-/., ]{1,2}\w+){1,2}[. ]?")
_EAST_ASIAN_UNITS = re.compile("[年月日년월일] ?")
CLOCK = r"\d\d?[:h]\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.? ?m\.?)?"
_CLOCK_AND_ZONE = rf"{CLOCK} ?(?:z|utc|gmt)?(?:[-+]\d\d?(?::?\d\d)?)?"
_MONTH = r"(?:jan|ene|feb|mar|a[pb]r|may|ju[nl]|aug|ago|sep|oct|nov|d[ei]c)[a-z]*\.?"
_DAY = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d{4}[-/.]\d\d?[-/.]\d"
    rf"|(?:\d\d?(?: de |[-. ]){_MONTH}|{_MONTH}[- ]\d\d?)(?:(?:,? | de |-)\d{{2,4}})?"
)
_TIMESTAMP = re.compile(rf"(?:{_DAY})(?:(?:,? |t){_CLOCK_AND_ZONE})?|{_CLOCK_AND_ZONE}")


def is_timestamp(folded: str) -> bool:
    """Whether this is a date, a time or both, such as `2026-12-25 20:14`. It may be a tile as well."""
    return bool(_TIMESTAMP.fullmatch(folded))


def tile_from_date(folded: str) -> Tile | None:
    """The tile behind `4-Jun`, `Jun-00`, `04.06.2026`, `6月4日` or `6:04`; `None` for any other text."""
    if time := _TIME.fullmatch(folded):
        return _tile(int(time[1]), int(time[2]))
    text = _EAST_ASIAN_UNITS.sub(" ", _MIDNIGHT.sub("", unaccented(folded)))
    if len(text) > 30 or not _SHAPE.fullmatch(text):
        return None
    parts = _PART.findall(text)
    numbers = [int(part) if part.isdecimal() else _month(part) for part in parts]
    known = [number for number in numbers if number is not None]
    if len(known) != len(parts):
        return None
    if len(known) == 3:
        return _without_year(known)
    if len(known) != 2:
        return None
    if all(part.isdecimal() for part in parts):
        # `06/04` and `6月4日` are dates, but `6.4` is a fraction.
        is_date = text != folded or re.fullmatch(r"0\d[-/]0\d|0?\d\. ?0?\d\.", text)
        return _tile(*known) if is_date else None
    if not any(part.isdecimal() for part in parts):
        return None
    return _tile(*(0 if number == 2000 else number for number in known))


def _month(word: str) -> int | None:
    if word in _ROMAN:
        return _ROMAN.index(word) + 1
    for month, stems in enumerate(_MONTH_STEMS, start=1):
        if word.startswith(tuple(stems.split())):
            return month
    return None


def _without_year(numbers: list[int]) -> Tile | None:
    years = [at for at in (0, 2) if numbers[at] > MAX_TOP or numbers[at] == 0]
    if len(years) != 1:
        return None
    year = numbers.pop(years[0])
    if 0 in numbers:
        return None
    if year in (0, 2000):  # `6-0` became the first of June 2000
        return _tile(max(numbers), 0) if 1 in numbers else None
    return _tile(*numbers) if 20 <= year <= 99 or 2000 < year < 2100 else None


def _tile(first: int, second: int) -> Tile | None:
    return Tile(first, second) if max(first, second) <= MAX_TOP else None
