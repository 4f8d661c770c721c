"""Reading one value of a sheet: a number, a list of tiles, or what a player had left. Text comes folded."""

import re
from decimal import Decimal
from functools import lru_cache

from ...core.errors import NotationError, quoted
from ...core.score_items import ItemKind
from ...core.tiles import Hand, Tile, count_pips
from ..sheets import MAX_LINE_LENGTH, refused
from .dates import tile_from_date
from .words import FAILED, FEAT_WORDS, OUT, UNITS, any_of, meaning, says, unaccented

_NUMBER = re.compile(rf"([-+]? ?\d{{1,9}}(?:[.,]0*|(?:[.,]\d{{1,15}})?e[-+]?\d\d?)?)( ?{UNITS})?")
_SUM = re.compile(
    rf"(\+? ?\d{{1,9}}(?: ?{UNITS})?)((?: ?\(? ?\+ ?\d{{1,9}} ?\)?)+)(?: ?= ?(\d{{1,9}}))?(?: ?{UNITS})?"
)
# A piece of a list ends at a separator, or where brackets meet.
_PIECE = re.compile(r"[\[(]{0,3}[^\s,;+&、\[\]()]+[\])]*|[\[\]()]")
_MOST_PIECES_IN_A_TILE = 5  # `[ 6 | 4 ]`
_SUM_AT_THE_END = re.compile(rf"(?:= ?(\d{{1,3}})(?: ?{UNITS})?|\( ?(\d{{1,3}})(?: ?{UNITS})? ?\))$")
_FEAT = re.compile(rf"(?:^|[ ,+(])(?:with |con |de |por )?¡?({any_of(FEAT_WORDS)})\b[!)]*")
_STEP = re.compile(r"\+?(\d{1,4}) ?[-/=(] ?(\d{1,4})\)?")
_TILE_LIKE_A_SUM = re.compile(r"\( ?\d\d ?\)")


@lru_cache(maxsize=4096)
def read_number(text: str) -> int | None:
    """The whole number in `14`, `14.0`, `14,00`, `1.4e+01` or `14 pips`; `None` for any other text."""
    found = _NUMBER.fullmatch(text)
    if not found or re.fullmatch(r"[-+]? ?[1-9][.,]000", found[1]):  # one, or a thousand
        return None
    number = Decimal(found[1].replace(",", ".").replace(" ", ""))
    return int(number) if number == int(number) and abs(number) < 10**9 else None


def read_points(text: str) -> tuple[int, int] | None:
    """The same for points, which may be a sum such as `38 (+25)`: the whole, and what was added."""
    if (number := read_number(text)) is not None:
        return number, 0
    if not (found := _SUM.fullmatch(text)):
        return None
    added = sum(map(int, re.findall(r"\d+", found[2])))
    whole = (read_number(found[1]) or 0) + added
    return (whole, added) if int(found[3] or whole) == whole else None


def read_step(text: str) -> tuple[int, int] | None:
    """The two numbers in `18-53` or `18 (53)`, which may be a round's points and the total so far."""
    found = _STEP.fullmatch(text)
    return (int(found[1]), int(found[2])) if found and int(found[1]) <= int(found[2]) else None


def without_feat(text: str) -> tuple[str, ItemKind | None]:
    """The two parts of `out (capicúa)`."""
    found = _FEAT.search(bare := unaccented(text))
    if not found:
        return text, None
    return f"{bare[: found.start()]} {bare[found.end() :]}".strip(" ,+:"), meaning(FEAT_WORDS, found[1])


def read_tiles(text: str) -> Hand | None:
    """The tiles of a list, in the order written; `None` if it is not one."""
    pieces = [piece for piece in _PIECE.finditer(text) if piece[0] not in ("and", "y")]
    tiles: list[Tile] = []
    start = 0
    while start < len(pieces):
        for end in range(start, min(start + _MOST_PIECES_IN_A_TILE, len(pieces))):
            if tile := tile_or_none(text[pieces[start].start() : pieces[end].end()]):
                tiles.append(tile)
                start = end + 1
                break
        else:
            return None
    return tuple(tiles) or None


@lru_cache(maxsize=4096)
def is_value(text: str) -> bool:
    """Whether this could be a grid's cell, and so is no name or title."""
    if len(text) > MAX_LINE_LENGTH:
        return False
    plain = without_feat(text)[0]
    if read_points(plain) or says(f"{OUT}|{FAILED}", plain.strip("¡!.")):
        return True
    return bool(tile_from_date(text) or read_step(text) or read_tiles(text) or _tiles_and_sum(text))


def read_left(text: str) -> tuple[Hand | int, Tile | None]:
    """What was left, and the tile if it had become a date. A bare number is a count, and a lone 0 is out."""
    if says(OUT, text.strip("¡!.")):
        return (), None
    if (count := read_number(text)) is not None:
        if count < 0:
            raise refused(None, "no hand could have {number} pips", number=count)
        return (() if count == 0 and not re.search(UNITS, text) else count), None
    if tile := tile_from_date(text):
        return (tile,), tile
    hand, written = _tiles_and_sum(text) or (read_tiles(text), None)
    if hand is None:
        raise refused(
            None,
            "cannot read {text}: write a whole number, tiles such as 6-4 2-1, 13 pips, or out",
            text=quoted(text),
        )
    if written not in (None, pips := count_pips(hand)):
        shown = quoted(text)
        raise refused(
            None, "the tiles in {text} add up to {sum}, not {written}", text=shown, sum=pips, written=written
        )
    return hand, None


def tile_or_none(text: str) -> Tile | None:
    try:
        return Tile.parse(text)
    except NotationError:
        return None


def _tiles_and_sum(text: str) -> tuple[Hand, int] | None:
    """The two parts of `6-4 3-2 (15)` or `6-4 3-2 = 15 pips`. In `(64) (15)`, both are tiles."""
    found = _SUM_AT_THE_END.search(text)
    before = text[: found.start()] if found else ""
    if not found or (_TILE_LIKE_A_SUM.fullmatch(found[0]) and _TILE_LIKE_A_SUM.search(before)):
        return None
    tiles = read_tiles(before)
    return (tiles, int(found[1] or found[2])) if tiles else None
