"""Whether the hands that a seat cannot see can be filled at all, given what is known of each."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from .errors import SearchLimit
from .language import t
from .tiles import Tile

MOST_TRIES = 5_000  # for a whole round


class HiddenHand(NamedTuple):
    """`size` tiles out of `may_hold`. Each false pass adds a set to `one_of`, of which it holds a tile."""

    size: int
    may_hold: frozenset[Tile]
    one_of: tuple[frozenset[Tile], ...] = ()


def can_be_filled(hands: Sequence[HiddenHand], tries: Iterator[int]) -> bool:
    """Tries each tile that a false pass could have hidden, and spends one of `tries` on it."""
    untried, tried = [tuple(hands)], set()
    while untried:
        now = untried.pop()
        if now in tried or not _has_enough_tiles(now):
            continue
        tried.add(now)
        if next(tries, None) is None:
            raise SearchLimit(t("these false passes are too many to check against each other"))
        wants = [(tiles & hand.may_hold, at) for at, hand in enumerate(now) for tiles in hand.one_of]
        if not wants:
            return True
        tiles, at = min(wants, key=lambda want: len(want[0]))
        untried += (_given(now, at, tile) for tile in sorted(tiles) if now[at].size)
    return False


def _has_enough_tiles(hands: Sequence[HiddenHand]) -> bool:
    """Hall's condition: every group of hands has at least as many tiles to choose from as it needs."""
    groups = (group for size in range(1, len(hands) + 1) for group in combinations(hands, size))
    return all(
        len(frozenset().union(*(hand.may_hold for hand in group))) >= sum(hand.size for hand in group)
        for group in groups
    )


def _given(hands: Sequence[HiddenHand], holder: int, tile: Tile) -> tuple[HiddenHand, ...]:
    return tuple(
        HiddenHand(
            hand.size - (at == holder),
            hand.may_hold - {tile},
            tuple(tiles for tiles in hand.one_of if at != holder or tile not in tiles),
        )
        for at, hand in enumerate(hands)
    )
