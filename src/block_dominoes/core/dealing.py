"""Dealing hands, and checking hands that were dealt elsewhere."""

import hashlib
import secrets
from collections.abc import Iterable
from itertools import pairwise

from .checks import is_whole, plain_int
from .errors import DealError, NotationError, quoted
from .language import t, tn
from .rules import Rules, check_in_set
from .tiles import Hand, Tile, in_hand_order

GivenHands = Iterable[Iterable[Tile | str]]

_KEY_BYTES = 8


def deal_hands(rules: Rules, seed: int | None, round_number: int = 0) -> tuple[Hand, ...]:
    """Shuffle the whole set and deal. Without a seed, the system's randomness decides.

    The shuffle sorts the set by keys from SHAKE-256, so a seed's deal depends on no Python version.
    It must never change: a seed gives the same deal in every release.
    """
    seed = secrets.randbits(256) if seed is None else check_seed(seed)
    tiles, size = rules.tiles, rules.hand_size
    stream = hashlib.shake_256(f"deal {seed:x} {round_number:x}".encode()).digest(_KEY_BYTES * len(tiles))
    order = sorted(range(len(tiles)), key=lambda index: stream[index * _KEY_BYTES : (index + 1) * _KEY_BYTES])
    return tuple(
        in_hand_order(tiles[index] for index in order[seat * size : (seat + 1) * size])
        for seat in range(rules.players)
    )


def check_seed(seed: object) -> int:
    if not is_whole(seed := plain_int(seed)):
        raise DealError(f"a seed is a whole number, not {quoted(seed)}")
    return seed


def check_hands(rules: Rules, hands: GivenHands) -> tuple[Hand, ...]:
    """These hands as tiles in their fixed order, if one deal of the set could have given them."""
    given = _as_list(hands, "hands", "hands")
    if len(given) != rules.players:
        raise DealError(
            t("{players} players need {players} hands, not {found}", players=rules.players, found=len(given))
        )
    checked = tuple(check_hand(rules, hand, seat) for seat, hand in enumerate(given))
    holders: dict[Tile, int] = {}
    for seat, hand in enumerate(checked):
        for tile in hand:
            if tile in holders:
                raise DealError(
                    t(
                        "{tile} is in two hands, those of seats {other} and {seat}",
                        tile=tile,
                        other=holders[tile],
                        seat=seat,
                    )
                )
            holders[tile] = seat
    return checked


def check_hand(rules: Rules, hand: object, seat: int) -> Hand:
    place = t("the hand of seat {seat}", seat=seat)
    tiles = _as_list(hand, place, "tiles")
    if len(tiles) != rules.hand_size:
        raise DealError(
            tn(
                "the hand of seat {seat} has {count} tile, but hand_size is {size}",
                "the hand of seat {seat} has {count} tiles, but hand_size is {size}",
                len(tiles),
                seat=seat,
                size=rules.hand_size,
            )
        )
    try:
        checked = in_hand_order(check_in_set(rules, Tile.parse(tile)) for tile in tiles)
    except NotationError as error:
        raise DealError(f"{place}: {error}") from None
    if twice := next((tile for tile, after in pairwise(checked) if tile == after), None):
        raise DealError(t("{tile} is twice in the hand of seat {seat}", tile=twice, seat=seat))
    return checked


def _as_list(value: object, place: str, kind: str) -> list[Tile | str]:
    if isinstance(value, str | bytes | dict) or not isinstance(value, Iterable):
        raise DealError(f"{place} must be a list of {kind}, not {quoted(value)}")
    return list(value)
