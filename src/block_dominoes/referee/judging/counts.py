"""Refusing a count of pips that no hand could have."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from ...core.language import t, tn
from ...core.phrases import listed
from ...core.tiles import Tile, count_pips
from ..sheets import Note, error_at
from .round_tracker import RoundTracker

# The days that a spreadsheet stores for dates from 2000 to 2100.
_DATE_SERIALS = range(36_526, 73_051)
_SCARCE = 4  # so few tiles have this many pips or fewer that two hands may need the same one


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
            raise error_at(left.line, _impossible_count(tracker, left.seat, pips, heaviest(unseen, most)))
        hidden_pips += pips - count_pips(shown)
        hidden_tiles += most
    if len(counts) > 1 and hidden_pips > heaviest(unseen, hidden_tiles):
        together = listed(pips for _, pips in counts)
        raise error_at(
            counts[-1][0].line,
            t("no hands could have counts of {counts} at once, from one set", counts=together),
        )


def clashing_counts(tracker: RoundTracker) -> list[Note]:
    """A fault if small counts need the same tile, as two counts of 0 both need 0-0."""
    small = [
        (left, left.held)
        for left in tracker.declared.values()
        if isinstance(left.held, int) and left.held <= _SCARCE and not tracker.shown[left.seat]
    ]
    if len(small) < 2:
        return []
    tiles = frozenset(it for it in tracker.rules.tiles if it.pips <= _SCARCE and it not in tracker.seen)
    hands = [(pips, tracker.unlaid[left.seat]) for left, pips in small]
    if _could_share(hands, tiles, tracker.is_followed):
        return []
    counts = [pips for _, pips in small]
    if counts.count(0) > 1:
        text = t(
            "no hands could have counts of {counts} at once: the set has only one 0-0", counts=listed(counts)
        )
    else:
        text = t(
            "no hands could have counts of {counts} at once: they would need the same tile",
            counts=listed(counts),
        )
    return [Note(small[-1][0].line, text)]


def _impossible_count(tracker: RoundTracker, seat: int, pips: int, most_hidden: int) -> str:
    size, limit = tracker.unlaid[seat], count_pips(tracker.shown[seat]) + most_hidden
    if pips > limit:
        why = tn(
            "the most for {count} tile is {limit}", "the most for {count} tiles is {limit}", size, limit=limit
        )
        if pips in _DATE_SERIALS:
            why += " " + t("(a spreadsheet may have turned a tile into a date: type it as [6|4])")
    elif tracker.is_followed:
        why = tn(
            "no {count} tile of those not yet seen would make that",
            "no {count} tiles of those not yet seen would make that",
            size,
        )
    else:
        why = t("no tiles of those not yet seen would make that")
    return tn(
        "no hand could have the count of {count} pip for {name}: {cause}",
        "no hand could have the count of {count} pips for {name}: {cause}",
        pips,
        name=tracker.names[seat],
        cause=why,
    )


def _could_share(hands: Sequence[tuple[int, int]], tiles: frozenset[Tile], is_exact: bool) -> bool:
    """Whether each hand, given as its count and its most tiles, can have tiles of its own."""
    if not hands:
        return True
    (pips, most), light = hands[0], [tile for tile in tiles if tile.pips <= hands[0][0]]
    sizes = [most] if is_exact else range(1, min(most, pips + 1) + 1)
    return any(
        count_pips(hand) == pips and _could_share(hands[1:], tiles.difference(hand), is_exact)
        for size in sizes
        for hand in combinations(light, size)
    )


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
