"""Who opens, with which tile, and what that tells. Nothing here needs to know the hands."""

from collections.abc import Iterable

from .rules import Rules
from .scoring import Outcome
from .tiles import Tile


def opening_tile(rules: Rules, dealt: Iterable[Tile]) -> Tile:
    """The tile that must open: the highest double, else the agreed tile, else the heaviest."""
    return max(dealt, key=lambda tile: _claim_to_open(rules, tile))


def ruled_out_by_opening(rules: Rules, opened: Tile) -> tuple[Tile, ...]:
    """The tiles that would have had to open instead, and so are in the boneyard."""
    claim = _claim_to_open(rules, opened)
    return tuple(tile for tile in rules.tiles if _claim_to_open(rules, tile) > claim)


def next_leader(rules: Rules, previous: Outcome | None) -> int | None:
    """The seat that leads any tile after this round, or `None` where the opening is forced."""
    return previous.winner if rules.opening == "winner" and previous is not None else None


def _claim_to_open(rules: Rules, tile: Tile) -> tuple[bool, bool, int, int]:
    return tile.is_double, tile == rules.agreed_tile, tile.pips, tile.high
