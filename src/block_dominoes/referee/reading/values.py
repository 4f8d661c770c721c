"""Reading one value of a sheet: a number, a list of tiles, or what a player had left. Text comes folded."""

import re
from decimal import Decimal
from functools import lru_cache

from ...core.errors import NotationError, quoted
from ...core.language import t
from ...core.score_items import ItemKind
from ...core.tiles import Hand, Tile, count_pips
from ..sheets import MAX_LINE_LENGTH, MAX_PENALTY_POINTS, SheetError
from .dates import tile_from_date
from .names import unaccented
from .words import FEAT_WORDS, OUT, UNITS, any_of, meaning, says

_NUMBER = re.compile(rf"([-+]? ?\d{{1,9}}(?:[.,]0*|(?:[.,]\d{{1,15}})?e[-+]?\d\d?)?)( ?{UNITS})?")
_KEPT_AS_TEXT = re.compile(r"'(.*)|=\"(.*)\"")
# A piece of a list ends at a separator, or where brackets meet.
_PIECE = re.compile(r"[\[(]{0,3}[^\s,;+&、\[\]()]+[\])]*|[\[\]()]")
_MOST_PIECES_IN_A_TILE = 5  # `[ 6 | 4 ]`
_SUM_AT_THE_END = re.compile(rf"(?:= ?(\d{{1,3}})(?: ?{UNITS})?|\( ?(\d{{1,3}})(?: ?{UNITS})? ?\))$")
_FEAT = re.compile(rf"(?:(?:^|[ ,+(])(?:with |con )?¡?({any_of(FEAT_WORDS)})\b[!)]*)")
_TILE_LIKE_A_SUM = re.compile(r"\( ?\d\d ?\)")


def unwrapped(text: str) -> str:
    """A cell without the marks that keep a spreadsheet from changing it: `'6-4`, `="6-4"`."""
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return (kept[1] or kept[2] or "") if kept else text


@lru_cache(maxsize=4096)
def read_number(text: str) -> int | None:
    """The whole number in `14`, `14.0`, `14,00`, `1.4e+01` or `14 pips`; `None` for any other text."""
    found = _NUMBER.fullmatch(text)
    if not found:
        return None
    if re.fullmatch(r"[-+]? ?[1-9][.,]000", found[1]):  # one, or a thousand
        return None
    number = Decimal(found[1].replace(",", ".").replace(" ", ""))
    return int(number) if number == int(number) and abs(number) < 10**9 else None


def read_points(text: str) -> int | None:
    """The same for points, which may be written as a sum, such as `38+25`."""
    parts = [read_number(part.strip()) for part in text.removeprefix("+").split("+")]
    if (number := read_number(text)) is not None or None in parts:
        return number
    return sum(filter(None, parts))


def without_feat(text: str) -> tuple[str, ItemKind | None]:
    """The two parts of `out (capicúa)`."""
    found = _FEAT.search(bare := unaccented(text))
    if not found:
        return text, None
    return f"{bare[: found.start()]} {bare[found.end() :]}".strip(" ,+:"), meaning(FEAT_WORDS, found[1])


def read_penalty(text: str) -> int:
    """The points that a penalty costs. Tables write it with a minus sign or without."""
    points = read_number(text)
    if points is None or abs(points) > MAX_PENALTY_POINTS:
        raise SheetError(
            t("{text} is not a penalty: write the points that it costs, such as 10", text=quoted(text))
        )
    return abs(points)


def read_tiles(text: str) -> Hand | None:
    """The tiles of a list, in the order written; `None` if it is not one."""
    pieces = [piece for piece in _PIECE.finditer(text) if piece[0] not in ("and", "y")]
    tiles: list[Tile] = []
    start = 0
    while start < len(pieces):
        for end in range(start, min(start + _MOST_PIECES_IN_A_TILE, len(pieces))):
            if tile := _tile_or_none(text[pieces[start].start() : pieces[end].end()]):
                tiles.append(tile)
                start = end + 1
                break
        else:
            return None
    return tuple(tiles) or None


def read_cell(text: str) -> tuple[Hand | int, bool]:
    """What a grid's cell says was left, and whether that had become a date. A bare number is a count."""
    if text == "00":
        raise SheetError(t("'00' could be out or the double blank: write out, or 0-0"))
    return _read_left(text)


def read_left(text: str, top: int) -> tuple[Hand | int, bool]:
    """The same for a log's `Left` line, where a bare number may be a tile."""
    tile = _tile_or_none(text)
    if tile is None or tile.high > top:
        return _read_left(text)
    if text.isdecimal() and not text.startswith("0"):
        raise SheetError(
            t(
                "{number} could be the tile {tile} or a count of {number} pips: write '{tile}' or '{number} "
                "pips'",
                number=text,
                tile=tile,
            )
        )
    return (tile,), False


@lru_cache(maxsize=4096)
def is_value(text: str) -> bool:
    """Whether this could be a grid's cell, and so is no name or title."""
    if len(text) > MAX_LINE_LENGTH:
        return False
    if read_points(text) is not None or says(OUT, without_feat(text)[0].rstrip("!.")):
        return True
    return bool(tile_from_date(text) or read_tiles(text) or _tiles_and_sum(text))


def _read_left(text: str) -> tuple[Hand | int, bool]:
    if says(OUT, text.strip("¡!.")):
        return (), False
    count = read_number(text)
    if count is not None:
        if count < 0:
            raise SheetError(t("no hand could have {number} pips", number=count))
        return (() if count == 0 and not re.search(UNITS, text) else count), False
    if tile := tile_from_date(text):
        return (tile,), True
    if summed := _tiles_and_sum(text):
        hand, written = summed
        if written != count_pips(hand):
            raise SheetError(
                t(
                    "the tiles in {text} add up to {sum}, not {written}",
                    text=quoted(text),
                    sum=count_pips(hand),
                    written=written,
                )
            )
        return hand, False
    if tiles := read_tiles(text):
        return tiles, False
    raise SheetError(
        t(
            "cannot read {text} as what was left: write tiles such as 6-4 2-1, a whole count such as 13 "
            "pips, or out",
            text=quoted(text),
        )
    )


def _tiles_and_sum(text: str) -> tuple[Hand, int] | None:
    """The two parts of `6-4 3-2 (15)` or `6-4 3-2 = 15 pips`. In `(64) (15)`, both are tiles."""
    found = _SUM_AT_THE_END.search(text)
    if not found:
        return None
    before = text[: found.start()]
    if _TILE_LIKE_A_SUM.fullmatch(found[0]) and _TILE_LIKE_A_SUM.search(before):
        return None
    tiles = read_tiles(before)
    return (tiles, int(found[1] or found[2])) if tiles else None


def _tile_or_none(text: str) -> Tile | None:
    try:
        return Tile.parse(text)
    except NotationError:
        return None
