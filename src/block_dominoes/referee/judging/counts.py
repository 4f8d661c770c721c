"""Refusing a count of pips that no hand could have."""

from collections.abc import Iterable
from functools import lru_cache

from ...core.phrases import counted, listed
from ...core.tiles import Tile, count_pips
from ..sheets import error_at
from .round_tracker import RoundTracker

# The days that a spreadsheet stores for dates from 2000 to 2100.
_DATE_SERIALS = range(36_526, 73_051)


def check_counts(tracker: RoundTracker) -> None:
    """Check each count against the tiles that the round has not shown, and then all counts together."""
    counts = [(left, left.held) for left in tracker.declared.values() if isinstance(left.held, int)]
    unseen = [tile for tile in tracker.rules.tiles if tile not in tracker.seen] if counts else []
    hidden_pips = hidden_tiles = 0
    for left, pips in counts:
        shown = tracker.shown[left.seat]
        most = tracker.unlaid[left.seat] - len(shown)
        least = most if tracker.is_followed else 0 if shown else 1
        if not _could_count(pips - count_pips(shown), unseen, least, most):
            limit = count_pips(shown) + heaviest(unseen, most)
            size = counted(tracker.unlaid[left.seat], "tile")
            why = f"the most for {size} is {limit}"
            if pips <= limit:
                why = f"no {size if tracker.is_followed else 'tiles'} of those not yet seen would make that"
            elif pips in _DATE_SERIALS:
                why += " (a spreadsheet may have turned a tile into a date: type it as [6|4])"
            name = tracker.names[left.seat]
            raise error_at(left.line, f"no hand could have {name}'s count of {counted(pips, 'pip')}: {why}")
        hidden_pips += pips - count_pips(shown)
        hidden_tiles += most
    if len(counts) > 1 and hidden_pips > heaviest(unseen, hidden_tiles):
        together = listed(pips for _, pips in counts)
        raise error_at(counts[-1][0].line, f"no hands could have counts of {together} at once, from one set")


def _could_count(pips: int, tiles: Iterable[Tile], least: int, most: int) -> bool:
    """Whether from `least` to `most` of these tiles add up to this count."""
    return pips >= 0 and bool(_totals(tuple(tile.pips for tile in tiles), least, most) >> pips & 1)


def heaviest(tiles: Iterable[Tile], count: int) -> int:
    """The most pips that so many of these tiles have."""
    return sum(sorted((tile.pips for tile in tiles), reverse=True)[:count])


@lru_cache(maxsize=256)
def _totals(weights: tuple[int, ...], least: int, most: int) -> int:
    """A bit for each total that can be made."""
    by_size = [1] + [0] * most
    for weight in weights:
        for size in range(most, 0, -1):
            by_size[size] |= by_size[size - 1] << weight
    totals = 0
    for each in by_size[least:]:
        totals |= each
    return totals
