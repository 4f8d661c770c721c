"""What a log's `Ana: 23` and `Ana: 23 points` mean, which only the rest of the round can tell."""

from collections import Counter
from dataclasses import dataclass

from ...core.language import t
from ...core.moves import Move
from ...core.tiles import Tile
from ..sheets import Entry, Left, Played, Scored, error_at
from .evidence import ambiguous


@dataclass(frozen=True, slots=True)
class Number:
    """A number after a name. It `is_points` if it says so. A bare one may be a `tile`, as 64 is 6-4."""

    seat: int
    value: int
    is_points: bool
    tile: Tile | None = None
    line: int | None = None


def are_turns(round: list[Entry | Number], hand_size: int) -> bool:
    """Whether this round's bare numbers are tiles being laid: it has other turns, or too many for counts."""
    counts = Counter(it.seat for it in round if isinstance(it, Left) or (isinstance(it, Number) and it.tile))
    has_tiles = any(isinstance(it, Number) and it.tile for it in round)
    is_long = has_tiles and (max(counts.values()) > 1 or hand_size == 1)
    return is_long or any(isinstance(it, Played) for it in round)


def settled(round: list[Entry | Number], cells: str | None, is_followed: bool) -> list[Entry]:
    """The round with an entry for each number. `cells` is what the sheet says that its numbers are."""
    numbers = [it for it in round if isinstance(it, Number)]
    lefts = [it for it in round if isinstance(it, Left)]
    is_over = is_followed or any(left.held == () for left in lefts)
    reading = "left" if is_over or (lefts and not any(it.is_points for it in numbers)) else cells
    if reading is None and (bare := [it for it in numbers if not it.is_points]):
        raise ambiguous(bare[0].line, {"left", "scored"}, bare[0].value)
    return [_entry(it, reading, cells, is_followed) if isinstance(it, Number) else it for it in round]


def _entry(number: Number, reading: str | None, cells: str | None, is_followed: bool) -> Entry:
    seat, value, tile, line = number.seat, number.value, number.tile, number.line
    if reading != "left":
        return Scored(seat, value, line)
    if tile and is_followed:
        return Played(seat, Move(tile), line)
    if value < 0:
        raise error_at(line, t("no hand could have {number} pips", number=value))
    if not number.is_points and value and (is_followed or (tile and cells != "left")):
        if tile:
            cause = t(
                "{number} could be the tile {tile} or a count of {number} pips: write '{tile}' or '{number} "
                "pips'",
                number=value,
                tile=tile,
            )
        else:
            cause = t(
                "{number} could be a slip for a tile or a count of {number} pips: write '6-4' or '{number} "
                "pips'",
                number=value,
            )
        raise error_at(line, cause)
    return Left(seat, value if value or number.is_points else (), line)
